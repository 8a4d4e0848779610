// What the tests share: a host for the page, and a visitor's usual steps.
import { test as base, expect, type Page } from "@playwright/test";
import type {} from "cubing/twisty";

import type { Question } from "../src/protocol.ts";
import { serve } from "../tools/server.ts";

export { expect };

/** The first of Richard Korf's ten random cubes of 1997, which takes 16 moves. */
export const korf = "DFUUUUFFFRBRLRLLFDUUDLFDRBFBLUDDDBRLLRRRLULBDBRFFBDBBU";
/** His fifth, which takes 18. With a small set, its proof outlasts any test. */
export const hardCube = "LBBDUBRRBLUURRLLUBFUDFFBFRFRDULDFBFRFFUBLLLDDRLDUBDDRU";

export const test = base.extend<{ isolated: boolean; site: string }>({
  isolated: [true, { option: true }],
  // It would make every later visit isolated, and hide requests from the tests.
  serviceWorkers: "block",
  // Every test finds the page under a sub-path, and fails if it throws or asks another host.
  site: async ({ context, isolated }, use) => {
    const { server, address } = await serve({ path: "/some/where/", isolated });
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url().replace(/^blob:/, "");
      if (!url.startsWith(new URL(address).origin) && !url.startsWith("data:")) faults.push(url);
    });
    await use(address);
    server.close().closeAllConnections();
    expect(faults).toEqual([]);
  },
});

export async function visit(page: Page, site: string, question: Question = {}): Promise<void> {
  await page.goto(`${site}#${new URLSearchParams(question).toString()}`);
}

export async function expectProved(page: Page, length: string): Promise<void> {
  await expect(page.getByRole("status").first()).toHaveText(`${length} ✓ Proved shortest`);
}

export async function buildSet(page: Page, megabytes: number): Promise<void> {
  await page.getByLabel("Size of the databases").selectOption(String(megabytes));
  await page.getByRole("button", { name: "Build and prove" }).click();
}

/** Runs a script in each of the page's workers before their own, to change what they find. */
export async function prepareWorkers(page: Page, script: string): Promise<void> {
  await page.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}

/** Whether the 3D cube's own model, which knows nothing of the solver, ends up solved. */
export async function endsSolvedIn3d(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const model = document.querySelector("twisty-player")?.experimentalModel;
    if (!model) return false;
    const [setup, { alg }] = await Promise.all([model.setupTransformation.get(), model.alg.get()]);
    const options = { ignorePuzzleOrientation: true, ignoreCenterOrientation: true };
    return setup?.applyAlg(alg).toKPattern().experimentalIsSolved(options) ?? false;
  });
}

/** Where the edges and the corners that are not greyed out end up, in Reid's order. */
export async function colouredPlacesIn3d(page: Page): Promise<number[][]> {
  return page.evaluate(async () => {
    const model = document.querySelector("twisty-player")?.experimentalModel;
    if (!model) return [];
    const [setup, { alg }] = await Promise.all([model.setupTransformation.get(), model.alg.get()]);
    const { orbits } = await model.twistySceneModel.stickeringMask.get();
    return ["EDGES", "CORNERS"].map((orbit) =>
      (setup?.applyAlg(alg).transformationData[orbit]?.permutation ?? []).flatMap((piece, place) =>
        orbits[orbit]?.pieces[piece]?.facelets.includes("regular") ? [place] : [],
      ),
    );
  });
}

export async function keepScreenshot(page: Page, name: string): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  await page.evaluate(() => {
    scrollTo(0, 0);
  });
  const path = `test-results/${name}-${test.info().project.name}.png`;
  await page.screenshot({ path, fullPage: true, scale: "css" });
}
