// The page's two workers: one searches, and the other reads and draws, so it never has to wait.
import type { Message, Order, Report, StopSign, WorkerCalls, WorkerOptions } from "../protocol.ts";

/** A worker that is told to stop and has not done so by then is ended, and another started. */
const millisecondsToStop = 5000;

interface Control {
  signal: AbortSignal;
  onReport?: (report: Report) => void;
}

function newStopSign(): { sign: StopSign; raise: () => void } {
  if (crossOriginIsolated) {
    const sign = new Int32Array(new SharedArrayBuffer(4));
    return { sign, raise: () => Atomics.store(sign, 0, 1) };
  }
  const sign = URL.createObjectURL(new Blob(["go on"]));
  return {
    sign,
    raise: () => {
      URL.revokeObjectURL(sign);
    },
  };
}

class Client {
  readonly #options: WorkerOptions;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: WorkerOptions) {
    this.#options = options;
    this.#start();
  }

  /** Calls take turns. One that is aborted is rejected, and reports nothing more. */
  call<Name extends keyof WorkerCalls>(
    name: Name,
    given: Parameters<WorkerCalls[Name]>[0],
    control?: Control,
  ): Promise<Awaited<ReturnType<WorkerCalls[Name]>>> {
    const reply = this.#queue.then(async () => {
      control?.signal.throwIfAborted();
      const value = await this.#send({ name, given }, control);
      control?.signal.throwIfAborted();
      return value as Awaited<ReturnType<WorkerCalls[Name]>>;
    });
    this.#queue = reply.catch(() => undefined);
    return reply as Promise<Awaited<ReturnType<WorkerCalls[Name]>>>;
  }

  /** Gives back all of the worker's memory, once the calls so far are over. */
  async release(): Promise<void> {
    await (this.#queue = this.#queue.then(() => {
      this.#end();
    }));
  }

  #start(): Worker {
    this.#worker = new Worker("worker.js", { type: "module" });
    this.#worker.postMessage(this.#options);
    this.#worker.onerror = () => {
      this.#end();
    };
    return this.#worker;
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #send(order: Order, control?: Control): Promise<unknown> {
    const worker = this.#worker ?? this.#start();
    const stop = control && newStopSign();
    const over = new AbortController();
    const untilOver = { signal: over.signal };
    let timer: number | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const fail = (cause: string) => {
          this.#end();
          reject(new Error(`the solver could not run in this browser (${cause})`));
        };
        const awaitStop = () => {
          stop?.raise();
          clearTimeout(timer);
          timer = setTimeout(fail, millisecondsToStop, "it did not stop");
        };
        const receive = ({ data }: MessageEvent<Message>) => {
          if ("report" in data) {
            // A set that is being saved is worth waiting for.
            if (!control?.signal.aborted) control?.onReport?.(data.report);
            else if (data.report.kind === "set") awaitStop();
          } else if (!("error" in data)) resolve(data.value);
          else if (data.fatal) fail(data.error);
          else reject(new Error(data.error));
        };
        const crash = (event: Event) => {
          fail(event instanceof ErrorEvent ? event.message : "its files did not load");
        };
        control?.signal.addEventListener("abort", awaitStop, untilOver);
        worker.addEventListener("message", receive, untilOver);
        worker.addEventListener("error", crash, untilOver);
        worker.postMessage({ ...order, stop: stop?.sign });
      });
    } finally {
      over.abort();
      clearTimeout(timer);
      stop?.raise();
    }
  }
}

/** Not every browser tells. One that does not is taken for small if it has a touch screen. */
export const deviceGigabytes =
  (navigator as { deviceMemory?: number }).deviceMemory ??
  (matchMedia("(pointer: coarse)").matches ? 2 : 4);

export const threads = crossOriginIsolated ? navigator.hardwareConcurrency : 1;

export const searcher = new Client({
  threads,
  megabytes: 2047,
  tableMegabytes: Math.min(250, 64 * deviceGigabytes),
});
export const reader = new Client({ threads: 1, megabytes: 256, tableMegabytes: 0 });
