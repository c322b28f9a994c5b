// The packed tarball in each kind of host.

import assert from 'node:assert/strict';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';

import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';

import { importThere, installed, nativeCases, parse, project, repository, run } from './project.mjs';
import { replay } from './project/replay.js';

const { rulebook } = /** @type {typeof import('ysgarth')} */ (await importThere('ysgarth'));
const { withWasm } = /** @type {typeof import('ysgarth/core')} */ (await importThere('ysgarth/core'));
const { cases, answers } = nativeCases();
mkdirSync(join(project, 'public'));
for (const folder of ['', 'public']) writeFileSync(join(project, folder, 'cases.json'), JSON.stringify(cases));

/** @param {string} path */
const shipped = (path) => readFileSync(join(installed, path), 'utf8');

/** Checks that each `output` of a page comes to hold the native answers. @param {string | undefined} url */
async function expectAnswers(url) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((it) => join(it, name)));
  const executablePath = process.env.CHROMIUM ?? found.find((path) => existsSync(path));
  assert.ok(executablePath && url, 'put chromium on PATH, or name it in CHROMIUM');

  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  try {
    const page = await browser.newPage();
    page.on('pageerror', console.error);
    await page.goto(url, { timeout: 120_000 });
    await page.waitForSelector('#worker:not(:empty)', { state: 'attached', timeout: 120_000 });
    for (const text of await page.locator('output').allTextContents()) assert.deepEqual(parse(text), answers);
  } finally {
    await browser.close();
  }
}

test('Node gives the native answers, through both entries', () => {
  const bytes = readFileSync(join(installed, 'dist/ysgarth.wasm'));
  for (const open of [rulebook, withWasm(bytes), withWasm(new WebAssembly.Module(bytes))]) {
    assert.deepEqual(replay(open, cases), answers);
  }
});

test('it gives what the command line prints', () => {
  /** @param {string} line */
  const cli = (line) => parse(run(repository, 'cargo', ...`run --quiet --package ysgarth-cli -- --json ${line}`.split(' ')));
  const [file, book] = ['examples/fighter.json', rulebook()];
  const fighter = readFileSync(join(repository, file), 'utf8');
  const [seed, sides] = [2n ** 64n - 3n, [[{ character: /** @type {import('ysgarth').Character} */ (parse(fighter)) }]]];

  assert.deepEqual(book.sheet(fighter), cli(`sheet ${file}`));
  assert.deepEqual(
    book.attack(fighter, fighter, { weapon: 'broadsword', aim: 'head', dodge: true }, { seed }),
    cli(`attack ${file} ${file} --weapon broadsword --aim head --dodge --seed ${String(seed)}`),
  );
  assert.deepEqual(book.generate({ profession: 'knight' }, { seed }), cli(`generate --profession knight --seed ${String(seed)}`));
  assert.deepEqual(
    book.simulate({ sides: [...sides, ...sides], fights: 50, seed }).wins,
    /** @type {{ wins: unknown }} */ (cli(`simulate --side ${file} --side ${file} --fights 50 --seed ${String(seed)}`)).wins,
  );
});

test('a copy of the one file runs in a plain page and a worker', async () => {
  copyFileSync(join(installed, 'dist/ysgarth.js'), join(project, 'copied.js'));
  const worker = readFileSync(join(project, 'worker.js'), 'utf8').replace("'ysgarth'", "'./copied.js'");
  writeFileSync(join(project, 'copied-worker.js'), worker);

  const files = new Set(['/plain.html', '/copied.js', '/copied-worker.js', '/replay.js', '/cases.json']);
  const server = createHttpServer(({ url = '' }, response) => {
    response.writeHead(files.has(url) ? 200 : 404, { 'content-type': url.endsWith('.html') ? 'text/html' : 'text/javascript' });
    response.end(files.has(url) ? readFileSync(join(project, url)) : '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1').once('listening', resolve));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await expectAnswers(`http://127.0.0.1:${port}/plain.html`).finally(() => server.close());
});

test("Vite's dev server keeps the wasm", async () => {
  const server = await createServer({ root: project, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  await server.listen();
  await expectAnswers(server.resolvedUrls?.local[0]).finally(() => server.close());
});

test("Vite's build keeps the wasm", async () => {
  await build({ root: project, logLevel: 'error' });
  const server = await preview({ root: project, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
  await expectAnswers(server.resolvedUrls?.local[0]).finally(() => server.close());
});

test('the types pass tsc --strict, and hold no any', () => {
  const tsc = join(repository, 'node_modules/typescript/bin/tsc');
  for (const [module, resolution] of /** @type {const} */ ([['nodenext', 'nodenext'], ['esnext', 'bundler']])) {
    const flags = ['--strict', '--noEmit', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    assert.equal(run(project, process.execPath, tsc, ...flags, 'typed.ts'), '');
  }
  const declarations = readdirSync(join(installed, 'dist'), { recursive: true, encoding: 'utf8' }).filter((it) => it.endsWith('.d.ts'));
  for (const file of declarations) assert.doesNotMatch(shipped(`dist/${file}`).replace(/\/\*[^]*?\*\//g, ''), /\bany\b/, file);
  assert.match(shipped('dist/generated/types.d.ts'), /Action Points, before armor\./);
});

test('the default entry has no top-level await', async () => {
  const { transform } = await import('esbuild');
  // A script cannot hold one, so esbuild would refuse.
  assert.doesNotMatch((await transform(shipped('dist/ysgarth.js'), { format: 'iife' })).code, /\brequire\(|\bimport\(/);
});

test('it ships its schemas, tables, language and terms, and no path of the machine that built it', () => {
  const script = `const load = require('node:module').createRequire(process.cwd() + '/');
    const formats = ['character', 'pack', 'encounter', 'log'].map((it) => load('ysgarth/schemas/' + it + '.json').title);
    const packs = ['minirules', 'supplement'].map((it) => load('ysgarth/tables/' + it + '.json').name);
    console.log([...formats, ...packs, load('ysgarth/lang/en.json').event.left].join())`;
  const printed = run(project, process.execPath, '--input-type=commonjs', '--eval', script);
  assert.equal(printed.trim(), 'Character,Pack,Encounter,Log,minirules,supplement,{who} leaves.');
  for (const file of ['NOTICE', 'LICENSE-MIT', 'LICENSE-APACHE']) assert.equal(shipped(file), readFileSync(join(repository, file), 'utf8'));
  assert.ok(![repository, '.cargo'].some((path) => shipped('dist/ysgarth.wasm').includes(path)));
});

test('the examples in the manual and the README run', () => {
  for (const [page, shows] of /** @type {const} */ ([['dist/docs/javascript.md', /fois 10 font/], ['README.md', /d100 shows/]])) {
    const examples = [...shipped(page).matchAll(/^```js\n([^]*?)^```/gm)].map((match) => match[1]);
    writeFileSync(join(project, 'examples.js'), examples.join('\n'));
    assert.match(run(project, process.execPath, 'examples.js'), shows);
  }
});
