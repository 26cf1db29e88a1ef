import type { Start } from "../contract";
import { h, rich } from "../platform/dom";

export const drawPrompt = (text: string, { claim }: Start) =>
  h("p", { class: "ct-prompt" }, rich(text), claim && h("span", { class: "ct-claim" }, rich(claim)));
