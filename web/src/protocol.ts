// What the page, its workers and the C++ core say to one another.

/** The form's fields, under the names of the command line's options. Each may be left out. */
export const questionFields = [
  "cube",
  "entry", // Which cube of the text, from 1.
  "over", // If it is not empty, the cube is first turned over, with z2.
  "goal",
  "metric",
  "moves",
  "before",
  "after",
  "list", // `all`, or how many of the best.
  "facelet-order",
  "column",
] as const;

export type Question = Partial<Record<(typeof questionFields)[number], string>>;

export interface Solution {
  text: string;
  length: number;
  moves: { name: string; free: boolean }[];
}

/** Stickers are 54 of the letters WRGYOB, or `-` for a blank, face by face as URFDLB. */
export interface ShownCube {
  /** How many cubes the text holds. */
  count: number;
  text: string;
  stickers?: string;
  /** The stickers of a cube that has the same solutions, and white on top and green in front. */
  painting?: string;
  /** The colour of each face, as the cube is held when the question is asked. */
  centres?: string;
  fault?: string;
  suspects: number[];
}

export interface Scene {
  setup: Record<string, { permutation: number[]; orientationDelta: number[] }>;
  mask: Record<string, { pieces: { facelets: ("regular" | "ignored")[] }[] }>;
  top: string;
  front: string;
}

export type SetStep = "waiting" | "reading" | "corners" | "edges" | "joint" | "saving";

export type Report =
  | { kind: "better"; solution: Solution }
  | { kind: "listed"; index: number; solution: Solution }
  | { kind: "progress"; length: number; fraction: number; secondsLeft: number; building: boolean }
  | { kind: "set"; step: SetStep; fraction: number }
  | { kind: "notice"; text: string }
  | { kind: "stored" }; // The stored sets have changed.

export interface Outcome {
  /** The shortest solution, or the list, is known; or it is known that there is none. */
  finished: boolean;
  /** False if a list was cut short. */
  complete: boolean;
  lowerBound: number;
  lacksDatabases: boolean;
  metric: string;
}

export interface SetName {
  metric: string;
  megabytes: number;
}

/** The sizes of set on offer, the largest first. */
export const setSizes = [1000, 500, 250, 128, 64, 32];

/** The calls that the core answers at once. */
export interface QuickCalls {
  listGoals(given: object): { name: string; meaning: string }[];
  showCube(given: { question: Question }): ShownCube;
  showGoal(given: { goal: string }): { mask: string; solved: string };
  showScene(given: { question: Question; solution: string }): Scene;
  check(given: { question: Question; solution: string; niss: boolean }): Solution | null;
  scramble(given: { metric: string; seed: number }): string;
}

export interface WorkerCalls extends QuickCalls {
  /** With `build`, a set of that many megabytes is built if the proof needs one. */
  solve(given: { question: Question; build?: number }): Promise<Outcome>;
  listSets(given: object): Promise<SetName[]>;
  deleteSet(given: SetName): Promise<void>;
}

export interface WorkerOptions {
  threads: number;
  /** The most memory that the worker may take, and how much of it for tables built on demand. */
  megabytes: number;
  tableMegabytes: number;
}

/**
 * How a busy worker, which reads no messages, learns that it should stop: by a flag in shared
 * memory or, where there can be none, by the address of a blob, which the page revokes.
 */
export type StopSign = Int32Array | string;

export interface Order {
  name: keyof WorkerCalls;
  given: object;
  stop?: StopSign;
}

export type Message = { report: Report } | { value: unknown } | { error: string; fatal: boolean };
