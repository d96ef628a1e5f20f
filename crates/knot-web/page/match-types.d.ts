// The other games: what a tab holds, what its routes return, and what each game supplies.

import type { Targets } from "./targets.js";
import type { Point } from "./types.js";

export interface MatchState {
  /** A key of the tab's `games`, or empty if it has none. */
  game: string;
  position: string;
  /** Misère play in Knots, and elsewhere the other player first. */
  isVariant: boolean;
  /** When the computer moves. */
  computer: "first" | "second" | "none";
  moves: string[];
}

export interface Example {
  game?: string;
  name: string;
  position: string;
  isVariant?: boolean;
}

export interface MatchView {
  position: string;
  /** The moves since, if `position` is the start. */
  after?: string;
  is_over: boolean;
}

export interface Verdict {
  /** The mover's winning moves. */
  winning: string[];
  truncated?: boolean;
}

/** How a person picks a move from the drawing. */
export type Picker = Pick<Targets, "replace" | "focus" | "mark" | "preview" | "suggest">;

/** All that differs between the tabs. */
export interface Rules<View extends MatchView = any, Working extends Verdict = any, Parts extends Picker = any> {
  /** Its routes are `game`, `best` and `working` in this folder. */
  folder: string;
  /** The games to choose among, by their keys in the address, if there are several. Each needs an example. */
  games?: Record<string, { name: string; aim: string }>;
  /** The first is the game that the tab opens with. */
  examples: Example[];
  /** The rules, a paragraph each. */
  help: string[];
  /** The choice that `isVariant` holds: its key in the address, its label, and its options, if they aren't the sides. */
  variant?: { key: string; label: string; options?: [string, string] };
  /** A question's keys beside `position` and `moves`, if they aren't just the variant's key. */
  question?(state: MatchState): object;
  /** The position that a typed text stands for. */
  complete(text: string): string;
  /** The names of the first and second players, if they have any. */
  sides?(state: MatchState): [string, string];
  /** What to do, for a first move. */
  prompt(state: MatchState): string;
  isMisere?(state: MatchState): boolean;
  /** The result, if the last move doesn't decide it. The winner is 0 for the first player, or absent if not known. */
  ending?(state: MatchState, view: View): { winner?: number; text: string };
  /** Without this, moves are picked by `Targets`. */
  picker?(stage: HTMLElement, play: (move: string) => void): Parts;
  draw(view: View, parts: Parts): Element;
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

/** An open crossing, or an unused face. */
export interface Site {
  number: number;
  at: Point;
  moves: [string, string];
  upper_strands: [Point, Point] | null;
  outline: string | null;
}

export interface DiagramView extends MatchView {
  game: string;
  ending: { winner: string | null; result: string | null } | null;
  sites: Site[];
  svg: string;
}

export interface DiagramWorking extends Verdict {
  total_moves: number;
}

export interface Fit {
  game: string;
  position: string;
  is_shadow: boolean;
}
