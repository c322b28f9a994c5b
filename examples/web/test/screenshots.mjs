// `node test/screenshots.mjs FOLDER` photographs a seeded fight, light and dark, wide and narrow.
// `fight-light-1280.png` is the README's picture.

/** @import { Event, Order } from 'ysgarth' */
import assert from 'node:assert/strict';
import { join } from 'node:path';

import { AREAS } from 'ysgarth';

import { book } from '../src/book.js';
import { profile, stop } from './browser.mjs';

const branwen = { ...book.generate({ name: 'Branwen', culture: 'Kernic', profession: 'Soldier' }, { seed: 3 }), armor: 'chainmail' };
const knight = book.generate({ name: 'Sir Gorlas', culture: 'Caludae', profession: 'Knight' }, { seed: 7 });
const gorlas = { ...knight, weapons: ['broadsword', 'round-shield'], armor: 'chainmail' };

/** Trades blows until Branwen is to strike and both are well bloodied, if that comes. @param {number} seed */
function stage(seed) {
  let encounter = book.encounter();
  /** @type {Event[]} */
  const events = [];
  const give = (/** @type {Order} */ order) => {
    const applied = book.apply(encounter, { by: 'gamemaster', revision: encounter.revision, order }, { seed });
    encounter = applied.encounter;
    events.push(...applied.events);
    return applied.prompt;
  };
  give({ join: { id: 'branwen', side: 'party', owner: 'Ann', ownDice: true, character: branwen } });
  let prompt = give({ join: { id: 'gorlas', side: 'foes', character: gorlas } });
  for (;;) {
    const [order, aim = 'chest'] = [prompt.default, AREAS[(seed + encounter.revision * 7) % AREAS.length]];
    prompt = give(typeof order === 'object' && 'attack' in order ? { attack: { ...order.attack, aim } } : 'default');
    const { code, by, default: usual } = prompt;
    const seen = Object.values(book.view(encounter, 'gamemaster').combatants);
    if (encounter.round > 6 || seen.some((it) => !it.conscious)) return null;
    const bloodied = seen.every((it) => Object.values(it.numbers?.condition.wounds.damage ?? {}).filter(Boolean).length > 1);
    const fresh = events.slice(-9).some((event) => event.code === 'wounded');
    const whole = seen.every((it) => !it.numbers?.condition.wounds.severed.length);
    if (bloodied && fresh && whole && code === 'act' && by !== 'gamemaster' && typeof usual === 'object' && seen.every((it) => (it.numbers?.activity.ap ?? 0) > 9)) {
      return { encounter, log: book.log(encounter), byHand: false, moves: [{ commands: 0, events }] };
    }
  }
}

let fight = null;
for (let seed = 0; !fight && seed < 5000; seed++) fight = stage(seed);
assert.ok(fight, 'no seed gives such a fight');
const { context, tab } = await profile();
await context.addInitScript((saves) => Object.assign(localStorage, saves), {
  'ysgarth/fight': JSON.stringify(fight),
  'ysgarth/draft/Ann': JSON.stringify(branwen),
});

for (const [name, page] of Object.entries({ fight: await tab(), player: await tab('Ann'), build: await tab('Ann', '#build') })) {
  await page.locator('.odds, .tree').waitFor();
  for (const colorScheme of /** @type {const} */ (['light', 'dark'])) {
    for (const width of [1280, 360]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 740 });
      await page.screenshot({ path: join(process.argv[2] ?? '.', `${name}-${colorScheme}-${width}.png`), fullPage: true });
    }
  }
}
await stop();
