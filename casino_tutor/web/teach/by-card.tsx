// The pupil's page on a class server.
import { useLayoutEffect, useState } from "preact/hooks";
import { dayOf } from "../classroom/classes";
import { type CardSession, followCard, type PupilState, setOnCard, solvedIn } from "../classroom/pupil";
import { TABLE_LETTERS } from "../contract";
import { writeInvitation } from "../formats/friends";
import { CLASS_WORK, LOG } from "../formats/log";
import { CARD, type CardInUse, type CardWork } from "../formats/pupil";
import { classroomAddresses, server } from "../platform/class-server";
import { store } from "../platform/device";
import { clock } from "../platform/dom";
import { Refused } from "../platform/errors";
import { BOOK, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useStored } from "../ui/hooks";
import type { PageProps } from "../ui/page";
import { StatusLine, useLoaded, useStatus } from "../ui/status";
import { HerOwnPage, OwnDevice, ToHerPage, useOpenTask, useWatchfulness } from "./her-page";
import { AtHerTable } from "./her-table";
import { fetchAhead, titleOf } from "./set-puzzles";
import { LINES, Working } from "./working";

const FETCHED_AHEAD = 5;

function AskCode({ session, problem }: { session: CardSession; problem?: string }) {
  const [status, [isHers, setIsHers]] = [useStatus(), useState(false)];
  const [hasNoServer] = useLoaded(() =>
    classroomAddresses().then(
      ({ length }) => !length,
      () => false,
    ),
  );
  useLayoutEffect(() => status.say(problem, "error"), [problem]);
  async function enter(fields: FormData) {
    if (!typed(fields, "code")) return status.say(_("Type the code on your card."), "hint");
    const code = typed(fields, "code").replace(/[\s-]/g, "");
    const friends = code.length === TABLE_LETTERS && (await server.post("find", { code }).catch(() => null));
    if (friends) return location.assign(`${BOOK}tools/play.html${writeInvitation(friends.table)}`);
    await session.useCode(typed(fields, "code"), isHers).catch((error) => {
      throw error instanceof Refused
        ? error
        : new Refused("no-server", _("No connection. Try again in a moment."));
    });
  }
  if (hasNoServer)
    return <p>{_("This copy of the book takes no cards. Open the link that your teacher gave you.")}</p>;
  return (
    <div class="ct-ask-code">
      <Form onSubmit={status.guarded(enter)}>
        <Row>
          <TextField
            label={_("The code on your card")}
            name="code"
            autoCapitalize="characters"
            autoCorrect="off"
            maxLength={40}
            size={12}
          />
          <Submit>{_("Start")}</Submit>
        </Row>
        <OwnDevice isHers={isHers} onCheck={setIsHers} />
      </Form>
      {status.line}
    </div>
  );
}

type AtWorkProps = PageProps & { session: CardSession; card: CardInUse; work: CardWork; state: PupilState };

function AtWork({ catalogue, session, card, work, state }: AtWorkProps) {
  const [set] = useState(() => {
    session.open(work);
    return setOnCard(work);
  });
  useLayoutEffect(() => session.close, []);
  return (
    <Working
      {...{ catalogue, set, seat: work.seat }}
      live={{ ...state.orders.get(work.link), line: state.line }}
      sitting={card.holder}
      whenFinished={_("You have finished! Go to your page, or try the extras.")}
      first={<ToHerPage />}
    />
  );
}

export function ByCard({ catalogue }: PageProps) {
  const [state, setState] = useState<PupilState>({ orders: new Map() });
  const [session] = useState(() => {
    const begun = followCard(store, server, clock.now, (news) => queueMicrotask(() => setState(news)));
    const scanned = location.hash.match(/^#card=(\w+)/)?.[1];
    if (scanned) begun.useCard(scanned, false);
    if (scanned) showLink(location.pathname); // so that Back and a reload do not bring her card again
    return begun;
  });
  const card = useStored([CARD.key, LOG.key + CLASS_WORK], () => store.load(CARD));
  const [openId, open] = useOpenTask(card?.holder ?? "");
  const { tournament } = state;
  const [table, setTable] = useState("");
  // Each new round takes her to its table, once.
  useLayoutEffect(
    () => setTable(tournament && !tournament.over ? tournament.table : ""),
    [tournament?.table, card?.holder],
  );
  useWatchfulness(session.lapse, session.noteUse);
  const unfinished = card?.work.filter((work) => !solvedIn(store, work).every(Boolean)) ?? [];
  useLoaded(async () => {
    for (const work of unfinished.filter(({ opens }) => opens <= dayOf()).slice(-FETCHED_AHEAD))
      await fetchAhead(catalogue, setOnCard(work));
  }, [unfinished.map(({ link }) => link).join()]);

  if (!card) return <AskCode session={session} problem={state.problem} />;
  if (!card.holder)
    return (
      <StatusLine
        tone=""
        text={
          state.line === "down"
            ? _("No connection. Your page opens when it is back.")
            : _("Opening your page…")
        }
      />
    );
  if (table && table === tournament?.table)
    return <AtHerTable key={table} {...tournament} secret={card.secret} onLeave={() => setTable("")} />;
  const work = card.work.find((each) => setOnCard(each).key === openId);
  if (work)
    return (
      <AtWork key={`${card.holder} ${openId} ${work.seat}`} {...{ catalogue, session, card, work, state }} />
    );
  const tasks = card.work.map((each) => {
    const set = setOnCard(each);
    return { id: set.key, title: titleOf(set), opens: each.opens, solved: solvedIn(store, each) };
  });
  return (
    <HerOwnPage
      seat={card.seat}
      tasks={tasks}
      onOpen={open}
      onLeave={() => session.leave()}
      first={
        tournament &&
        (tournament.table && !tournament.over ? (
          <Button look="primary" data-action="my-table" onClick={() => setTable(tournament.table)}>
            {_("Back to my table")}
          </Button>
        ) : (
          <p data-tournament>
            {_("Your class has a tournament. Stay here, and you play in the next round.")}
          </p>
        ))
      }
    >
      <p role="status" data-line={state.line}>
        {state.line === "down" && LINES.down}
      </p>
      <OwnDevice isHers={card.isHers} onCheck={(isHers) => session.noteUse({ isHers })} />
    </HerOwnPage>
  );
}
