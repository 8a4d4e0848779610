// The 54 stickers, face by face as URFDLB. The style sheet lays the faces out.
import { make } from "./dom.ts";

export const colourNames: Record<string, string> = {
  W: "white",
  R: "red",
  G: "green",
  Y: "yellow",
  O: "orange",
  B: "blue",
};

export const blank = "-";

/** In the order in which they are painted, with the number of each one's first sticker. */
const faces = [
  { name: "front", first: 18, facing: "G", above: "W" },
  { name: "right", first: 9, facing: "R", above: "W" },
  { name: "back", first: 45, facing: "B", above: "W" },
  { name: "left", first: 36, facing: "O", above: "W" },
  { name: "top", first: 0, facing: "W", above: "B" },
  { name: "bottom", first: 27, facing: "Y", above: "G" },
];
const places = ["top", "middle", "bottom"].flatMap((row) =>
  ["left", "centre", "right"].map((column) => `${row} ${column}`),
);
const arrowSteps: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -3,
  ArrowDown: 3,
};

export interface Look {
  /** One of WRGYOB, a blank, or any other symbol of a mask. */
  colour: string;
  isSuspect?: boolean;
}

interface Cell {
  button: HTMLButtonElement;
  sticker: number;
  place: string;
  isCentre: boolean;
}

/** It is one stop for the Tab key, and the arrows move within it. Centres cannot be picked. */
export class StickerGrid {
  readonly #cells: Cell[] = [];

  constructor(container: HTMLElement, onPick: (sticker: number) => void) {
    for (const [number, { name, first, facing, above }] of faces.entries()) {
      const grid = make("div", { className: "grid" });
      for (const [i, place] of places.entries()) {
        const button = make("button", { type: "button", className: "sticker", tabIndex: -1 });
        const cell = {
          button,
          sticker: first + i,
          place: `${name} face, ${place}`,
          isCentre: i === 4,
        };
        button.ariaDisabled = String(cell.isCentre);
        button.addEventListener("click", () => {
          this.#focus(cell);
          if (!cell.isCentre) onPick(cell.sticker);
        });
        this.#cells.push(cell);
        grid.append(button);
      }
      const guide = make(
        "p",
        { className: "guide" },
        make("b", {}, `${number + 1}. Face the ${colourNames[facing]} centre,`),
        ` ${colourNames[above]} on top`,
      );
      const edge = make("div", { className: `above colour-${above}` });
      container.append(make("div", { className: `face ${name}` }, guide, edge, grid));
    }
    container.querySelector("button")?.setAttribute("tabindex", "0");
    container.addEventListener("keydown", (event) => {
      const step = arrowSteps[event.key];
      if (step === undefined) return;
      event.preventDefault();
      this.#focus(this.#cells[this.#focusedPlace() + step]);
    });
  }

  show(lookOf: (sticker: number) => Look): void {
    for (const { button, sticker, place } of this.#cells) {
      const { colour, isSuspect = false } = lookOf(sticker);
      const name = colour === blank ? "blank" : (colourNames[colour] ?? `any of kind ${colour}`);
      const shade = colour === blank ? "blank" : colour in colourNames ? colour : "any";
      button.className = `sticker colour-${shade}${isSuspect ? " suspect" : ""}`;
      button.textContent = colour === blank ? "" : colour;
      button.ariaLabel = `${place}: ${name}${isSuspect ? ", probably wrong" : ""}`;
    }
  }

  /** Gives the sticker that has the focus, unless it is a centre, and moves on to the next. */
  takeFocused(): number | undefined {
    const place = this.#focusedPlace();
    const cell = this.#cells[place];
    this.#focus(this.#cells.slice(place + 1).find((next) => !next.isCentre));
    return cell?.isCentre ? undefined : cell?.sticker;
  }

  #focusedPlace(): number {
    return this.#cells.findIndex(({ button }) => button.tabIndex === 0);
  }

  #focus(cell: Cell | undefined): void {
    if (!cell) return;
    for (const { button } of this.#cells) button.tabIndex = button === cell.button ? 0 : -1;
    cell.button.focus();
  }
}

export function withSticker(stickers: string, sticker: number, symbol: string): string {
  return stickers.slice(0, sticker) + symbol + stickers.slice(sticker + 1);
}

/** The colour letters, in the order of the faces URFDLB. */
export const faceColours = Object.keys(colourNames);

/** A cube of which only the centres are painted. */
export const unpainted = faceColours.map((colour) => `----${colour}----`).join("");
