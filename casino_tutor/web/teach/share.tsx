// A set, ready to hand out: its link, QR code, file, worksheet and results page.
import "./teach.css";
import { isOnCards } from "../classroom/cards";
import { dayOf, groupOf } from "../classroom/classes";
import { keptSet, teacher } from "../classroom/kept";
import type { LiveClass } from "../classroom/live";
import { MAX_LINK } from "../contract";
import { INVITATION } from "../formats/classes";
import { type ClassSet, writeSetFile } from "../formats/sets";
import { store } from "../platform/device";
import { engineMegabytes } from "../platform/engine";
import { BOOK, download } from "../platform/place";
import { _, ngettext, numeral, sentences } from "../platform/text";
import { useOthersBook } from "../ui/address";
import { Button, PageLink, Row, ShareBox } from "../ui/controls";
import { QrCode } from "../ui/qr-code";
import { dayText } from "./kept-list";
import { titleOf } from "./set-puzzles";
import { addressFor } from "./with-set";

const MAX_QR = 1000; // denser codes do not scan from the back of a room
const CLASS_SIZE = 28;

function weightOf({ light }: ClassSet) {
  if (light) return _("A light set: it needs no engine download.");
  const each = engineMegabytes();
  return _("Each tablet downloads the card engine once: {each} MB, or {all} MB for {pupils}.", {
    each: numeral(each),
    all: Math.round(each * CLASS_SIZE),
    pupils: CLASS_SIZE,
  });
}

export function Share({ set, live }: { set: ClassSet; live: LiveClass }) {
  const [book, aboutTheAddress] = useOthersBook();
  if (!book) return null;
  const kept = keptSet(store, set.key);
  const [group, isForCards] = [groupOf(store, kept.group), isOnCards(store, set.key, kept)];
  // Its results would go to the server's owner, and its pupils would be told that they had reached her.
  if (!set.group && store.load(INVITATION) && !teacher(store).key)
    return (
      <p class="ct-warning">{_("On this server, work is set for a class. Choose one, or make one first.")}</p>
    );
  const link = `${book}teach/work.html#${set.query}`;
  return (
    <div class="ct-share" data-share>
      <div>
        <p>
          <b translate={false}>{titleOf(set)}</b> ·{" "}
          {sentences(ngettext("{n} puzzle.", "{n} puzzles.", set.size), weightOf(set))}
        </p>
        {isForCards && (
          <p data-on-cards={live.isArranged && live.line === "up"}>
            <b>
              {!live.isArranged || live.line !== "up"
                ? _("It goes to the pupils’ own pages when the server answers.")
                : (kept.made ?? "") > dayOf()
                  ? _("It opens on the pupils’ own pages on {day}.", { day: dayText(kept.made) })
                  : _("It is on the pupils’ own pages now. They need no link.")}
            </b>
          </p>
        )}
        {group && (
          <p data-for>{_("For {name} only. Another class needs its own link.", { name: group.name })}</p>
        )}
        {set.lock && !isForCards && (
          <p data-seat-codes>
            {_(
              "The link does not tell who gets which level. Each pupil opens her own with a seat code, which she can keep all term.",
            )}{" "}
            <a href={`${BOOK}teach/results.html?codes${addressFor(set)}`}>{_("Print the seat codes")}</a>
          </p>
        )}
        {aboutTheAddress}
        {link.length > MAX_LINK ? (
          <p class="ct-warning">
            {_("This set is too large for a link. Save it as a file. Pupils open it at {address}", {
              address: link.split("#")[0],
            })}
          </p>
        ) : (
          <>
            <ShareBox label={_("Pupils’ link")} link={link} />
            {link.length > MAX_QR && (
              <p class="ct-warning">
                {_("This set is too large for a QR code. Send the link, or save it as a file.")}
              </p>
            )}
          </>
        )}
        <Row>
          <PageLink to="teach/work" at={`?try${addressFor(set)}`} label={_("Try it")} />
          <PageLink to="teach/results" at={addressFor(set)} label={_("Results")} />
          <PageLink to="teach/results" at={`?worksheet${addressFor(set)}`} label={_("Worksheet")} />
          <Button onClick={() => download(`${_("casino-set")}.json`, writeSetFile(set), "application/json")}>
            {_("Save as a file")}
          </Button>
        </Row>
      </div>
      {link.length <= MAX_QR && <QrCode link={link} label={_("QR code of the pupils’ link")} />}
    </div>
  );
}
