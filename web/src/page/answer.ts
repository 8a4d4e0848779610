// What is known of the answer so far, and how that is put into words.
import type { Outcome, Report, SetStep, Solution } from "../protocol.ts";

export type Phase = "searching" | "finished" | "stopped" | "lacksDatabases" | "failed";

const setSteps: Record<SetStep, string> = {
  waiting: "Waiting for another tab, which is busy with the databases",
  reading: "Reading and checking the databases",
  corners: "Building the databases, 1 of 3",
  edges: "Building the databases, 2 of 3",
  joint: "Building the databases, 3 of 3",
  saving: "Saving the databases",
};

function timeLeft(seconds: number): string {
  if (!(seconds >= 2)) return "";
  if (seconds < 100) return `, about ${Math.round(seconds)} s left`;
  return `, about ${Math.round(seconds / 60)} min left`;
}

export class Answer {
  phase: Phase = "searching";
  best: Solution | undefined;
  list: Solution[] = [];
  isListComplete = true;
  notices = new Set<string>();
  /** What the search is doing, and how far it is with that, if that is known. */
  activity: { text: string; fraction?: number } = { text: "Searching" };
  readonly #metric: string;
  /** All lengths below this have been searched. A list goes on past the shortest. */
  #searchedTo = 0;

  constructor(metric = "htm") {
    this.#metric = metric;
  }

  get lowerBound(): number {
    return Math.min(this.#searchedTo, this.best?.length ?? Infinity);
  }

  isShortest(solution?: Solution): boolean {
    return solution !== undefined && solution.length <= this.lowerBound;
  }

  take(report: Report): void {
    switch (report.kind) {
      case "better":
        if (!this.best || report.solution.length < this.best.length) this.best = report.solution;
        break;
      case "listed":
        this.list[report.index] = report.solution;
        if (report.index > 0) break;
        this.best = report.solution;
        this.#searchedTo = report.solution.length;
        break;
      case "progress": {
        const { length, fraction, secondsLeft, building } = report;
        this.#searchedTo = Math.max(this.#searchedTo, length);
        const task = building ? "Building a table for" : "Looking for a solution of";
        const text = `${task} ${this.lengthInWords(length)}${timeLeft(secondsLeft)}`;
        this.activity = { text, fraction };
        break;
      }
      case "set":
        this.activity = { text: setSteps[report.step], fraction: report.fraction };
        break;
      case "notice":
        this.notices.add(report.text);
    }
  }

  conclude({ finished, complete, lowerBound }: Outcome): void {
    this.phase = finished ? "finished" : "lacksDatabases";
    this.isListComplete = complete;
    this.#searchedTo = Math.max(this.#searchedTo, lowerBound);
  }

  /** A metric with costs of its own has no moves to count. */
  lengthInWords(length: number): string {
    const unit = this.#metric.includes(":") ? "unit" : "move";
    return `${length} ${unit}${length === 1 ? "" : "s"}`;
  }

  /** The headline and the verdict are on the solution that is shown, which need not be the best. */
  headline(shown?: Solution): string {
    if (shown) return this.lengthInWords(shown.length);
    if (this.phase === "searching") return "Searching…";
    if (this.phase === "failed") return "No answer";
    return this.phase === "finished" ? "No solution" : "No solution found";
  }

  verdict(shown?: Solution): string {
    if (!shown) return "";
    if (this.isShortest(shown)) return "✓ Proved shortest";
    if (this.best && this.best.length < shown.length) return this.#bestInWords(this.best);
    return this.phase === "stopped" ? "Stopped: best so far" : "Not yet proved shortest";
  }

  get detail(): string {
    if (this.phase === "finished" && !this.best) return "These moves cannot reach this goal.";
    if (this.isShortest(this.best) || this.lowerBound === 0) return "";
    return `Every solution takes at least ${this.lengthInWords(this.lowerBound)}.`;
  }

  /** On a visitor's own solution, which reaches the goal. */
  judge({ length }: Solution): string {
    const opening = `✓ That solves it in ${this.lengthInWords(length)}`;
    if (length <= this.lowerBound) return `${opening}, and nothing is shorter.`;
    if (!this.best || length <= this.best.length) {
      return `${opening}. Nothing shorter has been found, but that is not proved.`;
    }
    return `${opening}. ${this.#bestInWords(this.best)}.`;
  }

  #bestInWords(best: Solution): string {
    return `The ${this.isShortest(best) ? "shortest" : "best so far"} takes ${best.length}`;
  }
}
