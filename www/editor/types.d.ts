import type { GameEntry, Options } from '../catalog/types.js';
import type { Engine } from './engine.js';

/** What is being made. The options are all of it: the editor keeps nothing that the code would lack. */
export interface Draft {
  game: string;
  options: Options;
}

/** Edits with the same `typing` follow each other key by key, and are undone together. */
export type OnChange = (draft: Draft, typing?: string) => void;

export interface Note {
  comment: string;
  marks: string;
}

export interface Move extends Note {
  move: string;
  suffix: string;
  /** Lines that replace this move. */
  variations: Move[][];
}

/** Annotated moves. Its own note is on the first position. */
export interface Tree extends Note {
  line: Move[];
}

/** A widget's state. */
export interface Position {
  board: string;
  status?: string;
  turn?: string;
  lattice?: string;
  colors?: number;
  mines?: number | null;
}

/** What `Masume.read` makes of a text. */
export interface Reading extends Tree, Position {
  black?: string;
  white?: string;
  games: number;
  /** A board that the text more likely meant. */
  likelier?: string;
}

export interface Problem {
  message: string;
  option?: string;
}

export type Tool = 'board' | 'target' | 'moves' | 'marks' | 'answer';

/** What the author has picked, which is no part of the draft. */
export interface Picks {
  tool: Tool;
  stage: number;
  /** The moves that lead to the selected position. */
  played?: string[];
  /** The cell that a jump or an arrow starts from. */
  from: string;
  brush: string;
  isFlagging: boolean;
  mark: string;
  color: string;
  label: string;
  /** A size that is being typed, and the boards as they were before its first key. */
  sizing?: { side: string; text: string; options: Options };
  pasted: string;
  /** The games of a pasted file, by name, and the one in use. */
  games: string[];
  nth: number;
}

/** What the panels see and do. */
export interface Bench {
  game: GameEntry;
  engine: Engine;
  picks: Picks;
  /** The draft's options, with the selected stage's board in the place of `board`. */
  options: Options;
  /** The first position, and the one on the board now. Both are missing while the widget deals the board. */
  start?: Position;
  position?: Position;
  /** Missing while the moves cannot be read. */
  tree?: Tree;
  /** The moves that lead to `position`. */
  played: string[];
  /** Changes options. An empty value removes one. */
  change(options: Options, typing?: string): void;
  replace(draft: Draft): void;
  /** Runs an edit once those before it have been drawn. What it throws is shown. */
  act(edit: () => unknown): void;
  /** Runs the solver until it is done, or anything else is. Its result is shown. */
  work(job: (signal: AbortSignal) => Promise<string>): void;
  tell(message: string): void;
  /** What is wrong with these options, or null if nothing is. It is undefined until the widget has tried them. */
  verdictOn(options: Options): Problem | null | undefined;
}

/** One tool: what its board shows, what a click there does, and its controls. */
export interface Panel {
  name: string;
  board(bench: Bench): { board: string; marks?: string; shade?: string };
  click(bench: Bench, cell: string): unknown;
  controls(bench: Bench): (Node | string | false | undefined)[];
}
