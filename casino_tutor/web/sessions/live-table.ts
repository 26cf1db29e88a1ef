// A seat at a table that the server owns. Its game is an ordinary session, whose questions the server answers.
import {
  type AtTable,
  type ClassRoutes,
  FRIEND,
  NEXT_ROUND,
  PERSON,
  type SavedGame,
  type Sitting,
  type TableNews,
} from "../contract";
import { Refused } from "../platform/errors";
import type { ClassServer } from "../platform/server";
import { _ } from "../platform/text";
import type { Ask, Op, Request } from "../platform/transport";
import type { Ending } from "./ending";
import { GameSession, type GameStore, type Preferences } from "./game";
import type { Seat } from "./seats";
import type { Clock } from "./session";

const HEARTBEAT_MS = 8000;
/** Further behind than this, the table is laid afresh. */
const MOST_TO_PLAY_OUT = 6;
const PASSING = ["live-rate", "live-disk", "live-damaged"];
const ROUTES: Partial<Record<Op, keyof ClassRoutes>> = {
  game: "show",
  "game-attempt": "move",
  "game-hint": "hint",
  "game-review": "review",
  "game-rank": "rank",
  "game-story": "story",
};
const never = () => new Promise<never>(() => {});

export interface TableState {
  news?: TableNews;
  /** A new one is a new table to draw. */
  session?: GameSession;
  /** Why the server cannot be heard just now. */
  trouble?: string;
  /** She has no seat here. */
  refusal?: Refused;
}

export interface TableOptions {
  at: AtTable;
  /** She takes a free seat, if she has none. */
  join?: boolean;
  /** How many moves she has seen, so that she does not miss a count. */
  seen?: number;
  onSeen?(seen: number): void;
  /** These two are given the whole game, once it is over. `onEnd` gives anything more to say of it. */
  onEnd?(game: SavedGame, ending: Ending): string | undefined;
  onRetry?(game: SavedGame, ending: Ending, index: number): void;
  marked?: GameStore["marked"];
  isLookedAt(): boolean;
  preferences(): Preferences;
}

export const isWaiting = ({ seats }: TableNews) => seats.some(({ kind }) => kind === FRIEND);

export function followTable(
  server: ClassServer,
  clock: Clock,
  options: TableOptions,
  onChange: (state: TableState) => void,
) {
  let state: TableState = {};
  let [isStopped, isLost, asked, heard, seen] = [false, false, 0, 0, options.seen ?? 0];
  let wakers: (() => void)[] = [];

  function change(changes: TableState) {
    state = { ...state, ...changes };
    if (!isStopped) onChange(state);
  }

  /** Any request can be repeated, so it is tried until it is answered. */
  async function post<Route extends keyof ClassRoutes>(route: Route, request: object) {
    while (!isStopped) {
      try {
        const reply = await server.post(route, {
          ...request,
          ...options.at,
        } as ClassRoutes[Route]["request"]);
        if (state.trouble) change({ trouble: "" });
        return reply;
      } catch (error) {
        if (error instanceof Refused && !PASSING.includes(error.reason)) throw error;
        change({
          trouble: error instanceof Refused ? error.message : _("No connection. Your game is safe."),
        });
        await server.beforeTryingAgain();
      }
    }
    return never();
  }

  function newSession({ seat, seats, rules, single, undone, aided, moves }: TableNews, news: string) {
    const count = moves.indexOf(NEXT_ROUND, seen);
    const names = seats.map(({ name }) => name);
    const game = {
      v: 2,
      rules,
      single,
      names,
      seed: 0,
      seats: seats.map(({ kind }) => kind),
      moves: count < 0 ? moves : moves.slice(0, count),
    };

    async function moveAt(index: number) {
      while ((state.news?.moves.length ?? 0) <= index) await new Promise<void>((wake) => wakers.push(wake));
      return state.session === session && !isStopped ? (state.news?.moves[index] ?? "") : never();
    }

    const ask = (async (op: Op, { game, index, attempt }: Request<"game-attempt"> & Request<"game-rank">) => {
      const at = index ?? game.moves.length;
      try {
        if (op === "game" && game.moves.at(-1) === NEXT_ROUND)
          await post("move", { undone, at: at - 1, attempt: { text: NEXT_ROUND } });
        const reply = await post(ROUTES[op] ?? "show", { undone, at, attempt });
        if ("count" in reply && reply.count?.over && !state.news?.over) await wish({}); // for the seed
        return reply;
      } catch (error) {
        if (!(error instanceof Refused && error.reason === "table-changed")) throw error;
        isLost ||= state.session === session;
        return wish({}).then(never);
      }
    }) as Ask;

    const others = (kind: string): Seat => ({
      is: kind === PERSON ? "elsewhere" : "computer",
      move: async (game) => ask("game-attempt", { game, attempt: { text: await moveAt(game.moves.length) } }),
    });
    function save({ moves }: { moves: string[] }) {
      seen = moves.length;
      options.onSeen?.(seen);
    }
    const whole = () => ({
      ...session.state.game,
      seed: state.news?.seed ?? 0,
      names: state.news?.seats.map(({ name }) => name) ?? names,
    });
    const finish = (ending: Ending) => ({ note: options.onEnd?.(whole(), ending) });
    const session: GameSession = new GameSession(
      {
        ...{
          game,
          ask,
          news,
          isUnaided: !aided,
          store: { save, finish, marked: options.marked },
          preferences: options.preferences(),
        },
        seats: seats.map(({ kind }, at) => (at + 1 === seat ? { is: "here" } : others(kind))),
        retryElsewhere: options.onRetry && ((index, ending) => options.onRetry?.(whole(), ending, index)),
        takeBack: () => wish({ undo: undone }),
        onTurn: async (game) => session.catchUp(game, await moveAt(game.moves.length)),
      },
      clock,
    );
    save(game);
    return session;
  }

  function hear(news: TableNews) {
    const { news: old, session } = state;
    const about = (each?: TableNews) => JSON.stringify([each?.aided, each?.seats.map(({ name }) => name)]);
    const kinds = (each?: TableNews) => String(each?.seats.map(({ kind }) => kind));
    const isUndone = old && old.undone !== news.undone;
    const isBehind = news.moves.length - seen > MOST_TO_PLAY_OUT && news.moves[seen] !== NEXT_ROUND;
    const isAnother = kinds(old) !== kinds(news) || old?.moves.some((move, at) => move !== news.moves[at]);
    if (!isWaiting(news) && (isLost || isUndone || isBehind || isAnother)) {
      session?.stop();
      isLost = false;
      change({ news, session: newSession(news, isUndone ? _("A move was taken back.") : "") });
    } else {
      change({ news });
      if (about(old) !== about(news)) session?.guard(() => session.refresh(!news.aided));
    }
    const woken = wakers;
    wakers = [];
    for (const wake of woken) wake();
  }

  async function wish(wishes: Omit<Sitting, keyof AtTable>) {
    const number = ++asked;
    const news = await post("table", wishes);
    if (number > heard && !wishes.leave) {
      heard = number;
      hear(news);
    }
    return news;
  }

  async function follow() {
    while (!isStopped) {
      const { bell } = await wish({
        join: !state.news && options.join,
        here: options.isLookedAt() || undefined,
      });
      await server.nextNews(bell, HEARTBEAT_MS);
    }
  }

  /** Tells the others at once. If it is not heard, they notice a little later. */
  const stepAway = () => void server.post("table", { ...options.at, here: false }).catch(() => {});

  function stop() {
    if (state.news && !state.refusal) stepAway();
    isStopped = true;
    state.session?.stop();
  }

  follow().catch((refusal) => change({ refusal }));
  return { wish, stepAway, stop };
}

export type LiveTable = ReturnType<typeof followTable>;
