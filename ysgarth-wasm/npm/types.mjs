// Turns the schemas of the Rust types into TypeScript.

import { compile } from 'json-schema-to-typescript';

/** @typedef {Record<string, unknown>} Schema */
/** @typedef {{ calls: Record<string, Schema>, definitions: Record<string, Schema> }} Side */

const PREFIX = '#/definitions/';

/** @param {unknown} value @returns {value is Schema} */
const isSchema = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @template T, U @param {Record<string, T>} object @param {(value: T) => U} change */
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The first paragraph of a Rust doc. The rest is for Rust programmers. @param {string} text */
const summary = (text) => (text.split('\n\n')[0] ?? '').replace(/\[(`[^`]+`)\](\([^)]*\))?/g, '$1');

/**
 * A schema as the compiler wants it: references by name, and no open ends.
 * @param {unknown} schema
 * @param {(name: string) => string} rename
 * @returns {Schema}
 */
function tidy(schema, rename) {
  if (!isSchema(schema)) return { tsType: 'Json' };
  const { $ref, description, properties, additionalProperties, items, ...rest } = schema;
  /** @param {unknown} inner */
  const inside = (inner) => tidy(inner, rename);
  /** @type {Schema} */
  const tidied = {};
  for (const key of ['type', 'enum', 'const', 'required', 'tsType']) if (key in rest) tidied[key] = rest[key];
  for (const key of ['allOf', 'anyOf', 'oneOf']) {
    const choices = rest[key];
    if (Array.isArray(choices)) tidied[key] = choices.map(inside);
  }
  if (typeof $ref === 'string') tidied.tsType = rename($ref.slice(PREFIX.length));
  if (isSchema(properties)) tidied.properties = mapValues(properties, inside);
  if (additionalProperties) tidied.additionalProperties = inside(additionalProperties);
  if (items) tidied.items = Array.isArray(items) ? items.map(inside) : inside(items);
  if (rest.minItems !== undefined && rest.minItems === rest.maxItems) tidied.minItems = tidied.maxItems = rest.minItems;
  if (Object.keys(tidied).length === 0) tidied.tsType = 'Json';
  if (tidied.type === 'object' && !tidied.properties && !tidied.additionalProperties && !tidied.oneOf) {
    tidied.tsType = 'Record<string, never>';
  }
  // The compiler would drop the fields beside a union, as a flattened enum has them.
  if (tidied.oneOf && tidied.properties) {
    const { oneOf, ...fields } = tidied;
    return { ...(typeof description === 'string' && { description: summary(description) }), allOf: [fields, { oneOf }] };
  }
  if (typeof description === 'string') tidied.description = summary(description);
  return tidied;
}

/**
 * The types that are written with more fields than they need when read, or hold such a type.
 * @param {Side} inputs
 * @param {Side} outputs
 */
function differing(inputs, outputs) {
  /** @type {Set<string>} */
  const names = new Set();
  for (let before = -1; before < names.size; ) {
    before = names.size;
    for (const [name, output] of Object.entries(outputs.definitions)) {
      const input = inputs.definitions[name];
      const written = tidy(output, (it) => (names.has(it) ? `${it}Output` : it));
      if (input && JSON.stringify(tidy(input, (it) => it)) !== JSON.stringify(written)) names.add(name);
    }
  }
  return names;
}

/**
 * @param {Side} inputs
 * @param {Side} outputs
 * @param {string[]} errorCodes
 */
export async function typescript(inputs, outputs, errorCodes) {
  const twins = differing(inputs, outputs);
  /** @param {string} name */
  const written = (name) => (twins.has(name) ? `${name}Output` : name);
  /** @param {string} description @param {Side} side */
  const calls = (description, { calls }) => ({ description, type: 'object', properties: calls, required: Object.keys(calls) });

  /** @type {Map<string, Schema>} */
  const types = new Map();
  for (const [name, schema] of Object.entries(outputs.definitions)) types.set(written(name), tidy(schema, written));
  for (const [name, schema] of Object.entries(inputs.definitions)) types.set(name, tidy(schema, (it) => it));
  types.set('Arguments', tidy(calls('What each call into the wasm takes.', inputs), (it) => it));
  types.set('Results', tidy(calls('What each call into the wasm returns.', outputs), written));
  types.set('ErrorCode', { description: 'The stable code of an error.', enum: errorCodes });

  const options = { bannerComment: '', additionalProperties: false, style: { singleQuote: true } };
  const declarations = await Promise.all([...types].map(([name, schema]) => compile(schema, name, options)));
  return [
    '// Generated from the Rust types by `cargo xtask npm`.\n',
    '/** Any value that JSON can hold. */',
    'export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };\n',
    ...declarations,
  ].join('\n');
}
