// A set as its pupils will see it, for the teacher. It takes no seat, and nothing is kept or sent.
import { useState } from "preact/hooks";
import { THE_CLASS } from "../contract";
import type { ClassSet } from "../formats/sets";
import { upTo } from "../platform/lists";
import { _ } from "../platform/text";
import type { BoardOptions } from "../table/board";
import { Button, PageLink, Select } from "../ui/controls";
import type { PageProps } from "../ui/page";
import { Screen } from "../ui/screen";
import { useLoaded } from "../ui/status";
import { Board } from "../ui/table";
import { planOptions } from "./kept-list";
import { loadersFor } from "./set-puzzles";
import { addressFor } from "./with-set";

export function Trial({ catalogue, set }: PageProps & { set: ClassSet }) {
  const [[seat, at], go] = useState<number[]>([THE_CLASS, 0]);
  const [board, status, setBoard] = useLoaded<BoardOptions>(async () => {
    setBoard(undefined);
    const onNext = () => go([seat, (at + 1) % set.size]);
    return {
      ...(await loadersFor(catalogue, set, seat)[at]()),
      noProjector: true,
      skip: _("Next puzzle"),
      onNext,
    };
  }, [seat, at]);
  return (
    <Screen kind="ct-work">
      <div class="ct-bar" data-trial>
        <PageLink to="teach/results" at={addressFor(set)} label={_("Results")} />
        <p>{_("You are only trying it. It takes no seat, and nothing is saved.")}</p>
        <div class="ct-work-steps">
          <nav aria-label={_("Puzzles")}>
            {upTo(set.size).map((index) => (
              <Button key={index} aria-pressed={index === at} onClick={() => go([seat, index])}>
                {index + 1}
              </Button>
            ))}
          </nav>
        </div>
        {set.plans.length > 0 && (
          <Select
            label={_("Whose puzzle")}
            name="whose"
            value={seat}
            options={planOptions(set)}
            onChoose={(chosen) => go([Number(chosen), at])}
          />
        )}
      </div>
      {status.line}
      {board ? (
        <Board options={board} focus={{ preventScroll: true }} />
      ) : (
        <progress aria-label={_("Dealing the puzzle…")} />
      )}
    </Screen>
  );
}
