// What sessions are given in Node: native Python, a clock that moves when it is told to, and a store in memory.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { type Disk, PREFIX, Store } from "../../casino_tutor/web/platform/store";
import { askThrough } from "../../casino_tutor/web/platform/transport";

fc.configureGlobal({ seed: 1 });

const child = spawn(".venv/bin/python", ["-m", "tests.web.engine"], { stdio: ["pipe", "pipe", "inherit"] });
const waiting = [];
createInterface(child.stdout).on("line", (line) => waiting.shift().resolve(JSON.parse(line)));
child.on("exit", () => {
  for (const { reject } of waiting.splice(0)) reject(new Error("Python has stopped."));
});

export const line = (request) =>
  new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    child.stdin.write(`${JSON.stringify(request)}\n`);
  });
export const ask = askThrough(line);
/** One of the helpers in engine.py. */
export const python = (helper: string, ...given) => line({ helper, given });
export const sample = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

/** Until Python has answered everything, and all that follows from that has been done. */
export async function settled() {
  do await new Promise((done) => setImmediate(done));
  while (waiting.length);
}

export const DAY = 86_400_000;

export function newClock(time = Date.UTC(2027, 0, 15, 12)) {
  let timers = [];
  return {
    now: () => time,
    pause: (milliseconds: number) => new Promise((wake) => timers.push({ at: time + milliseconds, wake })),
    nextTask: async () => {},
    afterPaint: async () => {},
    /** Move on, and let each pause that ends meanwhile have its effect. */
    async pass(milliseconds: number) {
      const end = time + milliseconds;
      for (await settled(); timers.some(({ at }) => at <= end); await settled()) {
        timers.sort((a, b) => a.at - b.at);
        const [next, ...later] = timers;
        [time, timers] = [next.at, later];
        next.wake();
      }
      time = end;
    },
  };
}

/** A browser's storage. Each `tab` is a store on it, which hears of the others' changes unless it is deaf. */
export function newDevice(stored: Record<string, string> = {}) {
  const texts = new Map(Object.entries(stored));
  const [hearing, told] = [new Set<Store>(), []];
  const device = {
    texts,
    told,
    isFull: false,
    record: (key: string) => JSON.parse(texts.get(PREFIX + key) ?? "null"),
    tab(isDeaf = false) {
      const tellOthers = (key: string) => {
        for (const other of hearing) if (other !== store) other.announce(key, true);
      };
      const disk: Disk = {
        keys: () => [...texts.keys()],
        read: (key) => texts.get(key) ?? null,
        write(key, text) {
          if (device.isFull) throw new Error("full");
          texts.set(key, text);
          tellOthers(key);
        },
        remove: (key) => texts.delete(key) && tellOthers(key),
      };
      const store = new Store(disk, (news) => news !== "saving" && told.push(news));
      if (!isDeaf) hearing.add(store);
      return store;
    },
  };
  return device;
}

/** News from another tab comes in a task of its own. */
export const heard = () => new Promise((done) => setTimeout(done, 2)).then(settled);

export async function solve(session, exercise) {
  for (const [attempt, { verdict }] of await python("replies", exercise, session.state.moves)) {
    if (["solved", "found", "good"].includes(verdict)) await session.send(attempt);
    if (verdict === "good") return solve(session, exercise);
  }
}

export async function miss(session, exercise) {
  await session.send((await python("replies", exercise, [])).find(([, reply]) => reply.rule)[0]);
}
