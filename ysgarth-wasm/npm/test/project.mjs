// An empty project outside the repository, with the packed tarball installed in it.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const repository = fileURLToPath(new URL('../../..', import.meta.url));
export const project = mkdtempSync(join(tmpdir(), 'ysgarth-'));
export const installed = join(project, 'node_modules/ysgarth');
process.on('exit', () => {
  rmSync(project, { recursive: true, force: true });
});

/** @param {string} text @returns {unknown} */
export const parse = (text) => JSON.parse(text);

/** @param {string} cwd @param {string} program @param {string[]} args */
export function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
}

const { version } = /** @type {{ version: string }} */ (parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')));
writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
run(project, 'npm', 'install', '--offline', '--no-audit', join(repository, `target/npm/ysgarth-${version}.tgz`));
cpSync(new URL('project', import.meta.url), project, { recursive: true });

/** Imports as that project's own code would. @param {string} name @returns {Promise<unknown>} */
export function importThere(name) {
  const file = join(project, `import-${name.replace(/\W/g, '-')}.js`);
  writeFileSync(file, `export * from '${name}';`);
  return import(pathToFileURL(file).href);
}

/** The shared cases, and what native Rust answers to each. */
export function nativeCases() {
  const printed = run(repository, 'cargo', 'run', '--quiet', '--package', 'ysgarth-wasm', '--example', 'answers');
  /** @typedef {import('./project/replay.js').Case & { answer?: unknown, problems?: { message: string }[] }} Answered */
  const cases = /** @type {Answered[]} */ (parse(printed));
  const answers = cases.map(({ answer, problems }) => (problems ? { messages: problems.map((it) => it.message) } : { answer }));
  return { cases, answers };
}
