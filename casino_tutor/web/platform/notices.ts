// Messages about the whole page, at its foot: loading, failed downloads, storage.
import { button, type Child, fill, h } from "./dom";
import { _ } from "./text";

const notices = new Map<string, HTMLElement>();

/** One notice for each topic. With no content, it goes away. */
export function notify(topic: string, ...content: Child[]) {
  const notice = notices.get(topic) ?? h("div", { class: "ct-notice", "data-notice": topic });
  notices.set(topic, notice);
  if (content.length) document.getElementById("notices")?.append(fill(notice, content));
  else notice.remove();
}

export const tell = (topic: string, text: string) =>
  notify(
    topic,
    text,
    button(_("OK"), () => notify(topic)),
  );
