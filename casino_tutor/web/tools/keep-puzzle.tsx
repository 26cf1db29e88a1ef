// Keeps a position as one of the teacher's own puzzles.
import { useState } from "preact/hooks";
import type { PuzzleRecord } from "../contract";
import { askEngine } from "../platform/engine";
import { addOwnPuzzle, ownPuzzles } from "../platform/own-puzzles";
import { BOOK } from "../platform/place";
import { _ } from "../platform/text";
import { Button, Row, Select } from "../ui/controls";
import type { PageProps } from "../ui/page";
import { useStatus } from "../ui/status";

export function KeepAsPuzzle({ catalogue, position }: PageProps & { position: PuzzleRecord }) {
  const status = useStatus();
  const [goal, setGoal] = useState("most-cards");
  const goals = Object.entries(catalogue.goals);
  async function keep() {
    const title = _("My puzzle {number}", { number: ownPuzzles().length + 1 });
    addOwnPuzzle(await askEngine("own-puzzle", { exercise: { ...position, goal, title } }));
    status.say(
      _("Kept as “{title}”.", { title }),
      "",
      <a href={`${BOOK}teach/results.html?set-work`}>{_("Set it for a class")}</a>,
    );
  }
  return (
    <details>
      <summary>{_("Make this a puzzle for a class")}</summary>
      <Row>
        <Select label={_("Goal")} name="goal" value={goal} options={goals} onChoose={setGoal} />
        <Button onClick={status.guarded(keep)}>{_("Keep this puzzle")}</Button>
      </Row>
      {status.line}
    </details>
  );
}
