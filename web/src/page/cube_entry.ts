// The cube: its text, its picture, and painting it. A painting is text too, so it is read, linked
// and undone like any other cube.
import type { Question, ShownCube } from "../protocol.ts";
import { byId, make, onClick, sentenceOf, setShown, setText } from "./dom.ts";
import { readForm, setField } from "./form.ts";
import { blank, colourNames, StickerGrid, unpainted, withSticker } from "./stickers.ts";
import { reader } from "./workers.ts";

const longestText = 1_000_000;
const paintingPattern = /^[-WRGYOB]{54}$/;

export class CubeEntry {
  readonly #net = byId("cube-net", HTMLElement);
  readonly #grid = new StickerGrid(this.#net, (sticker) => {
    this.#paint(sticker, this.#brush);
  });
  readonly #earlierTexts: string[] = [];
  readonly #onChange: () => void;
  #brush = "W";
  #isPainting = false;
  #shown: ShownCube | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#addBrushes();
    this.setPainting(false);
    this.#draw(unpainted);
    onClick("paint", () => {
      this.setPainting(!this.#isPainting);
      const text = readForm().cube ?? "";
      const isPainted = paintingPattern.test(text) && text === this.#shown?.painting;
      // An impossible cube is kept, to be mended. Any other makes way for the real one.
      const faulty = this.#shown?.fault === undefined ? undefined : this.#shown.painting;
      if (this.#isPainting && !isPainted) this.replaceText(faulty ?? unpainted);
    });
    onClick("clear", () => {
      this.replaceText(unpainted);
    });
    onClick("undo", () => {
      this.#undo();
    });
    this.#net.addEventListener("keydown", (event) => {
      this.#paintByKey(event);
    });
  }

  /** Whether the visitor is painting, and has stickers left to paint. */
  get isUnfinished(): boolean {
    return this.#isPainting && (readForm().cube ?? "").includes(blank);
  }

  setPainting(isPainting: boolean): void {
    this.#isPainting = isPainting;
    this.#net.className = isPainting ? "faces" : "net";
    this.#net.inert = !isPainting;
    byId("paint", HTMLElement).ariaPressed = String(isPainting);
    setShown("painting", isPainting);
  }

  replaceText(text: string): void {
    this.#earlierTexts.push(readForm().cube ?? "");
    this.#setText(text);
  }

  /** Draws the question's cube, or says what is wrong with it. Gives it if it can be solved. */
  async show(question: Question, isCurrent: () => boolean): Promise<ShownCube | undefined> {
    const shown = await this.#read(question);
    if (!isCurrent()) return undefined;
    this.#shown = shown;
    const text = question.cube ?? "";
    const painted = this.#isPainting && paintingPattern.test(text) ? text : undefined;
    this.#draw(painted ?? shown?.stickers ?? unpainted, shown?.suspects);
    setText("cube-fault", shown?.fault ?? "");
    byId("cube", HTMLElement).ariaInvalid = String(shown?.fault !== undefined);
    const count = shown?.count ?? 0;
    setShown("entries", count > 1);
    setText("entry-count", `of ${count}`);
    const entry = byId("entry", HTMLInputElement);
    entry.max = String(count);
    if (count > 1 && entry.value === "") entry.value = "1";
    const left = text.split(blank).length - 1;
    setText(
      "paint-count",
      left === 0 ? "All are painted." : `${left} left. Solve now, and they may end up anywhere.`,
    );
    return shown?.fault === undefined ? shown : undefined;
  }

  async #read(question: Question): Promise<ShownCube | undefined> {
    if (question.cube === undefined) return undefined;
    const refused = (fault: string) => ({ count: 0, text: "", suspects: [], fault });
    if (question.cube.length > longestText) return refused("This is over a million characters.");
    try {
      const shown = await reader.call("showCube", { question });
      return shown.fault === undefined ? shown : { ...shown, fault: sentenceOf(shown.fault) };
    } catch (error) {
      return refused(sentenceOf(error));
    }
  }

  #draw(stickers: string, suspects: number[] = []): void {
    this.#grid.show((i) => ({ colour: stickers.charAt(i), isSuspect: suspects.includes(i) }));
  }

  #addBrushes(): void {
    for (const [colour, name] of Object.entries({ ...colourNames, [blank]: "blank" })) {
      const choice = make("input", { type: "radio", name: "brush", ariaLabel: name });
      choice.checked = colour === this.#brush;
      choice.addEventListener("input", (event) => {
        event.stopPropagation(); // The question has not changed.
        this.#brush = colour;
      });
      const className = `brush colour-${colour === blank ? "blank" : colour}`;
      const label = make(
        "label",
        { className, title: name },
        choice,
        colour === blank ? "–" : colour,
      );
      byId("brushes", HTMLElement).append(label);
    }
  }

  #setText(text: string): void {
    setField("cube", text);
    setField("entry", "");
    // What is painted or drawn at random is in the usual order, and in no table.
    setField("facelet-order", "");
    setField("column", "");
    byId("undo", HTMLButtonElement).disabled = this.#earlierTexts.length === 0;
    this.#onChange();
  }

  #undo(): void {
    const text = this.#earlierTexts.pop();
    if (text !== undefined) this.#setText(text);
  }

  #paint(sticker: number, colour: string): void {
    const text = readForm().cube ?? "";
    const before = paintingPattern.test(text) ? text : (this.#shown?.painting ?? unpainted);
    const after = withSticker(before, sticker, colour);
    this.#draw(after);
    if (after !== text) this.replaceText(after);
  }

  #paintByKey(event: KeyboardEvent): void {
    const key = event.key.toUpperCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && key === "Z") {
      this.#undo();
    } else if (!isCommand && !event.altKey && (key === blank || key in colourNames)) {
      const sticker = this.#grid.takeFocused();
      if (sticker !== undefined) this.#paint(sticker, key);
    } else {
      return;
    }
    event.preventDefault();
  }
}
