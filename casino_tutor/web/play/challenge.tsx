// The same deal for a friend: the link, her go at it, and the two results side by side.
import { MAX_NAME, NEXT_ROUND, PERSON, type SavedGame } from "../contract";
import { linkedChallenge, writeChallenge } from "../formats/friends";
import { readLink } from "../formats/links";
import { CHALLENGE, GAME, type Stored } from "../formats/records";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { _ } from "../platform/text";
import type { Slot } from "../sessions/kept-game";
import { drawSheet } from "../table/sheet";
import { useOthersBook } from "../ui/address";
import { Dialog } from "../ui/dialog";
import { SendLink } from "../ui/send-link";
import { Rich, useLoaded } from "../ui/status";
import { Drawn } from "../ui/table";

const called = (game: SavedGame, name: string) => ({
  ...game,
  names: game.names.map((each, at) => (game.seats[at] === PERSON ? name : each)),
});

export const canChallenge = ({ seats }: SavedGame) => seats.filter((kind) => kind === PERSON).length === 1;

export function challengeIn(link: string) {
  const { tag, theirs, name } = linkedChallenge(readLink(link) ?? {});
  const slot: Slot = { ...CHALLENGE, key: CHALLENGE.key + tag };
  return { slot, theirs, name: name.slice(0, MAX_NAME) || _("Your friend") };
}
export type Challenge = ReturnType<typeof challengeIn>;

/** It starts at the deal of their last round. If they are answering her own challenge, her go is there already. */
export function goAt(link: string): Stored<Slot> {
  const [{ theirs }, own] = [challengeIn(link), store.load(GAME)?.game];
  const start = theirs.moves.lastIndexOf(NEXT_ROUND) + 1;
  const dealOf = ({ rules, seats, seed, single, moves }: SavedGame) =>
    String([rules, seats, seed, single, moves.slice(0, start)]);
  const hers = own && dealOf(own) === dealOf(theirs) ? own.moves.slice(0, theirs.moves.length) : [];
  const isAnswer = hers.length === theirs.moves.length && String(hers) !== String(theirs.moves);
  return {
    link,
    game: { ...called(theirs, _("You")), moves: isAnswer ? hers : theirs.moves.slice(0, start) },
  };
}

export const unfinishedChallenges = () =>
  [...store.loadAll(CHALLENGE).values()].flatMap(({ link = "", game }) => {
    try {
      const challenge = challengeIn(link);
      return game.moves.length < challenge.theirs.moves.length ? [challenge] : [];
    } catch {
      return []; // as from a progress file that was changed by hand
    }
  });

type AboutGame = { game: SavedGame; onClose: () => void };

export function SendChallenge({ game, onClose }: AboutGame) {
  const [book, aboutTheAddress] = useOthersBook();
  const name = game.names[game.seats.indexOf(PERSON)];
  return (
    <Dialog title={_("Challenge a friend")} onClose={onClose}>
      <p>{_("Your friend plays the same cards against the same opponent, and then sees both results.")}</p>
      {book && (
        <SendLink
          link={`${book}tools/play.html${writeChallenge(called(game, name === _("You") ? "" : name))}`}
        />
      )}
      {aboutTheAddress}
    </Dialog>
  );
}

export function SideBySideDialog({ game, theirs, name, onClose }: AboutGame & Challenge) {
  const [both, status] = useLoaded(() => askEngine("game-compare", { game, challenger: theirs.moves, name }));
  const parting = both?.parting;
  return (
    <Dialog title={_("The same cards")} onClose={onClose}>
      {both ? (
        <div class="ct-both" data-comparison>
          <div>
            <p>{both.headline}</p>
            <Drawn data={both.sheet} draw={drawSheet} />
          </div>
          {parting ? (
            <div data-parting={parting.turn}>
              <h3>{_("You parted at turn {turn}", { turn: parting.turn })}</h3>
              <div dangerouslySetInnerHTML={{ __html: parting.picture }} />
              {parting.moves.map((move, at) => (
                <p key={at}>
                  <b translate={false}>{both.sheet.names[at]}:</b> <Rich text={move} />
                </p>
              ))}
            </div>
          ) : (
            <p>{_("You made every move the same.")}</p>
          )}
        </div>
      ) : (
        status.line
      )}
    </Dialog>
  );
}
