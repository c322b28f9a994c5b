// Broadcasts of any size, in parts that stay under Owlbear's 16 kB.

/** @typedef {typeof import('@owlbear-rodeo/sdk').default} Sdk */
/** @typedef {{ id: string, index: number, of: number, text: string }} Part */

/** Each character takes at most 3 bytes. */
const PART = 4000;

/** @param {Sdk} OBR @param {string} channel @param {unknown} message @param {'ALL' | 'LOCAL'} destination */
export async function post(OBR, channel, message, destination) {
  const [id, whole] = [crypto.randomUUID(), JSON.stringify(message)];
  const of = Math.ceil(whole.length / PART);
  for (let index = 0; index < of; index++) {
    const text = whole.slice(index * PART, (index + 1) * PART);
    await OBR.broadcast.sendMessage(channel, { id, index, of, text }, { destination });
  }
}

/** @param {Sdk} OBR @param {string} channel @param {(message: unknown, connectionId: string) => Promise<void>} hear */
export function listen(OBR, channel, hear) {
  /** @type {Map<string, Map<number, string>>} */
  const arriving = new Map();
  OBR.broadcast.onMessage(channel, ({ data, connectionId }) => {
    const { id, index, of, text } = /** @type {Part} */ (data);
    const key = `${connectionId}/${id}`;
    const parts = arriving.get(key) ?? /** @type {Map<number, string>} */ (new Map());
    arriving.set(key, parts.set(index, text));
    if (parts.size !== of) return;
    arriving.delete(key);
    void hear(JSON.parse(Array.from({ length: of }, (_, index) => parts.get(index)).join('')), connectionId);
  });
}
