import {
  buildSet,
  endsSolvedIn3d,
  expect,
  expectProved,
  hardCube,
  keepScreenshot,
  test,
  visit,
} from "./site.ts";

for (const isolated of [true, false]) {
  test.describe(isolated ? "on an isolated host" : "on a plain host", () => {
    test.use({ isolated });

    test("Stop keeps the best so far, and the databases", async ({ page, site }) => {
      await visit(page, site, { cube: hardCube });
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
      await buildSet(page, 32);
      await expect(page.locator("#activity")).toContainText(/solution of 1[67] moves/);
      await keepScreenshot(page, "proof");
      const workers = page.workers().filter((worker) => worker.url().endsWith("/worker.js"));
      expect(workers).toHaveLength(2);
      await page.getByRole("button", { name: "Stop" }).click();
      await expect(page.locator("#verdict")).toHaveText("Stopped: best so far");
      await expect.poll(() => endsSolvedIn3d(page)).toBe(true);

      await page.locator("#cube").fill("R U");
      await expectProved(page, "2 moves");
      // The search stopped of itself: no worker had to be ended.
      for (const worker of workers) expect(page.workers()).toContain(worker);
    });
  });
}

test.describe("after a first visit to a plain host", () => {
  test.use({ isolated: false, serviceWorkers: "allow" });

  test("the page works offline, on all cores", async ({ page, site, context }) => {
    await visit(page, site);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.reload();
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await page.getByRole("button", { name: "Random" }).click();
    await expect(page.locator("#headline")).toHaveText(/^[12]\d moves$/);
    await expect.poll(() => endsSolvedIn3d(page)).toBe(true);
  });
});
