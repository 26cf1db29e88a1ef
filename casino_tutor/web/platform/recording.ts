// Answers a board's requests from the replies that the build recorded.
import type { Attempt, RecordedState, Recording, Verdict } from "../contract";
import type { Ask, BoardOp, Reply, Request } from "./ask";

/** The same text as `attempt_key` in site/recording.py. */
function attemptKey(attempt: Attempt) {
  if ("answer" in attempt) return String(attempt.answer);
  if ("text" in attempt) return attempt.text;
  return `${attempt.action[0]}${attempt.card}:${[...attempt.piles].sort().join("")}${attempt.total ?? ""}`;
}

export function recordedVerdict(
  replies: Pick<Recording, "verdicts" | "lessons">,
  state: RecordedState,
  attempt: Attempt,
): Verdict {
  const { reply, lesson } = replies.verdicts[state.attempts[attemptKey(attempt)]];
  return { ...reply, ...replies.lessons[lesson] };
}

export function askRecording(recording: Recording): Ask<BoardOp> {
  const stateAfter = (moves: string[] = []) => recording.states[recording.paths[moves.join("|")]];
  const answers: { [Name in BoardOp]: (request: Request<Name>) => Reply<Name> } = {
    start: () => recording.start,
    reveal: () => ({ solutions: recording.solutions }),
    hints: ({ moves }) => ({ hints: stateAfter(moves).hints }),
    attempt: ({ moves, attempt }) => recordedVerdict(recording, stateAfter(moves), attempt),
  };
  return async (op, request) => answers[op](request);
}
