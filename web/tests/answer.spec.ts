import { expect, test } from "@playwright/test";

import { Answer } from "../src/page/answer.ts";

const ofLength = (length: number) => ({ text: "", length, moves: [] });
const round = { kind: "progress", fraction: 0, secondsLeft: 0, building: false } as const;

test("a solution is proved only once every shorter length is ruled out", () => {
  const answer = new Answer();
  answer.take({ kind: "better", solution: ofLength(19) });
  answer.take({ ...round, length: 18 });
  expect(answer.verdict(answer.best)).toBe("Not yet proved shortest");
  expect(answer.judge(ofLength(18))).toContain("nothing is shorter");
  answer.take({ kind: "better", solution: ofLength(18) });
  expect(answer.verdict(answer.best)).toBe("✓ Proved shortest");
});

test("a list's longer rounds do not make its longer solutions shortest", () => {
  const answer = new Answer();
  answer.take({ kind: "listed", index: 0, solution: ofLength(7) });
  answer.take({ ...round, length: 8 });
  answer.take({ kind: "listed", index: 1, solution: ofLength(8) });
  expect(answer.verdict(answer.list[0])).toBe("✓ Proved shortest");
  expect(answer.verdict(answer.list[1])).toBe("The shortest takes 7");
  expect(answer.judge(ofLength(8))).toContain("The shortest takes 7");
});
