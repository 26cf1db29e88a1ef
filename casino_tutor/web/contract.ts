// Generated from Python by `make bundle`. Do not edit.

export interface Operations {
  "arrange": { request: { exercise: PuzzleRecord; picked: Array<string>; placing?: Placing | null; }; reply: Layout };
  "attempt": { request: { exercise: PuzzleRecord; attempt: CardAttempt | TypedAttempt | Answer; moves?: Array<string>; }; reply: Verdict };
  "captures": { request: { exercise: PuzzleRecord; }; reply: Captures };
  "change": { request: { exercise: PuzzleRecord; change: Alteration; }; reply: Altered };
  "compare": { request: { exercise: PuzzleRecord; attempt: CardAttempt | TypedAttempt | Answer; }; reply: Comparison };
  "daily": { request: { rules: string; day: number; }; reply: Rated };
  "find-form": { request: { replies: Array<"yes" | "no" | "unsure">; }; reply: Finding };
  "game": { request: { game: SavedGame; viewer: number; }; reply: GameView };
  "game-attempt": { request: { game: SavedGame; attempt: CardAttempt | TypedAttempt | Answer; }; reply: Verdict };
  "game-compare": { request: { game: SavedGame; challenger: Array<string>; name: string; }; reply: SideBySide };
  "game-hint": { request: { game: SavedGame; }; reply: Hint };
  "game-rank": { request: { game: SavedGame; index: number; }; reply: Ranking };
  "game-review": { request: { game: SavedGame; index: number; }; reply: Reviewed };
  "game-story": { request: { game: SavedGame; index: number; seat: number; }; reply: Story };
  "game-think": { request: { game: SavedGame; challenger?: Array<string>; }; reply: Verdict };
  "generate": { request: { rules: string; level: number; seed: number | string; theme?: string; mistake?: string; }; reply: Generated };
  "grid": { request: { set: string; catalogue?: Array<BookPuzzle>; text: string; files?: Array<Page>; received?: Record<string, string>; decided?: Record<string, Decision>; roster?: Array<Pupil>; }; reply: Grid };
  "hints": { request: { exercise: PuzzleRecord; moves?: Array<string>; }; reply: Hints };
  "memory": { request: { rules: string; seed: number; level: number; }; reply: Drill };
  "named-move": { request: { rules: string; question: string; }; reply: Rulings };
  "on-paper": { request: { exercise: PuzzleRecord; }; reply: OnPaper };
  "own-mistakes": { request: { game: SavedGame; marks: Array<MarkedMove>; }; reply: OwnMistakes };
  "own-puzzle": { request: { exercise: PuzzleRecord; }; reply: ListedPuzzle };
  "rank": { request: { exercise: PuzzleRecord; }; reply: Ranking };
  "rated": { request: { rules: string; rating: number; seen: Array<string>; seed: number; theme?: string; }; reply: Rated };
  "read-codes": { request: { set: string; pages: Array<Page>; pointed?: Array<Pointed>; }; reply: ReadCodes };
  "read-file": { request: { base64: string; }; reply: Pages };
  "read-list": { request: { text: string; pointed?: Pointed | null; }; reply: ReadList };
  "recalled": { request: { game: SavedGame; cards: Array<string>; spades: number; }; reply: Recalled };
  "reveal": { request: { exercise: PuzzleRecord; }; reply: Solutions };
  "roster": { request: { text: string; earlier?: Array<Pupil>; pointed?: Pointed | null; }; reply: Roster };
  "rules": { request: { rules: string; }; reply: DescribedRules };
  "rulings": { request: { rules: string; questions: Array<string>; }; reply: Rulings };
  "score-pad": { request: { pad: ScorePad; }; reply: Tally };
  "set-follow-up": { request: { set: string; catalogue?: Array<BookPuzzle>; text: string; files?: Array<Page>; received?: Record<string, string>; decided?: Record<string, Decision>; roster?: Array<Pupil>; }; reply: MadeSet };
  "set-make": { request: { fields: SetFields; }; reply: MadeSet };
  "set-puzzle": { request: { set: string; seat: number; at: number; other_sheet?: boolean; }; reply: Generated };
  "sheet-check": { request: { rows: Array<SheetLine>; }; reply: CheckedLines };
  "sheet-rows": { request: { pages: Array<Page>; }; reply: ReadSheet };
  "start": { request: { exercise: PuzzleRecord; }; reply: Start };
  "switches": { request: { rules: string; switches: Record<string, boolean | number | string>; }; reply: TriedRules };
  "write-csv": { request: { table: Spreadsheet; }; reply: FileBytes };
  "write-xlsx": { request: { tables: Array<Spreadsheet>; }; reply: FileBytes };
}

export interface ClassRoutes {
  report: { request: Report; reply: Received };
  listen: { request: FromDevice; reply: RoomNews };
  card: { request: TypedCode; reply: FromCard };
  page: { request: PageVisit; reply: HerPage };
  work: { request: CardReport; reply: Steered };
  enrol: { request: Enrolment; reply: Steered };
  watch: { request: Watch; reply: ClassNews };
  steer: { request: Steer; reply: Steered };
  arrange: { request: Arrangement; reply: Steered };
  invite: { request: NewTable; reply: Invited };
  find: { request: TableCode; reply: Invited };
  table: { request: Sitting; reply: TableNews };
  turns: { request: Asked; reply: Turns };
  show: { request: AtMove; reply: GameView };
  move: { request: TriedMove; reply: Verdict };
  hint: { request: AtMove; reply: Hint };
  review: { request: AtMove; reply: Reviewed };
  story: { request: AtMove; reply: Story };
  rank: { request: AtMove; reply: Ranking };
  tournament: { request: TournamentOrder; reply: TournamentNews };
}

export type Attempt = CardAttempt | TypedAttempt | Answer;

export interface Alteration {
  card?: string;
  for_card?: string;
  do?: "remove" | "toggle";
  to?: "hand" | "table" | "pile";
  rules?: string;
}

export interface Altered {
  exercise: PuzzleRecord;
  figure: string;
  placed: Array<string>;
  used: Array<string>;
  rules: Array<RuleText>;
}

export interface Answer {
  answer: number;
}

export interface Arrangement {
  group: string;
  cards: Array<DealtCard>;
  work: Array<PostedWork>;
}

export interface Asked {
  tables: Array<AtTable>;
}

export interface AskedQuestion {
  text: string;
  others: Array<string>;
  subject: string;
  rule: string;
}

export interface AtMove {
  table: string;
  secret: string;
  undone: number;
  at: number;
}

export interface AtTable {
  table: string;
  secret: string;
}

export interface BookPuzzle {
  id: string;
  title: string;
  theme: string;
  level: number;
  rules: string;
  page: string;
  chapter: string;
}

export interface BuildView {
  cards: Array<string>;
  total: number;
  owner: string;
  locked: boolean;
}

export interface Captures {
  captures: Array<string>;
  more: boolean;
}

export interface CardAttempt {
  action: "capture" | "build" | "double" | "trail" | "play";
  card: string;
  piles: Array<string>;
  total?: number;
}

export interface CardReport {
  secret: string;
  code: string;
  at: number;
  tries: number;
  answers: Record<string, CardAttempt | TypedAttempt | Answer>;
  set: string;
}

export interface Catalogue {
  puzzles: Array<BookPuzzle>;
  themes: Record<string, string>;
  goals: Record<string, string>;
  forms: Record<string, FormOutline>;
  ladder: Array<Rung>;
  starters: Array<Starter>;
  ownPuzzles: OwnPuzzleHelp;
  ownNames: Record<string, string>;
  notation: Record<string, string>;
}

export interface CheckedLine {
  puzzle?: ListedPuzzle;
  problem?: string;
}

export interface CheckedLines {
  checked: Array<CheckedLine>;
}

export interface Choice {
  label: string;
  sums: string;
  attempt: CardAttempt;
}

export interface ClassNews {
  version: number;
  now: number;
  kept_until: number;
  bell: string;
  rooms: Array<LiveRoom>;
  seats: Array<LiveSeat>;
}

export interface ClassTable {
  pupils: Array<number>;
  percent: number;
  away: Array<number>;
  result: PairResult | null;
}

export interface CommonMistake {
  kind: string;
  name: string;
  times: number;
  pupils: Array<string>;
}

export interface Comparison {
  move: string;
  rows: Array<SharedVerdict>;
}

export interface Count {
  sheet: Sheet;
  over: boolean;
  winner: number | null;
  why: string;
  last: number | null;
  start: number;
}

export interface CountedRound {
  names: Array<string>;
  rows: Array<SheetRow>;
  totals: Array<number>;
  check: string;
  counted: boolean;
}

export interface DealtCard {
  holder: string;
  seat: number;
  code: string;
  secret: string;
  issued: number;
  valid: boolean;
}

export interface Decision {
  seat?: number;
  name?: string;
  removed?: boolean;
}

export interface DescribedRules {
  rules: string;
  form: string;
  name: string;
  house: Array<string>;
  groups: Array<SwitchGroup>;
  sheet: string;
  themes: Array<string>;
  bank: string;
}

export interface Drill {
  game: SavedGame;
  asked: Array<PileView>;
}

export interface Enrolment {
  group: string;
  key: string;
}

export interface Envelope {
  op: string;
  language?: string;
}

export interface FileBytes {
  base64: string;
}

export interface Filling {
  seat: number;
  level: string;
}

export interface Finding {
  form: string;
  next: Picture | null;
}

export interface Focus {
  at: number;
  serial: number;
}

export interface FormOutline {
  players: Array<number>;
  themes: Array<string>;
  rated: Record<string, Array<number>>;
}

export interface FoundRow {
  line: number;
  cells: Array<string>;
  name: string;
}

export interface FoundTable {
  page: string;
  headings: Array<string>;
  rows: Array<FoundRow>;
  count: number;
  pointed: Pointed;
  is_sure: boolean;
}

export interface Frame {
  text: string;
  view: TableView;
  mark?: boolean;
  step?: Step;
  comment?: string;
  sheet?: Sheet;
}

export interface FromCard {
  secret: string;
}

export interface FromDevice {
  set: string;
  group?: string;
  device: string;
}

export interface GameOutline {
  name: string;
  family: string;
  chapter: string;
}

export interface GameView {
  view: TableView;
  actions: Array<"capture" | "build" | "double" | "trail">;
  rules: string;
  seat: number;
  round: number;
  scores: Array<SideScore>;
  log: Array<LogLine>;
  unseen: Array<PileView>;
  tracker: string;
  undo: Undo | null;
  count?: Count;
}

export interface Generated {
  exercise: PuzzleRecord;
}

export interface Grid {
  columns: Array<GridColumn>;
  rows: Array<GridRow>;
  missing: Array<Pupil>;
  removed: Array<GridRow>;
  notes: Array<string>;
  common: Array<CommonMistake>;
}

export interface GridColumn {
  title: string;
  solved: number;
}

export interface GridMark {
  outcome: "unreached" | "first" | "helped" | "partly" | "missed";
  label: string;
  kind: string;
  mistake: string;
}

export interface GridRow {
  seat: number;
  name: string;
  code: string;
  source: string;
  joined: Array<string>;
  rivals: Array<string>;
  dealt: number;
  marks: Array<GridMark>;
  skills: Array<string>;
  solved: number;
  maybe: Array<string>;
  doubt: string;
  disputed: boolean;
}

export interface HerPage {
  holder: string;
  seat: number;
  work: Array<HerWork>;
  bell: string;
  tournament?: HerTable;
}

export interface HerTable {
  round: number;
  table: string;
  over: boolean;
}

export interface HerWork {
  paused: boolean;
  focus: Focus | null;
  link: string;
  opens: string;
  seat: number;
  plan: number;
  marks: Array<KeptMark>;
}

export interface Hint {
  text: string;
  card?: string;
  point?: CardAttempt;
  capture?: number;
}

export interface Hints {
  hints: Array<Hint>;
}

export interface Invited {
  table: string;
}

export interface KeptMark {
  outcome: "unreached" | "first" | "helped" | "partly" | "missed";
  mistake: string;
}

export interface Layout {
  hand: string;
  table: string;
  view: TableView;
  changes: Array<Rearrangement>;
}

export interface Lesson {
  rule?: RuleText;
  mistake?: Mistake;
}

export interface ListedPuzzle {
  goal?: string;
  hand?: string;
  table?: string;
  rules?: string;
  players?: number;
  id?: string;
  title?: string;
  theme?: string;
  prompt?: string;
  explanation?: string;
  guide?: number;
  move?: string;
  options?: number;
  answer?: number;
  hint?: string;
  mistake?: string;
  other?: string;
  turns?: number;
  pile?: string;
  cards?: number;
  spades?: number;
  sweeps?: number;
  last?: number;
  seed?: number;
  script?: string;
  actions?: string;
  rule?: string;
  slips?: string;
  every?: string;
  level: number;
  solutions: Array<string>;
}

export interface LiveRoom {
  set: string;
  link: string;
  opened: number;
  paused_until: number;
  kept_until: number;
}

export interface LiveSeat {
  set: string;
  seat: number;
  tablet: string;
  held: boolean;
  code: string;
  at: number;
  tries: number;
  answers: Record<string, CardAttempt | TypedAttempt | Answer>;
  moved: number;
}

export interface LogLine {
  turn: number;
  text: string;
}

export interface MadeSet {
  set: string;
}

export interface MarkedMove {
  index: number;
  better: string;
}

export interface Merit {
  worth: number;
  text: string;
}

export interface Mistake {
  kind: string;
  name: string;
}

export interface NewRound {
  number: number;
  rules: string;
  pairs: Array<Array<number>>;
}

export interface NewTable {
  secret: string;
  rules: string;
  seats: Array<string>;
  single: boolean;
  name: string;
}

export interface OnPaper {
  start: Start;
  answers: Array<string>;
  kind: string;
  level: number;
  values: string;
}

export interface Opening {
  verdicts: Array<RecordedVerdict>;
  lessons: Array<Lesson>;
  game: SavedGame;
  shown: GameView;
  state: RecordedState;
}

export interface Option {
  value: boolean | number | string;
  label: string;
}

export interface OwnMistakes {
  puzzles: Array<PuzzleRecord>;
}

export interface OwnPuzzleHelp {
  template: Spreadsheet;
  notation: Spreadsheet;
  goals: Spreadsheet;
}

export interface Page {
  name: string;
  text: string;
}

export interface PageVisit {
  secret: string;
  leaves?: boolean;
}

export interface Pages {
  pages: Array<Page>;
}

export interface PairResult {
  points: Array<number>;
  marks: Array<number>;
}

export interface Parting {
  turn: number;
  picture: string;
  moves: Array<string>;
}

export interface Picture {
  question: string;
  view: TableView;
  step?: Step;
}

export interface PileView {
  card: string;
  label: string;
  badge?: string;
  count?: number;
  build?: BuildView;
}

export interface Placing {
  card: string;
  to: "hand" | "table";
}

export interface Pointed {
  roles: Array<"" | "name" | "code" | "seat">;
  left_out: Array<number>;
}

export interface PostedWork {
  link: string;
  opens: string;
  seats: Record<string, Array<number>>;
}

export interface Pupil {
  seat: number;
  name: string;
  left?: boolean;
}

export interface PuzzleRecord {
  goal?: string;
  hand?: string;
  table?: string;
  rules?: string;
  players?: number;
  id?: string;
  title?: string;
  theme?: string;
  prompt?: string;
  explanation?: string;
  guide?: number;
  move?: string;
  options?: number;
  answer?: number;
  hint?: string;
  mistake?: string;
  other?: string;
  turns?: number;
  pile?: string;
  cards?: number;
  spades?: number;
  sweeps?: number;
  last?: number;
  seed?: number;
  script?: string;
  actions?: string;
  rule?: string;
  slips?: string;
  every?: string;
}

export interface Race {
  has: number;
  needs: number;
}

export interface RankedMove {
  move: string;
  behind: string;
  reason: string;
}

export interface Ranking {
  moves: Array<RankedMove>;
  exact: boolean;
  note: string;
}

export interface Rated {
  exercise: PuzzleRecord;
  level: number;
}

export interface ReadCodes {
  tables: Array<FoundTable>;
  loose: Array<string>;
  kept: Array<Page>;
  asks: boolean;
}

export interface ReadList {
  table: FoundTable;
  is_plain: boolean;
}

export interface ReadSheet {
  rows: Array<SheetLine>;
  notes: Array<string>;
}

export interface Rearrangement {
  hand: string;
  table: string;
  label: string;
}

export interface Recalled {
  right: boolean;
  out: Array<string>;
  text: string;
}

export interface Received {
  serial: number;
  marks?: Array<KeptMark>;
}

export interface RecordedBoard {
  exercise: PuzzleRecord;
  recording: Recording;
}

export interface RecordedRuling {
  says: string;
  yes: boolean | null;
  rules: Array<RuleText>;
  example: PuzzleRecord | null;
  because?: string;
  recorded: string;
}

export interface RecordedState {
  hints: Array<Hint>;
  attempts: Record<string, number>;
}

export interface RecordedVerdict {
  reply: Verdict;
  lesson: number;
}

export interface Recording {
  verdicts: Array<RecordedVerdict>;
  lessons: Array<Lesson>;
  start: Start;
  solutions: Array<Array<Step>>;
  paths: Record<string, number>;
  states: Array<RecordedState>;
}

export interface Refusal {
  error: string;
  reason: string;
  problem?: string;
  place?: string;
}

export interface Report {
  set: string;
  group?: string;
  device: string;
  code: string;
  at: number;
  tries: number;
  answers: Record<string, CardAttempt | TypedAttempt | Answer>;
  seat: number;
  serial: number;
  join: boolean;
  link?: string;
}

export interface Reviewed {
  review: ReviewedMove | null;
  merit?: Merit;
}

export interface ReviewedMove {
  cost: number;
  exact: boolean;
  figure: string;
  reply: string;
  better: string;
  reason: string;
  better_move: string;
  index: number;
  turn: number;
  point: CardAttempt;
  played_line: Array<Frame>;
  better_line: Array<Frame>;
}

export interface RoomNews {
  paused: boolean;
  focus: Focus | null;
  version: number;
  released: Array<number>;
  bell: string;
}

export interface Roster {
  pupils: Array<Pupil>;
}

export interface RuleText {
  id: string;
  title: string;
  form: string;
  text: Array<string>;
}

export interface Ruling {
  says: string;
  yes: boolean | null;
  rules: Array<RuleText>;
  example: PuzzleRecord | null;
  because?: string;
}

export interface Rulings {
  rulings: Array<Ruling>;
}

export interface Rung {
  level: string;
  name: string;
  about: string;
}

export interface SavedGame {
  v: number;
  rules: string;
  seats: Array<string>;
  names: Array<string>;
  seed: number;
  moves: Array<string>;
  single?: boolean;
}

export interface ScorePad {
  v: number;
  rules: string;
  names: Array<string>;
  rounds: Array<Array<SideCount>>;
}

export interface SearchIndex {
  questions: Array<AskedQuestion>;
  offTopic: Array<string>;
  sections: Array<Section>;
  vocabulary: Vocabulary;
}

export interface SeatNews {
  kind: string;
  name: string;
  here: boolean;
  left: boolean;
  agrees: boolean;
  stood_in: number;
}

export interface SeatView {
  seat: number;
  name: string;
  cards?: Array<PileView>;
  hidden?: number;
}

export interface Section {
  page: string;
  anchor: string;
  chapter: string;
  title: string;
  text: string;
  form: string;
}

export interface SetFields {
  title?: string;
  book?: string;
  own?: Array<PuzzleRecord>;
  gen?: string;
  themes?: string;
  rules?: string;
  level?: number | string;
  length?: number | string;
  seed?: number | string;
  varied?: number | string;
  easier?: string;
  harder?: string;
}

export interface SharedVerdict {
  forms: Array<string>;
  verdict: "legal" | "illegal" | "impossible";
  text: string;
}

export interface Sheet {
  names: Array<string>;
  rows: Array<SheetRow>;
  totals: Array<number>;
}

export interface SheetLine {
  place: string;
  cells: Record<string, string>;
  problem?: string;
  language?: string;
}

export interface SheetRow {
  label: string;
  points: Array<number>;
}

export interface SideBySide {
  headline: string;
  sheet: Sheet;
  parting: Parting | null;
}

export interface SideCount {
  cards?: number | string;
  spades?: number | string;
  aces?: number | string;
  big_casino?: number;
  little_casino?: number;
  sweeps?: number | string;
  last_capture?: number;
}

export interface SideScore {
  name: string;
  seats: Array<number>;
  total: number;
  banked: number;
  sweeps: number;
  cards: Race;
  spades: Race;
  prizes: Array<PileView>;
}

export interface Sitting {
  table: string;
  secret: string;
  join?: boolean;
  here?: boolean;
  name?: string;
  agrees?: boolean;
  fill?: Filling;
  undo?: number;
  rematch?: boolean;
  leave?: boolean;
}

export interface Solutions {
  solutions: Array<Array<Step>>;
}

export interface Spreadsheet {
  name: string;
  rows: Array<Array<string | number>>;
}

export interface StageContent {
  boards: Array<RecordedBoard>;
  rules: Array<RuleText>;
}

export interface StageOutline {
  picture: string;
  guide: string;
  back: string;
  brief: boolean;
  id: string;
  title: string;
  part: string;
  chapter: string;
  boards: Array<string>;
  forms: Array<string>;
}

export interface Start {
  guide?: CardAttempt;
  title: string;
  prompt: string;
  rules: string;
  house: Array<string>;
  input: "cards" | "choice" | "number" | "steps" | "none";
  actions: Array<"capture" | "build" | "double" | "trail">;
  puzzle: boolean;
  view: TableView;
  coach?: string;
  demo?: Verdict;
  collect?: number;
  done?: string;
  claim?: string;
  options?: Array<string>;
  sheet?: Sheet;
  tracks?: Array<Track>;
}

export interface Starter {
  id: string;
  rules: string;
  rating: number;
  level: number;
}

export interface Steer {
  set: string;
  group?: string;
  paused?: boolean;
  focus?: number;
  release?: number;
  forget?: boolean;
}

export interface Steered {
  version: number;
}

export interface Step {
  text: string;
  sums: Array<Sum>;
  card?: string;
  seat?: number;
  captures?: boolean;
  sweeps?: boolean;
  call?: string;
  view?: TableView;
}

export interface Story {
  seats: Array<number>;
  leads: Array<number>;
}

export interface Sum {
  piles: Array<string>;
  text: string;
}

export interface Switch {
  name: string;
  label: string;
  value: boolean | number | string;
  choices?: Array<Option>;
  min?: number;
  max?: number;
}

export interface SwitchGroup {
  title: string;
  switches: Array<Switch>;
}

export interface TableCode {
  code: string;
}

export interface TableNews {
  seat: number;
  name: string;
  seats: Array<SeatNews>;
  rules: string;
  single: boolean;
  seed: number;
  moves: Array<string>;
  undone: number;
  to_move: number;
  over: boolean;
  aided: boolean;
  code: string;
  rematch: string;
  bell: string;
}

export interface TableStanding {
  table: string;
  waits: boolean;
  hers: boolean;
  over: boolean;
  others: Array<string>;
  rematch: string;
}

export interface TableView {
  hand: Array<PileView>;
  table: Array<PileView>;
  seats?: Array<SeatView>;
  pile?: Array<PileView>;
  deck?: number;
  note?: string;
}

export interface Tally {
  rules: string;
  house: Array<string>;
  sides: Array<string>;
  whole: Record<string, number>;
  asks_last: boolean;
  asks_sweeps: boolean;
  sweep_note: string;
  rounds: Array<CountedRound>;
  totals: Array<number>;
  over: boolean;
  status: string;
  at_stake: string;
}

export interface TournamentNews {
  here: Array<number>;
  rounds: Array<Array<ClassTable>>;
  bell: string;
}

export interface TournamentOrder {
  group: string;
  tournament: string;
  start?: NewRound;
  finish?: number;
  end?: boolean;
}

export interface Track {
  name: string;
  frames: Array<Frame>;
}

export interface TriedMove {
  table: string;
  secret: string;
  undone: number;
  at: number;
  attempt: CardAttempt | TypedAttempt | Answer;
}

export interface TriedRules {
  described: DescribedRules | null;
  problems: Record<string, string>;
}

export interface Turns {
  tables: Array<TableStanding>;
}

export interface TypedAttempt {
  text: string;
}

export interface TypedCode {
  code: string;
}

export interface Undo {
  index: number;
  peeks: boolean;
}

export interface UnitWeek {
  lessons: Array<string>;
  whole: string;
}

export interface Verdict {
  rule?: RuleText;
  mistake?: Mistake;
  guide?: CardAttempt;
  verdict: "solved" | "good" | "found" | "legal" | "missed" | "illegal" | "ask";
  text: string;
  reason?: string;
  choices?: Array<Choice>;
  steps?: Array<Step>;
  move?: string;
  played?: Array<string>;
  found?: number;
  sheet?: Sheet;
}

export interface Vocabulary {
  same: Array<Array<string>>;
  numbers: Array<string>;
  ignored: Array<string>;
  endings: Array<string>;
  forms: Record<string, Array<string>>;
  cards: Array<string>;
  moves: Array<string>;
}

export interface Watch {
  group: string;
  since: number;
}
export const PUZZLE_NUMBERS = ["players", "guide", "options", "answer", "turns", "cards", "spades", "sweeps", "last", "seed"] as const;
export const PUZZLE_TEXTS = ["goal", "hand", "table", "rules", "id", "title", "theme", "prompt", "explanation", "move", "hint", "mistake", "other", "pile", "script", "actions", "rule", "slips", "every"] as const;
export const CODE = {"version": "4", "alphabet": "23456789ACDEFHJKMNPRTVWXY", "shift": 7, "check": 619, "markBase": 48, "longBase": 192, "seeLong": 47} as const;
export const CODE_LONG_DIGITS = {"partly": [0, 64], "helped": [64, 128], "missed": [128, 192]} as const;
export const CODE_DIGITS = {"unreached": [0, 1], "first": [1, 2], "helped": [2, 25], "missed": [25, 47]} as const;
export const SOLVED_OUTCOMES = ["first", "helped"] as const;
export const MAX_SET_BYTES = 4000000 as const;
export const MAX_SHEET_BYTES = 1000000 as const;
export const RATED_ID = "rated-" as const;
export const MISTAKE_NUMBERS = {"build-or-capture": 1, "raising": 2, "build-in-sum": 3, "eight-or-fours": 4, "other-rules": 5, "hand-values": 6, "face-cards": 7, "scoring": 8, "two-hand-cards": 9, "counted-twice": 10, "no-card": 11, "not-a-sweep": 12, "wrong-sum": 13, "one-build": 14, "duty": 15, "cards-left": 16, "points-left": 17, "unsafe-trail": 18, "look-ahead": 19, "other-goal": 20, "unseen-cards": 21} as const;
export const TAGS = 8192 as const;
export const MAX_SEAT = 1000 as const;
export const MAX_NAME = 30 as const;
export const PERSON = "person" as const;
export const NEXT_ROUND = "next" as const;
export const MOVED = "moved:" as const;
export const LIVE = "live:" as const;
export const MAX_TITLE = 80 as const;
export const MAX_PUZZLES = 1000 as const;
export const MAX_GENERATED = 30 as const;
export const BANK = "bank2" as const;
export const TOP_LEVEL = 5 as const;
export const MAX_LINK = 8000 as const;
export const ANSWERS_SENT = 100 as const;
export const GONE_MS = 2700000 as const;
export const MAX_CARDS = 200 as const;
export const CARD_LETTERS = 9 as const;
export const THE_CLASS = 0 as const;
export const EXTRAS = 3 as const;
export const LEVEL_STARTS = [650, 950, 1300, 1700] as const;
export const MAX_ANSWER = 99 as const;
export const NEED_LIBRARIES = ["read-file", "write-xlsx"] as const;
export const DEALS_A_RUNG = 8 as const;
export const TOP_MEMORY = 4 as const;
export const MOST_MARKS = 6 as const;
export const DAYS_KEPT = 30 as const;
export const TABLE_LETTERS = 8 as const;
export const MAX_TABLE_NAME = 20 as const;
export const MAX_ASKED = 50 as const;
export const MAX_TOURNAMENT_ROUNDS = 12 as const;
export const FRIEND = "friend" as const;
