/** Replies and stored data. Python defines their shapes: see docs/api.md. */
// biome-ignore lint/suspicious/noExplicitAny: the protocol is JSON
type Json = Record<string, any>;
type Ask = (request: Json) => Promise<Json>;
type Child = Node | string | number | false | null | undefined | Child[];
declare var casinoRecordings: Record<string, Json>;
declare var casinoCatalogue: {
  puzzles: Json[];
  themes: Record<string, string>;
  forms: Record<string, string>;
  players: Record<string, number[]>;
  mistakes: string[];
};
declare module "*.css";
