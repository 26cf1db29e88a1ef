// A typed question to Python, whoever carries it there: a kernel, Pyodide or a recording.
import type { Envelope, Operations, Refusal } from "../contract";
import { Refused } from "./errors";
import { LANGUAGE } from "./text";

export type Op = keyof Operations;
export type Request<Name extends Op> = Operations[Name]["request"];
export type Reply<Name extends Op> = Operations[Name]["reply"];
export type Ask<Known extends Op = Op> = <Name extends Known>(
  op: Name,
  request: Request<Name>,
) => Promise<Reply<Name>>;
export type BoardOp = "start" | "attempt" | "hints" | "reveal";

/** Null stands for a fault in Python. */
export type Answer = Reply<Op> | Refusal | null;
export type Transport = (request: Envelope) => Promise<Answer>;

/** A refusal is thrown. */
export const askThrough =
  (transport: Transport): Ask =>
  async (op, request) => {
    const answer = await transport({ ...request, op, language: LANGUAGE });
    if (!answer) throw new Error(`Python failed on “${op}”.`);
    if ("error" in answer) throw new Refused(answer.reason, answer.error);
    return answer as Reply<typeof op>;
  };
