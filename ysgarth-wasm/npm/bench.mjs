// Times the built package beside rpg-dice-roller, on the same work. `--json` prints the figures.
//
// The work is one blow: two graded d100 and the steps between them, and on a hit the lower of
// 2d10 x 5 - 3 and the wound against 13 HP. The package also places the blow, which the roller's
// side leaves out. Ratings change at every call, and each side's hits are checked against the
// exact odds.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

import { Dice, DiceRoll, Parser } from '@dice-roller/rpg-dice-roller';
import { rulebook } from 'ysgarth';

const [RUNS, STARTS, BATCH] = [7, 21, 1000];
const ARM = { aim: /** @type {const} */ ('left-arm'), hp: 50, modifier: 10 };

const book = rulebook();
const attacks = Int32Array.from({ length: BATCH }, (_, at) => 30 + ((at * 37) % 61));
const parries = Int32Array.from({ length: BATCH }, (_, at) => 20 + ((at * 23) % 53));

/** @param {number} at */
const request = (at) => ({
  attack: attacks[at] ?? 0, parry: parries[at] ?? 0, weaponDamage: 5, armor: 3, aim: ARM.aim, hp: ARM.hp, modifier: ARM.modifier,
});

/** @param {number} roll @param {number} rating */
const grade = (roll, rating) => +(roll <= rating) + +(roll * 2 <= rating) + +(roll * 5 <= rating) + +(roll * 10 <= rating);

/** What a user of the roller would write. @param {number} at @param {() => number} d100 @param {() => number} lower */
function rollerBlow(at, d100, lower) {
  const { attack, parry, weaponDamage, armor } = request(at);
  const steps = Math.max(0, grade(d100(), attack) - grade(d100(), parry));
  const damage = steps > 0 ? Math.max(0, lower() * weaponDamage - armor) : 0;
  return { steps, damage, wound: Math.min(3, Math.floor(damage / 13)) };
}

/** @param {(at: number) => { damage: number }} blow */
const each = (blow) => () => {
  let hits = 0;
  for (let at = 0; at < BATCH; at++) hits += +(blow(at).damage > 0);
  return hits;
};

/** @param {string} notation @returns {unknown} */
const parse = (notation) => Parser.parse(notation)[0];
const [percentile, twoKeepLower] = /** @type {[Dice.StandardDice, Dice.StandardDice]} */ (['1d100', '2d10kl1'].map(parse));
const [d100, d10] = [new Dice.StandardDice(100), new Dice.StandardDice(10)];
const fromNotation = /** @type {const} */ ([() => new DiceRoll('1d100').total, () => new DiceRoll('2d10kl1').total]);
const parsed = /** @type {const} */ ([() => percentile.roll().value, () => twoKeepLower.roll().value]);
// Quicker still, with no notation and no keep-lower modifier.
const bare = /** @type {const} */ ([() => d100.roll().value, () => Math.min(d10.roll().value, d10.roll().value)]);

/** Each rolls `BATCH` blows, and counts the hits. */
const sides = {
  blow: each((at) => book.blow(request(at))),
  rollerFromNotation: each((at) => rollerBlow(at, ...fromNotation)),
  blows: () => {
    const blows = book.blows({ ...ARM, count: BATCH, attack: attacks, parry: parries, weaponDamage: 5, armor: 3 });
    return blows.reduce((hits, blow) => hits + +(blow.damage > 0), 0);
  },
  rollerParsed: each((at) => rollerBlow(at, ...parsed)),
  rollerBare: each((at) => rollerBlow(at, ...bare)),
};

const chances = Array.from(attacks, (_, at) => book.blowOdds(request(at))).flat().filter((it) => it.outcome.damage > 0);
const hitsExpected = chances.reduce((sum, { chance }) => sum + chance.split('/').map(Number).reduce((a, b) => a / b), 0);

/** Nanoseconds a blow, over a fifth of a second. @param {() => number} side */
function time(side) {
  let [batches, hits] = [0, 0];
  const start = performance.now();
  for (; batches < 5 || performance.now() - start < 200; batches++) hits += side();
  const taken = performance.now() - start;
  assert.ok(Math.abs(hits - batches * hitsExpected) < 3 * Math.sqrt(batches * BATCH), 'the hits do not fit the odds');
  return (taken * 1e6) / (batches * BATCH);
}

/** Milliseconds from before `import` to the first sheet, in a new process. */
function coldStart() {
  const character = readFileSync(new URL('../../examples/fighter.json', import.meta.url), 'utf8');
  const script = `const character = ${character}, start = performance.now();
    const { rulebook } = await import('${import.meta.resolve('ysgarth')}');
    console.log(rulebook().sheet(character).hp, performance.now() - start);`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' });
  const [hp, taken = NaN] = printed.split(' ').map(Number);
  assert.equal(hp, book.sheet(character).hp);
  return taken;
}

/** @param {number[]} figures */
const median = (figures) => Number(figures.sort((a, b) => a - b)[figures.length >> 1]?.toFixed(1));

// The sides take turns, so that a busy machine slows them alike. The first round is a warm-up.
const rounds = Array.from({ length: RUNS + 1 }, () => Object.values(sides).map(time)).slice(1);
const [blow = NaN, rollerFromNotation = NaN, blows = NaN, rollerParsed = NaN, rollerBare = NaN] = Object.keys(sides).map((_, side) =>
  median(rounds.map((round) => round[side] ?? NaN)),
);
const figures = {
  ratios: { jsAttackVsRoller: median([rollerFromNotation / blow]), jsBatchVsRoller: median([rollerParsed / blows]) },
  nanoseconds: { blow, rollerFromNotation, blows, rollerParsed, rollerBare },
  importToFirstSheetMs: median(Array.from({ length: STARTS }, coldStart)),
};
console.log(process.argv.includes('--json') ? JSON.stringify(figures) : figures);
