// Usage: node tools/build.ts MODULE_FOLDER TOOLS_PREFIX
// Gathers the page and the compiled core into dist/.
import { createHash } from "node:crypto";
import { cpSync, globSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { type BuildOptions, buildSync } from "esbuild";

const mostBytes = 5_000_000;
const [moduleFolder = "", toolsPrefix = ""] = process.argv.slice(2);
const shared: BuildOptions = { bundle: true, minify: true, target: "es2022", outdir: "dist" };

rmSync("dist", { recursive: true, force: true });
buildSync({
  ...shared,
  entryPoints: { page: "src/page/main.ts", worker: "src/worker/main.ts", style: "src/style.css" },
  format: "esm",
  splitting: true,
  chunkNames: "part-[hash]",
  external: ["./cubestar.js"],
});
// The loader starts its threads from its own address, so it stays a file of its own.
buildSync({
  ...shared,
  entryPoints: [`${moduleFolder}/cubestar.js`],
  bundle: false,
});
cpSync(`${moduleFolder}/cubestar.wasm`, "dist/cubestar.wasm");
for (const file of ["index.html", "icon.svg"]) cpSync(`src/${file}`, `dist/${file}`);

const licences = [
  "src/credits.txt",
  "../LICENSE",
  "node_modules/three/LICENSE",
  ...globSync(`${toolsPrefix}/lib/emscripten-*/{LICENSE,system/lib/libc/musl/COPYRIGHT}`),
].map((file) => readFileSync(file, "utf8"));
// xxHash's licence is the comment with which its header opens.
licences.push(readFileSync(`${toolsPrefix}/include/xxhash.h`, "utf8").split("*/", 1).join());
writeFileSync("dist/licences.txt", licences.join("\n\n"));

const files = readdirSync("dist").sort();
const contents = Buffer.concat(files.map((file) => readFileSync(`dist/${file}`)));
const release = {
  hash: createHash("sha256").update(contents).digest("hex").slice(0, 16),
  files: files.map((file) => (file === "index.html" ? "./" : file)),
};
buildSync({
  ...shared,
  entryPoints: ["src/worker/service_worker.ts"],
  define: { RELEASE: JSON.stringify(release) },
});

console.error(`web/dist holds ${(contents.length / 1e6).toFixed(1)} MB`);
if (contents.length > mostBytes) throw new Error("the download must stay under 5 MB");
