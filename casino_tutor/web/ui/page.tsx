// Starts a page that is a tool.
import "./ui.css";
import { type ComponentType, render, type VNode } from "preact";
import type { Catalogue } from "../contract";
import { startPage } from "../frame/start";
import { all } from "../platform/dom";
import { messageOf } from "../platform/errors";
import { loadCatalogue } from "../platform/place";
import { StatusLine } from "./status";

export interface PageProps {
  catalogue: Catalogue;
}

/** `load` fetches what the page needs, and gives its content. */
export const startWith = (load: () => Promise<VNode>) =>
  startPage(async () => {
    addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
    const content = await load().catch((error) => <StatusLine tone="error" text={messageOf(error)} />);
    for (const slot of all("[data-casino-page]")) {
      slot.replaceChildren();
      render(content, slot);
    }
  });

export const startTool = (Page: ComponentType<PageProps>) =>
  startWith(async () => <Page catalogue={await loadCatalogue()} />);
