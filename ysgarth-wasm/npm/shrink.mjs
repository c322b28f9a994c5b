// Makes the compiled wasm smaller to download, without changing what it does.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const [CUSTOM, CODE] = [0, 10];
const FUNCTION_NAMES = 1;

/** Rust's functions that never return. The module has no way to print their messages. */
const PANICS =
  /4core9panicking|3std9panicking|(unwrap|expect)_failed|slice_(index|error)_fail|len_mismatch_fail|panic_already|panic_access_error|handle_alloc_error|capacity_overflow|raw_vec12handle_error/;

/** @param {number} number */
function leb(number) {
  const bytes = [];
  for (; number > 127; number >>>= 7) bytes.push((number & 127) | 128);
  return Buffer.from([...bytes, number]);
}

/** @param {Buffer[]} parts */
const sized = (...parts) => Buffer.concat([leb(parts.reduce((sum, part) => sum + part.length, 0)), ...parts]);

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let number = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      number |= (byte & 127) << shift;
      if (byte < 128) return number;
    }
  }

  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** The rest, as sections. */
  sections() {
    const sections = [];
    while (this.at < this.bytes.length) sections.push({ id: this.number(), body: this.sized() });
    return sections;
  }
}

/** @typedef {{ name: string, code: Buffer }} Routine */

/**
 * Lets `change` rename the functions of a module that imports none, and replace their code.
 * @param {string} from @param {string} to @param {(functions: Routine[]) => void} change
 */
function rewrite(from, to, change) {
  const file = readFileSync(from);
  const sections = new Reader(file.subarray(8)).sections();
  const code = sections.find(({ id }) => id === CODE);
  const custom = sections.find(({ id, body }) => id === CUSTOM && new Reader(body).sized().toString() === 'name');
  const named = custom && new Reader(custom.body.subarray(5)).sections().find(({ id }) => id === FUNCTION_NAMES);
  if (!code || !named) throw new Error(`${from} has no names for its functions`);

  const [bodies, names] = [new Reader(code.body), new Reader(named.body)];
  const functions = Array.from({ length: bodies.number() }, () => ({ name: '', code: bodies.sized() }));
  for (let left = names.number(); left > 0; left--) {
    Object.assign(functions[names.number()] ?? {}, { name: names.sized().toString() });
  }
  change(functions);

  const count = leb(functions.length);
  const list = functions.flatMap(({ name }, index) => [leb(index), sized(Buffer.from(name))]);
  code.body = Buffer.concat([count, ...functions.map((it) => sized(it.code))]);
  custom.body = Buffer.concat([sized(Buffer.from('name')), leb(FUNCTION_NAMES), sized(count, ...list)]);
  writeFileSync(to, Buffer.concat([file.subarray(0, 8), ...sections.flatMap(({ id, body }) => [leb(id), sized(body)])]));
}

/**
 * Orders functions so that each is most like those just before it. Rust's generics make many
 * near-copies, and gzip sees only those within 32 KB of each other.
 * @param {Routine[]} functions
 */
function byLikeness(functions) {
  const [GRAM, WINDOW, COMMON] = [6, 16_000, 60];
  /** @typedef {{ holders: Item[], near: number }} Gram */
  /** @typedef {{ routine: Routine, grams: Gram[], shared: number }} Item */
  /** @type {Map<string, Gram>} */
  const grams = new Map();
  const items = functions.map((routine) => {
    const text = routine.code.toString('latin1');
    /** @type {Item} */
    const item = { routine, grams: [], shared: 0 };
    for (let at = 0; at + GRAM <= text.length; at++) {
      const key = text.slice(at, at + GRAM);
      const gram = grams.get(key) ?? { holders: [], near: 0 };
      if (gram.holders.at(-1) === item) continue;
      gram.holders.push(item);
      item.grams.push(gram);
      grams.set(key, gram);
    }
    return item;
  });

  /** Counts a function into the window, or out of it. @param {Item} item @param {1 | -1} step */
  function count(item, step) {
    for (const gram of item.grams) {
      gram.near += step;
      if (gram.near !== Math.max(step, 0) || gram.holders.length > COMMON) continue;
      for (const holder of gram.holders) holder.shared += step;
    }
    return step * item.routine.code.length;
  }

  /** @param {Item} item */
  const likeness = (item) => item.shared / (item.grams.length + 20);
  /** @type {Item[]} */
  const order = [];
  for (let oldest = 0, filled = 0; items.length > 0; ) {
    const next = items.reduce((best, item) => (likeness(item) > likeness(best) ? item : best));
    order.push(...items.splice(items.indexOf(next), 1));
    filled += count(next, 1);
    while (filled > WINDOW && order[oldest] !== next) filled += count(order[oldest++] ?? next, -1);
  }
  return order.map((item) => item.routine);
}

/** @param {string} file @param {string[]} flags */
function optimise(file, ...flags) {
  const wasmOpt = createRequire(import.meta.url).resolve('binaryen/bin/wasm-opt');
  execFileSync(process.execPath, [wasmOpt, file, ...flags, '-o', file], { stdio: 'inherit' });
}

/** @param {string} from @param {string} to */
export function shrink(from, to) {
  rewrite(from, to, (functions) => {
    const trap = Buffer.from([0, 0, 0x0b]);
    for (const it of functions) if (PANICS.test(it.name)) it.code = trap;
  });
  // Inlining large functions, or merging similar ones, costs more after gzip than it saves before.
  optimise(to, '--debuginfo', '-Oz', '--one-caller-inline-max-function-size=30', '--skip-pass=merge-similar-functions');
  rewrite(to, to, (functions) => {
    byLikeness(functions).forEach((it, place) => (it.name = `f${String(place).padStart(6, '0')}`));
  });
  optimise(to, '--reorder-functions-by-name', '--strip-debug', '--strip-producers', '--strip-target-features');
}
