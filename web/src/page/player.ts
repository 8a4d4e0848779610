// Follows a solution on the 3D cube of cubing.js, and marks the move that has been reached.
import type {
  ExperimentalLeafIndex,
  ExperimentalMillisecondTimestamp,
  TwistyPlayer,
} from "cubing/twisty";

import type { Question, Solution } from "../protocol.ts";
import { byId, make, onClick, setText, ticketMachine } from "./dom.ts";
import { colourNames } from "./stickers.ts";
import { reader } from "./workers.ts";

/** cubing.js does not export the enumerations in these. */
type PlayOptions = Parameters<TwistyPlayer["controller"]["animationController"]["play"]>[0];

function hasWebGl(): boolean {
  return document.createElement("canvas").getContext("webgl2") !== null;
}

export class Player {
  readonly #moves = byId("moves", HTMLElement);
  readonly #nextTicket = ticketMachine();
  #twisty: Promise<TwistyPlayer> | undefined;
  #made = 0;

  constructor() {
    const control = (id: string, action: (twisty: TwistyPlayer) => void) => {
      onClick(id, () => this.#twisty?.then(action));
    };
    control("to-start", (twisty) => {
      twisty.jumpToStart({ flash: false });
    });
    control("play", (twisty) => {
      twisty.togglePlay();
    });
    onClick("step-back", () => this.#step(-1));
    onClick("step-on", () => this.#step(1));
    byId("result", HTMLElement).addEventListener("keydown", ({ key, target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      if (key === "ArrowLeft") void this.#step(-1);
      if (key === "ArrowRight") void this.#step(1);
    });
  }

  /** Whether the visitor is part of the way through the solution. */
  get isFollowed(): boolean {
    return this.#made > 0 && this.#made < this.#moves.querySelectorAll("button").length;
  }

  clear(): void {
    this.#nextTicket();
    this.#made = 0;
    this.#moves.replaceChildren();
    setText("hold", "");
    void this.#twisty?.then((twisty) => {
      twisty.pause();
    });
  }

  async show(question: Question, solution: Solution): Promise<void> {
    const isCurrent = this.#nextTicket();
    this.#made = 0;
    this.#moves.replaceChildren(
      ...solution.moves.flatMap(({ name, free }, i) => {
        const label = free ? `(${name})` : name;
        const button = make("button", { type: "button", tabIndex: -1 }, label);
        button.classList.toggle("free", free);
        button.addEventListener("click", () => void this.#jumpTo(i + 1));
        return [button, " "];
      }),
    );
    const scene = await reader.call("showScene", { question, solution: solution.text });
    if (!isCurrent()) return;
    const [top, front] = [colourNames[scene.top], colourNames[scene.front]];
    setText("hold", `Start with ${top} on top and ${front} in front.`);

    const twisty = await (this.#twisty ??= this.#load());
    const { KTransformation } = await import("cubing/kpuzzle");
    const puzzle = await twisty.experimentalModel.kpuzzle.get();
    if (!isCurrent()) return;
    twisty.experimentalModel.setupTransformation.set(new KTransformation(puzzle, scene.setup));
    twisty.experimentalStickeringMaskOrbits = { orbits: scene.mask };
    twisty.alg = solution.moves.map(({ name }) => name).join(" ");
    twisty.jumpToStart({ flash: false });
  }

  /** The library is large, so it is loaded only once there is a solution to show. */
  async #load(): Promise<TwistyPlayer> {
    const { TwistyPlayer } = await import("cubing/twisty");
    const twisty = new TwistyPlayer({
      puzzle: "3x3x3",
      visualization: hasWebGl() ? "3D" : "2D",
      background: "none",
      controlPanel: "none",
      hintFacelets: "floating",
      tempoScale: 1.5,
    });
    twisty.experimentalModel.currentLeavesSimplified.addFreshListener((leaves) => {
      this.#mark(leaves.patternIndex + leaves.movesFinishing.length);
    });
    twisty.experimentalModel.playingInfo.addFreshListener(({ playing, untilBoundary }) => {
      setText("play", playing && (untilBoundary as string) !== "move" ? "Pause" : "Play");
    });
    byId("cube-3d", HTMLElement).append(twisty);
    return twisty;
  }

  #mark(made: number): void {
    this.#made = made;
    for (const [i, button] of this.#moves.querySelectorAll("button").entries()) {
      button.classList.toggle("made", i < made);
      button.ariaCurrent = i === made - 1 ? "step" : null;
    }
  }

  async #step(direction: 1 | -1): Promise<void> {
    const twisty = await this.#twisty;
    const oneMove = {
      direction,
      untilBoundary: "move",
      autoSkipToOtherEndIfStartingAtBoundary: false,
    };
    twisty?.controller.animationController.play(oneMove as unknown as PlayOptions);
  }

  async #jumpTo(made: number): Promise<void> {
    const twisty = await this.#twisty;
    if (!twisty) return;
    const indexer = await twisty.experimentalModel.indexer.get();
    const last = (made - 1) as ExperimentalLeafIndex;
    const end = indexer.indexToMoveStartTimestamp(last) + indexer.moveDuration(last);
    twisty.pause();
    twisty.timestamp = end as ExperimentalMillisecondTimestamp;
  }
}
