// Where the site's files are, and the versioned part of a page's address.
import { h } from "../board/dom.js";

const data = document.documentElement.dataset;
export const ROOT = new URL(data.content_root ?? "./", location.href).href;
export const BOOK = `${ROOT}book/`;
export const ASSETS = `${ROOT}_static/casino/${data.release}/`;
const LINK_VERSION = "1";

/** @param {string} page such as "tools/try" @param {Json} fields */
export function linkTo(page, fields) {
  const filled = Object.entries(fields).filter(([, value]) => value !== "" && value != null);
  return `${BOOK}${page}.html#${new URLSearchParams([["v", LINK_VERSION], ...filled, ["end", "1"]])}`;
}

/** The fields of this page's link, or null if it has none. @returns {Json | null} */
export function readLink() {
  if (!location.hash.includes("=")) return null;
  const { v, end, ...fields } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (v && v !== LINK_VERSION) throw new Error("This link was made by a newer version of the book.");
  if (!v || end !== "1") throw new Error("This link is damaged or cut short. Ask for it again.");
  return fields;
}

/** Change the address without loading anything. @param {string} link */
export const showLink = (link) => history.replaceState(null, "", link);

/** A script element works from a file on disk, where fetch does not. @param {string} path */
export function loadScript(path) {
  return new Promise((resolve, reject) => {
    const onerror = () =>
      reject(new Error("Part of this page could not be loaded. Check the network, then reload."));
    document.head.append(h("script", { src: ASSETS + path, onload: resolve, onerror }));
  });
}

export async function catalogue() {
  if (!globalThis.casinoCatalogue) await loadScript("catalogue.js");
  return casinoCatalogue;
}

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export const newSeed = () => Math.floor(Math.random() * 1e9);
