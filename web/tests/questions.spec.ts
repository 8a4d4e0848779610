import {
  colouredPlacesIn3d,
  endsSolvedIn3d,
  expect,
  expectProved,
  keepScreenshot,
  test,
  visit,
} from "./site.ts";

test("a scramble is solved, followed, checked and shared @both", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await visit(page, site);
  await page.locator("#cube").fill("1. R U F' D2 L  // from a timer");
  await expectProved(page, "5 moves");
  await expect(page.locator("#moves")).toHaveText("L' D2 F U' R'");
  await expect.poll(() => endsSolvedIn3d(page)).toBe(true);

  await page.getByRole("button", { name: "Next" }).click();
  await expect(page.locator("#moves [aria-current]")).toHaveText("L'");
  await page.getByRole("button", { name: "U'", exact: true }).click();
  await expect(page.locator("#moves [aria-current]")).toHaveText("U'");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#moves [aria-current]")).toHaveText("F");

  await page.getByText("Check your own solution").click();
  const verdicts = {
    "L' D D F U' R'": "solves it in 6 moves. The shortest takes 5.",
    "L' D2 F U'": "does not reach the goal",
    "L' D2 F U' R'": "nothing is shorter",
  };
  for (const [solution, verdict] of Object.entries(verdicts)) {
    await page.getByLabel("Your solution").fill(solution);
    await expect(page.locator("#own-verdict")).toContainText(verdict);
  }

  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await expect.poll(clipboard).toBe("L' D2 F U' R'");
  await page.getByRole("combobox", { name: "Metric" }).selectOption("qtm");
  await expectProved(page, "6 moves");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(clipboard).toContain("metric=qtm");
  const link = await clipboard();
  await page.goto("about:blank");
  await page.goto(link);
  await expectProved(page, "6 moves");
});

test("the examples are answered with no databases @both", async ({ page, site }) => {
  await visit(page, site);
  await keepScreenshot(page, "welcome");
  await page.getByRole("link", { name: "xcrosses" }).click();
  await expect(page.locator("#list-count")).toHaveText("5 solutions");
  await expect(page.locator("#hold")).toContainText("yellow on top and green in front");
  await expect(page.locator("twisty-player")).toBeVisible();
  await keepScreenshot(page, "xcross");
  await page.locator("#list button").last().click();
  await expect(page.getByRole("status").first()).toHaveText("8 moves The shortest takes 7");
  // The pieces in colour end up as the four edges of the D face and the pair at FR.
  await expect.poll(() => colouredPlacesIn3d(page)).toEqual([[4, 5, 6, 7, 8], [4]]);

  await visit(page, site);
  await page.getByRole("link", { name: "T perm" }).click();
  await expectProved(page, "10 moves");
  await visit(page, site);
  await page.getByRole("link", { name: "H perm" }).click();
  await expectProved(page, "7 moves");
  await expect.poll(() => endsSolvedIn3d(page)).toBe(true);
});

test("each part of a question reaches the solver", async ({ page, site }) => {
  await visit(page, site, { cube: "U R U2", before: "U", after: "U" });
  await expectProved(page, "1 move");
  await expect(page.locator("#moves")).toHaveText("(U2) R' (U')");
  await visit(page, site, { cube: "R U2 F", metric: "htm:2,3" });
  await expectProved(page, "7 units");
  await visit(page, site, { cube: "F", moves: "R U" });
  await expect(page.locator("#headline")).toHaveText("No solution");
  await visit(page, site, { cube: "R2 L2 U2 D2 F2 B2", list: "all" });
  await expect(page.locator("#list button").first()).toContainText("U2 D2");
  await visit(page, site, { cube: "R", goal: "no such goal" });
  await expect(page.locator("#fault")).toContainText("Goal:");

  // Rotations and wide turns move the centres, and the 3D cube must follow.
  await visit(page, site, { cube: "x r U f y'", over: "z2" });
  await expectProved(page, "3 moves");
  await expect.poll(() => endsSolvedIn3d(page)).toBe(true);
});

test("a table of cubes is read one cube at a time", async ({ page, site }) => {
  await visit(page, site);
  await page.locator("#cube").fill("No.;Time;Scramble\n1;9.87;R U F\n2;8.76;R U F D L2\n");
  await expectProved(page, "3 moves");
  await page.getByRole("spinbutton").fill("2");
  await expectProved(page, "5 moves");
  expect(page.url()).toMatch(/#cube=R\+U\+F\+D\+L2$/);
});

test("a goal is made by greying out stickers", async ({ page, site }) => {
  await visit(page, site, { cube: "F U" });
  await expectProved(page, "2 moves");
  await page.getByText("Make a goal").click();
  await page.getByRole("button", { name: "Grey all" }).click();
  await expectProved(page, "0 moves");
  await page.locator("#goal-net").getByLabel("bottom face, top centre").click();
  await page.locator("#goal-net").getByLabel("front face, bottom centre").click();
  await expectProved(page, "1 move");
  await expect(page.locator("#moves")).toHaveText("F'");
});

test("a cube is painted by keyboard, and a slip is marked @both", async ({ page, site }) => {
  await visit(page, site);
  await page.getByRole("button", { name: "Paint a cube" }).click();
  const sticker = (place: string) => page.locator("#cube-net").getByLabel(place);
  await sticker("front face, top left").focus();
  // The cube after U, without its centres, in the order of the guide.
  await page.keyboard.type("rrrggggg" + "bbbrrrrr" + "ooobbbbb" + "gggooooo" + "wwwwwwww");
  await expect(page.locator("#paint-count")).toContainText("8 left");
  await page.keyboard.type("yyyyyyyy");
  await expectProved(page, "1 move");
  await expect(page.locator("#moves")).toHaveText("U'");

  await page.getByRole("radio", { name: "orange" }).check();
  await sticker("right face, bottom centre").click();
  await expect(sticker("right face, bottom centre")).toHaveAccessibleName(/probably wrong/);
  await expect(page.locator("#cube-fault")).toContainText("should probably be R");
  await keepScreenshot(page, "paint");
  await page.getByRole("button", { name: "Undo" }).click();
  await expectProved(page, "1 move");
});

test("markup in a link stays text", async ({ page, site }) => {
  const markup = "<img src=x id=planted>";
  await visit(page, site, { cube: `R ${markup}`, metric: markup, moves: markup, list: markup });
  await expect(page.locator("#cube-fault")).not.toBeEmpty();
  await expect(page.locator("#more-summary")).toContainText(markup);
  await expect(page.locator("#planted")).toHaveCount(0);
});
