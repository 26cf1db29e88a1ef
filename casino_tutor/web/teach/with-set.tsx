// Finds the set for the pupil's, results and worksheet pages: in the link, pasted, or in a file.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { unlocked } from "../classroom/locks";
import { MAX_LINK, MAX_SET_BYTES } from "../contract";
import { LONG_SET } from "../formats/records";
import { type ClassSet, readSet, readSetFile } from "../formats/sets";
import { store } from "../platform/device";
import { showLink } from "../platform/place";
import { _ } from "../platform/text";
import { FileField, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useOnce } from "../ui/hooks";
import { useStatus } from "../ui/status";

/** A large set stays in this browser, and the address only names it. */
export function addressFor({ query, key }: Pick<ClassSet, "query" | "key">) {
  if (query.length <= MAX_LINK) return `#${query}`;
  if (store.load(LONG_SET, key)?.query !== query) store.save(LONG_SET, { query }, key);
  return `#kept=${key}`;
}

function setInAddress() {
  const kept = location.hash.match(/^#kept=(\w+)/)?.[1];
  return readSet(kept ? (store.load(LONG_SET, kept)?.query ?? "") : location.hash);
}

type WithSetProps = { page: (set: ClassSet) => ComponentChildren; children?: ComponentChildren };

/** `children` are shown above the ways to open a set. */
export function WithSet({ page, children }: WithSetProps) {
  const status = useStatus();
  const [set, setSet] = useState<ClassSet>();
  const [isLooking, setIsLooking] = useState(location.hash.includes("="));
  function open(opened: ClassSet) {
    showLink(addressFor(opened));
    setSet(unlocked(store, opened));
  }
  const openFile = async (file: File) =>
    open(readSetFile(file.size <= MAX_SET_BYTES ? await file.text() : ""));
  useOnce(() => isLooking && status.guard(() => open(setInAddress())).then(() => setIsLooking(false)));
  if (set || isLooking) return <>{set && page(set)}</>;
  return (
    <>
      {children}
      <div class="no-print">
        {status.line}
        <Form onSubmit={(fields) => status.guard(() => open(readSet(typed(fields, "link"))))}>
          <Row>
            <TextField label={_("Paste the set’s link")} name="link" class="ct-wide" />
            <Submit>{_("Open")}</Submit>
          </Row>
        </Form>
        <Row>
          <FileField label={_("Or open a set file")} accept=".json" onFile={status.guarded(openFile)} />
        </Row>
      </div>
    </>
  );
}
