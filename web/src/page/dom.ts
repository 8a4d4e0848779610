// Small helpers over the document. Text only ever enters it as text.

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

/** Leaves text that is already there alone, so that a screen reader does not repeat it. */
export function setText(id: string, text: string): void {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

export function setShown(id: string, isShown: boolean): void {
  byId(id, HTMLElement).hidden = !isShown;
}

/** The core's messages start in lower case, as a command line's do. */
export function sentenceOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/^[a-z](?=[a-z ])/, (letter) => letter.toUpperCase());
}

/** Runs the action once the calls have paused for a moment. */
export function debounced(action: () => void): { (): void; cancel(): void } {
  let timer: number | undefined;
  const cancel = () => {
    clearTimeout(timer);
  };
  const call = () => {
    cancel();
    timer = setTimeout(action, 300);
  };
  return Object.assign(call, { cancel });
}

/** Gives out tickets, of which only the newest is valid: replies to older requests are dropped. */
export function ticketMachine(): () => () => boolean {
  let newest = 0;
  return () => {
    const ticket = ++newest;
    return () => ticket === newest;
  };
}

/** The browser may refuse the clipboard; the text is then shown, to be copied by hand. */
export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    setText("copied", confirmation);
  } catch {
    setText("copied", `Copy this: ${text}`);
  }
}
