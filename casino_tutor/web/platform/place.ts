// Where the site's files are, and how a page gets at them.

import type { Catalogue } from "../contract";
import { writeLink } from "../formats/links";
import { h } from "./dom";
import { Refused } from "./errors";
import { _ } from "./text";

const data = document.documentElement.dataset;
export const ROOT = new URL(data.content_root ?? "./", location.href).href;
/** Such as "book/norwegian/builds". */
export const PAGE = data.page ?? "";
export const BOOK = `${ROOT}book/`;
export const ASSETS = `${ROOT}_static/casino/${data.release}/`;
/** Every edition uses the English one's. */
export const ENGINE = `${new URL(data.siteRoot ?? "", ROOT)}_static/casino/${data.release}/pyodide/`;

/** `page` is such as "tools/try". */
export const linkTo = (page: string, fields: Parameters<typeof writeLink>[0]) =>
  `${BOOK}${page}.html${writeLink(fields)}`;

/** Change the address without loading anything. */
export const showLink = (link: string) => history.replaceState(null, "", link);

/** What a script of the build's sets. A script element works from a file on disk, where fetch does not. */
export async function loadData<Data>(path: string, read: () => Data | undefined) {
  if (!read())
    await new Promise((done) =>
      document.head.append(h("script", { src: ASSETS + path, onload: done, onerror: done })),
    );
  const loaded = read();
  if (loaded) return loaded;
  throw new Refused(
    "not-loaded",
    _("Part of this page could not be loaded. Check the network, then reload."),
  );
}

/** Code that few readers need, with its styles. It is bundled from `NAME.part.ts`. */
export async function loadPart<Name extends keyof PageParts>(name: Name) {
  const isStyled = name === "editor" || document.getElementById(`${name}-styles`);
  const styles =
    isStyled ||
    new Promise((done) => {
      const link = h("link", {
        id: `${name}-styles`,
        rel: "stylesheet",
        href: `${ASSETS}${name}.css`,
        onload: done,
      });
      link.onerror = () => done(link.remove());
      document.head.append(link);
    });
  const [part] = await Promise.all([loadData(`${name}.js`, () => globalThis.casinoParts?.[name]), styles]);
  return part;
}

export const loadCatalogue = (): Promise<Catalogue> =>
  loadData("catalogue.js", () => globalThis.casinoCatalogue);

export const loadCourse = () => loadData("course.js", () => globalThis.casinoCourse);

export const loadUnit = () => loadData("unit.js", () => globalThis.casinoUnit);

export function download(name: string, content: BlobPart, type: string) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export const newSeed = () => Math.floor(Math.random() * 1e9);
