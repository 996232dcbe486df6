// Made from the pydantic models by scripts/page_types.py. Do not edit.

export type Models =
  | Box
  | Card
  | Cast
  | CatalogEntry
  | Chapter
  | Chart
  | ChimeMessage
  | CommandLines
  | Device
  | EnrolmentEndedMessage
  | Face
  | GameImported
  | HeartbeatMessage
  | ImportProgress
  | Imported
  | Join
  | LastScan
  | LastSetUp
  | LevelRate
  | Line
  | LogEntry
  | MeaningView
  | Meter
  | Mover
  | NamedPart
  | NewsItem
  | NewsMessage
  | NoticeView
  | OfferView
  | OneCard
  | Opponent
  | Overlay
  | Pair
  | Panel
  | Phase
  | PlayLink
  | PlayedMessage
  | Position
  | Preview
  | Problem
  | Progress
  | Question
  | QuestionView
  | Rate
  | Records
  | Row
  | ScanMessage
  | SeatView
  | SeatsEndedMessage
  | SeatsMessage
  | Series
  | SetUp
  | Side
  | Story
  | Sum
  | TableMessage
  | Tag
  | Timer
  | TimerLimit
  | TimerView
  | VariantRate
  | View
  | Words1
  | Companion_History_Story__Player
  | FirmwareBridge_Panel__Player
  | LiveMessage;
export type LiveMessage =
  | TableMessage
  | PlayedMessage
  | ScanMessage
  | SeatsMessage
  | SeatsEndedMessage
  | EnrolmentEndedMessage
  | ChimeMessage
  | NewsMessage
  | HeartbeatMessage;

export interface Box {
  id: string;
  name: string;
  owned: boolean;
}
/**
 * A labelled place for cards. A place with no faces is empty.
 */
export interface Card {
  label: string;
  short_label: string;
  faces: Face[];
  detail: string;
  note: string;
  position: number;
  each: OneCard[];
}
/**
 * One thing on a card, such as a terrain, known by shape and word as well as colour.
 */
export interface Face {
  word: string;
  short: string;
  shape: "peak" | "tree" | "dune" | "drop" | "waves" | "diamond" | "disc" | "square";
  colour: string;
}
/**
 * One of several cards that lie in the same place.
 */
export interface OneCard {
  faces: Face[];
  note: string;
}
/**
 * The words that the history uses for a game, and all its roles and opponents.
 */
export interface Cast {
  turn: string;
  points: string;
  role: string;
  every_role: string;
  roles: string[];
  role_variant: string;
  role_variants: {
    [k: string]: string[];
  };
  board: string;
  boards: string[];
  who_played: string;
  opponent: string;
  opponents: string[];
  shown: {
    [k: string]: string;
  };
  boxes: {
    [k: string]: string;
  };
}
export interface CatalogEntry {
  name: string;
  choices: unknown;
  cast: Cast;
  timers: TimerLimit[];
  meanings: MeaningView[];
}
export interface TimerLimit {
  key: string;
  label: string;
  limit_ms: number | null;
}
export interface MeaningView {
  id: string;
  label: string;
  group: string;
  usual: boolean;
  token: boolean;
}
/**
 * A turn, or the game's equivalent, such as a Day.
 */
export interface Chapter {
  stamp: string;
  unit: string;
  number: number | null;
  first: number;
}
export interface Chart {
  title: string;
  series: Series[];
}
export interface Series {
  label: string;
  seat: string | null;
  values: number[];
}
export interface ChimeMessage {
  type: "chime";
}
/**
 * What to type on the table's machine.
 */
export interface CommandLines {
  doctor: string;
  restore: string;
}
export interface Device {
  id: string;
  role: string;
  kind: string;
  online: boolean | null;
  error: string;
  last_error: string;
  refused_frames: number;
  last_refused: string;
  refused_cause: string;
  last_scan: LastScan | null;
}
/**
 * Without its UID or code, which would name a card read face down.
 */
export interface LastScan {
  status: "applied" | "refused" | "unknown" | "duplicate" | "late" | "enrolled";
  message: string;
  age_ms: number;
}
export interface EnrolmentEndedMessage {
  type: "enrolment_ended";
  message: string;
}
export interface GameImported {
  id: string;
  outcome: "added" | "updated" | "kept";
  read_only: boolean;
  differs: boolean;
  message: string;
}
export interface HeartbeatMessage {
  type: "heartbeat";
}
/**
 * Counted in moves. The total is 0 until the file's checksum has been checked.
 */
export interface ImportProgress {
  done: number;
  total: number;
}
export interface Imported {
  added: number;
  changed: number;
  unchanged: number;
  notes: string[];
}
export interface Join {
  url: string;
  others: string[];
}
export interface LastSetUp {
  options: {
    [k: string]: unknown;
  };
  row: Row;
}
export interface Row {
  players: number;
  turns: number;
  result: string | null;
  score: number | null;
  parts: NamedPart[];
  opponents: Opponent[];
  variant: string;
  difficulty: number | null;
  headline: string;
  id: string;
  game: string;
  game_name: string;
  variant_is_game: boolean;
  against: string;
  started_at: string;
  current: boolean;
  read_only: boolean;
  moves: number;
  length_ms: number;
  turns_text: string;
  unreadable: string | null;
}
export interface NamedPart {
  seat: string;
  name: string;
  role: string;
  role_variant: string;
  board: string;
  won: boolean;
  score: number | null;
  seat_name: string;
}
/**
 * What the players of a cooperative game played against.
 */
export interface Opponent {
  name: string;
  level: number;
}
export interface LevelRate {
  name: string;
  played: number;
  won: number;
  level: number;
}
export interface Line {
  text: string;
  kind: "info" | "reminder" | "alert";
  seats: string[];
}
export interface LogEntry {
  n: number;
  by: string;
  stamp: string;
  lines: Line[];
}
/**
 * Progress towards `maximum`. With a `maximum` of 0 it is a plain number, and has no bar.
 */
export interface Meter {
  label: string;
  value: number;
  maximum: number;
  colour: string;
  note: string;
  short_note: string;
  short_lines: string[];
}
export interface Mover {
  seat: string | null;
  name: string;
}
export interface NewsItem {
  id: number;
  text: string;
}
export interface NewsMessage {
  type: "news";
  fresh: NewsItem[];
  standing: number[];
}
export interface NoticeView {
  id: number;
  kind: "unknown" | "late" | "refused" | "offer";
  reader: string;
  message: string;
  uid: string | null;
  seat: string | null;
  offers: string[];
  lands: string[];
}
export interface OfferView {
  label: string;
  command: {
    [k: string]: unknown;
  };
}
export interface Overlay {
  question: QuestionView | null;
  refusal: string;
}
export interface QuestionView {
  text: string;
  answers: string[];
  more: number;
  notice: number | null;
}
export interface Pair {
  role: string;
  opponent: string;
  played: number;
  won: number;
}
/**
 * Cards and meters come most important first.
 *
 * Every display shows every card, unless a question needs the room. Of two meters a small
 * display shows the first, unless they are `scores`. Three or more meters are of equal size.
 */
export interface Panel {
  revision: number;
  headline: string;
  short_headline: string;
  detail: string;
  short_detail: string;
  stamp: string;
  final: boolean;
  colour: string;
  cards: Card[];
  meters: Meter[];
  scores: boolean;
  alert: string;
  address: string;
  short_alert: string;
  cards_now: Card[];
  players: FirmwareBridge_Panel__Player[];
  sides: Side[];
  notes: string[];
  prompt: string;
  question: Question | null;
  refusal: string;
  timer: Timer | null;
  words: Words;
}
/**
 * Someone whom the panel's texts may name.
 */
export interface FirmwareBridge_Panel__Player {
  name: string;
  colour: string;
}
/**
 * One side of a contest between players. It holds only what is public.
 */
export interface Side {
  role: string;
  name: string;
  colour: string;
  status: string;
  won: boolean | null;
  cards: string[];
  figures: [string, number][];
  note: string;
}
/**
 * Something for the table to decide. Displays number the answers from 1.
 */
export interface Question {
  text: string;
  answers: string[];
  more: number;
}
/**
 * The timer at the moment when the panel was published. A display counts on from there.
 */
export interface Timer {
  running: boolean;
  elapsed_ms: number;
  limit_ms: number | null;
}
/**
 * What a display writes by itself. A table that is not in English sends its own.
 */
export interface Words {
  empty: string;
  paused: string;
  test: string;
  off: string;
  off_detail: string;
  offline: string;
  offline_detail: string;
  red: string;
  orange: string;
  yellow: string;
  green: string;
  blue: string;
  purple: string;
  white: string;
  black: string;
}
export interface Phase {
  label: string;
  ms: number;
}
export interface PlayLink {
  url: string;
  fits_qr: boolean;
}
export interface PlayedMessage {
  type: "played";
  by: string;
  how: "command" | "undo" | "redo";
  lines: Line[];
  corrects: boolean;
  names_mover: boolean;
  by_ready: boolean;
}
export interface Position {
  n: number;
  state: unknown;
  panel: Panel;
  entry: LogEntry;
}
export interface Preview {
  jpeg: string;
  lines: string[];
}
export interface Problem {
  code: string;
  message: string;
  offers: OfferView[];
  lines: string[];
}
export interface Progress {
  meanings: string[];
  at: number;
  said: string;
  refused: boolean;
  warning: string;
  clash: string | null;
  many: boolean;
  run: string[];
  count: number;
}
export interface Rate {
  name: string;
  played: number;
  won: number;
}
export interface Records {
  played: number;
  players: Rate[];
  roles: Rate[];
  opponents: Rate[];
  pairs: Pair[];
  levels: LevelRate[];
  role_variants: VariantRate[];
  players_by_game: VariantRate[];
}
export interface VariantRate {
  name: string;
  played: number;
  won: number;
  variant: string;
}
export interface ScanMessage {
  type: "scan";
  reader: string;
  status: "applied" | "refused" | "unknown" | "duplicate" | "late" | "enrolled";
  message: string;
  brief: string;
  seat: string | null;
  notice: number | null;
}
export interface SeatView {
  id: string;
  name: string;
  colour: string;
  taken: boolean;
  by: string | null;
  ready: boolean;
  thinking_ms: number;
  bank_ms: number | null;
}
export interface SeatsEndedMessage {
  type: "seats_ended";
  tokens: string[];
}
export interface SeatsMessage {
  type: "seats";
  text: string;
  kind: "info" | "reminder" | "alert";
}
export interface SetUp {
  last: LastSetUp | null;
  boxes: Box[];
}
export interface Story {
  row: Row;
  seats: Companion_History_Story__Player[];
  verdict: string;
  working: Sum[];
  chapters: Chapter[];
  charts: Chart[];
  phases: Phase[];
}
export interface Companion_History_Story__Player {
  id: string;
  name: string;
  colour: string;
  thinking_ms: number;
}
/**
 * A line of the score's working.
 */
export interface Sum {
  text: string;
  points: number;
  seat: string | null;
}
export interface TableMessage {
  type: "table";
  name: string;
  problem: string;
  storage_problem: string;
  damage: string;
  failed_games: string[];
  devices: Device[];
  notices: NoticeView[];
  overlay: Overlay;
  enrolment: Progress | null;
  tags_version: string;
  history_version: number;
  knows_rules: boolean;
}
export interface Tag {
  uid: string;
  meaning: string;
}
export interface TimerView {
  running: boolean;
  elapsed_ms: number;
  limit_ms: number | null;
  label: string;
}
export interface View {
  revision: number;
  game: string | null;
  game_id: string | null;
  game_name: string | null;
  state: {
    [k: string]: unknown;
  };
  over: boolean;
  step: string;
  undo: string | null;
  redo: string | null;
  undo_by: Mover | null;
  redo_by: Mover | null;
  by_ready: boolean;
  thinking: string | null;
  log: LogEntry[];
  panel: Panel;
  timer: TimerView;
  seat: string | null;
  seats: SeatView[];
}
/**
 * What a display writes by itself. A table that is not in English sends its own.
 */
export interface Words1 {
  empty: string;
  paused: string;
  test: string;
  off: string;
  off_detail: string;
  offline: string;
  offline_detail: string;
  red: string;
  orange: string;
  yellow: string;
  green: string;
  blue: string;
  purple: string;
  white: string;
  black: string;
}
