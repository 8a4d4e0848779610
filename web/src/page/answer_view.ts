// Draws the answer: the verdict, the proof's progress, the list, and the solution that is followed.
import type { Question, Solution } from "../protocol.ts";
import type { Answer } from "./answer.ts";
import { byId, copy, make, onClick, sentenceOf, setShown, setText } from "./dom.ts";
import { Player } from "./player.ts";

export class AnswerView {
  readonly #player = new Player();
  readonly #list = byId("list", HTMLElement);
  #question: Question = {};
  #answer: Answer | undefined;
  #followed: Solution | undefined;
  #isPicked = false;

  constructor() {
    onClick("copy", () => copy(this.#followed?.text ?? "", "The solution is copied."));
    onClick("copy-list", () =>
      copy(this.#answer?.list.map(({ text }) => text).join("\n") ?? "", "The list is copied."),
    );
    onClick("show-better", () => {
      this.follow(this.#answer?.best, false);
    });
  }

  /** Starts on another question, or on none. */
  reset(question: Question, answer?: Answer): void {
    this.#question = question;
    this.#answer = answer;
    this.#followed = undefined;
    this.#isPicked = false;
    this.#player.clear();
    this.#list.replaceChildren();
    setText("copied", "");
    setText("fault", "");
    this.update();
  }

  /** A solution that the visitor has picked stays until another is. */
  follow(solution: Solution | undefined, isPicked = true): void {
    if (!solution) return;
    this.#followed = solution;
    this.#isPicked = isPicked;
    this.#player.show(this.#question, solution).catch((error: unknown) => {
      setText("hold", `The cube cannot be shown. ${sentenceOf(error)}`);
    });
    this.update();
  }

  update(): void {
    const answer = this.#answer;
    byId("answer", HTMLElement).dataset.phase = answer?.phase ?? "idle";
    setShown("welcome", !answer);
    setShown("result", answer !== undefined);
    if (!answer) return;
    const { best, phase, activity } = answer;
    // Someone who is turning a real cube along with it must not have the solution changed.
    if (best && best !== this.#followed && !this.#isPicked && !this.#player.isFollowed) {
      this.follow(best, false);
      return;
    }
    setText("headline", answer.headline(this.#followed));
    setText("verdict", answer.verdict(this.#followed));
    byId("verdict", HTMLElement).classList.toggle("proved", answer.isShortest(this.#followed));
    setText("detail", answer.detail);
    setText("notices", [...answer.notices].join(" "));
    setShown("follow", this.#followed !== undefined);
    const isBeaten = (best?.length ?? Infinity) < (this.#followed?.length ?? 0);
    setShown("show-better", isBeaten && answer.list.length === 0);
    setShown("offer", phase === "lacksDatabases");
    setShown("resume", phase === "stopped");
    setShown("working", phase === "searching");
    setText("activity", activity.text);
    const bar = byId("bar", HTMLProgressElement);
    if (activity.fraction === undefined) bar.removeAttribute("value");
    else bar.value = activity.fraction;
    this.#updateList(answer);
  }

  #updateList({ list, phase, isListComplete }: Answer): void {
    setShown("listing", list.length > 0);
    const isWhole = phase === "finished" && isListComplete;
    const count = `${list.length} solution${list.length === 1 ? "" : "s"}`;
    setText("list-count", isWhole ? count : `The first ${count}`);
    for (const solution of list.slice(this.#list.childElementCount)) {
      const length = make("span", { className: "length" }, String(solution.length));
      const button = make("button", { type: "button" }, make("span", {}, solution.text), length);
      button.addEventListener("click", () => {
        this.follow(solution);
      });
      this.#list.append(make("li", {}, button));
    }
    for (const [i, button] of this.#list.querySelectorAll("button").entries()) {
      button.ariaCurrent = String(list[i]?.text === this.#followed?.text);
    }
  }
}
