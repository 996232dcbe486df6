// Made from the pydantic models by scripts/page_types.py. Do not edit.

export type Models =
  | Advance
  | Ask
  | BadPreset
  | Choices
  | Correct
  | Count
  | CounterInput
  | CounterOutput
  | CounterView
  | DefinitionInput
  | DefinitionOutput
  | End
  | Fault
  | Faults
  | HelpLine
  | Options
  | OutcomeView
  | Pass
  | PhaseInput
  | PhaseOutput
  | PhaseView
  | PlayOn
  | PlayerView
  | Preset
  | Presets
  | SetCounter
  | SetOrder
  | Start
  | View
  | Command;
export type Command = Advance | Pass | Count | SetCounter | SetOrder | Correct | End | PlayOn | Ask;

/**
 * Next, which every game has.
 */
export interface Advance {
  type: "advance";
}
/**
 * Opens a menu for a scanner. It is always refused, with the choices as offers.
 */
export interface Ask {
  type: "ask";
  topic: "count" | "order" | "correct" | "turn" | "phase" | "round" | "passed" | "end";
  counter?: string | null;
  by?: number | null;
  /**
   * @maxItems 12
   */
  chosen?: string[];
  skip?: number;
}
export interface BadPreset {
  id: string;
  file: string;
  message: string;
  version: string;
}
/**
 * The limits of a definition, for its form.
 */
export interface Choices {
  most_phases: number;
  most_counters: number;
  most_players: number;
  most_help_lines: number;
  most_starts: number;
}
/**
 * Sets the round, phase or player. An omitted field stays, but a new phase starts afresh.
 */
export interface Correct {
  type: "correct";
  round?: number | null;
  phase_index?: number | null;
  current?: string | null;
}
export interface Count {
  type: "count";
  counter: string;
  by?: number;
  player?: string | null;
}
export interface CounterInput {
  id: string;
  name: string;
  each_player?: boolean;
  start?: number;
  /**
   * @maxItems 8
   */
  starts?: Start[];
  min?: number | null;
  max?: number | null;
  win_at?: number | null;
  lose_at?: number | null;
}
/**
 * A starting value that the table picks by name, such as a difficulty.
 */
export interface Start {
  name: string;
  value: number;
}
export interface CounterOutput {
  id: string;
  name: string;
  each_player: boolean;
  start: number;
  /**
   * @maxItems 8
   */
  starts: Start[];
  min: number | null;
  max: number | null;
  win_at: number | null;
  lose_at: number | null;
}
/**
 * Its values are in the view's `counters`.
 */
export interface CounterView {
  id: string;
  name: string;
  each_player: boolean;
  min: number | null;
  max: number | null;
  win_at: number | null;
  lose_at: number | null;
  top: number | null;
}
export interface DefinitionInput {
  name: string;
  together?: boolean;
  min_players?: number;
  max_players?: number;
  rounds?: number | null;
  turn_order?: "fixed" | "rotate" | "passing";
  bank_minutes?: number | null;
  increment_seconds?: number;
  /**
   * @minItems 1
   * @maxItems 40
   */
  phases: [PhaseInput, ...PhaseInput[]];
  /**
   * @maxItems 24
   */
  counters?: CounterInput[];
}
export interface PhaseInput {
  name: string;
  each_player?: boolean;
  until_all_pass?: boolean;
  minutes?: number | null;
  help?: string;
  help_counter?: string | null;
  /**
   * @maxItems 20
   */
  help_lines?: HelpLine[];
}
export interface HelpLine {
  at: number;
  text: string;
}
export interface DefinitionOutput {
  name: string;
  together: boolean;
  min_players: number;
  max_players: number;
  rounds: number | null;
  turn_order: "fixed" | "rotate" | "passing";
  bank_minutes: number | null;
  increment_seconds: number;
  /**
   * @minItems 1
   * @maxItems 40
   */
  phases: [PhaseOutput, ...PhaseOutput[]];
  /**
   * @maxItems 24
   */
  counters: CounterOutput[];
}
export interface PhaseOutput {
  name: string;
  each_player: boolean;
  until_all_pass: boolean;
  minutes: number | null;
  help: string;
  help_counter: string | null;
  /**
   * @maxItems 20
   */
  help_lines: HelpLine[];
}
/**
 * The table declares the ending, or changes it. A win against each other names `winners`.
 */
export interface End {
  type: "end";
  result: "victory" | "defeat" | "finished";
  /**
   * @maxItems 12
   */
  winners?: string[];
}
export interface Fault {
  loc: (string | number)[];
  message: string;
}
export interface Faults {
  faults: Fault[];
}
export interface Options {
  preset?: string | null;
  definition?: DefinitionInput | null;
  /**
   * @maxItems 12
   */
  players?: string[];
  starts?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[a-z0-9][a-z0-9_-]{0,31}$".
     */
    [k: string]: number;
  };
}
export interface OutcomeView {
  result: "victory" | "defeat" | "finished";
  cause: "counter" | "rounds" | "declared";
  winners: string[];
  counter: string | null;
  title: string;
  reason: string;
}
/**
 * A player takes no more turns in this phase. `passed` false brings them back in.
 */
export interface Pass {
  type: "pass";
  player?: string | null;
  passed?: boolean;
}
export interface PhaseView {
  name: string;
  has_turns: boolean;
  until_all_pass: boolean;
  limit_ms: number | null;
}
/**
 * Withdraws an ending that the table declared, or that the last Next brought.
 */
export interface PlayOn {
  type: "play_on";
}
export interface PlayerView {
  id: string;
  name: string;
  colour: string;
  passed: boolean;
  out: boolean;
  won: boolean;
}
export interface Preset {
  id: string;
  name: string;
  definition: DefinitionOutput;
  shipped: boolean;
  version: string;
  names: {
    [k: string]: string;
  };
}
export interface Presets {
  presets: Preset[];
  bad: BadPreset[];
  folder: string;
}
export interface SetCounter {
  type: "set_counter";
  counter: string;
  value: number;
  player?: string | null;
}
/**
 * Before any turn of a phase has ended, the first in the new order begins it.
 */
export interface SetOrder {
  type: "set_order";
  /**
   * @maxItems 12
   */
  order: string[];
}
export interface View {
  name: string;
  preset: string | null;
  together: boolean;
  round: number;
  rounds: number | null;
  stamp: string;
  phase: string;
  phase_index: number;
  phases: PhaseView[];
  title: string;
  help: string;
  current: string | null;
  up_next: string | null;
  next_label: string;
  can_pass: boolean;
  order: string[];
  players: PlayerView[];
  counters: {
    [k: string]:
      | number
      | {
          [k: string]: number;
        };
  };
  counter_specs: CounterView[];
  outcome: OutcomeView | null;
  asks_result: boolean;
  can_play_on: boolean;
}
