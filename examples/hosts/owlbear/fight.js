// A fight whose one writer is a gamemaster's background page.

/** @import { Role } from 'ysgarth' */
/** @import { Packet, Request } from '../../web/src/writer.js' */
/** @import { Sdk } from './channel.js' */
import { writer } from '../../web/src/writer.js';
import { listen, post } from './channel.js';

/** Start it with your extension's own reverse domain. */
const ID = 'com.example.ysgarth';

/** Makes this gamemaster the writer. Of two claims the later wins, and everyone reads the same winner. @param {Sdk} OBR */
export const claim = async (OBR) => OBR.room.setMetadata({ [`${ID}/writer`]: await OBR.player.getConnectionId() });

/** Who is on a connection, and whether it is the writer's. @param {Sdk} OBR @param {string} connectionId */
async function identify(OBR, connectionId) {
  const me = { id: OBR.player.id, role: await OBR.player.getRole(), connectionId: await OBR.player.getConnectionId() };
  const who = [me, ...(await OBR.party.getPlayers())].find((it) => it.connectionId === connectionId);
  /** @type {Role | undefined} */
  const role = who && (who.role === 'GM' ? 'gamemaster' : { player: who.id });
  const claimed = (await OBR.room.getMetadata())[`${ID}/writer`] === connectionId;
  return { role, writes: claimed && role === 'gamemaster' };
}

/**
 * For the background page, which lives as long as the room is open.
 * @param {Sdk} OBR
 * @param {Pick<Storage, 'getItem' | 'setItem'>} storage
 */
export function serve(OBR, storage) {
  const key = `${ID}/${OBR.room.id}`;
  const receive = writer({
    load: () => storage.getItem(key),
    save: (text) => { storage.setItem(key, text); },
    players: async () => (await OBR.party.getPlayers()).filter((it) => it.role !== 'GM').map((it) => it.id),
    // A broadcast reaches every browser, so the gamemaster's packets must never leave this one.
    deliver: (to, packet) => post(OBR, `${ID}/packets`, { to, packet }, to === 'gamemaster' ? 'LOCAL' : 'ALL'),
  });

  listen(OBR, `${ID}/requests`, async (request, connectionId) => {
    const { writes } = await identify(OBR, await OBR.player.getConnectionId());
    const { role } = await identify(OBR, connectionId);
    if (writes && role) await receive(role, /** @type {Request} */ (request));
  });
}

/**
 * For a panel. It keeps nothing, so it sends `{}` when it opens.
 * @param {Sdk} OBR
 * @param {(packet: Packet) => void} show
 */
export function connect(OBR, show) {
  listen(OBR, `${ID}/packets`, async (message, connectionId) => {
    const { to, packet } = /** @type {{ to: Role, packet: Packet }} */ (message);
    const mine = to === 'gamemaster' || to.player === OBR.player.id;
    if (mine && (await identify(OBR, connectionId)).writes) show(packet);
  });
  return async (/** @type {Request} */ request) =>
    post(OBR, `${ID}/requests`, request, (await OBR.player.getRole()) === 'GM' ? 'LOCAL' : 'ALL');
}
