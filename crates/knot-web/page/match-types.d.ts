// The other games: what a tab holds, what its routes return, and what each game supplies.

import type { Targets } from "./targets.js";

export interface MatchState {
  position: string;
  /** Misère play in Knots, and Red first in Hackenbush. */
  isVariant: boolean;
  /** When the computer moves. */
  computer: "first" | "second" | "none";
  moves: string[];
}

export interface Example {
  name: string;
  position: string;
  isVariant?: boolean;
}

export interface MatchView {
  position: string;
  is_over: boolean;
}

export interface Verdict {
  /** The mover's winning moves. */
  winning: string[];
  truncated?: boolean;
}

/** All that differs between the tabs. */
export interface Rules<View extends MatchView = any, Working extends Verdict = any> {
  /** Its routes are `game`, `best` and `working` in this folder. */
  folder: string;
  /** The first is the game that the tab opens with. */
  examples: Example[];
  /** The rules, a paragraph each. */
  help: string[];
  /** The choice that `isVariant` holds: its key in a question and in the address, its label, and its two options. */
  variant?: { key: string; label: string; options: [string, string] };
  /** The position that a typed text stands for. */
  complete(text: string): string;
  /** The names of the first and second players, if they have any. */
  sides?(state: MatchState): [string, string];
  /** What to do, for a first move. */
  prompt(state: MatchState): string;
  isMisere?(state: MatchState): boolean;
  draw(view: View, targets: Targets): Element;
  explain(working: Working): Node[];
}

export type Shape =
  | { game: "nim" | "knots"; size: number }
  | { game: "chomp"; rows: number[] }
  | { game: "chop"; rows: number; columns: number };

export interface ImpartialView extends MatchView {
  summands: Shape[];
}

export interface Allemang {
  strings: { length: number; is_longest: boolean; weight: number }[];
  even_strings: number;
  odd_strings: number;
  w: number;
  t: number;
  difference: number;
  rule: "short-strings" | "normal-play" | "borderline" | "long-string";
}

export interface ImpartialWorking extends Verdict {
  outcome: "P" | "N";
  values: { summand: string; grundy: number }[];
  grundy: number | null;
  allemang: Allemang | null;
}

export interface HackenbushEdge {
  picture: number;
  colour: string;
  is_standing: boolean;
  takes: number[];
  path: string;
  ends: [number, number][];
}

export interface HackenbushView extends MatchView {
  edges: HackenbushEdge[];
}

export interface HackenbushWorking extends Verdict {
  outcome: "L" | "R" | "P" | "N";
  values: string[];
  value: string;
}
