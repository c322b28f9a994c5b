// The Foundry example against a mock of what foundry.d.ts declares.

/** @import { Packet } from '../../web/src/writer.js' */
import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { test } from 'node:test';

import { SECRET, aldric, ask, chestDamage, give, latest, swing } from './table.mjs';

/** Each browser has its own `game`. @type {AsyncLocalStorage<typeof game>} */
const browser = new AsyncLocalStorage();
Object.defineProperty(globalThis, 'game', { get: () => browser.getStore() });

/** The faces that the dice will show. @type {number[]} */
const dice = [];
/** @type {Map<string, () => void>} */
const hooks = new Map();
Object.assign(globalThis, {
  CONFIG: { Actor: { dataModels: {} } },
  Hooks: { once: hooks.set.bind(hooks) },
  Roll: class {
    constructor(/** @type {string} */ formula) {
      this.dice = [{ results: dice.splice(0, parseInt(formula)).map((result) => ({ result })) }];
    }
    evaluate = () => Promise.resolve(this);
  },
  foundry: {
    abstract: {
      TypeDataModel: class {
        constructor(/** @type {{ file: unknown }} */ source) {
          this._source = source;
        }
        parent = { update: (/** @type {Record<string, unknown>} */ changes) => (this._source.file = changes['system.file']) };
      },
    },
    data: { fields: { StringField: Object } },
  },
});
const { CharacterData } = await import('../foundry/character.js');
const { connect, rollFor } = await import('../foundry/fight.js');
const { ysgarth } = await import('../foundry/system.js');

const users = ['gm', 'assistant', 'ann', 'bob'].map((id, index) => ({ id, isGM: index < 2, active: true }));
/** @type {Map<string, (data: unknown, senderId: string) => void>} */
const sockets = new Map();

/** Opens, or reloads, a user's browser. @param {string} id @param {Map<string, unknown>} settings */
function open(id, settings = new Map()) {
  const get = (/** @type {string} */ id) => users.find((user) => user.id === id);
  /** @type {Packet[]} */
  const packets = [];
  /** @type {unknown[]} */
  const wire = [];
  /** @type {typeof game} */
  const mock = {
    user: get(id) ?? assert.fail(),
    users: { activeGM: get('gm') ?? null, get, filter: (keep) => users.filter(keep) },
    world: { id: 'world' },
    i18n: { translations: { YSGARTH: { event: { died: '{who} meurt.' } } } },
    settings: {
      register: () => undefined,
      get: (_, key) => settings.get(key) ?? '',
      set: (_, key, value) => Promise.resolve().then(() => settings.set(key, value)),
    },
    socket: {
      emit(_, data, { recipients }) {
        for (const to of recipients) sockets.get(to)?.(structuredClone(data), id);
      },
      on: (_, listener) => sockets.set(id, (data, senderId) => {
        wire.push(data);
        browser.run(mock, listener, data, senderId);
      }),
    },
  };
  const send = browser.run(mock, connect, (/** @type {Packet} */ packet) => packets.push(packet));
  return { mock, packets, wire, settings, send: (/** @type {Parameters<typeof send>[0]} */ request) => { browser.run(mock, send, request); } };
}

test('an actor derives its numbers, saves a removal, and awaits its dice', async () => {
  hooks.get('init')?.();
  assert.equal(CONFIG.Actor.dataModels.character, CharacterData);
  assert.deepEqual(Object.keys(CharacterData.defineSchema()), ['file']);
  const actor = new CharacterData({ file: JSON.stringify(aldric) }, {});
  const rating = () => {
    actor.prepareDerivedData();
    return actor.sheet?.ratings['edge-weapons/broadsword/attack'];
  };
  assert.equal(rating(), 70);

  dice.push(30);
  assert.equal((await actor.check({ skill: 'edge-weapons/broadsword/attack' })).degree, 'superior');
  await actor.edit({ lower: { skill: 'edge-weapons/broadsword/attack', by: 5 } });
  assert.equal(rating(), undefined);

  actor._source.file = '{';
  actor.prepareDerivedData();
  assert.deepEqual([actor.sheet, actor.problems?.[0]?.code], [null, 'syntax']);
});

test("Foundry's translations reach the library", () => {
  browser.run(open('bob').mock, () => hooks.get('i18nInit')?.());
  assert.equal(ysgarth.words.say('event', { code: 'died', values: { who: 'Aldric' } }), 'Aldric meurt.');
});

test('one gamemaster writes, a repeat counts once, and no secret reaches a player', async () => {
  const [first, assistant, ann, bob] = [open('gm'), open('assistant'), open('ann'), open('bob')];
  await swing(first, ann);
  await give(bob, { roll: [1] });
  assert.match(latest(bob).error ?? '', /that is for/);

  const roll = (/** @type {number[]} */ ...faces) => {
    const { prompt } = latest(ann).view;
    assert.ok(prompt.code === 'roll');
    dice.push(...faces);
    return rollFor(prompt);
  };
  await ask(ann, await roll(30));
  const reloaded = open('gm', first.settings);
  const damage = await roll(7, 3);
  await Promise.all([ask(ann, damage), ask(ann, damage), ask(assistant, damage)]);

  assert.deepEqual([chestDamage(reloaded), chestDamage(assistant)], [15, 15]);
  assert.deepEqual([assistant, ann, bob].map((it) => it.settings.size), [0, 0, 0]);
  assert.match(JSON.stringify(assistant.wire), SECRET);
  assert.doesNotMatch(JSON.stringify([ann.wire, bob.wire]), SECRET);
});
