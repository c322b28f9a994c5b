// One blow that both mocks play: Ann's swordsman strikes a bandit who cannot defend.

/** @import * as Y from 'ysgarth' */
/** @import { Packet, Request } from '../../web/src/writer.js' */
import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';

/** @typedef {{ send: (request: Request) => unknown, packets: Packet[] }} Client */

/** Broadsword Attack (20 + 10 + 5) x 2 = 70, with damage (17 + 13)/6 = 5. @type {Y.Character} */
export const aldric = {
  version: 1,
  name: 'Aldric',
  size: 13,
  characteristics: { app: 12, cha: 12, zea: 10, soc: 12, int: 14, jud: 12, wil: 14, tal: 8, con: 14, str: 17, dex: 18, agi: 17 },
  skills: { 'edge-weapons': 20, 'edge-weapons/broadsword': 10, 'edge-weapons/broadsword/attack': 5 },
  weapons: ['broadsword'],
};

/** The bandit's HP, as it would appear in JSON. */
export const SECRET = /\b731\b[,}]/;

/** @param {Client} client */
export const latest = (client) => client.packets.at(-1) ?? assert.fail('no packet came');

/** @param {Client} client @param {Request} request */
export async function ask(client, request) {
  await client.send(request);
  await settle();
}

/** @param {Client} client @param {Y.Order} order */
export const give = (client, order) => ask(client, { command: { revision: latest(client).view.revision, order } });

/** Plays up to Ann's attack roll. @param {Client} gamemaster @param {Client} ann */
export async function swing(gamemaster, ann) {
  await ask(gamemaster, {});
  await give(gamemaster, { join: { id: 'bandit', side: 'foes', stats: { ap: 5, hp: 731 } } });
  await give(ann, { join: { id: 'aldric', side: 'party', character: aldric } });
  await give(gamemaster, 'proceed');
  await give(ann, { attack: { weapon: 'broadsword', target: 'bandit', aim: 'chest' } });
  await give(gamemaster, 'pass');
  assert.equal(latest(ann).view.prompt.code, 'roll');
}

/** @param {Client} gamemaster */
export const chestDamage = (gamemaster) => latest(gamemaster).view.combatants.bandit?.numbers?.condition.wounds.damage.chest;
