// Times each job through the npm package, objects in and out, on the files in the folder that is
// named. Prints the nanoseconds for each as JSON.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { rulebook } from 'ysgarth';

const [folder = '', scale = '1', fights = '1'] = process.argv.slice(2);

/** @param {string} path @returns {unknown} */
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

const packs = existsSync(join(folder, 'pack.json')) ? [readFileSync(join(folder, 'pack.json'), 'utf8')] : [];
const character = /** @type {import('ysgarth').Character} */ (read(join(folder, 'character.json')));
const encounter = /** @type {import('ysgarth').Encounter} */ (read(join(folder, 'encounter.json')));
const log = /** @type {import('ysgarth').Log} */ (read(join(folder, 'log.json')));

const [standard, book] = [rulebook(), rulebook({ packs })];
const logged = standard.replay(log);
const pair = ['fighter', 'pyromancer'].map((name) => ({
  stats: standard.stats(readFileSync(`examples/${name}.json`, 'utf8')),
}));
const side = Array.from({ length: Number(scale) }, () => pair).flat();

/** The best lap in half a second, and of at least three, for each of its calls.
 * @param {number} calls @param {(at: number) => unknown} work */
function each(calls, work) {
  let best = Infinity;
  for (let laps = 0, began = performance.now(); laps < 3 || performance.now() - began < 500; laps++) {
    const start = performance.now();
    for (let at = 0; at < calls; at++) work(at);
    best = Math.min(best, performance.now() - start);
  }
  return (best * 1e6) / calls;
}

let [edited, fight, loads] = [character, encounter, 0];
const times = {
  Search: each(1, () => book.search('dag par')),
  Generate: each(5, (seed) => book.generate({ culture: 'caludae', profession: 'knight' }, { seed })),
  Sheet: each(1, () => book.sheet(character)),
  Audit: each(1, () => book.audit(character)),
  Edit: each(2, (at) => {
    const change = { skill: 'equestrian/riding' };
    edited = book.edit(edited, at === 0 ? { lower: change } : { raise: change });
  }),
  Progress: each(1, () => book.progress(character)),
  Check: each(1, () => book.check(character, { skill: 'equestrian/riding' })),
  Attack: each(1, () => book.attack(character, character, { weapon: 'broadsword', aim: 'chest', dodge: true })),
  Advice: each(1, () => book.adviseAttack(character, character)),
  Step: each(40, (seed) => {
    if (seed === 0) fight = encounter;
    fight = standard.apply(fight, { by: 'gamemaster', revision: fight.revision, order: 'default' }, { seed }).encounter;
  }),
  Simulate: each(1, () => standard.simulate({ sides: [side, side], fights: Number(fights), seed: 1 })),
  Replay: each(1, () => standard.replay(log)),
  Undo: each(1, () => standard.apply(logged, { by: 'gamemaster', revision: logged.revision, order: 'undo' }, { log })),
  // The package keeps the rulebooks that it has built, so each call adds an empty pack of a new name.
  Load: each(1, () => rulebook({ packs: [...packs, { version: 1, name: `empty-${loads++}` }] })),
};
console.log(JSON.stringify(times));
