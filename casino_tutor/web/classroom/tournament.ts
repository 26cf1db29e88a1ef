// The teacher's end of a tournament. Her browser pairs the pupils and keeps the results; the server has the tables.
import type { TournamentNews, TournamentOrder } from "../contract";
import { TOURNAMENT, type Tournament } from "../formats/classes";
import type { ClassServer } from "../platform/server";
import type { Store } from "../platform/store";
import { serverIdOf, tournamentsOf } from "./classes";
import { keyFor } from "./kept";
import { random } from "./locks";
import { joinedRounds, pairUp } from "./pairing";

const ASK_AGAIN_MS = 10_000;

/** The tournaments of the class `id`. Only the newest is played. */
export function directTournament(
  store: Store,
  server: ClassServer,
  id: string,
  onNews: (news?: TournamentNews) => void,
) {
  const current = (): [name?: string, kept?: Tournament] => tournamentsOf(store, id)[0] ?? [];

  function change(changes: Partial<Tournament>) {
    const [name, kept] = current();
    if (kept) store.save(TOURNAMENT, { ...kept, ...changes }, name);
  }

  async function order(orders: Omit<TournamentOrder, "group" | "tournament"> = {}) {
    const [[tournament = ""], group] = [current(), serverIdOf(store, id)];
    const news = await server.post("tournament", { group, tournament, ...orders }, keyFor(store, group));
    const [name = "", kept] = current();
    if (name !== tournament) return news;
    const rounds = joinedRounds(news.rounds, kept?.rounds ?? []);
    if (kept && JSON.stringify(rounds) !== JSON.stringify(kept.rounds)) change({ rounds });
    onNews(news);
    return news;
  }

  /** Pressed twice, or in two tabs, it starts round `number` once. */
  async function startRound(number: number, present: number[]) {
    const [, kept] = current();
    if (kept?.rounds.length !== number - 1 || kept.isEnded) return;
    const pairs = pairUp(kept.rounds, present);
    if (kept.isLive) await order({ start: { number, pairs, rules: kept.rules } });
    else change({ rounds: [...kept.rounds, pairs.map((pupils) => ({ pupils, result: null }))] });
  }

  function begin(settings: Pick<Tournament, "rules" | "isLive" | "absent" | "made">, present: number[]) {
    const [name, kept] = current();
    if (kept?.rounds.length && !kept.isEnded) return;
    const made = Math.max(settings.made, (kept?.made ?? 0) + 1);
    const fresh = { ...settings, made, group: id, isEnded: false, rounds: [] };
    store.save(TOURNAMENT, fresh, kept?.rounds.length === 0 ? name : random(12));
    return startRound(1, present);
  }

  async function end() {
    if (current()[1]?.isLive) await order({ end: true });
    change({ isEnded: true });
  }

  /** Gives a function that stops it. */
  function follow() {
    let isStopped = false;
    (async () => {
      while (!isStopped) {
        const news = await order().catch(() => onNews(undefined));
        // Every move rings, and the projector need not hear of each.
        await Promise.all([news && server.nextNews(news.bell, ASK_AGAIN_MS), server.beforeTryingAgain()]);
      }
    })();
    return () => {
      isStopped = true;
    };
  }

  return { begin, startRound, change, end, follow, finish: (number: number) => order({ finish: number }) };
}

export type Director = ReturnType<typeof directTournament>;
