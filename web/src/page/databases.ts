// The offer to build a set of databases, and the list of those that are stored.
import { setSizes } from "../protocol.ts";
import { byId, make, sentenceOf, setText } from "./dom.ts";
import { deviceGigabytes, reader, threads } from "./workers.ts";

/** A set takes at most an eighth of the device's memory. Past 500 MB it is slow to build. */
const usualSize = setSizes.find((size) => size <= Math.min(500, 128 * deviceGigabytes));

export class Databases {
  readonly #size = byId("set-size", HTMLSelectElement);
  readonly #onDelete: () => Promise<void>;

  constructor(onDelete: () => Promise<void>) {
    this.#onDelete = onDelete;
    for (const size of setSizes) {
      const label = `${size} MB${size === usualSize ? ", suits this device" : ""}`;
      this.#size.append(
        make("option", { value: String(size), selected: size === usualSize }, label),
      );
    }
    this.#size.addEventListener("input", () => {
      this.#describeOffer();
    });
    this.#describeOffer();
    byId("stored", HTMLElement).addEventListener("toggle", () => void this.refresh());
    setText(
      "cores",
      crossOriginIsolated
        ? `Searching on ${threads} ${threads === 1 ? "core" : "cores"}.`
        : "Searching on one core, because this page is not cross-origin isolated. " +
            "It usually is from the second visit on.",
    );
  }

  get chosenSize(): number {
    return Number(this.#size.value);
  }

  async refresh(): Promise<void> {
    const sets = await reader.call("listSets", {}).catch(() => []);
    const total = sets.reduce((sum, set) => sum + set.megabytes, 0);
    setText("stored-summary", sets.length === 0 ? "none" : `${total} MB`);
    byId("sets", HTMLElement).replaceChildren(
      ...sets.map((set) => {
        const name = `${set.metric}, ${set.megabytes} MB`;
        const button = make("button", { type: "button", ariaLabel: `Delete ${name}` }, "Delete");
        button.addEventListener("click", () => {
          setText("sets-fault", "");
          void reader
            .call("deleteSet", set)
            .then(this.#onDelete, (error: unknown) => {
              setText("sets-fault", sentenceOf(error));
            })
            .then(() => this.refresh());
        });
        return make("li", {}, name, button);
      }),
    );
  }

  #describeOffer(): void {
    const size = this.chosenSize;
    const time = size > 500 ? "takes several minutes" : "usually takes under a minute";
    setText(
      "offer-cost",
      `They are built here, once for each metric. That ${time}, and needs ${size} MB of memory ` +
        "and as much storage. A larger set proves faster.",
    );
  }
}
