// Keeps the page's files for use offline. It also adds the two headers that make a page
// cross-origin isolated, so that from the second visit any static host gives all cores.
//
// A new release takes over once every tab of the old one is closed, so files are never mixed.
export {};
declare const self: ServiceWorkerGlobalScope;
/** tools/build.ts fills this in. */
declare const RELEASE: { hash: string; files: string[] };

const prefix = `cubestar ${self.registration.scope} `;
const cacheName = prefix + RELEASE.hash;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOldReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  const headers = new Headers(kept.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(kept.body, { headers });
}

self.addEventListener("install", (event) => {
  event.waitUntil(keepFiles());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases());
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
