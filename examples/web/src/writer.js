// The one writer. It holds the fight, applies everyone's commands, and sends each role only what
// that role may see. It knows nothing of pages or channels, so any host can use it as it is.

/** @import * as Y from 'ysgarth' */
import { book, refusal } from './book.js';

/**
 * @typedef {object} Fight What the gamemaster stores. It is full of secrets.
 * @prop {Y.Encounter} encounter
 * @prop {Y.Log} log
 * @prop {boolean} byHand Whether the gamemaster answers for their own creatures.
 * @prop {{ commands: number, events: Y.Event[] }[]} moves Each is a person's command, and the defaults after it.
 *
 * @typedef {object} Request With no field, it only asks for a packet.
 * @prop {{ revision: number, order: Y.Order }} [command]
 * @prop {number} [study] The option of the prompt whose forms and odds are wanted.
 * @prop {boolean} [clear] From the gamemaster: start an empty fight.
 * @prop {boolean} [byHand] From the gamemaster: stop playing my creatures by their defaults, or start again.
 *
 * @typedef {object} Packet All that one role is sent.
 * @prop {Y.View} view
 * @prop {Y.Event[]} events The latest ones.
 * @prop {{ option: number, forms: Y.Choice[], advice: Y.Advice | null } | null} study
 * @prop {boolean} byHand
 * @prop {string | null} error Why this role's request was refused.
 *
 * @typedef {object} Host
 * @prop {() => string | null} load The text that was last saved, if any.
 * @prop {(text: string) => unknown} save It may be async.
 * @prop {() => string[] | Promise<string[]>} players
 * @prop {(to: Y.Role, packet: Packet) => unknown} deliver It may be async.
 */

/**
 * Returns the function that takes every request. The host vouches for `from`.
 * @param {Host} host
 */
export function writer(host) {
  function load() {
    const text = host.load();
    /** @type {unknown} */
    const saved = text ? JSON.parse(text) : emptyFight(0);
    return /** @type {Fight} */ (saved);
  }

  /** @param {Y.Role} from @param {Request} request */
  async function answer(from, request) {
    let fight = load();
    try {
      if (request.clear && from === 'gamemaster') fight = emptyFight(fight.encounter.revision + 1);
      else if (request.byHand !== undefined && from === 'gamemaster') fight = { ...fight, byHand: request.byHand };
      else if (request.command) fight = play(fight, from, request.command);
      else return await host.deliver(from, packet(fight, from, request.study));
      await host.save(JSON.stringify(fight));
    } catch (error) {
      return host.deliver(from, { ...packet(load(), from), error: refusal(error) });
    }
    await host.deliver('gamemaster', packet(fight, 'gamemaster'));
    for (const player of await host.players()) await host.deliver({ player }, packet(fight, { player }));
  }

  // One at a time, or two commands could both read the fight before either is saved.
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {Y.Role} */ from, /** @type {Request} */ request) => {
    const next = () => answer(from, request);
    return (last = last.then(next, next));
  };
}

/** The revision carries on, so that a command for the last fight is stale. @param {number} revision @returns {Fight} */
function emptyFight(revision) {
  const encounter = { ...book.encounter(), revision };
  return { encounter, log: book.log(encounter), byHand: false, moves: [] };
}

/** @param {Fight} fight @param {Y.Role} by @param {NonNullable<Request['command']>} command @returns {Fight} */
function play(fight, by, { revision, order }) {
  if (order === 'undo') return undo(fight, { by, revision, order });
  if (by !== 'gamemaster' && typeof order === 'object' && 'join' in order) {
    // Only the gamemaster can add a combatant, so do it for the player, who picks only the character.
    const { id, character = null } = order.join;
    order = { join: { id, character, side: 'party', owner: by.player, ownDice: true } };
    by = 'gamemaster';
  }

  let last = book.apply(fight.encounter, { by, revision, order }, { random: true });
  const applied = [last];
  // The limit hands back a fight in which nobody can hurt anybody.
  while (!fight.byHand && isRoutine(last) && applied.length < 100) {
    const { encounter } = last;
    last = book.apply(encounter, { by: 'gamemaster', revision: encounter.revision, order: 'default' }, { random: true });
    applied.push(last);
  }
  return {
    ...fight,
    encounter: last.encounter,
    log: { ...fight.log, entries: [...fight.log.entries, ...applied.map((it) => it.entry)] },
    moves: [...fight.moves, { commands: applied.length, events: applied.flatMap((it) => it.events) }],
  };
}

/** Whether one of the gamemaster's creatures is asked, in a fight that is still open. @param {Y.Applied} applied */
function isRoutine({ prompt, encounter }) {
  if (prompt.by !== 'gamemaster') return false;
  if (prompt.code === 'act') return (book.view(encounter, 'gamemaster').standing ?? []).length > 1;
  return prompt.code === 'defend' || prompt.code === 'place';
}

/**
 * Takes back a whole move: one command alone would be played again at once.
 * @param {Fight} fight
 * @param {Y.Command} command
 */
function undo(fight, command) {
  const index = fight.moves.findLastIndex((move) => move.commands > 0);
  let last = book.apply(fight.encounter, command, { log: fight.log });
  for (let left = fight.moves[index]?.commands ?? 1; left > 1; left--) {
    last = book.apply(last.encounter, { ...command, revision: last.encounter.revision }, { log: last.log });
  }
  const moves = [...fight.moves.slice(0, index), { commands: 0, events: last.events }];
  return { ...fight, encounter: last.encounter, log: last.log, moves };
}

/** The parts of an order that `variations` varies. */
export const VARYING = ['aim', 'level', 'effort', 'damageEffort', 'dodgeEffort', 'parryEffort'];
const plain = (/** @type {Y.Order} */ order) =>
  JSON.stringify(order, (key, /** @type {unknown} */ value) => (VARYING.includes(key) ? undefined : value));

/** @param {Fight} fight @param {Y.Role} role @param {number} [option] @returns {Packet} */
function packet({ encounter, moves, byHand }, role, option) {
  const view = book.view(encounter, role);
  const events = book.eventsFor(moves.flatMap((move) => move.events).slice(-200), role);
  const { prompt } = view;
  option ??= Math.max(0, prompt.options.findIndex(({ order }) => plain(order) === plain(prompt.default)));
  const order = prompt.options[option]?.order;
  const basics = { view, events, byHand, error: null };
  if (!order || (prompt.code !== 'act' && prompt.code !== 'defend')) return { ...basics, study: null };

  // Both need the encounter, which a player never has, so they are worked out here, for that role.
  const { who } = prompt.values;
  const target = typeof order === 'object' && ('attack' in order ? order.attack.target : 'cast' in order && who);
  const forms = book.variations(encounter, role, order);
  const advice = target ? book.advise(encounter, role, who, target) : null;
  return { ...basics, study: { option, forms, advice } };
}
