// The C++ core, as typed calls.
import type { Outcome, Question, QuickCalls, Report, WorkerOptions } from "../protocol.ts";
import load from "./cubestar.js";

export interface Room {
  address: number;
  bytes: number;
}

/** web/core/session.hpp says what these do. */
interface CoreCalls extends QuickCalls {
  start(given: { threads: number; tableBudget: number }): null;
  ask(given: {
    question: Question;
    seconds?: number | undefined;
    known?: number | undefined;
  }): Outcome;
  allocateSet(given: { metric: string; bytes: number }): Room[] | null;
  generateSet(given: object): null;
  checksumOfSet(given: object): string;
  useSet(given: object): null;
  dropSet(given: object): null;
}

/** An error whose message is meant for the visitor. The worker can carry on after it. */
export class Refusal extends Error {}

export interface Core {
  call<Name extends keyof CoreCalls>(
    name: Name,
    given: Parameters<CoreCalls[Name]>[0],
  ): ReturnType<CoreCalls[Name]>;
  bytesOf(room: Room): Uint8Array;
}

/** Shared memory is reserved whole, which a phone may refuse; then less is asked for. */
function reserveMemory(megabytes: number): WebAssembly.Memory {
  const pagesPerMegabyte = 16;
  const least = 32;
  for (let most = megabytes; ; most = Math.floor(0.75 * most)) {
    try {
      return new WebAssembly.Memory({
        initial: least * pagesPerMegabyte,
        maximum: most * pagesPerMegabyte,
        shared: true,
      });
    } catch (error) {
      if (!(error instanceof RangeError) || most < 2 * least) throw error;
    }
  }
}

/** `onReport` returns false to stop the call. */
export async function loadCore(
  { threads, megabytes, tableMegabytes }: WorkerOptions,
  onReport: (report: Report) => boolean,
): Promise<Core> {
  const wasmMemory = reserveMemory(megabytes);
  const module = await load({
    wasmMemory,
    // One more than can work at once, since a thread may be started as another ends.
    helpers: threads > 1 ? threads : 0,
    onReport: (event) => onReport(JSON.parse(event) as Report),
  });
  const core: Core = {
    call(name, given) {
      const nameAt = module.stringToNewUTF8(name);
      const givenAt = module.stringToNewUTF8(JSON.stringify(given));
      const reply = JSON.parse(module.UTF8ToString(module._cubestar_call(nameAt, givenAt))) as
        { value: ReturnType<CoreCalls[typeof name]> } | { error: string };
      module._free(nameAt);
      module._free(givenAt);
      if ("error" in reply) throw new Refusal(reply.error);
      return reply.value;
    },
    bytesOf: ({ address, bytes }) => new Uint8Array(wasmMemory.buffer, address, bytes),
  };
  core.call("start", { threads, tableBudget: tableMegabytes * 1e6 });
  return core;
}
