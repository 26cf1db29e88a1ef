import "./sharing.css";
import { useRef } from "preact/hooks";
import { _ } from "../platform/text";
import { Button, CopyButton } from "./controls";

/** A link that is meant for someone else. */
export function SendLink({ link }: { link: string }) {
  const shown = useRef<HTMLAnchorElement>(null);
  const select = () => shown.current && getSelection()?.selectAllChildren(shown.current);
  const share = () => navigator.share({ url: link }).catch(() => {}); // she may change her mind
  return (
    <div class="ct-send">
      <a ref={shown} data-link href={link} translate={false}>
        {link}
      </a>
      <CopyButton text={link} select={select} />
      {"share" in navigator && <Button onClick={share}>{_("Send")}</Button>}
    </div>
  );
}
