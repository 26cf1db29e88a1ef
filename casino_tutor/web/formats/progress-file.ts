// The file that holds every learner on a device, and all their work.
import * as v from "valibot";
import { type GameResult, LOG, logOfOutcome, PLAYED, PUZZLE_V1, type PuzzleLog } from "./log";
import { whole } from "./records";
import { parsed, Unreadable } from "./unreadable";

const FILE_FORMAT = "casino-tutor-progress";

/** `records` are the other things that are kept, such as a game in play, by their keys in the store. */
export interface KeptWork {
  logs: Map<string, PuzzleLog>;
  records: Record<string, unknown>;
}

export interface Progress extends KeptWork {
  /** Whose it is, if she has given a name. */
  name: string;
  games: Map<string, GameResult>;
  streak: number;
}

/** What is `shared` belongs to no learner: class work, by set and seat, and the family's rules and score pad. */
export interface ProgressFile {
  learners: Progress[];
  shared: KeptWork;
}

const written = ({ logs, records }: KeptWork) => ({
  puzzles: [...logs].map(([id, log]) => ({ id, ...log })),
  records,
});

/** `damaged` is what was set aside, for someone to mend by hand. */
export const writeProgressFile = ({ learners, shared }: ProgressFile, damaged: Record<string, string>) =>
  JSON.stringify({
    format: FILE_FORMAT,
    v: 3,
    learners: learners.map(({ name, games, streak, ...work }) => ({
      name,
      ...written(work),
      games: Object.fromEntries(games),
      streak,
    })),
    shared: written(shared),
    damaged,
  });

const outline = v.object({
  name: v.optional(v.string(), ""),
  puzzles: v.array(v.unknown()),
  games: v.optional(v.record(v.string(), PLAYED.shape), {}),
  streak: v.nullish(whole, 0),
  records: v.optional(v.record(v.string(), v.unknown()), {}),
});

/** Versions 1 and 2 held one learner. */
export function readProgressFile(text: string): ProgressFile {
  const file = parsed(text);
  if (!v.is(v.object({ format: v.literal(FILE_FORMAT), v: v.number() }), file))
    throw new Unreadable("not-a-progress-file");
  if (![1, 2, 3].includes(file.v)) throw new Unreadable("progress-newer");
  const { success, output } = v.safeParse(
    v.object({ learners: v.array(outline), shared: outline }),
    file.v === 3 ? file : { learners: [file], shared: { puzzles: [] } },
  );
  if (!success) throw new Unreadable("not-a-progress-file");
  const shape = file.v === 1 ? v.pipe(PUZZLE_V1.shape, v.transform(logOfOutcome)) : LOG.shape;
  let number = 0;
  function read({ puzzles, games, ...rest }: v.InferOutput<typeof outline>): Progress {
    const logs = puzzles.map((each): [string, PuzzleLog] => {
      const log = v.safeParse(shape, each);
      number++;
      if (!log.success || !v.is(v.object({ id: v.string() }), each))
        throw new Unreadable("progress-entry", { number });
      return [each.id, log.output];
    });
    return { ...rest, logs: new Map(logs), games: new Map(Object.entries(games)) };
  }
  return { learners: output.learners.map(read), shared: read(output.shared) };
}
