// Gets a set of databases into the core: from the browser's storage, or by building it.
import { type SetName, setSizes } from "../protocol.ts";
import { type Core, Refusal } from "./core.ts";
import type { Job } from "./job.ts";
import { discardSet, listSets, readSet, storedChecksum, whenUnlocked, writeSet } from "./store.ts";

function notify(job: Job, text: string): void {
  job.report({ kind: "notice", text });
}

/** Reads the stored set into `parts`, and says whether it is sound. If not, it is deleted. */
async function readAndCheck(core: Core, set: SetName, parts: Uint8Array[], job: Job) {
  const checksum = await storedChecksum(set);
  if (!checksum) return false;
  const isSound = await readSet(set, parts, job).then(
    () => core.call("checksumOfSet", {}) === checksum,
    () => false,
  );
  if (!isSound) {
    await discardSet(set);
    for (const part of parts) part.fill(0);
    notify(job, "The stored databases were damaged, or of another version, and have been deleted.");
  }
  return isSound;
}

async function buildAndSave(core: Core, set: SetName, parts: Uint8Array[], job: Job) {
  core.call("generateSet", {});
  try {
    await writeSet(set, parts, core.call("checksumOfSet", {}), job);
    job.report({ kind: "stored" });
  } catch {
    await discardSet(set);
    notify(
      job,
      "This browser has no room to store the databases, so they last only for this visit.",
    );
  }
}

/** Says whether the core has the set now. */
async function obtain(core: Core, set: SetName, job: Job, mayBuild: boolean): Promise<boolean> {
  const rooms = core.call("allocateSet", { metric: set.metric, bytes: set.megabytes * 1e6 });
  if (!rooms) {
    notify(job, `There is too little memory for the ${set.megabytes} MB set.`);
    return false;
  }
  const parts = rooms.map((room) => core.bytesOf(room));
  const state = { isFilled: false };
  try {
    // Another tab may be building this very set, which is then only read.
    await whenUnlocked(set, job, async () => {
      state.isFilled = await readAndCheck(core, set, parts, job);
      if (state.isFilled || !mayBuild) return;
      await buildAndSave(core, set, parts, job);
      state.isFilled = true;
    });
  } finally {
    core.call(state.isFilled ? "useSet" : "dropSet", {});
  }
  return state.isFilled;
}

/** Opens the largest stored set that is sound and fits, and says whether there was one. */
export async function openSet(core: Core, metric: string, job: Job): Promise<boolean> {
  for (const set of await listSets()) {
    if (set.metric === metric && (await obtain(core, set, job, false))) return true;
  }
  return false;
}

/** Builds a set of that size or, if the memory is short, the largest that fits. */
export async function buildSet(core: Core, wanted: SetName, job: Job): Promise<void> {
  for (const megabytes of setSizes.filter((size) => size <= wanted.megabytes)) {
    if (await obtain(core, { ...wanted, megabytes }, job, true)) return;
  }
  throw new Refusal("this browser has too little memory for the databases that a proof needs");
}
