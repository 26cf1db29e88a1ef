// A game with friends on other devices: the invitation, and then the table.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { FRIEND, MAX_TABLE_NAME, type TableNews } from "../contract";
import { TABLE, writeInvitation } from "../formats/friends";
import { CARD } from "../formats/pupil";
import { LiveScreen, useLiveTable } from "../game/live";
import { noteGameDay } from "../learner/days";
import { store } from "../platform/device";
import { plain, primary } from "../platform/dom";
import { Refused } from "../platform/errors";
import { nameOfGame } from "../platform/games";
import { _ } from "../platform/text";
import { asFinished, type FinishedGame, keepFinished, noteMarks } from "../sessions/finished-games";
import type { LiveTable } from "../sessions/live-table";
import { seatAt } from "../sessions/my-tables";
import { useOthersBook } from "../ui/address";
import { Button, Check, Form, Row, Select, TextField, typed } from "../ui/controls";
import type { PageProps } from "../ui/page";
import { QrCode } from "../ui/qr-code";
import { SendLink } from "../ui/send-link";
import { StatusLine, useStatus } from "../ui/status";

type AtTableProps = { news: TableNews; table: LiveTable };

/** A pupil with her card in use keeps her name off the school's server. */
export const mayGiveName = () => !store.load(CARD);

function NameAtTable({ news, table }: AtTableProps) {
  const status = useStatus();
  const save = status.guarded(async (fields: FormData) => {
    const { seats, seat } = await table.wish({ name: typed(fields, "name") });
    status.say(
      typed(fields, "name") ? _("The others see you as {name}.", { name: seats[seat - 1].name }) : "",
    );
  });
  return (
    mayGiveName() && (
      <Form onSubmit={save}>
        <Row>
          <TextField
            label={_("Your name (optional)")}
            name="name"
            size={12}
            maxLength={MAX_TABLE_NAME}
            defaultValue={news.name}
          />
          <Button type="submit">{_("Save")}</Button>
        </Row>
        {status.aside}
      </Form>
    )
  );
}

function Invitation({ catalogue, id, news, table }: PageProps & AtTableProps & { id: string }) {
  const [[book, aboutTheAddress], status] = [useOthersBook(), useStatus()];
  const link = `${book}tools/play.html${writeInvitation(id)}`;
  const fillers = catalogue.ladder.map(
    ({ level, name }) => [level, _("{name} (computer)", { name })] as const,
  );
  return (
    <div class="ct-invitation">
      <h2>{_("Send this link to a friend")}</h2>
      {book && (
        <div class="ct-share">
          <div>
            <SendLink link={link} />
            {aboutTheAddress}
            <p>
              {_("Or they type this code on the Play page:")}{" "}
              <code data-code>{news.code.replace(/.{4}(?=.)/g, "$&-")}</code>
            </p>
          </div>
          <QrCode link={link} label={_("QR code of the link")} />
        </div>
      )}
      <p>
        <b>{nameOfGame(news.rules)}.</b> {_("The game starts when every seat is taken.")}
      </p>
      <Row>
        {news.seats.map(({ kind, name }, at) =>
          kind === FRIEND ? (
            <Select
              key={at}
              label={_("Seat {seat}", { seat: at + 1 })}
              name={`seat${at + 1}`}
              value={FRIEND}
              options={[[FRIEND, _("Waiting for a friend")], ...fillers]}
              onChoose={status.guarded((level) => table.wish({ fill: { seat: at + 1, level } }))}
            />
          ) : (
            <p key={at} class="ct-field">
              <span>{_("Seat {seat}", { seat: at + 1 })}</span>
              <b>{name}</b>
            </p>
          ),
        )}
      </Row>
      {status.aside}
      <NameAtTable news={news} table={table} />
    </div>
  );
}

interface FriendProps extends PageProps {
  id: string;
  onOpen: (id: string) => void;
  onLeave: (why?: unknown) => void;
  onRetry: (finished: FinishedGame, index: number) => void;
}

export function FriendsTable({ catalogue, id, onOpen, onLeave, onRetry }: FriendProps) {
  const [[isNew, kept]] = useState(() => [!store.load(TABLE, id), seatAt(store, id, Date.now())] as const);
  const [learner] = useState(() => store.currentLearner());
  const isHers = () => learner === store.currentLearner() && Boolean(store.load(TABLE, id));
  function onSeen(seen: number) {
    if (!isHers()) return;
    if (seen > kept.seen) noteGameDay(store, Date.now());
    store.save(TABLE, { ...kept, seen, at: Date.now() }, id);
  }
  const [{ news, session, trouble, refusal }, table] = useLiveTable(() => ({
    at: { table: id, secret: kept.secret },
    join: true,
    seen: kept.seen,
    onSeen,
    onEnd: (game, ending) => keepFinished(store, id, asFinished(game, ending, Date.now())),
    onRetry: (game, ending, index) => onRetry(asFinished(game, ending, Date.now()), index),
    marked: (marks) => noteMarks(store, id, marks),
  }));
  const status = useStatus();
  useLayoutEffect(() => store.watch([TABLE.key + id], () => isHers() || onLeave()), []);
  useLayoutEffect(() => {
    if (refusal && isNew && !news) store.remove(TABLE, id);
    if (refusal) onLeave(refusal);
  }, [refusal]);
  const othersAgree = news?.seats.find(({ agrees }, at) => agrees && at + 1 !== news.seat);
  const askedAt = useMemo(() => news?.moves.length ?? 0, [Boolean(othersAgree)]);

  async function leave() {
    if (session && !confirm(_("Leave this game for good? A computer takes your seat."))) return;
    await table.wish({ leave: true }).catch((error) => {
      if (!(error instanceof Refused && ["table-full", "table-unknown"].includes(error.reason))) throw error;
    });
    store.remove(TABLE, id);
    onLeave();
  }

  async function again() {
    const { rematch } = await table.wish({ rematch: true });
    seatAt(store, rematch, Date.now(), kept.secret);
    onOpen(rematch);
  }

  const ways = (
    <Row>
      <Button data-action="games" onClick={() => onLeave()}>
        {_("My games")}
      </Button>
      {!news?.over && (
        <Button look="quiet" data-action="leave" onClick={status.guarded(leave)}>
          {_("Leave the table")}
        </Button>
      )}
    </Row>
  );
  if (!news) return <StatusLine tone="" text={trouble || _("Finding your seat…")} />;
  if (!session)
    return (
      <>
        {trouble && <StatusLine tone="hint" text={trouble} />}
        <Invitation {...{ catalogue, id, news, table }} />
        {status.aside}
        {ways}
      </>
    );
  const isAsked =
    othersAgree && !news.seats[news.seat - 1].agrees && news.moves.length < askedAt + news.seats.length;
  const note =
    trouble ||
    (news.rematch && _("A rematch is waiting")) ||
    (isAsked &&
      _("{name} would like hints and undo. You can agree under “More”.", { name: othersAgree.name }));
  const endButtons = () => [
    primary(_("Rematch"), () => session.guard(again), "rematch"),
    plain(_("My games"), () => onLeave(), "games"),
  ];
  const more = (
    <>
      <Check
        name="agrees"
        label={_("Hints and undo, if everyone agrees")}
        checked={news.seats[news.seat - 1].agrees}
        onCheck={status.guarded((agrees) => table.wish({ agrees }))}
      />
      <NameAtTable news={news} table={table} />
      {ways}
      {status.aside}
    </>
  );
  return <LiveScreen {...{ news, session, note, more, endButtons }} />;
}
