import type { Page } from "@playwright/test";

import {
  buildSet,
  expect,
  expectProved,
  hardCube,
  keepScreenshot,
  korf,
  prepareWorkers,
  test,
  visit,
} from "./site.ts";

const stored = (page: Page) => page.locator("#stored-summary");

async function flipStoredBit(page: Page, folder: string): Promise<void> {
  await page.evaluate(async (name) => {
    const sets = await (await navigator.storage.getDirectory()).getDirectoryHandle("cubestar");
    const file = await (await sets.getDirectoryHandle(name)).getFileHandle("data");
    const position = 20_000_000;
    const byte = new Uint8Array(
      await (await file.getFile()).slice(position, position + 1).arrayBuffer(),
    );
    const stream = await file.createWritable({ keepExistingData: true });
    await stream.write({ type: "write", position, data: byte.map((value) => value ^ 1) });
    await stream.close();
  }, folder);
}

test("a set is built on request, kept, checked and deleted", async ({ page, site }) => {
  await visit(page, site, { cube: korf });
  await expect(page.locator("#verdict")).toHaveText("Not yet proved shortest");
  await expect(page.locator("#offer")).toBeVisible();
  await expect(stored(page)).toHaveText("none");
  await keepScreenshot(page, "offer");
  await buildSet(page, 32);
  await expectProved(page, "16 moves");
  await expect(stored(page)).toHaveText("32 MB");
  await page.reload();
  await expectProved(page, "16 moves");

  await flipStoredBit(page, "htm-32M");
  await page.reload();
  await expect(page.locator("#notices")).toContainText("damaged");
  await expect(stored(page)).toHaveText("none");
  await buildSet(page, 32);
  await expect(stored(page)).toHaveText("32 MB");

  await stored(page).click();
  await page.getByRole("button", { name: "Delete htm, 32 MB" }).click();
  await expect(stored(page)).toHaveText("none");
  await visit(page, site, { cube: hardCube });
  await expect(page.locator("#offer")).toBeVisible();
});

test("a second tab waits for a build, and takes over if that tab goes", async ({
  page,
  site,
  context,
}) => {
  // The first tab hangs with its data written and its checksum not, so it surely holds the lock.
  const first = await context.newPage();
  await prepareWorkers(
    first,
    `FileSystemSyncAccessHandle.prototype.flush =
       () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)`,
  );
  await visit(first, site, { cube: korf });
  await buildSet(first, 32);
  await expect(first.locator("#activity")).toContainText("Saving");
  await visit(page, site, { cube: korf });
  await buildSet(page, 32);
  await expect(page.locator("#activity")).toContainText("Waiting for another tab");
  await first.close();
  await expect(stored(page)).toHaveText("32 MB");
  await expect(page.locator("#notices")).toBeEmpty();
});

test("with little memory and no storage, a smaller set serves the visit", async ({
  page,
  site,
}) => {
  await prepareWorkers(
    page,
    `navigator.storage.getDirectory = () => Promise.reject(new DOMException("no storage"));
     WebAssembly.Memory = class extends WebAssembly.Memory {
       constructor(sizes) {
         if (sizes.maximum > 200 * 16) throw new RangeError("no memory");
         super(sizes);
       }
     }`,
  );
  await visit(page, site, { cube: korf });
  await buildSet(page, 500);
  await expectProved(page, "16 moves");
  await expect(page.locator("#notices")).toContainText("too little memory for the 500 MB set");
  await expect(page.locator("#notices")).toContainText("only for this visit");
});
