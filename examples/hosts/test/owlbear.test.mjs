// The Owlbear example against a mock room that enforces the 16 kB caps.

/** @import { Packet } from '../../web/src/writer.js' */
/** @import { Sdk } from '../owlbear/channel.js' */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';

import { listen, post } from '../owlbear/channel.js';
import { claim, connect, serve } from '../owlbear/fight.js';
import { SECRET, ask, chestDamage, give, latest, swing } from './table.mjs';

/** Returns a way to enter a new room, and all that crosses its network. */
function room() {
  const metadata = {};
  /** @type {{ id: string, connectionId: string, role: string }[]} */
  const party = [];
  /** @type {{ id: string, channel: string, hear: Parameters<Sdk['broadcast']['onMessage']>[1] }[]} */
  const listeners = [];
  /** @type {unknown[]} */
  const wire = [];
  const capped = (/** @type {unknown} */ data) => { assert.ok(Buffer.byteLength(JSON.stringify(data)) <= 16_000); };

  function enter(/** @type {string} */ id, role = 'PLAYER') {
    const connectionId = `line-${id}`;
    party.push({ id, connectionId, role });
    /** @type {Pick<Sdk['broadcast'], keyof Sdk['broadcast']>} */
    const broadcast = {
      onMessage(channel, hear) {
        listeners.push({ id, channel, hear });
        return () => undefined;
      },
      sendMessage(channel, data, options) {
        capped(data);
        const local = options?.destination === 'LOCAL';
        if (!local) wire.push(data);
        for (const it of listeners) if (it.channel === channel && (!local || it.id === id)) it.hear({ data, connectionId });
        return Promise.resolve();
      },
    };
    const OBR = /** @type {Sdk} */ (/** @type {unknown} */ ({
      broadcast,
      player: { id, getRole: () => Promise.resolve(role), getConnectionId: () => Promise.resolve(connectionId) },
      party: { getPlayers: () => Promise.resolve(party.filter((it) => it.id !== id)) },
      room: {
        id: 'room',
        getMetadata: () => Promise.resolve(metadata),
        setMetadata: (/** @type {object} */ update) => { capped(Object.assign(metadata, update)); },
      },
    }));
    /** @type {Map<string, string>} */
    const storage = new Map();
    /** @type {Packet[]} */
    const packets = [];
    serve(OBR, { getItem: (key) => storage.get(key) ?? null, setItem: (key, text) => void storage.set(key, text) });
    return { OBR, storage, packets, send: connect(OBR, (packet) => packets.push(packet)) };
  }
  return { enter, wire };
}

test('the claimed gamemaster writes, a repeat counts once, and no secret is broadcast', async () => {
  const { enter, wire } = room();
  const [other, gamemaster, ann, bob] = [enter('other', 'GM'), enter('gm', 'GM'), enter('ann'), enter('bob')];
  await claim(other.OBR);
  await claim(gamemaster.OBR);
  await swing(gamemaster, ann);
  await give(bob, { roll: [1] });
  assert.match(latest(bob).error ?? '', /that is for/);

  await give(ann, { roll: [30] });
  const damage = { command: { revision: latest(ann).view.revision, order: { roll: [7, 3] } } };
  await Promise.all([ask(ann, damage), ask(ann, damage)]);

  assert.equal(chestDamage(gamemaster), 15);
  assert.deepEqual([other, ann, bob].map((it) => it.storage.size), [0, 0, 0]);
  assert.match(JSON.stringify(gamemaster.packets), SECRET);
  assert.doesNotMatch(JSON.stringify(wire), SECRET);

  await claim(bob.OBR);
  await give(bob, { join: { id: 'bob', side: 'party' } });
  assert.equal(bob.storage.size, 0);
});

test('a message far over the cap arrives whole', async () => {
  const { OBR } = room().enter('ann');
  const message = '"剣🎲'.repeat(9000) + '剣'.repeat(9000);
  /** @type {unknown[]} */
  const heard = [];
  listen(OBR, 'big', (it) => Promise.resolve(void heard.push(it)));
  await post(OBR, 'big', message, 'ALL');
  await settle();
  assert.deepEqual(heard, [message]);
});
