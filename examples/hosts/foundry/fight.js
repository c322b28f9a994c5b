// A fight whose one writer is the active gamemaster's browser.

/** @import * as Y from 'ysgarth' */
/** @import { Packet, Request } from '../../web/src/writer.js' */
import { writer } from '../../web/src/writer.js';
import { faces } from './character.js';

/** @typedef {{ request: Request } | { packet: Packet }} Message */

const SOCKET = 'system.ysgarth';

/** @param {(packet: Packet) => unknown} show @returns {(request: Request) => void} */
export function connect(show) {
  // A client setting stays in this browser. Every world on the server shares it, hence the id.
  const key = `fight-${game.world.id}`;
  game.settings.register('ysgarth', key, { scope: 'client', config: false, type: String, default: '' });

  const receive = writer({
    load: () => String(game.settings.get('ysgarth', key)),
    save: (text) => game.settings.set('ysgarth', key, text),
    players: () => game.users.filter((user) => user.active && !user.isGM).map((user) => user.id),
    deliver(to, packet) {
      const users = game.users.filter((user) => (to === 'gamemaster' ? user.isGM : user.id === to.player));
      for (const user of users) post(user, { packet });
    },
  });

  /** @param {unknown} data @param {string} senderId The server's word for who sent it. */
  function hear(data, senderId) {
    const [message, gamemaster] = [/** @type {Message} */ (data), game.users.activeGM?.id];
    if ('packet' in message) {
      if (senderId === gamemaster) show(message.packet);
    } else if (game.user.id === gamemaster) {
      void receive(game.users.get(senderId)?.isGM ? 'gamemaster' : { player: senderId }, message.request);
    }
  }

  /** The socket does not echo, so a message to oneself skips it. @param {FoundryUser} to @param {Message} message */
  function post(to, message) {
    if (to.id === game.user.id) hear(message, to.id);
    else game.socket.emit(SOCKET, message, { recipients: [to.id] });
  }

  game.socket.on(SOCKET, hear);
  return (request) => {
    if (!game.users.activeGM) throw new Error('No gamemaster is connected.');
    post(game.users.activeGM, { request });
  };
}

/**
 * Answers a `roll` prompt with Foundry's dice. If the fight has moved on meanwhile, it is refused as stale.
 * @param {Y.Prompt & { code: 'roll' }} prompt
 * @returns {Promise<Request>}
 */
export async function rollFor({ revision, values }) {
  return { command: { revision, order: { roll: await faces(values.count, values.die) } } };
}
