// Checks a solution of the visitor's own against the question, and against what the search knows.
import type { Question, Solution } from "../protocol.ts";
import type { Answer } from "./answer.ts";
import { byId, debounced, onClick, sentenceOf, setShown, setText, ticketMachine } from "./dom.ts";
import { reader } from "./workers.ts";

export class OwnSolution {
  readonly #text = byId("own", HTMLTextAreaElement);
  readonly #niss = byId("niss", HTMLInputElement);
  readonly #nextTicket = ticketMachine();
  #asked: { question: Question; answer: Answer } | undefined;
  #solution: Solution | undefined;

  constructor(onFollow: (solution: Solution | undefined) => void) {
    byId("check", HTMLElement).addEventListener(
      "input",
      debounced(() => void this.#check()),
    );
    onClick("follow-own", () => {
      onFollow(this.#solution);
    });
  }

  reset(question: Question, answer?: Answer): void {
    this.#asked = answer && { question, answer };
    void this.#check();
  }

  /** The verdict sharpens as the search goes on. */
  update(): void {
    setShown("follow-own", this.#solution !== undefined);
    if (this.#solution && this.#asked) {
      setText("own-verdict", this.#asked.answer.judge(this.#solution));
    }
  }

  async #check(): Promise<void> {
    const isCurrent = this.#nextTicket();
    this.#solution = undefined;
    setText("own-verdict", "");
    this.update();
    if (!this.#asked || this.#text.value.trim() === "") return;
    const { question } = this.#asked;
    const given = { question, solution: this.#text.value, niss: this.#niss.checked };
    const found = await reader.call("check", given).catch(sentenceOf);
    if (!isCurrent()) return;
    if (found === null) {
      setText("own-verdict", "✗ That does not reach the goal, or has a move that is not allowed.");
    } else if (typeof found === "string") {
      setText("own-verdict", `✗ ${found}`);
    } else {
      this.#solution = found;
      this.update();
    }
  }
}
