// Messages about the whole page, at its foot: loading, failed downloads, storage.
import { fill, h } from "../board/dom.js";

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/** One notice for each topic. With no content, it goes away. @param {string} topic @param {Child[]} content */
export function notify(topic, ...content) {
  const notice = notices.get(topic) ?? h("div", { class: "ct-notice", "data-notice": topic });
  notices.set(topic, notice);
  if (content.length) document.getElementById("notices")?.append(fill(notice, content));
  else notice.remove();
}
