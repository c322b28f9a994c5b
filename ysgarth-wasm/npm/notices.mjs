// Gathers the licenses of the other people's crates that are compiled into the wasm.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @typedef {{ name: string, version: string, license: string, source: string | null, manifest_path: string }} Crate */

const TARGET = 'wasm32-unknown-unknown';

/** @param {string} line */
const cargo = (line) => execFileSync('cargo', line.split(' '), { encoding: 'utf8', maxBuffer: 2 ** 26 });

export function notices() {
  const tree = cargo(`tree --package ysgarth-wasm --target ${TARGET} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
  /** @type {unknown} */
  const metadata = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`));
  const { packages } = /** @type {{ packages: Crate[] }} */ (metadata);

  /** Most crates share a text. @type {Map<string, string[]>} */
  const users = new Map();
  for (const crate of packages.filter((it) => it.source && linked.has(`${it.name} v${it.version}`))) {
    const folder = dirname(crate.manifest_path);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|copyright)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    for (const text of texts.length > 0 ? texts : [crate.license]) {
      users.set(text, [...(users.get(text) ?? []), `${crate.name} ${crate.version}`]);
    }
  }
  const sections = [...users].map(([text, crates]) => `===== ${crates.join(', ')}\n\n${text}\n`);
  return ["The wasm is built with Rust's standard library (MIT or Apache-2.0) and these crates.\n", ...sections].join('\n');
}
