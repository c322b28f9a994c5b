// `JSON.stringify` turns NaN into null and a Map into {}, which the library would take at their
// word. Everything that it would lose is refused here; the rest is the library's to judge.

import { YsgarthError, type Bare } from './error.js';

const MAX_DEPTH = 512;

/** The arguments that are files, and so may be given as text. */
const FILES = new Set(['character', 'attacker', 'defender', 'encounter', 'log', 'pack', 'language']);

interface Flaw {
  found: string;
  path: string;
}

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value.toString()}n`;
  if (Array.isArray(value)) return 'a list';
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return Object(value) === value ? `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}` : String(value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function within(outer: string, path: string): string {
  return outer && path && !path.startsWith('[') ? `${outer}.${path}` : outer + path;
}

function refuse(argument: string, problem: Bare): never {
  const { path, message } = problem;
  throw new YsgarthError(argument, [{ ...problem, message: path ? `${path}: ${message}` : message }]);
}

export function wrongType(argument: string, path: string, expected: string, found: string): never {
  const message = `expected ${expected}, but found ${found}`;
  refuse(argument, { code: 'wrong-type', values: { expected, found }, path, message });
}

/** Refuses anything but an object with some of these fields. */
export function expectFields(argument: string, value: unknown, fields: readonly string[]): void {
  if (!isObject(value)) wrongType(argument, '', 'an object', describe(value));
  const field = Object.keys(value).find((key) => !fields.includes(key));
  if (field === undefined) return;
  const message = `'${field}' is not a known field`;
  refuse(argument, { code: 'unknown-field', values: { field }, path: field, message });
}

export function expectList(argument: string, value: unknown): void {
  if (!Array.isArray(value)) wrongType(argument, '', 'a list', describe(value));
}

function findFlaw(value: unknown, depth: number): Flaw | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
  if (Number.isFinite(value)) return;
  if (depth > MAX_DEPTH) return { found: 'a cycle, or values nested over 512 deep', path: '' };

  const inside = (name: string, flaw: Flaw) =>
    flaw.path.length > 200 ? { ...flaw, path: name } : { ...flaw, path: within(name, flaw.path) };
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const flaw = findFlaw(value[at], depth + 1);
      if (flaw) return inside(`[${at}]`, flaw);
    }
    return;
  }
  if (ArrayBuffer.isView(value)) return { found: 'a buffer or typed array: give text or a plain list', path: '' };
  // A host's own document class says what its data is.
  const { toJSON } = Object(value) as { toJSON?: unknown };
  if (typeof value === 'object' && typeof toJSON === 'function') {
    return findFlaw(toJSON.call(value), depth + 1);
  }
  if (!isObject(value)) return { found: describe(value), path: '' };
  for (const key of Object.keys(value)) {
    const flaw = value[key] === undefined ? undefined : findFlaw(value[key], depth + 1);
    if (flaw) return inside(key, flaw);
  }
  return;
}

/** An argument as JSON text. A seed may be a bigint, which crosses as its digits. */
export function toText(argument: string, value: unknown): string {
  if (value === undefined) return 'null';
  if (typeof value === 'string' && FILES.has(argument)) return value;
  if (argument === 'seed' && typeof value === 'bigint') value = value.toString();
  if (isObject(value) && typeof value.seed === 'bigint') value = { ...value, seed: value.seed.toString() };
  const flaw = findFlaw(value, 0);
  if (flaw) wrongType(argument, flaw.path, 'a JSON value', flaw.found);
  return JSON.stringify(value);
}
