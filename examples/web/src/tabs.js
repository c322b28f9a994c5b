// Joins the tabs of one browser, in place of a network. Each `sit` returns the way to send a request.

/** @import { Packet, Request } from './writer.js' */
import { writer } from './writer.js';

/** @typedef {{ packet: (packet: Packet) => void, trouble: (words: string) => void }} Listener */

const LOCK = 'ysgarth/writer';
export const FIGHT = 'ysgarth/fight';

/** @param {Listener} on @returns {(request: Request) => void} */
export function sitAsGamemaster(on) {
  /** @type {Map<string, BroadcastChannel>} */
  const players = new Map();
  const receive = writer({
    load: () => localStorage.getItem(FIGHT),
    save: (text) => {
      localStorage.setItem(FIGHT, text);
    },
    players: () => [...players.keys()],
    deliver: (to, packet) => {
      if (to === 'gamemaster') on.packet(packet);
      else players.get(to.player)?.postMessage(packet);
    },
  });

  let writing = false;
  const waiting = 'Another tab is the gamemaster. This one takes over when that one closes.';
  /** @param {Parameters<typeof receive>} message */
  const take = (...message) => {
    if (!writing) on.trouble(waiting);
    else receive(...message).catch((/** @type {unknown} */ error) => {
      on.trouble(`The saved fight cannot be read. ${String(error)}`);
    });
  };

  on.trouble(waiting);
  // The lock is held until the tab closes. A second gamemaster's tab queues here.
  void navigator.locks.request(LOCK, () => {
    writing = true;
    new BroadcastChannel('ysgarth/gamemaster').onmessage = (/** @type {MessageEvent<[string, Request]>} */ { data }) => {
      const [player, request] = data;
      if (!players.has(player)) players.set(player, new BroadcastChannel(`ysgarth/player/${player}`));
      take({ player }, request);
    };
    new BroadcastChannel('ysgarth/roll-call').postMessage(null);
    take('gamemaster', {});
    return new Promise(() => undefined);
  });
  return (request) => {
    take('gamemaster', request);
  };
}

/** @param {string} player @param {Listener} on @returns {(request: Request) => void} */
export function sitAsPlayer(player, on) {
  const gamemaster = new BroadcastChannel('ysgarth/gamemaster');
  const send = (/** @type {Request} */ request) => {
    gamemaster.postMessage([player, request]);
    void navigator.locks.query().then(({ held }) => {
      if (held?.some((lock) => lock.name === LOCK)) return;
      on.trouble("The gamemaster's tab is closed. Nothing can happen until it opens.");
    });
  };
  new BroadcastChannel(`ysgarth/player/${player}`).onmessage = (/** @type {MessageEvent<Packet>} */ { data }) => {
    on.packet(data);
  };
  new BroadcastChannel('ysgarth/roll-call').onmessage = () => {
    send({});
  };
  send({});
  return send;
}
