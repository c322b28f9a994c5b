// `node start.mjs [PORT]`. The browser keeps saves by port, so a busy one is an error.

import { serve } from './server.mjs';

try {
  const { url } = await serve(Number(process.argv[2] ?? 8100));
  console.log(`The table is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`${String(error)}\nTo use another port: cargo xtask web --port 8101`);
  process.exitCode = 1;
}
