// A class's cards, to print and cut apart.
import { useState } from "preact/hooks";
import { cardsInUse, dealCards, replaceCard } from "../classroom/cards";
import { groupOf, serverIdOf } from "../classroom/classes";
import type { Pupil } from "../contract";
import { ENROLLED, GROUP, type PupilsCard } from "../formats/classes";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { _ } from "../platform/text";
import { useOthersBook } from "../ui/address";
import { Button, PageLink, Row } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { QrCode } from "../ui/qr-code";
import { useLoaded } from "../ui/status";
import { BackupReminder } from "./backup";
import { useLiveClass } from "./live-class";
import { LineTrouble } from "./live-panel";

export function CardSheet({ id }: { id: string }) {
  const [own, group] = [serverIdOf(store, id), groupOf(store, id)];
  const [live, [book, aboutTheAddress]] = [useLiveClass([own]), useOthersBook()];
  const [, status] = useLoaded(async () => {
    if (!group) throw new Refused("no-class", _("This browser has no such class."));
    if (live.isAbsent)
      throw new Refused("no-server", _("Cards need a class server, and this copy of the book has none."));
    if (live.line === "up") dealCards(store, own, Date.now());
  }, [live.line, live.isAbsent]);
  const cards = useStored([ENROLLED.key, GROUP.key], () => cardsInUse(store, own));
  const [replaced, setReplaced] = useState<string[]>([]);
  const isReady = live.line === "up" && live.isArranged && cards.length > 0;

  function replace(card: PupilsCard & Pupil) {
    if (
      !confirm(
        _("Make a new card for {name}? The old one stops working. Her work stays.", { name: card.name }),
      )
    )
      return;
    replaceCard(store, own, card, Date.now());
    setReplaced([...replaced, card.holder]);
  }

  return (
    <>
      <div class="no-print">
        <h2 class="ct-set-title" translate={false}>
          {_("Cards for {name}", { name: group?.name ?? "" })}
        </h2>
        <p>
          {_(
            "Cut them apart. A pupil scans hers, or types its code, at school or at home. It lasts all year.",
          )}
        </p>
        {status.line}
        <LineTrouble live={live} />
        {aboutTheAddress}
        <Row>
          <Button look="primary" disabled={!isReady} onClick={() => print()}>
            {replaced.length ? _("Print the new cards") : _("Print")}
          </Button>
          <PageLink to="teach/results" label={_("Your classes")} look="quiet" />
        </Row>
        {cards.length > 0 && !isReady && (
          <p class="ct-warning">{_("The server has not heard of the latest changes to these cards yet.")}</p>
        )}
      </div>
      <div class="ct-paper ct-pupil-cards">
        {book &&
          cards.map((card) => (
            <div
              key={card.holder}
              data-pupil-card={card.seat}
              class={replaced.length && !replaced.includes(card.holder) ? "no-print" : undefined}
            >
              <QrCode link={`${book}join.html#card=${card.secret}`} label={_("QR code of the card")} />
              <p translate={false}>
                <b>{card.name}</b>
                <span>{`${group?.name} · ${_("Seat {seat}", { seat: card.seat })}`}</span>
                <code data-code>{card.code.replace(/.{3}(?=.)/g, "$&-")}</code>
                <small>{`${book}join.html`}</small>
              </p>
              <Button
                class="ct-button ct-quiet no-print"
                data-action="replace-card"
                onClick={() => replace(card)}
              >
                {_("Replace a lost card")}
              </Button>
            </div>
          ))}
      </div>
      <BackupReminder />
    </>
  );
}
