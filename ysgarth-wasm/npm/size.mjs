// Prints the size of the built wasm, and fails if it is over the limit.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const LIMIT = 250_000;

const wasm = readFileSync(new URL('dist/ysgarth.wasm', import.meta.url));
const gzipped = gzipSync(wasm, { level: 9 }).length;
console.error(`ysgarth.wasm: ${wasm.length} bytes, ${gzipped} gzipped (the limit is ${LIMIT})`);
process.exitCode = gzipped > LIMIT ? 1 : 0;
