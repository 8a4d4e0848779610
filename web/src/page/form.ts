// The question, as the form holds it and as a link does.
import { type Question, questionFields } from "../protocol.ts";
import { byId, make } from "./dom.ts";

type Field = keyof Question;
type Control = HTMLInputElement | HTMLTextAreaElement;

export const form = byId("question", HTMLFormElement);

const controlOf = (field: Field) => form.elements.namedItem(field) as Control;
const isCheckbox = (control: Control): control is HTMLInputElement => control.type === "checkbox";

/** Each of these lists offers the common values of a field, which "More options" holds in full. */
const shortcuts = [...form.querySelectorAll<HTMLSelectElement>("select[data-for]")];

export function readForm(): Question {
  const question: Question = {};
  for (const field of questionFields) {
    const control = controlOf(field);
    const value = isCheckbox(control) && !control.checked ? "" : control.value;
    if (value.trim() !== "") question[field] = value;
  }
  return question;
}

export function setField(field: Field, value: string): void {
  const control = controlOf(field);
  if (isCheckbox(control)) control.checked = value !== "";
  else control.value = value;
  updateShortcuts();
}

/** A value that a list lacks is shown in an option of its own. */
export function updateShortcuts(): void {
  for (const list of shortcuts) {
    const { value } = controlOf(list.dataset.for as Field);
    list.querySelector(".other")?.remove();
    if (![...list.options].some((option) => option.value === value)) {
      const label = value.length > 30 ? "Your own" : value;
      list.append(make("option", { className: "other", value }, label));
    }
    list.value = value;
  }
  // An option that is out of sight must not shape the answer unnoticed.
  const { moves, after, column, "facelet-order": order } = readForm();
  const hidden = Object.entries({ moves, after, column, order }).filter(([, value]) => value);
  byId("more-summary", HTMLElement).textContent = hidden
    .map(([name, value]) => `${name}: ${value ?? ""}`)
    .join(", ");
}

for (const list of shortcuts) {
  list.addEventListener("input", () => {
    setField(list.dataset.for as Field, list.value);
  });
}

/** The question follows the `#`, so a browser never sends it to the host. */
export function linkTo(question: Question): string {
  const address = new URL(location.href);
  address.hash = new URLSearchParams(question).toString();
  return address.href;
}

export function fillFormFromLink(): void {
  const values = new URLSearchParams(location.hash.slice(1));
  for (const field of questionFields) {
    // A field of one line would drop the line breaks of a net, and run its rows together.
    const value = values.get(field) ?? "";
    setField(field, field === "cube" ? value : value.replaceAll("\n", " "));
  }
}
