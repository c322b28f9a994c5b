// The page: `/` is the gamemaster's tab, and `/?player=Ann` is Ann's.

/** @import * as Y from 'ysgarth' */
/** @import { Packet, Request } from './writer.js' */
import { builder } from './builder.js';
import { draw, h } from './dom.js';
import { fight } from './fight.js';
import { tooltip } from './reasons.js';
import { FIGHT, sitAsGamemaster, sitAsPlayer } from './tabs.js';
import { button } from './widgets.js';

/**
 * @typedef {object} Seat What the parts of the page share.
 * @prop {string | null} player Null for the gamemaster.
 * @prop {Packet | null} packet The last one received.
 * @prop {(request: Request) => void} send
 * @prop {(order: Y.Order) => void} order Sends a command, with the revision that is on screen.
 * @prop {(character: Y.Character, side: string) => void} join
 * @prop {(words: string) => void} tell Shows why something was refused.
 */

const player = new URLSearchParams(location.search).get('player')?.trim() || null;
let notice = '';

/** @type {Seat} */
const seat = {
  player,
  packet: null,
  send: (request) => { send(request); },
  order(order) {
    send({ command: { revision: seat.packet?.view.revision ?? 0, order } });
  },
  join(character, side) {
    // Namesakes are numbered. The name is also the id, which the story shows once they have left.
    const base = character.name?.trim() || 'Stranger';
    const idOf = (/** @type {string} */ name) => name.replaceAll('.', '·');
    let name = base;
    for (let n = 2; Object.hasOwn(seat.packet?.view.combatants ?? {}, idOf(name)); n++) name = `${base} ${n}`;
    seat.order({ join: { id: idOf(name), side, character: { ...character, name } } });
  },
  tell(words) {
    notice = words;
    draw();
  },
};

const listener = {
  trouble: seat.tell,
  packet(/** @type {Packet} */ packet) {
    seat.packet = packet;
    seat.tell(packet.error ?? '');
  },
};
const send = player ? sitAsPlayer(player, listener) : sitAsGamemaster(listener);

function page() {
  const building = location.hash === '#build';
  const link = (/** @type {string} */ href, /** @type {string} */ words, /** @type {boolean} */ here) =>
    h('a', { href, 'aria-current': here && 'page' }, words);
  const unreadable = notice.startsWith('The saved fight');
  return [
    h('header', {},
      h('h1', {}, 'Ysgarth'),
      h('nav', {}, link('#fight', 'Fight', !building), link('#build', 'Character', building)),
      h('p.seat', {}, player ?? 'Gamemaster')),
    h('main', {}, building ? builder(seat) : fight(seat)),
    h('div.notice', { role: 'alert' }, notice && h('p', {}, notice,
      unreadable && button('Discard it', () => {
        localStorage.removeItem(FIGHT);
        send({});
      }))),
    tooltip(),
  ];
}

document.title = `${player ?? 'Gamemaster'} · Ysgarth`;
for (const type of ['hashchange', 'storage']) addEventListener(type, () => { draw(); });
draw(page);
