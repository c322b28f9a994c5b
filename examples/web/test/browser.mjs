// One Chromium and one server for all the tests, and a fresh profile for each.

/** @import { Page } from 'playwright-core' */
/** @import { Character } from 'ysgarth' */
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

import { chromium } from 'playwright-core';

import { serve } from '../server.mjs';

const folders = (process.env.PATH ?? '').split(delimiter);
const found = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((it) => join(it, name)));
const executablePath = process.env.CHROMIUM ?? found.find((path) => existsSync(path));
assert.ok(executablePath, 'put chromium on PATH, or name it in CHROMIUM');

const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
export const { server, url } = await serve(0);

export async function stop() {
  await browser.close();
  server.close();
}

/**
 * A profile whose dice are seeded. `errors` gathers whatever reaches a console.
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
export async function profile(options, seed = 1) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(30_000);
  /** @type {string[]} */
  const errors = [];
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => errors.push(message.text()));
  context.on('dialog', (dialog) => void dialog.accept());
  await context.addInitScript((state) => {
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    crypto.getRandomValues = (array) => {
      new Uint8Array(array.buffer).forEach((_, index, bytes) => (bytes[index] = Math.random() * 256));
      return array;
    };
  }, seed);

  /** Opens the gamemaster's tab, or a player's. */
  const tab = async (player = '', hash = '') => {
    const page = await context.newPage();
    await page.goto(`${url}${player && `?player=${encodeURIComponent(player)}`}${hash}`);
    await page.locator('main .panel').first().waitFor();
    return page;
  };
  return { context, errors, tab };
}

/** @param {Page} page @param {string | RegExp} name */
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Does something, and waits for the next question. @param {Page} page @param {() => Promise<unknown>} act */
export async function answered(page, act) {
  const revision = await page.locator('.prompt').getAttribute('data-revision');
  await act();
  await page.locator(`.prompt:not([data-revision="${revision ?? ''}"])`).waitFor();
}

/** @param {Page} page @param {string | RegExp} name */
export const press = (page, name) => answered(page, () => button(page, name).click());

/** Makes a character the tab's draft, and joins the fight with it. @param {Page} page @param {Character} character */
export async function enter(page, character) {
  await page.locator('.prompt').waitFor();
  await page.evaluate((text) => {
    localStorage.setItem(`ysgarth/draft/${new URLSearchParams(location.search).get('player') ?? ''}`, text);
  }, JSON.stringify(character));
  await page.getByRole('link', { name: 'Character' }).click();
  await button(page, 'Join the fight').click();
  await page.getByRole('article', { name: character.name ?? '', exact: true }).waitFor();
}
