// A typed question to Python. A recording answers it if there is one, and otherwise the kernel or Pyodide.
import type { Attempt, Envelope, Opening, Operations, RecordedBoard, Refusal } from "../contract";
import { Refused } from "./errors";
import { LANGUAGE } from "./text";

export type Op = keyof Operations;
export type Request<Name extends Op> = Operations[Name]["request"];
export type Reply<Name extends Op> = Operations[Name]["reply"];
export type Ask = <Name extends Op>(op: Name, request: Request<Name>) => Promise<Reply<Name>>;

/** Null stands for a fault in Python. */
export type AnyReply = Reply<Op> | Refusal | null;
/** Carries a request to a running Python. */
export type Line = (request: Envelope) => Promise<AnyReply>;
export type Recorded = RecordedBoard | Opening;

/** By the very puzzle or game that each came with, so one that has been changed is never answered from it. */
const recordings = new WeakMap<object, Recorded>();

export function keepRecording<Sort extends Recorded>(recorded: Sort) {
  recordings.set("game" in recorded ? recorded.game : recorded.exercise, recorded);
  return recorded;
}

/** The same text as `attempt_key` in site/recording.py. */
function attemptKey(attempt: Attempt) {
  if ("answer" in attempt) return String(attempt.answer);
  if ("text" in attempt) return attempt.text;
  return `${attempt.action[0]}${attempt.card}:${[...attempt.piles].sort().join("")}${attempt.total ?? ""}`;
}

function recordedReply(op: Op, request: Partial<Request<"attempt"> & Request<"game">>) {
  const recorded = recordings.get(request.exercise ?? request.game ?? request);
  if (!recorded) return;
  const [replies, state] =
    "game" in recorded
      ? [recorded, recorded.state]
      : [
          recorded.recording,
          recorded.recording.states[recorded.recording.paths[request.moves?.join("|") ?? ""]],
        ];
  const found = request.attempt && replies.verdicts[state?.attempts[attemptKey(request.attempt)]];
  const verdict = found && { ...found.reply, ...replies.lessons[found.lesson] };
  const known: Partial<Record<Op, AnyReply>> =
    "game" in replies
      ? { game: request.viewer === 1 ? replies.shown : undefined, "game-attempt": verdict }
      : {
          start: replies.start,
          reveal: { solutions: replies.solutions },
          hints: state && { hints: state.hints },
          attempt: verdict,
        };
  return known[op];
}

/** A refusal is thrown. */
export const askThrough =
  (line: Line): Ask =>
  async (op, request) => {
    const answer =
      recordedReply(op, request as object) ?? (await line({ ...request, op, language: LANGUAGE }));
    if (!answer) throw new Error(`Python failed on “${op}”.`);
    if ("error" in answer) throw new Refused(answer.reason, answer.error);
    return answer as Reply<typeof op>;
  };
