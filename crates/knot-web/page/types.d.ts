// The game that the page holds, and what the routes return.

export type Player = "knotter" | "unknotter";
export type Choice = "+" | "-";
export type Level = "perfect" | "careless" | "random";
export type Point = [number, number];

export interface Game {
  position: string;
  /** A curve that was drawn by hand, which then stands for the position. */
  drawing?: string;
  first: Player;
  /** The side that the solver plays. */
  computer: Player | "none";
  level: Level;
  moves: string[];
  /** For each move, whether the computer made it. */
  byComputer: boolean[];
}

/** What a game is played on. */
export type Start = Pick<Game, "position" | "drawing">;

/** Something to know about how a position was read, perhaps with another way to read it. */
export interface Remark {
  message: string;
  reading: { notation: string | null; position: string } | null;
}

export interface Crossing {
  at: Point;
  upper_strands: [Point, Point];
  choice: Choice | null;
}

export interface View {
  position: string;
  moves: string[];
  mover: Player;
  ending: { winner: Player; knot: string } | null;
  note: string | null;
  crossings: Crossing[];
  svg: string;
}

export interface Winning {
  player: Player;
  winning: string[];
  /** The moves that are not known to win or to lose. */
  undecided: string[];
  svg: string;
}

/** What has been found out about the moves of the position on show. */
export interface Known {
  verdicts?: Winning;
  hint?: string;
}

export interface Facts {
  class: string;
  parity: string;
  x: number;
  y: number;
  zero: boolean;
  knotter_first: Player;
  unknotter_first: Player;
}

export interface Member extends Facts {
  representative: string;
}

export interface Summand {
  position: string;
  crossings: number;
  class: string | null;
}

export interface Classes extends Facts {
  summands: Summand[];
}

export interface Example {
  class: string;
  position: string;
  svg: string;
}

export interface Stage {
  crossings: number;
  precrossings: number;
  removal: "kinks" | "twins" | "cancelling" | "summands" | null;
  removed: number[];
  svg: string | null;
}

export interface Why {
  mover: Player;
  last_mover: Player;
  winner: Player | null;
  reason: "core" | "reduct" | "zero" | "play";
  stages: Stage[];
}

export interface Picture {
  svg: string;
  tikz: string;
}

/** A curve drawn by hand, as the solver sees it. */
export interface Traced {
  outline: Point[];
  crossings: Point[];
  flaws: { at: Point; message: string }[];
  drawing: string | null;
}

export interface GameRoutes {
  game: View;
  "game/best": { move: string | null; wins: boolean | null };
  "game/winning": Winning;
  "game/classes": Classes;
  "game/why": Why;
  "game/picture": { plain: Picture; numbered: Picture };
}

export interface FixedRoutes {
  gallery: { title: string; items: { name: string | null; position: string; svg: string }[] }[];
  "monoid/list": Member[];
  "monoid/table": Record<string, string>[];
  "monoid/examples": Example[];
}
