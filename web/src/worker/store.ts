// Sets of databases in the browser's private file system.
//
// Each set is a folder with the files `data` and `checksum`. The checksum is written last, so a
// folder without one is of a tab that is still writing, or that was closed while it wrote. Whoever
// reads, writes or deletes a set holds its lock, which the browser releases if the tab goes.
import type { SetName } from "../protocol.ts";
import { Refusal } from "./core.ts";
import type { Job } from "./job.ts";

const chunkBytes = 16_000_000;

const folderNameOf = (set: SetName) => `${encodeURIComponent(set.metric)}-${set.megabytes}M`;
const lockNameOf = (set: SetName) => `cubestar ${folderNameOf(set)}`;

async function setsFolder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle("cubestar", { create: true });
}

async function folderOf(set: SetName, create = false): Promise<FileSystemDirectoryHandle> {
  return (await setsFolder()).getDirectoryHandle(folderNameOf(set), { create });
}

async function withFile<Value>(
  folder: FileSystemDirectoryHandle,
  name: string,
  use: (file: FileSystemSyncAccessHandle) => Value,
): Promise<Value> {
  const file = await (await folder.getFileHandle(name, { create: true })).createSyncAccessHandle();
  try {
    return use(file);
  } finally {
    file.close();
  }
}

/** Passes on the parts as one run of bytes, a chunk at a time, and reports how far it is. */
function forEachChunk(
  parts: Uint8Array[],
  job: Job,
  step: "reading" | "saving",
  transfer: (chunk: Uint8Array, at: number) => number,
): void {
  const total = parts.reduce((sum, part) => sum + part.length, 0);
  let at = 0;
  for (const part of parts) {
    for (let start = 0; start < part.length; start += chunkBytes) {
      const chunk = part.subarray(start, start + chunkBytes);
      if (transfer(chunk, at) !== chunk.length) throw new Error(`${step} ended early`);
      at += chunk.length;
      // A stop is not heeded: this is soon over, and the next question will want the set too.
      job.report({ kind: "set", step, fraction: at / total });
    }
  }
}

/** The checksum of a set that was written to its end, or else nothing. */
export async function storedChecksum(set: SetName): Promise<string> {
  try {
    return await (await (await (await folderOf(set)).getFileHandle("checksum")).getFile()).text();
  } catch {
    return "";
  }
}

/** Does the work if no other tab is busy with the set, and says whether it did. */
async function ifUnlocked(set: SetName, work: () => Promise<void>): Promise<boolean> {
  // A page that is not a secure context has no locks, and no storage to guard either.
  if (!isSecureContext) return work().then(() => true);
  return navigator.locks.request(lockNameOf(set), { ifAvailable: true }, async (lock) => {
    if (lock) await work();
    return lock !== null;
  });
}

export async function whenUnlocked(set: SetName, job: Job, work: () => Promise<void>) {
  while (!(await ifUnlocked(set, work))) {
    job.report({ kind: "set", step: "waiting", fraction: 0 });
    job.throwIfStopped();
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

export async function readSet(set: SetName, parts: Uint8Array[], job: Job): Promise<void> {
  await withFile(await folderOf(set), "data", (file) => {
    forEachChunk(parts, job, "reading", (chunk, at) => file.read(chunk, { at }));
  });
}

export async function writeSet(set: SetName, parts: Uint8Array[], checksum: string, job: Job) {
  const folder = await folderOf(set, true);
  await withFile(folder, "data", (file) => {
    forEachChunk(parts, job, "saving", (chunk, at) => file.write(chunk, { at }));
    file.flush();
  });
  await withFile(folder, "checksum", (file) => file.write(new TextEncoder().encode(checksum)));
}

/** Clears away what cannot be used. If that fails, the next listing tries again. */
export async function discardSet(set: SetName): Promise<void> {
  await removeSet(set).catch(() => undefined);
}

async function removeSet(set: SetName): Promise<void> {
  // The checksum goes first, so that what an interruption leaves is known to be unfinished.
  await (await folderOf(set)).removeEntry("checksum").catch(() => undefined);
  await (await setsFolder()).removeEntry(folderNameOf(set), { recursive: true });
}

export async function deleteSet(set: SetName): Promise<void> {
  if (!(await ifUnlocked(set, () => removeSet(set)))) {
    throw new Refusal("This set is being read or written. Try again in a moment.");
  }
}

/** The whole sets, the largest first. It clears away unfinished ones that no tab is writing. */
export async function listSets(): Promise<SetName[]> {
  const names: string[] = [];
  try {
    for await (const name of (await setsFolder()).keys()) names.push(name);
  } catch {
    return []; // This browser offers no storage, which is said when a set cannot be saved.
  }
  const sets: SetName[] = [];
  for (const name of names) {
    const [, metric, size] = /^(.+)-(\d+)M$/.exec(name) ?? [];
    if (metric === undefined) continue;
    const set = { metric: decodeURIComponent(metric), megabytes: Number(size) };
    if (await storedChecksum(set)) {
      sets.push(set);
    } else {
      await ifUnlocked(set, async () => {
        if (!(await storedChecksum(set))) await discardSet(set);
      });
    }
  }
  return sets.sort((a, b) => b.megabytes - a.megabytes);
}
