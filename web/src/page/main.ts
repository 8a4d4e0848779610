// Joins the parts of the page. Any change to the question starts a new search.
import type { Question } from "../protocol.ts";
import { Answer } from "./answer.ts";
import { AnswerView } from "./answer_view.ts";
import { CubeEntry } from "./cube_entry.ts";
import { Databases } from "./databases.ts";
import { byId, copy, debounced, onClick, sentenceOf, setText, ticketMachine } from "./dom.ts";
import { fillFormFromLink, form, linkTo, readForm, setField, updateShortcuts } from "./form.ts";
import { GoalPicker } from "./goal_picker.ts";
import { OwnSolution } from "./own_solution.ts";
import { searcher } from "./workers.ts";

let asked: { question: Question; answer: Answer } | undefined;
let running = new AbortController();
const nextTicket = ticketMachine();

const askSoon = debounced(() => void ask());
const cubeEntry = new CubeEntry(() => void ask());
const goalPicker = new GoalPicker(() => void ask());
const view = new AnswerView();
const ownSolution = new OwnSolution((solution) => {
  view.follow(solution);
});
const databases = new Databases(async () => {
  stop();
  await searcher.release();
});

let isUpdateDue = false;
/** A list may bring a thousand reports at once, so they are drawn together. */
function update(): void {
  if (isUpdateDue) return;
  isUpdateDue = true;
  setTimeout(() => {
    isUpdateDue = false;
    view.update();
    ownSolution.update();
  });
}

function setAsked(next: typeof asked): void {
  running.abort();
  asked = next;
  view.reset(next?.question ?? {}, next?.answer);
  ownSolution.reset(next?.question ?? {}, next?.answer);
}

/** Searches on from what is known. With `build`, a set of that size is built for the proof. */
async function search(build?: number): Promise<void> {
  if (!asked) return;
  const { question, answer } = asked;
  running.abort();
  const { signal } = (running = new AbortController());
  answer.phase = "searching";
  answer.activity = { text: "Searching" };
  update();
  try {
    const given = build === undefined ? { question } : { question, build };
    const outcome = await searcher.call("solve", given, {
      signal,
      onReport(report) {
        if (report.kind === "stored") void databases.refresh();
        answer.take(report);
        update();
      },
    });
    answer.conclude(outcome);
  } catch (error) {
    if (!signal.aborted) {
      answer.phase = "failed";
      setText("fault", sentenceOf(error));
    }
  }
  update();
  await databases.refresh();
}

function stop(): void {
  running.abort();
  if (asked?.answer.phase === "searching") asked.answer.phase = "stopped";
  update();
}

/** A painting that has blanks left is solved only on request. */
async function ask({ evenIfUnfinished = false } = {}): Promise<void> {
  askSoon.cancel();
  const isCurrent = nextTicket();
  running.abort();
  const question = readForm();
  const cube = await cubeEntry.show(question, isCurrent);
  if (!isCurrent()) return;
  // The search says what is wrong with a goal.
  goalPicker.show(question.goal ?? "", isCurrent, cube?.centres).catch(() => undefined);
  if (cube && cube.count > 1) {
    // From here on the question, and so its link, holds just the chosen cube.
    question.cube = cube.text;
    delete question.entry;
    delete question.column;
  }
  const isWanted = cube && (evenIfUnfinished || !cubeEntry.isUnfinished);
  setAsked(isWanted ? { question, answer: new Answer(question.metric) } : undefined);
  if (!cube) delete question.cube;
  history.replaceState(null, "", linkTo(question));
  await search();
}

async function drawScramble(): Promise<string> {
  // Two words make a seed of 53 bits, which is what a number holds exactly.
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const seed = (high >>> 11) * 2 ** 32 + low;
  return searcher.call("scramble", { metric: readForm().metric ?? "htm", seed });
}

form.addEventListener("input", ({ target }) => {
  if (target === byId("cube", HTMLElement)) setField("entry", "");
  updateShortcuts();
  if (target instanceof HTMLSelectElement) void ask();
  else askSoon();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void ask({ evenIfUnfinished: true });
  // On a phone the answer lies below the question.
  const answer = byId("answer", HTMLElement);
  const { top } = answer.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) answer.scrollIntoView({ behavior: "smooth" });
});
// Enter solves, as in a field of one line. Shift and Enter start a new line.
byId("cube", HTMLElement).addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  form.requestSubmit();
});
onClick("random", async () => {
  stop();
  const isCurrent = nextTicket();
  try {
    const scramble = await drawScramble();
    if (!isCurrent()) return;
    cubeEntry.setPainting(false);
    cubeEntry.replaceText(scramble);
  } catch (error) {
    setText("cube-fault", sentenceOf(error));
  }
});
onClick("stop", stop);
onClick("resume", () => search());
onClick("build", () => search(databases.chosenSize));
onClick("share", () => copy(linkTo(asked?.question ?? {}), "The link is copied."));
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") stop();
});
addEventListener("hashchange", () => {
  cubeEntry.setPainting(false);
  fillFormFromLink();
  void ask();
});

// Whatever was typed while the scripts were on their way is kept.
if (location.hash !== "") fillFormFromLink();
// Drawing a scramble builds the small tables that the first solution will need.
if (readForm().cube === undefined) drawScramble().catch(() => undefined);
void ask();
void databases.refresh();
goalPicker.offerNames().catch((error: unknown) => {
  setText("cube-fault", sentenceOf(error));
});
// Without a service worker the page works all the same, but not offline.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.register("service_worker.js").catch(() => undefined);
}
