// Serves the table's files, and nothing else, to this machine alone.

import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const here = (/** @type {string} */ path) => new URL(path, import.meta.url).href;
const font = (/** @type {string} */ name) =>
  import.meta.resolve(`@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`);

const FILES = new Map([
  ['/', here('index.html')],
  ['/ysgarth.js', import.meta.resolve('ysgarth')],
  ['/serif.woff2', font('alegreya')],
  ['/sans.woff2', font('source-sans-3')],
]);
for (const folder of ['src', 'style']) {
  for (const name of readdirSync(new URL(here(folder)))) FILES.set(`/${folder}/${name}`, here(`${folder}/${name}`));
}

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.woff2': 'font/woff2' };

/** @param {number} port 0 takes any free one. */
export async function serve(port) {
  const server = createServer((request, response) => {
    const file = FILES.get(request.url?.split('?')[0] ?? '');
    const missing = () => response.writeHead(404).end('Not found');
    if (!file) return void missing();
    const headers = { 'content-type': TYPES[extname(file)], 'cache-control': 'no-cache' };
    readFile(new URL(file)).then((bytes) => response.writeHead(200, headers).end(bytes), missing);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
