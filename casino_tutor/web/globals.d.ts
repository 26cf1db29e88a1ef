// What the build's data scripts leave behind. A script element works from a file on disk.
declare var casinoRecordings: Record<string, import("./contract").Recording> | undefined;
declare var casinoOpenings: Record<string, import("./contract").Opening> | undefined;
declare var casinoCatalogue: import("./contract").Catalogue | undefined;
declare var casinoText: { plural: (n: number) => number; forms: Record<string, string[]> } | undefined;
declare module "*.css";
