// Serves dist/ on loopback.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";

import sirv from "sirv";

const isolatingHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Without `isolated` it is as plain as any static host. Port 0 is any that is free. */
export async function serve({ port = 0, path = "/", isolated = true } = {}): Promise<{
  server: Server;
  address: string;
}> {
  const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(path.length - 1);
    if (isolated) response.setHeaders(new Map(Object.entries(isolatingHeaders)));
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}` };
}
