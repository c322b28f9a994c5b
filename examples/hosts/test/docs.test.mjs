import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

/** A file's text, without indentation. @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replace(/^ +|\r/gm, '');

test('every piece of code on the tabletops page is in a checked file', () => {
  const files = ['../foundry/', '../owlbear/'].flatMap((folder) =>
    readdirSync(new URL(folder, import.meta.url)).map((name) => read(folder + name)));
  const blocks = [...read('../../../docs/tabletops.md').matchAll(/```js\n(.*?)```/gs)];
  assert.ok(blocks.length > 0);
  for (const [, code = ''] of blocks) assert.ok(files.some((file) => file.includes(code)), code);
});
