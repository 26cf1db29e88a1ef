// A pupil's one page: this week's work, what is unfinished, and her record.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dayOf } from "../classroom/classes";
import { daysAfter } from "../classroom/unit";
import { _, ngettext } from "../platform/text";
import { Button, Check } from "../ui/controls";
import { byTitle } from "./set-puzzles";

const CLOCK_MS = 15_000;

export interface Task {
  id: string;
  title: string;
  opens: string;
  solved: boolean[];
}

/** The task that is open. It is in the tab's history, so Back closes it and a reload keeps it. */
export function useOpenTask(whose: string) {
  const [state, setState] = useState(history.state);
  useLayoutEffect(() => addEventListener("popstate", () => setState(history.state)), []);
  function open(id: string) {
    history.pushState({ id, whose }, "");
    setState(history.state);
  }
  return [state?.whose === whose ? state.id : undefined, open] as const;
}

/** Calls `check` as time passes, and `use` when she does anything. Both draw the page again. */
export function useWatchfulness(check: () => void, use: () => void) {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    function look() {
      check();
      tick(Date.now());
    }
    function note() {
      check();
      use();
    }
    const timer = setInterval(look, CLOCK_MS);
    document.addEventListener("visibilitychange", look);
    addEventListener("click", note, true);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
      removeEventListener("click", note, true);
    };
  }, []);
}

export const OwnDevice = ({ isHers, onCheck }: { isHers: boolean; onCheck: (isHers: boolean) => void }) => (
  <Check name="own" label={_("Only I use this device. Remember me.")} checked={isHers} onCheck={onCheck} />
);

export const ToHerPage = () => (
  <Button class="ct-button ct-seat" data-action="my-page" onClick={() => history.back()}>
    ‹ {_("My page")}
  </Button>
);

const count = (solved: boolean[]) => solved.filter(Boolean).length;

interface HerPageProps {
  seat: number;
  tasks: Task[];
  onOpen: (id: string) => void;
  onLeave: () => void;
  first?: ComponentChildren;
  children: ComponentChildren;
}

export function HerOwnPage({ seat, tasks, onOpen, onLeave, first, children }: HerPageProps) {
  const today = dayOf();
  const open = tasks
    .filter(({ opens }) => opens <= today)
    .sort((a, b) => a.opens.localeCompare(b.opens) || byTitle(a.title, b.title));
  const isRecent = ({ opens }: Task) => daysAfter(opens, 7) > today;
  const isDone = ({ solved }: Task) => solved.every(Boolean);
  const [recent, earlier] = [open.filter(isRecent), open.filter((task) => !isRecent(task))];
  const next = [...recent, ...earlier].find((task) => !isDone(task));
  const list = (name: string, some: Task[]) => (
    <ul class="ct-tasks" data-tasks={name}>
      {some.map((task) => (
        <li key={task.id}>
          <Button
            look={task === next ? "primary" : undefined}
            data-task={task.id}
            onClick={() => onOpen(task.id)}
          >
            <b translate={false}>{task.title}</b>
            <span>
              {isDone(task) && "✓ "}
              {_("{number} of {count}", { number: count(task.solved), count: task.solved.length })}
            </span>
            <i aria-hidden="true" style={`--part:${count(task.solved) / task.solved.length}`} />
          </Button>
        </li>
      ))}
    </ul>
  );
  const [unfinished, solved] = [
    earlier.filter((task) => !isDone(task)),
    count(open.flatMap((task) => task.solved)),
  ];
  return (
    <div class="ct-her-page">
      <div class="ct-row">
        <b data-her-seat={seat}>{_("Seat {seat}", { seat })}</b>
        <Button data-action="leave" onClick={onLeave}>
          {_("Next pupil")}
        </Button>
      </div>
      {first}
      <h2>{_("This week")}</h2>
      {recent.length ? list("week", recent) : <p>{_("Nothing new just now.")}</p>}
      {unfinished.length > 0 && <h2>{_("Not finished")}</h2>}
      {unfinished.length > 0 && list("unfinished", unfinished)}
      <h2>{_("Your record")}</h2>
      <p data-solved={solved}>
        {ngettext("You have solved {n} puzzle.", "You have solved {n} puzzles.", solved)}
      </p>
      {list("record", earlier.filter(isDone).reverse())}
      {children}
    </div>
  );
}
