// A worker of the page. Its first message gives its options, and each later one a call. The page
// waits for the reply to one call before it makes the next.
import type { Order, Outcome, Question, WorkerOptions } from "../protocol.ts";
import { type Core, loadCore, Refusal } from "./core.ts";
import { Job, send } from "./job.ts";
import { buildSet, openSet } from "./sets.ts";
import { deleteSet, listSets } from "./store.ts";

const secondsAtFirst = 0.2;
const secondsWithoutDatabases = 1;

let job = new Job();

/** Finds a good solution at once, gets the databases if the proof needs them, and then proves. */
async function solve(core: Core, question: Question, build?: number): Promise<Outcome> {
  const first = core.call("ask", { question, seconds: secondsAtFirst });
  if (first.finished) return first;
  job.throwIfStopped();
  if (first.lacksDatabases) {
    if (build !== undefined) {
      await buildSet(core, { metric: first.metric, megabytes: build }, job);
    } else if (!(await openSet(core, first.metric, job))) {
      const known = job.best?.length;
      return core.call("ask", { question, known, seconds: secondsWithoutDatabases });
    }
    job.throwIfStopped();
  }
  return core.call("ask", { question, known: job.best?.length });
}

async function carryOut(core: Core, { name, given }: Order): Promise<unknown> {
  switch (name) {
    case "solve": {
      const { question, build } = given as { question: Question; build?: number };
      return solve(core, question, build);
    }
    case "listSets":
      return listSets();
    case "deleteSet":
      return deleteSet(given as Parameters<typeof deleteSet>[0]);
    default:
      return core.call(name, given);
  }
}

function sendError(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  send({ error: message, fatal: !(error instanceof Refusal) });
}

onmessage = ({ data: options }: MessageEvent<WorkerOptions>) => {
  const loading = loadCore(options, (report) => job.report(report));
  onmessage = ({ data: order }: MessageEvent<Order>) => {
    job = new Job(order.stop);
    loading
      .then((core) => carryOut(core, order))
      .then((value) => {
        send({ value });
      }, sendError);
  };
};
