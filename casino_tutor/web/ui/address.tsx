// Where others find the book. This page may be at localhost.
import { useState } from "preact/hooks";
import { classroomAddresses } from "../platform/class-server";
import { BOOK } from "../platform/place";
import { _, LANGUAGE } from "../platform/text";
import { Row, Select } from "./controls";
import { useLoaded } from "./status";

const isLocal = (address: string) => /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(address);
const EDITION = LANGUAGE === "en" ? "" : `${LANGUAGE}/`;

/** Gives the address of `book/`, once it is known, and whatever she should see or choose about it. */
export function useOthersBook() {
  const [found] = useLoaded(async () => (isLocal(BOOK) ? classroomAddresses().catch(() => []) : []));
  const [chosen, choose] = useState("");
  const address = chosen || found?.[0];
  const book = found && (address ? `${address}${EDITION}book/` : BOOK);
  const about = (
    <>
      {found && found.length > 1 && (
        <Row>
          <Select
            label={_("This computer is on several networks. The others are on")}
            name="network"
            value={address ?? ""}
            options={found.map((each) => [each, each])}
            onChoose={choose}
          />
        </Row>
      )}
      {book && isLocal(book) && (
        <p class="ct-warning">
          {book.startsWith("file")
            ? _("This link points at a file, so it opens on this computer only.")
            : _("This link points at localhost, so it opens on this computer only.")}{" "}
          <a href={`${BOOK}teach/publishing.html`}>{_("Serve or publish the book first.")}</a>
        </p>
      )}
    </>
  );
  return [book, about] as const;
}
