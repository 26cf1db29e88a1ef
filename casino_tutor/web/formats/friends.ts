// Playing with others: a seat at a live table, and a challenge.
import * as v from "valibot";
import { PERSON, type SavedGame } from "../contract";
import { gameFields, type LinkFields, linkedGame, writeLink } from "./links";
import { kind, whole } from "./records";
import { crc32 } from "./sets";
import { Unreadable } from "./unreadable";

/** Her `secret` at the table of this id. She has `seen` so many moves, and was last there `at` this time. */
export const TABLE = kind("table:", 1, v.object({ secret: v.string(), seen: whole, at: whole }));

export const writeInvitation = (table: string) => writeLink({ invite: table });

export function linkedTable({ invite = "" }: LinkFields) {
  if (!/^[0-9a-f]{20}$/.test(invite)) throw new Unreadable("link-damaged");
  return invite;
}

const tagOf = (game: SavedGame) => crc32(JSON.stringify(gameFields(game))).toString(36);

/** The moves are in base 64, or the link would show the cards to whoever glanced at it. */
export function writeChallenge(game: SavedGame) {
  const { moves, ...fields } = gameFields(game);
  return writeLink({ challenge: tagOf(game), ...fields, played: btoa(moves).replace(/=/g, "") });
}

export function linkedChallenge({ challenge: tag = "", played = "", ...fields }: LinkFields) {
  const isReadable = /^[A-Za-z0-9+/]+$/.test(played) && played.length % 4 !== 1;
  const theirs = linkedGame({ ...fields, moves: isReadable ? atob(played) : "" });
  if (tagOf(theirs) !== tag) throw new Unreadable("link-damaged");
  return { tag, theirs, name: theirs.names[theirs.seats.indexOf(PERSON)] ?? "" };
}
