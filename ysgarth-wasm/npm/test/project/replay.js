// Makes each shared case's call through the package's public methods, in any host.

/**
 * @typedef {object} Case
 * @property {string} call
 * @property {import('ysgarth').Pack[]} [packs]
 * @property {Record<string, unknown>} with
 */

/** The arguments that methods take by position, in order. Of the rest, `seed` and `log` are options. */
const POSITIONS = [
  'section', 'message', 'character', 'attacker', 'defender', 'encounter', 'role', 'who', 'target', 'skill', 'by',
  'change', 'creation', 'request', 'rolling', 'command', 'order', 'stats', 'condition', 'rest', 'runs',
];

/** @param {import('ysgarth').OpenRulebook} rulebook @param {Case[]} cases */
export function replay(rulebook, cases) {
  return cases.map(({ call, packs, with: given }) => {
    const book = /** @type {Record<string, (...args: unknown[]) => unknown>} */ (/** @type {unknown} */ (rulebook({ packs })));
    const args = POSITIONS.filter((name) => name in given).map((name) => given[name]);
    if (call === 'replay') args.push(given.log);
    if (call === 'generate') args.push({ seed: given.seed });
    if (call === 'apply') args.push({ seed: given.seed, log: given.log });
    try {
      return { answer: book[call]?.(...args) };
    } catch (error) {
      return { messages: /** @type {import('ysgarth').YsgarthError} */ (error).problems.map((it) => it.message) };
    }
  });
}

/** Replays the cases that the test's server has. @param {import('ysgarth').OpenRulebook} rulebook */
export async function replayServed(rulebook) {
  /** @type {unknown} */
  const cases = await (await fetch('/cases.json')).json();
  return JSON.stringify(replay(rulebook, /** @type {Case[]} */ (cases)));
}
