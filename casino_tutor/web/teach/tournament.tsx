// A class's tournament. All of it is fit for the projector, apart from the folded results.
import "./tournament.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { dayOf, groupOf, rosterFor, serverIdOf, tournamentsOf } from "../classroom/classes";
import { leaders } from "../classroom/pairing";
import { directTournament } from "../classroom/tournament";
import { type ClassTable, MAX_TOURNAMENT_ROUNDS, type TournamentNews } from "../contract";
import { GROUP, type Pairing, TOURNAMENT } from "../formats/classes";
import { server } from "../platform/class-server";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { nameOfGame } from "../platform/games";
import { _, ngettext } from "../platform/text";
import { Button, Check, PageLink, Row } from "../ui/controls";
import { useStored } from "../ui/hooks";
import type { PageProps } from "../ui/page";
import { GameSelect, playersFor, useMyGame } from "../ui/rules";
import { StatusLine, useStatus } from "../ui/status";
import { useLiveClass } from "./live-class";
import { TypedResults } from "./typed-results";

const USUAL_ROUNDS = 3;
const BREAK_MS = 20_000;

type NameOfSeat = (seat: number) => string;

function Tables({ round, live, nameOf }: { round: Pairing[]; live?: ClassTable[]; nameOf: NameOfSeat }) {
  return (
    <ol class="ct-pairs" data-pairs>
      {round.map(({ pupils, result }, at) => (
        <li key={at} data-pair={pupils.join(" ")} data-done={Boolean(result) || undefined}>
          <b>{at + 1}</b>
          {[pupils[0], pupils[1] ?? 0].map((seat) => (
            <span key={seat} translate={false}>
              {nameOf(seat)} {live?.[at]?.away.includes(seat) && <small>({_("away")})</small>}
            </span>
          ))}
          {result && <em class="no-print">✓ {_("Finished")}</em>}
          {live && !result && <progress max={100} value={live[at]?.percent} aria-label={_("Cards played")} />}
        </li>
      ))}
    </ol>
  );
}

function Leaders({ rounds, nameOf }: { rounds: Pairing[][]; nameOf: NameOfSeat }) {
  const top = leaders(rounds);
  return (
    <section class="ct-leaders no-print">
      <h3>{_("The leaders")}</h3>
      {!top.length && <p>{_("Nobody is ahead yet.")}</p>}
      <ul data-leaders>
        {top.map(({ seat, marks, points }) => (
          <li key={seat}>
            <b translate={false}>{nameOf(seat)}</b>
            <span role="img" aria-label={_("Wins: {wins}", { wins: marks / 2 })}>
              {"★".repeat(marks >> 1) + "½".repeat(marks % 2)}
            </span>
            <small>{ngettext("{n} point", "{n} points", points)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ClassTournament({ catalogue, id }: PageProps & { id: string }) {
  const [live, status, [news, setNews]] = [
    useLiveClass([serverIdOf(store, id)]),
    useStatus(),
    useState<TournamentNews>(),
  ];
  const director = useMemo(() => directTournament(store, server, id, setNews), []);
  const [group, [, kept] = []] = useStored(
    [GROUP.key, TOURNAMENT.key],
    () => [groupOf(store, id), tournamentsOf(store, id).at(0)] as const,
  );
  const [rules, [wantsCards, setWantsCards], [missing, setMissing]] = [
    useMyGame(),
    useState(false),
    useState<number[]>([]),
  ];
  const whole = useRef<HTMLDivElement>(null);
  const project = () =>
    document.fullscreenElement ? document.exitFullscreen() : whole.current?.requestFullscreen();
  const hasServer = live.line === "up" || live.line === "down";
  useLayoutEffect(() => (hasServer ? director.follow() : undefined), [hasServer]);

  const going = kept?.rounds.length && !kept.isEnded ? kept : undefined;
  const [isLive, absent] = [going?.isLive ?? (hasServer && !wantsCards), going?.absent ?? missing];
  const [pupils, number] = [group?.pupils ?? [], going?.rounds.length ?? 0];
  const present = pupils
    .map(({ seat }) => seat)
    .filter((seat) => (isLive ? news?.here.includes(seat) : !absent.includes(seat)));
  const [round = [], tables] = [going?.rounds.at(-1), isLive ? news?.rounds[number - 1] : undefined];
  const isPlaying = isLive && (tables ?? (news ? [] : round)).some(({ result }) => !result);

  const act = (work: () => unknown) => () => {
    status.say();
    return status.guard(async () => {
      try {
        await work();
      } catch (error) {
        throw error instanceof Refused
          ? error
          : new Refused(
              "no-server",
              _("The class server did not answer. Check that it is running, and try again."),
            );
      }
    });
  };
  const start = act(() => {
    if (present.length < 2) return status.say(_("A round needs at least two pupils."), "hint");
    if (going) return director.startRound(number + 1, present);
    if (playersFor(catalogue, rules, 2) > 2) return status.say(_("Choose a game that two can play."), "hint");
    return director.begin({ rules, isLive, absent, made: Date.now() }, present);
  });

  // Only a round that ended before her eyes leads on by itself, so that opening the page starts nothing.
  const [watched, newestStart] = [useRef(0), useRef(start)];
  newestStart.current = start;
  if (!going || (isPlaying && tables)) watched.current = number;
  const goesOn = Boolean(going?.isLive) && !isPlaying && watched.current === number && number < USUAL_ROUNDS;
  useLayoutEffect(() => {
    const timer = goesOn ? setTimeout(() => newestStart.current(), BREAK_MS) : 0;
    return () => clearTimeout(timer);
  }, [goesOn, number]);

  if (!group) return <StatusLine tone="error" text={_("This browser has no such class.")} />;
  if (!live.line && !live.isAbsent) return null;
  const roster = rosterFor(group, "", dayOf(kept?.made));
  const nameOf: NameOfSeat = (seat) =>
    seat
      ? roster.find((each) => each.seat === seat)?.name || _("Seat {seat}", { seat })
      : _("{name} (computer)", { name: catalogue.ladder[0].name });
  function attend(seat: number, isHere: boolean) {
    const others = [...absent.filter((each) => each !== seat), ...(isHere ? [] : [seat])];
    return going ? director.change({ absent: others }) : setMissing(others);
  }
  const attendance = isLive ? (
    <p data-here={present.length}>
      <b>
        {_("{number} of {count} have joined with their cards.", {
          number: present.length,
          count: pupils.length,
        })}
      </b>{" "}
      <span translate={false}>
        {pupils.flatMap(({ seat, name }) => (present.includes(seat) ? name : [])).join(", ")}
      </span>
    </p>
  ) : (
    <div class="ct-attendance">
      {pupils.map(({ seat, name }) => (
        <Check
          key={seat}
          name={`here${seat}`}
          label={name}
          checked={present.includes(seat)}
          onCheck={(isHere) => attend(seat, isHere)}
        />
      ))}
    </div>
  );
  const trouble = isLive && !news && live.line === "down" && (
    <StatusLine tone="hint" text={_("No connection. The games are safe.")} />
  );
  const home = <PageLink to="teach/results" label={_("Your classes")} look="quiet" />;

  if (!going)
    return (
      <div class="ct-tournament">
        <h2 class="ct-set-title" translate={false}>
          {_("Tournament in {name}", { name: group.name })}
        </h2>
        {kept?.isEnded && <Leaders rounds={kept.rounds} nameOf={nameOf} />}
        <p>
          {_(
            "Pupils play in pairs, once through the deck. Later rounds pair like with like. Only the leaders are ever shown.",
          )}
        </p>
        {trouble}
        {attendance}
        <Row>
          <GameSelect />
          {hasServer && (
            <Check
              name="real-cards"
              label={_("With real cards")}
              checked={wantsCards}
              onCheck={setWantsCards}
            />
          )}
        </Row>
        <Row>
          <Button look="primary" data-action="start-tournament" onClick={start}>
            {kept?.isEnded ? _("Start a new tournament") : _("Start the tournament")}
          </Button>
          {isLive && <PageLink to="teach/results" at={`?cards=${id}`} label={_("Print the cards")} />}
          {home}
        </Row>
        {status.line}
      </div>
    );
  const end = act(
    () =>
      (!isPlaying || confirm(_("End it now? Games that are not finished will not count."))) && director.end(),
  );
  const next = act(() => {
    const isOpen = !isLive && round.some(({ result }) => !result);
    return (
      (!isOpen || confirm(_("Some tables have no result. Pair the next round without them?"))) && start()
    );
  });
  return (
    <div class="ct-tournament" data-round={number} ref={whole}>
      <h2 class="ct-set-title" translate={false}>
        {group.name}: {_("Round {round}", { round: number })} <small>{nameOfGame(going.rules)}</small>
      </h2>
      <div class="ct-arena">
        <Tables round={round} live={tables} nameOf={nameOf} />
        <Leaders rounds={going.rounds} nameOf={nameOf} />
      </div>
      <div class="no-print">
        {trouble}
        {goesOn && <p role="status">{_("The next round starts in a moment.")}</p>}
        <Row>
          {isPlaying && (
            <Button
              data-action="finish-round"
              onClick={act(
                () => confirm(_("Let computers play the cards that are left?")) && director.finish(number),
              )}
            >
              {_("Finish the round")}
            </Button>
          )}
          {!isLive && <Button onClick={() => print()}>{_("Print the pairings")}</Button>}
          {!isPlaying && number < MAX_TOURNAMENT_ROUNDS && (
            <Button key={number} look="primary" data-action="next-round" onClick={next}>
              {_("Start round {round}", { round: number + 1 })}
            </Button>
          )}
          {document.fullscreenEnabled && <Button onClick={project}>{_("Full screen")}</Button>}
          <Button data-action="end-tournament" onClick={end}>
            {_("End the tournament")}
          </Button>
          {home}
        </Row>
        {status.line}
        {!isLive && (
          <TypedResults
            rounds={going.rounds}
            nameOf={nameOf}
            onChange={(rounds) => director.change({ rounds })}
          />
        )}
        <details>
          <summary>{_("Who is here")}</summary>
          {attendance}
        </details>
      </div>
    </div>
  );
}
