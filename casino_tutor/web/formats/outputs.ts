// What a reader's Python says. Her code can say anything at all, so each message is checked.
import * as v from "valibot";
import { PUZZLE } from "./links";
import { SAVED_GAME, whole } from "./records";
import { parsed } from "./unreadable";

const is = <Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.object({ kind: v.literal(kind), ...fields });
const text = v.string();
const widget = { widget: whole, text };

const OUTPUT = v.variant("kind", [
  is("text", { text }),
  is("picture", { markup: text, text }),
  is("board", { exercise: PUZZLE, ...widget }),
  is("game", { game: SAVED_GAME, ...widget }),
  is("error", { text, line: whole }),
  is("cut", {}),
]);
const MESSAGE = v.variant("kind", [
  OUTPUT,
  is("progress", { done: whole, total: whole }),
  is("thinking", { name: text }),
  is("done", { reply: v.unknown() }),
]);
export type CellOutput = v.InferOutput<typeof OUTPUT>;
export type KernelNews = v.InferOutput<typeof MESSAGE>;

export function readKernelNews(written: unknown) {
  const { success, output } = v.safeParse(MESSAGE, parsed(String(written)));
  return success ? output : undefined;
}
