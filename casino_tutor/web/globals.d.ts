// What the build's data scripts leave behind. A script element works from a file on disk.
declare var casinoRecordings: Record<string, import("./contract").Recording> | undefined;
declare var casinoPaper: Record<string, import("./contract").OnPaper[]> | undefined;
declare var casinoHeadStarts: Record<string, import("./platform/transport").Recorded> | undefined;
declare var casinoCardNames: Record<string, string> | undefined;
declare var casinoUnit: import("./contract").UnitWeek[] | undefined;
declare var casinoCourse: import("./contract").StageOutline[] | undefined;
declare var casinoStages: Record<string, import("./contract").StageContent> | undefined;
declare var casinoSearch: import("./contract").SearchIndex | undefined;
declare var casinoAnswers: Record<string, import("./contract").RecordedRuling[]> | undefined;
declare var casinoExamples: Record<string, Record<string, import("./contract").RecordedBoard>> | undefined;
declare var casinoFigures: import("./contract").RecordedBoard[] | undefined;
declare var casinoSheets: Record<string, string> | undefined;
declare var casinoCatalogue: import("./contract").Catalogue | undefined;
/** Stands in front of a script that speaks another language than English. */
declare var casinoText:
  | {
      language: string;
      plural: (n: number) => number;
      forms: Record<string, string[]>;
      titles: Record<string, string>;
    }
  | undefined;
declare module "*.css";
