// The ladder of opponents, with the wins against each.
import "./ladder.css";
import type { Rung } from "../contract";
import { PLAYED } from "../formats/log";
import { gamesPlayed, recordAgainst } from "../learner/ladder";
import { store } from "../platform/device";
import { _, ngettext } from "../platform/text";
import { portrait } from "../table/portraits";
import { useStored } from "./hooks";
import { Drawn } from "./table";

interface LadderProps {
  ladder: Rung[];
  chosen?: Rung;
  /** With this, each opponent is a button. */
  onChoose?: (rung: Rung) => void;
}

export function Ladder({ ladder, chosen, onChoose }: LadderProps) {
  const games = useStored([PLAYED.key], () => gamesPlayed(store));
  function step(rung: Rung, place: number) {
    const { wins, played } = recordAgainst(games, rung);
    const unbeaten = played ? _("No wins yet") : _("Not played");
    const shared = {
      key: rung.level,
      class: "ct-rung",
      style: `--step:${place}`,
      "data-level": rung.level,
      "data-wins": wins,
    };
    const content = (
      <>
        <Drawn data={rung.level} draw={portrait} />
        <b>{rung.name}</b>
        <small>{wins ? ngettext("★ {n} win", "★ {n} wins", wins) : unbeaten}</small>
      </>
    );
    return onChoose ? (
      <button {...shared} type="button" aria-pressed={rung === chosen} onClick={() => onChoose(rung)}>
        {content}
      </button>
    ) : (
      <div {...shared}>{content}</div>
    );
  }
  return <div class="ct-ladder">{ladder.map(step)}</div>;
}
