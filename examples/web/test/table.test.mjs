// The table, driven in Chromium. Expected numbers are worked from the rules.

/** @import { Page } from 'playwright-core' */
/** @import { Character } from 'ysgarth' */
/** @import { Packet } from '../src/writer.js' */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { answered, button, enter, press, profile, server, stop, url } from './browser.mjs';

after(stop);

/**
 * A test with a profile of its own, in which nothing may reach the console.
 * @param {string} name
 * @param {(it: Awaited<ReturnType<typeof profile>>) => Promise<void>} play
 */
function scene(name, play, width = 1280) {
  test(name, async () => {
    const it = await profile({ viewport: { width, height: 800 } });
    await play(it).finally(() => it.context.close());
    assert.deepEqual(it.errors, []);
  });
}

/** Broadsword Attack (levels + 10 + 5) x 2, and damage (17 + 13)/6 = 5. @param {string} name @returns {Character} */
const swordsman = (name, levels = 20, agi = 17) => ({
  version: 1,
  name,
  size: 13,
  characteristics: { app: 12, cha: 12, zea: 10, soc: 12, int: 14, jud: 12, wil: 14, tal: 8, con: 14, str: 17, dex: 18, agi },
  skills: { 'edge-weapons': levels, 'edge-weapons/broadsword': 10, 'edge-weapons/broadsword/attack': 5 },
  weapons: ['broadsword'],
});

const sees = (/** @type {Page} */ page, /** @type {string | RegExp} */ text) => page.getByText(text).first().waitFor();

/** @param {Page} page @param {string} label @param {string} value */
async function type(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
}

scene('a character is built with live findings, and survives a reload', async ({ tab }) => {
  const page = await tab('', '#build');
  await sees(page, '108 of 160 characteristic points');
  await type(page, 'CON', '40');
  await page.locator('[data-severity=violation]').getByText('Constitution is 40').waitFor();
  await type(page, 'CON', '15');
  await sees(page, '114 of 160 characteristic points');
  await page.getByLabel('Culture').selectOption('Caludae');
  await page.getByLabel('Profession').selectOption('Knight');

  await button(page, 'Leadership').click();
  await type(page, 'Leadership', '6');
  await sees(page, '6 of 80 Skill Points');
  await sees(page, '6 to pass down');
  await sees(page, '✓ Leadership');
  await button(page, 'Commanding').click();
  await type(page, 'Leadership › Commanding', '4');
  await page.getByRole('alert').getByText('at most 3').waitFor();
  assert.equal(await page.getByLabel('Leadership › Commanding').inputValue(), '0');

  await button(page, '2 Attack Skills').click();
  await page.locator('.candidates').getByText('Edge Weapons', { exact: true }).waitFor();
  await page.getByRole('searchbox').fill('broadsw');
  await button(page, 'Edge Weapons › Broadsword').first().click();
  await type(page, 'Edge Weapons', '10');
  await type(page, 'STR', '');
  assert.equal(await page.getByLabel('STR', { exact: true }).inputValue(), '9');

  await page.locator('form select').selectOption('Dagger');
  await button(page, 'Carry').click();

  await page.reload();
  await page.getByRole('cell', { name: 'Dagger' }).waitFor();
  await sees(page, '16 of 80 Skill Points');
  await sees(page, '114 of 160 characteristic points');
  await button(page, 'Generate').click();
  await sees(page, 'Legal and finished');
  assert.equal(await page.getByLabel('Profession').inputValue(), 'knight');
});

scene('a number gives its reasons on hover and on focus', async ({ tab }) => {
  const page = await tab('', '#build');
  const number = (/** @type {string} */ name) => page.locator('dl div', { hasText: name }).locator('.why');
  await number('Fatigue').hover();
  assert.equal(await page.getByRole('tooltip').innerText(), '3 x CON 9 + WIL 9 = 36');
  await number('Mage mana').focus();
  assert.equal(await page.getByRole('tooltip').innerText(), 'TAL 9 x 10 = 90');
  await page.keyboard.press('Escape');
  assert.equal(await page.getByRole('tooltip').count(), 0);
});

scene('two tabs play one blow through reloads, and undo takes it back', async ({ tab }) => {
  const [gamemaster, ann] = [await tab(), await tab('Ann')];
  await enter(ann, swordsman('Aldric'));
  await enter(gamemaster, swordsman('Bandit', 20, 9));
  await gamemaster.getByLabel('My creatures play themselves').uncheck();
  await press(gamemaster, 'Proceed');

  const choose = async (/** @type {string} */ label, /** @type {string} */ option) => {
    await gamemaster.locator(`#${label}`).selectOption(option);
    await press(gamemaster, 'Confirm');
  };
  await sees(ann, 'What does Aldric do?');
  await ann.getByLabel('Action').selectOption('Attack Bandit with Broadsword');
  await ann.locator('.column', { hasText: 'Left arm' }).click();
  assert.equal(await ann.getByLabel('Aim').inputValue(), 'left-arm');
  await ann.getByLabel('Aim').selectOption('Chest');
  await ann.locator('#Effort').selectOption('1');
  await press(ann, 'Commit 10 AP');

  await choose('Action', 'Pass');
  await gamemaster.reload();
  await choose('Defense', 'None');

  await sees(ann, 'rolls 1d100 for attack');
  await type(ann, 'Die', '101');
  await ann.getByRole('alert').getByText('1 to 100').waitFor();
  await answered(ann, () => type(ann, 'Die', '30'));
  await Promise.all([ann.reload(), gamemaster.reload()]);
  const damage = async (/** @type {string} */ first, /** @type {string} */ second) => {
    await ann.getByLabel('Die 1').fill(first);
    await type(ann, 'Die 2', second);
  };
  await damage('7', '3');
  for (const page of [ann, gamemaster]) await sees(page, "Aldric hits Bandit's chest for 15");

  await press(gamemaster, 'Undo');
  await damage('2', '9');
  await sees(gamemaster, "Aldric hits Bandit's chest for 10");
  assert.equal(await gamemaster.getByRole('article', { name: 'Bandit' }).locator('[data-area=chest]').textContent(), '10');
  assert.equal(await ann.getByText('chest for 15').count(), 0);
});

scene('a repeated command counts once, and undo takes back the defaults after a move', async ({ tab }) => {
  const [gamemaster, ann] = [await tab(), await tab('Ann')];
  await enter(ann, swordsman('Aldric'));
  await enter(gamemaster, swordsman('Bandit', 20, 9));
  await press(gamemaster, 'Proceed');
  await button(ann, /^Commit/).evaluate((/** @type {HTMLElement} */ it) => {
    it.click();
    it.click();
  });
  await ann.getByRole('alert').getByText('is for revision').waitFor();
  assert.equal(await gamemaster.getByRole('log').getByText('Aldric commits').count(), 1);
  await sees(gamemaster, 'Bandit commits');

  await press(gamemaster, 'Undo');
  await sees(ann, 'What does Aldric do?');
  assert.equal(await gamemaster.getByRole('log').getByText('commits').count(), 0);
});

scene('a mage casts, with the odds for each Casting Level', async ({ tab }) => {
  const page = await tab();
  await enter(page, { ...swordsman('Adept'), skills: { 'spell-casting': 20, pyromancer: 8, 'pyromancer/flamepoint': 4 } });
  await page.getByLabel('My creatures play themselves').uncheck();
  await answered(page, () => page.getByLabel('Own dice').check());
  await enter(page, swordsman('Bandit'));
  await press(page, 'Proceed');
  await page.locator('#Action').selectOption(await page.getByRole('option', { name: /^Cast Flamepoint on .*mage/ }).innerText());
  await page.locator('.column', { hasText: 'Level 2' }).click();
  await press(page, /^Commit \d+ AP, 6 MP$/); // 3 MP x Casting Level 2
  await sees(page, 'Adept begins Flamepoint, for 6 MP');
  await page.locator('#Action').selectOption('Pass');
  await press(page, 'Confirm');
  await sees(page, /Adept rolls 1d100|What defense/);
});

scene("a second gamemaster's tab writes nothing until the first closes", async ({ context, tab }) => {
  const first = await tab();
  await press(first, 'Add a foe');
  const second = await tab('', '#build');
  await button(second, 'Join the fight').click();
  await sees(second, 'Another tab is the gamemaster');
  await press(first, 'Add a foe');
  assert.equal(await first.getByRole('article').count(), 2);

  await first.close();
  await press(second, 'Add a foe');
  assert.equal(await second.getByRole('article').count(), 3);

  const [ann] = await Promise.all([context.waitForEvent('page'), type(second, 'Player', 'Ann')]);
  await ann.getByRole('link', { name: 'Fight' }).click();
  await sees(ann, 'Numbers hidden');
  await second.close();
  await ann.reload();
  await sees(ann, "The gamemaster's tab is closed");
});

scene('a fight is played by keyboard alone, and the player is sent no secret', async ({ context, tab }) => {
  /** @type {Packet[]} */
  const packets = [];
  await context.exposeFunction('overhear', (/** @type {Packet | null} */ data) => data && packets.push(data));
  await context.addInitScript(`if (location.search) window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) { super(name); this.addEventListener('message', ({ data }) => overhear(data)); } }`);
  const [gamemaster, ann] = [await tab(), await tab('Ann')];
  const tabTo = async (/** @type {Page} */ page, /** @type {string} */ text) => {
    for (let presses = 0; (await page.evaluate(() => document.activeElement?.textContent)) !== text; presses++) {
      assert.ok(presses < 300, `Tab never reaches ${text}`);
      await page.keyboard.press('Tab');
    }
  };
  await enter(gamemaster, swordsman('Bandit', 74)); // Attack 178

  await tabTo(ann, 'Character');
  await ann.keyboard.press('Enter');
  await ann.getByLabel('Name').waitFor();
  await ann.keyboard.press('Tab');
  await ann.keyboard.type('Branwen');
  for (const name of ['Generate', 'Join the fight']) {
    await tabTo(ann, name);
    await ann.keyboard.press('Enter');
  }
  await sees(gamemaster, 'Branwen joins');
  await tabTo(gamemaster, 'Proceed');
  await gamemaster.keyboard.press('Enter');

  // From here on the focus follows the questions, so Enter is the only key.
  await sees(ann, 'Round 1');
  for (let moves = 0; !(await ann.getByText(/Bandit hits Branwen/).count()); moves++) {
    assert.ok(moves < 40);
    await answered(ann, () => ann.keyboard.press('Enter'));
  }

  const secret = /[:[,]178[,}\]]/;
  assert.match(await gamemaster.evaluate(() => localStorage.getItem('ysgarth/fight') ?? ''), secret);
  assert.ok(packets.some(({ events }) => events.some(({ code }) => code === 'hit')));
  for (const packet of packets) {
    assert.doesNotMatch(JSON.stringify(packet), secret);
    assert.deepEqual(Object.keys(packet), ['view', 'events', 'byHand', 'error', 'study']);
    for (const { only } of packet.events) assert.deepEqual(only ?? { player: 'Ann' }, { player: 'Ann' });
    for (const seen of Object.values(packet.view.combatants)) assert.equal(seen.numbers === null, seen.name === 'Bandit');
  }
});

scene('names stay text, and nothing scrolls sideways on a phone', async ({ tab }) => {
  const name = `<img src=x onerror=alert(1)>${'W'.repeat(30)}`;
  const [gamemaster, ann] = [await tab(), await tab(name)];
  await enter(ann, swordsman(name));
  await enter(gamemaster, swordsman(`<b>${name}`, 20, 9));
  await press(gamemaster, 'Proceed');
  await sees(ann, `What does ${name} do?`);
  await ann.locator('.odds').waitFor();

  const builder = await tab(name, '#build');
  await button(builder, 'Generate').click();
  await sees(builder, 'Legal and finished');
  await builder.locator('td .why').last().focus();
  for (const page of [gamemaster, ann, builder]) {
    assert.equal(await page.locator('img').count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
}, 320);

scene('a save that cannot be read is named, and kept until it is discarded', async ({ tab }) => {
  const page = await tab();
  await page.evaluate(() => {
    for (const key of ['ysgarth/fight', 'ysgarth/draft/']) localStorage.setItem(key, '{"version":');
  });
  await page.reload();
  await sees(page, 'The saved fight cannot be read');
  assert.equal(await page.evaluate(() => localStorage.getItem('ysgarth/fight')), '{"version":');
  await button(page, 'Discard it').click();
  await sees(page, 'Start the fight?');
  await page.getByRole('link', { name: 'Character' }).click();
  await sees(page, 'The saved character cannot be read');
  await button(page, 'Start over').click();
  await sees(page, '108 of 160');
});

test('the server is on 127.0.0.1, and has only the page', async () => {
  assert.equal(/** @type {import('node:net').AddressInfo} */ (server.address()).address, '127.0.0.1');
  for (const path of ['package.json', 'src/..%2fserver.mjs']) assert.equal((await fetch(url + path)).status, 404);
});
