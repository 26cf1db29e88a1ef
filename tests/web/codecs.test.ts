import fc from "fast-check";
import { expect, test } from "vitest";
import { readBackup, writeBackup } from "../../casino_tutor/web/formats/classes";
import { readHandIn, resultCode, writeHandIn } from "../../casino_tutor/web/formats/codes";
import {
  gameFields,
  linkedGame,
  linkedPuzzle,
  puzzleFields,
  readLink,
  writeLink,
} from "../../casino_tutor/web/formats/links";
import { readProgressFile } from "../../casino_tutor/web/formats/progress-file";
import { banded, forGroup, readSet, readSetFile, writeSetFile } from "../../casino_tutor/web/formats/sets";
import { Unreadable } from "../../casino_tutor/web/formats/unreadable";
import { python, sample } from "./world";

const SETS = await python("set_vectors");
const text = fc.string({ unit: "grapheme", minLength: 1 });

test("a result code is the one that Python writes", async () => {
  const vectors = await python("code_vectors");
  expect(vectors.length).toBeGreaterThan(300);
  for (const [tag, seat, marks, code] of vectors) expect(resultCode(tag, seat, marks)).toBe(code);
});

test("a set's link is read as Python reads it, and made a class's own as Python does", () => {
  expect(SETS).toHaveLength(100);
  for (const [link, read, ofAClass] of SETS) {
    const set = readSet(`https://example.org/work.html#${link}`);
    expect({ ...set, banded: banded(set) }).toMatchObject(read);
    expect(readSet(link.replaceAll("+", "%20")).key).toBe(read.key); // as a mail program may write it
    expect([forGroup(set, "5b").query, forGroup(readSet(ofAClass), "").query]).toEqual([ofAClass, link]);
    expect(readSetFile(writeSetFile(set))).toEqual(set);
    expect(readHandIn(writeHandIn("4AC", link))).toEqual({ code: "4AC", set: link });
  }
});

test("a set's link that is cut short anywhere is refused", () => {
  fc.assert(
    fc.property(fc.constantFrom(...SETS), fc.nat(), ([link], cut) => {
      expect(() => readSet(link.slice(0, cut % link.length))).toThrow(Unreadable);
    }),
  );
});

test("a game comes back from its link, whatever the names, and a link cut short is refused", () => {
  const { game: played } = sample("stored-v1");
  fc.assert(
    fc.property(
      fc.tuple(text, text),
      fc.maxSafeNat(),
      fc.nat(53),
      fc.boolean(),
      fc.nat(),
      (names, seed, moves, single, cut) => {
        const game = {
          ...played,
          names,
          seed,
          moves: played.moves.slice(0, moves),
          ...(single && { v: 2, single }),
        };
        const link = writeLink(gameFields(game));
        expect(linkedGame(readLink(link))).toEqual(game);
        expect(() => readLink(link.slice(0, 4 + (cut % (link.length - 4))))).toThrow(Unreadable);
      },
    ),
  );
});

test("a puzzle comes back from its link, without what is only for chapters", () => {
  fc.assert(
    fc.property(fc.record({ title: text, table: text, turns: fc.nat() }), (puzzle) => {
      expect(linkedPuzzle(readLink(writeLink(puzzleFields({ ...puzzle, slips: "2=scoring" }))))).toEqual(
        puzzle,
      );
    }),
  );
});

test("a released backup is written again whole", () => {
  const file = sample("classes-v1");
  expect(JSON.parse(writeBackup(readBackup(JSON.stringify(file))))).toMatchObject({ ...file, v: 3 });
});

test.each([
  ["progress", readProgressFile, "released/progress-file"],
  ["backup", readBackup, "classes-v1"],
  ["set", readSetFile, "released/set-file"],
])(
  "a %s file that is newer or has any part damaged is read or refused, and never breaks the page",
  (name, read, fixture) => {
    const file = sample(fixture);
    expect(() => read(JSON.stringify({ ...file, v: 9 }))).toThrow(`${name}-newer`);
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(file)), fc.jsonValue(), (part, junk) => {
        try {
          read(JSON.stringify({ ...file, [part]: junk }));
        } catch (error) {
          expect(error).toBeInstanceOf(Unreadable);
        }
      }),
    );
  },
);
