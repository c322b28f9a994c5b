// What can go wrong between JavaScript and the wasm.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { importThere, installed, parse } from './project.mjs';

const { withWasm, AREAS } = /** @type {typeof import('ysgarth/core')} */ (await importThere('ysgarth/core'));

/** The newest instance's exports. @type {{ memory: WebAssembly.Memory, call(slot: number): number }} */
let wasm;
WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    super(module);
    wasm = /** @type {typeof wasm} */ (/** @type {unknown} */ (this.exports));
  }
};

const rulebook = withWasm(readFileSync(join(installed, 'dist/ysgarth.wasm')));
const book = rulebook();
const knight = book.generate({ profession: 'knight' }, { seed: 1 });
const swing = /** @type {const} */ ({ attack: 70, weaponDamage: 5, aim: 'chest', hp: 60, parry: 40 });

/** A value that the types would refuse. @param {unknown} value */
const wrong = (value) => /** @type {never} */ (value);
/** @param {number} wdm */
const house = (wdm) => ({ version: 1, weapons: { sabre: { name: 'Sabre', skill: 'edge-weapons/scimitar', wdm, ap: 9 } } });

test('nothing but a whole number is taken for one', () => {
  for (const value of [NaN, Infinity, -Infinity, 12.9, -1, 2 ** 32 + 13, 1e21, '13', 13n, true, new Map(), () => 13, Symbol()]) {
    assert.throws(() => book.sheet({ ...knight, size: wrong(value) }), { name: 'YsgarthError', path: 'size', argument: 'character' });
    assert.throws(() => book.check(knight, { skill: 'riding' }, { dice: [wrong(value)] }), { path: 'dice[0]' });
    for (const field of ['attack', 'weaponDamage', 'hp', 'armor', 'effort', 'damageEffort', 'dodge', 'parry']) {
      assert.throws(() => book.blow({ ...swing, [field]: value }), { path: field });
      assert.throws(() => book.blows({ ...swing, count: 2, [field]: value }), { path: field });
      assert.throws(() => book.blows({ ...swing, count: 3, [field]: [1, 1, value] }), { path: `${field}[2]` });
    }
  }
  assert.throws(() => book.blow({ ...swing, modifier: -(2 ** 31) }), { code: 'out-of-range' });
  assert.throws(() => book.blows({ ...swing, count: 2, attack: new Float64Array([70, 0.5]) }), { path: 'attack[1]' });
});

test('what JSON would lose is refused, and undefined is left out', () => {
  const cycle = { ext: {} };
  cycle.ext = cycle;
  assert.throws(() => book.sheet({ ...knight, ext: wrong(cycle) }), { code: 'wrong-type' });
  assert.throws(() => book.sheet({ ...knight, skills: wrong(new Map([['riding', 5]])) }), { path: 'skills' });
  assert.throws(() => book.sheet({ ...knight, weapons: wrong([undefined]) }), { path: 'weapons[0]' });
  assert.throws(() => book.sheet(wrong(undefined)), { code: 'wrong-type' });
  assert.throws(() => book.sheet(wrong(Buffer.from(JSON.stringify(knight)))), /found a buffer/);
  assert.throws(() => book.sheet(wrong(Promise.resolve(knight))), /found a Promise/);
  assert.equal(book.sheet({ ...knight, name: undefined }).name, null);
  assert.equal(book.check(knight, { skill: 'riding' }, wrong({ seed: undefined })).rating, book.rating(knight, 'riding').rating);
  assert.deepEqual(book.sheet(wrong({ toJSON: () => knight })), book.sheet(knight));
});

test('a misspelt field or option is refused', () => {
  const command = /** @type {const} */ ({ by: 'gamemaster', revision: 0, order: 'end' });
  for (const call of [
    () => rulebook(wrong({ pack: [] })),
    () => book.blow(wrong({ ...swing, armour: 3 })),
    () => book.blows(wrong({ ...swing, count: 1, armour: 3 })),
    () => book.generate({}, wrong({ sead: 1 })),
    () => book.apply(book.encounter(), command, wrong({ dice: [1] })),
  ]) {
    assert.throws(call, { code: 'unknown-field' });
  }
  assert.throws(() => book.blow(swing, wrong({ seed: 1, dice: [1] })), { code: 'wrong-type' });
  assert.throws(() => book.blows({ ...swing, count: 3, attack: [1, 2] }), { path: 'attack' });
  assert.throws(() => withWasm(new Uint8Array(4)), { code: 'wrong-type' });
});

test('a seed keeps all of its digits', () => {
  /** @param {import('ysgarth').Seed} seed */
  const roll = (seed) => book.blows({ ...swing, count: 40 }, { seed });
  assert.deepEqual(roll(2n ** 53n + 1n), roll('9007199254740993'));
  assert.notDeepEqual(roll(2n ** 53n + 1n), roll(2n ** 53n));
  assert.deepEqual(roll(2 ** 53 - 1), roll(2n ** 53n - 1n));
  for (const seed of [2 ** 53, 0.5, -1, NaN, -1n, 2n ** 64n, '', 'seven']) {
    assert.throws(() => roll(seed), { code: 'wrong-type' });
    assert.throws(() => book.blow(swing, { seed }), { code: 'wrong-type' });
    assert.throws(() => book.generate({}, { seed }), { code: 'wrong-type' });
  }
});

test('typed memory and JSON give the same blows', () => {
  for (let seed = 0; seed < 600; seed++) {
    const request = {
      attack: seed % 150, weaponDamage: 1 + (seed % 9), aim: AREAS[seed % 11] ?? 'head', hp: 20 + (seed % 61),
      armor: seed % 7, modifier: 20 - (seed % 41), effort: 1 + (seed % 4), damageEffort: 1 + (seed % 3),
      dodge: seed % 5 ? null : seed % 70, parry: seed % 2 ? undefined : seed % 90,
    };
    // A seed in digits takes the JSON route.
    const slow = book.blow(request, { seed: String(seed) });
    assert.deepEqual(book.blow(request, { seed }), slow);
    assert.deepEqual(book.blows({ ...request, count: 1 }, { seed }), [slow]);
  }
});

test('a long batch follows its columns, in any spelling', () => {
  const count = 2500;
  const attack = Uint16Array.from({ length: count }, (_, at) => (at % 3 ? 5000 : 0));
  const hp = Array.from(attack, (_, at) => (at % 2 ? 1 : 10_000));
  const batch = /** @type {const} */ ({ count, attack, hp, weaponDamage: 5, aim: 'left-arm' });
  const blows = book.blows(batch, { seed: 1 });
  const aim = Array.from(attack, (_, at) => (at % 700 === 3 ? 'Left Arm' : 'left-arm'));
  assert.deepEqual(book.blows({ ...batch, aim: wrong(aim) }, { seed: 1 }), blows);
  assert.equal(blows.length, count);
  assert.ok(blows.every((blow, at) => (at % 3 > 0 || blow.area === null) && (blow.wound !== null) === (blow.area !== null && at % 2 === 1)));
  assert.ok(blows.filter((blow) => blow.area).length > count / 2);
  assert.notDeepEqual(book.blows(batch), book.blows(batch));
});

test('an error has every problem, with lines only for text', () => {
  const defender = { ...knight, weapons: ['daggar', 'spork'] };
  assert.throws(() => book.attack(knight, defender, { weapon: 'dagger', aim: 'head' }), (/** @type {import('ysgarth').YsgarthError} */ error) => {
    assert.deepEqual([error.argument, error.values], ['defender', { kind: 'weapon', name: 'daggar' }]);
    assert.deepEqual(error.problems.map((it) => it.path), ['weapons[0]', 'weapons[1]']);
    assert.match(error.message, /^defender: weapons\[0\]: there is no weapon 'daggar' \(did you mean 'dagger'\?\)\n/);
    assert.equal(book.say('error', error), "there is no weapon 'daggar'");
    assert.match(JSON.stringify(error), /"code":"unknown-name"/);
    return true;
  });
  assert.throws(() => book.sheet('\ufeff{ "version": 1, // mine\r\n"sise": 3 }'), /line 2: sise/);
  for (const wdm of [NaN, 0.5, 1e9]) {
    assert.throws(() => rulebook({ packs: [{ version: 1 }, house(wdm)] }), /packs\[1\]: weapons.sabre.wdm/);
  }
});

test('the call after a trap works', () => {
  const [homebrew, before] = [rulebook({ packs: [house(6)] }), book.blow(swing, { seed: 1 })];
  for (const next of [() => book.sheet(knight), () => book.blow(swing), () => book.blows({ ...swing, count: 2 })]) {
    // A slot that is empty traps halfway through a call, and leaves the instance unusable.
    assert.throws(() => wasm.call(999), WebAssembly.RuntimeError);
    assert.throws(next, { name: 'YsgarthError', code: 'internal' });
    assert.equal(homebrew.tables().weapons.sabre?.wdm, 6);
    assert.deepEqual(book.blow(swing, { seed: 1 }), before);
  }
});

test('memory does not grow with rulebooks, calls or errors', () => {
  const first = rulebook({ packs: [house(1)] });
  /** @param {number} from */
  function work(from) {
    for (let wdm = from; wdm < from + 100; wdm++) {
      const other = rulebook({ packs: [house(wdm)] });
      for (let calls = 0; calls < 10; calls++) {
        other.reasons(knight);
        other.blows({ ...swing, count: 2000 });
        assert.throws(() => other.sheet({ ...knight, weapons: ['spork'] }));
      }
    }
    return wasm.memory.buffer.byteLength;
  }
  const warm = work(2);
  assert.ok(work(200) <= warm + 2 ** 19);
  assert.equal(first.tables().weapons.sabre?.wdm, 1);
});

test('a fight is plain JSON, leaves its input alone, and keeps its secrets', () => {
  const french = rulebook({ language: { event: { joined: '{who} arrive.' } } });
  const [ann, told] = [{ player: 'ann' }, /** @type {string[]} */ ([])];
  const wolf = { name: 'Wolf', ap: 36, hp: 30, weapons: { bite: { ap: 9, damage: 4, attack: 4321 } } };
  let encounter = french.encounter();
  /** @param {import('ysgarth').Order} order */
  function send(order) {
    const [given, saved] = [encounter, structuredClone(encounter)];
    const applied = french.apply(given, { by: 'gamemaster', revision: given.revision, order }, { random: true });
    assert.deepEqual([given, parse(JSON.stringify(applied))], [saved, applied]);
    encounter = applied.encounter;
    const [view, events] = [french.view(encounter, ann), french.eventsFor(applied.events, ann)];
    assert.doesNotMatch(JSON.stringify([view, events]), /4321/);
    assert.deepEqual(french.eventsFor(applied.events, 'gamemaster'), applied.events);
    told.push(...events.map((event) => french.say('event', event, view)), french.say('prompt', view.prompt, view));
  }
  send({ join: { id: 'w', side: 'wild', stats: wolf } });
  send({ join: { id: 'k', side: 'ours', owner: 'ann', character: knight } });
  while (french.view(encounter, 'gamemaster').standing?.length === 2) send('default');
  assert.equal(told[0], 'Wolf arrive.');
  assert.ok(told.includes('Round 1'));
  assert.throws(() => french.eventsFor(wrong([{ code: 'left' }]), ann), { code: 'wrong-type' });
});
