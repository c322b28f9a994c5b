// Builds dist/ from the compiled wasm and the library's export. `cargo xtask npm` runs it.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

import { build } from 'esbuild';

import { notices } from './notices.mjs';
import { typescript } from './types.mjs';

/**
 * What ysgarth-wasm/examples/export.rs prints.
 * @typedef {object} Export
 * @property {string} version
 * @property {import('./types.mjs').Side} inputs
 * @property {import('./types.mjs').Side} outputs
 * @property {Record<string, string[]>} sets
 * @property {Record<string, string>} files
 * @property {string[]} errorCodes
 */

/** @param {string} path @returns {unknown} */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** @param {string} path @param {string} text */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const [compiled = '', exported = ''] = process.argv.slice(2);
const library = /** @type {Export} */ (readJson(exported));
process.chdir(dirname(fileURLToPath(import.meta.url)));

const { version } = /** @type {{ version: string }} */ (readJson('package.json'));
if (version !== library.version) throw new Error(`package.json is at ${version}, and the crates at ${library.version}`);

rmSync('dist', { recursive: true, force: true });
for (const [path, text] of Object.entries(library.files)) write(`dist/${path}`, `${text}\n`);
for (const pack of ['minirules.json', 'supplement.json']) {
  const text = readFileSync(`../../ysgarth-data/packs/${pack}`, 'utf8');
  write(`dist/tables/${pack}`, text.replace('../schemas/pack.schema.json', '../schemas/pack.json'));
}
for (const page of ['javascript.md', 'characters.md', 'packs.md', 'encounters.md']) {
  write(`dist/docs/${page}`, readFileSync(`../../docs/${page}`, 'utf8'));
}
for (const file of ['LICENSE-APACHE', 'LICENSE-MIT', 'NOTICE']) copyFileSync(`../../${file}`, file);
write('dist/THIRD-PARTY-LICENSES', notices());

copyFileSync(compiled, 'dist/ysgarth.wasm');
const wasm = readFileSync('dist/ysgarth.wasm');

const sets = Object.entries(library.sets).map(
  ([name, members]) => `/** Every member, in order. */\nexport const ${name} = Object.freeze(${JSON.stringify(members)} as const);\n`,
);
write('src/generated/sets.ts', sets.join(''));
write('src/generated/wasm.ts', `export default '${wasm.toString('base64')}' as string;\n`);
write('src/generated/types.ts', await typescript(library.inputs, library.outputs, library.errorCodes));

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'src'], { stdio: 'inherit' });
await build({
  entryPoints: { ysgarth: 'src/index.ts', core: 'src/core.ts' },
  absWorkingDir: process.cwd(),
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  banner: { js: `/*! ysgarth ${version}. The code is MIT or Apache-2.0. For the terms of the tables, see NOTICE. */` },
});
