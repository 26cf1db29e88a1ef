import { isStorageKept } from "../platform/device";
import { BOOK } from "../platform/place";
import { _, sentences } from "../platform/text";
import { useLoaded } from "./status";

export function HowItIsKept() {
  const [isKept = false] = useLoaded(isStorageKept);
  const where =
    location.protocol === "file:"
      ? _("This is saved in this browser. Other pages that are opened from files may be able to read it.")
      : _("This is saved in this browser. Every page at {site} can read it, and no other site can.", {
          site: location.host,
        });
  const risk = isKept
    ? _("The browser has agreed to keep it, but a file is safer.")
    : _(
        "A browser can clear it. Safari does after seven days without a visit, so save a file before a holiday.",
      );
  return (
    <p data-kept={isKept}>
      {sentences(where, risk)}{" "}
      <a href={`${BOOK}teach/publishing.html#keep-saved-work`}>{_("How to keep it")}</a>
    </p>
  );
}
