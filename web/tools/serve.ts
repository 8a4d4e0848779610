// Usage: node tools/serve.ts PORT
import { serve } from "./server.ts";

const port = Number(process.argv[2]);
try {
  const { address } = await serve({ port });
  console.log(`Open ${address} in a browser. Ctrl-C ends this.`);
} catch (error) {
  console.error(`Cannot serve on port ${port}; choose another with --port. ${String(error)}`);
  process.exitCode = 3;
}
