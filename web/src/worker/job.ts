// One call from the page: where its reports go, and whether it should stop.
import type { Message, Report, Solution, StopSign } from "../protocol.ts";
import { Refusal } from "./core.ts";

export function send(message: Message): void {
  postMessage(message);
}

function isRevoked(address: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}

export class Job {
  best: Solution | undefined;
  readonly #stop: StopSign | undefined;
  #stopped = false;

  constructor(stop?: StopSign) {
    this.#stop = stop;
  }

  isStopped(): boolean {
    const stop = this.#stop;
    if (stop === undefined) return false;
    this.#stopped ||= typeof stop === "string" ? isRevoked(stop) : Atomics.load(stop, 0) !== 0;
    return this.#stopped;
  }

  throwIfStopped(): void {
    if (this.isStopped()) throw new Refusal("stopped");
  }

  /** Returns whether to go on. */
  report(report: Report): boolean {
    if (report.kind === "better") {
      // Each pass of the search starts afresh, and finds long solutions again.
      if (this.best && this.best.length <= report.solution.length) return true;
      this.best = report.solution;
    }
    send({ report });
    // Solutions come in bursts, and asking takes time.
    return "solution" in report || !this.isStopped();
  }
}
