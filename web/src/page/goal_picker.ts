// The goal: one of those that have names, or a mask that is made by greying out stickers.
import { byId, make, onClick } from "./dom.ts";
import { setField, updateShortcuts } from "./form.ts";
import { blank, faceColours, StickerGrid, withSticker } from "./stickers.ts";
import { reader } from "./workers.ts";

export class GoalPicker {
  readonly #grid: StickerGrid;
  #mask = "";
  #solved = "";

  constructor(onChange: () => void) {
    const setMask = (mask: string) => {
      this.#mask = mask;
      setField("goal", mask === this.#solved ? "" : mask);
      onChange();
    };
    this.#grid = new StickerGrid(byId("goal-net", HTMLElement), (sticker) => {
      const symbol = this.#mask[sticker] === blank ? this.#solved.charAt(sticker) : blank;
      setMask(withSticker(this.#mask, sticker, symbol));
    });
    onClick("goal-none", () => {
      setMask(this.#solved.replace(/(.{4})(.)(.{4})/g, "----$2----"));
    });
    onClick("goal-all", () => {
      setMask(this.#solved);
    });
  }

  async offerNames(): Promise<void> {
    for (const { name, meaning } of await reader.call("listGoals", {})) {
      byId("goal-list", HTMLElement).append(make("option", { value: name }, `${name}: ${meaning}`));
    }
    updateShortcuts();
  }

  /** Rejects if the text is no goal. The letter of a face is drawn in its centre's colour. */
  async show(goal: string, isCurrent: () => boolean, centres = faceColours.join("")) {
    const { mask, solved } = await reader.call("showGoal", { goal });
    if (!isCurrent()) return;
    this.#mask = mask;
    this.#solved = solved;
    const faceLetters = solved.replace(/(.)\1*/g, "$1");
    this.#grid.show((i) => {
      const symbol = mask.charAt(i);
      return { colour: centres[faceLetters.indexOf(symbol)] ?? symbol };
    });
  }
}
