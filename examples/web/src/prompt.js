// The question on the table. Every answer on offer comes from the library.

/** @import * as Y from 'ysgarth' */
/** @import { Seat } from './main.js' */
/** @import { Packet } from './writer.js' */
import { book, tables } from './book.js';
import { draw, h } from './dom.js';
import { odds } from './odds.js';
import { button, field, select, words } from './widgets.js';
import { VARYING } from './writer.js';

/** @param {Seat} seat @param {Packet} packet */
export function question(seat, packet) {
  const { prompt, round, standing, combatants } = packet.view;
  const mine = !seat.player || (prompt.by !== 'gamemaster' && prompt.by.player === seat.player);
  const asked = prompt.by === 'gamemaster' ? 'the gamemaster' : prompt.by.player;
  const controls = mine && answers(seat, packet);
  const empty = Object.keys(combatants).length === 0;

  return h('section.panel.prompt', { 'data-code': prompt.code, 'data-revision': prompt.revision },
    h('p.side', {}, prompt.code === 'start' ? 'Before the fight' : `Round ${round}`, ` · for ${asked}`),
    h('h2', { 'aria-live': 'polite' }, book.say('prompt', prompt, packet.view)),
    empty && h('p.hint', {},
      'Nobody is here yet. Build a character and join. The gamemaster can add foes, and open a tab for each player.'),
    !seat.player && prompt.code !== 'start' && standing && standing.length < 2 &&
      h('p.hint', {}, 'At most one side can still attack. You can end the fight.'),
    // A new question gets new controls, and the focus moves to the one marked `data-home`.
    h('div', { id: `answers-${prompt.revision}` },
      controls || h('p.hint', { tabindex: -1, 'data-home': true }, `Waiting for ${asked}.`)));
}

/** @param {Seat} seat @param {Packet} packet */
function answers(seat, { view, study }) {
  const { prompt } = view;
  if (prompt.code === 'roll') return dice(seat, prompt.values);
  if (study) return plan(seat, view, study);
  return h('div.row', {}, prompt.options.map(({ order }) => {
    const usual = JSON.stringify(order) === JSON.stringify(prompt.default);
    return button(label(order, view), () => { seat.order(order); }, { 'data-primary': usual, 'data-home': usual });
  }));
}

/** @param {Seat} seat @param {{ count: number, die: Y.Die }} roll */
function dice(seat, { count, die }) {
  const onsubmit = (/** @type {Element} */ form) => {
    seat.order({ roll: [...form.querySelectorAll('input')].map((it) => it.valueAsNumber) });
  };
  return h('form.row', { onsubmit },
    button(`Roll ${count}${die}`, () => { seat.order('default'); }, { 'data-primary': true, 'data-home': true }),
    h('span.or', {}, 'or type yours'),
    Array.from({ length: count }, (_, index) =>
      field(count > 1 ? `Die ${index + 1}` : 'Die', h('input.die', { type: 'number', required: true }))),
    h('button', {}, 'Enter'));
}

/**
 * The fields of an order such as `{ attack: { aim, effort } }`.
 * @param {Y.Order} order
 * @returns {Record<string, string | number | undefined>}
 */
const fieldsOf = (order) =>
  ({ dodgeEffort: 1, parryEffort: 1, ...(typeof order === 'object' && /** @type {object} */ (Object.values(order)[0])) });

/** @type {Record<string, string>} */
const LABELS = {
  aim: 'Aim',
  level: 'Casting Level',
  effort: 'Effort',
  damageEffort: 'Damage effort',
  dodgeEffort: 'Dodge effort',
  parryEffort: 'Parry effort',
};

/** The form that was picked, and for which question and option. */
let picked = { of: '', index: 0 };

/**
 * An option, and then its aim, effort and so on.
 * @param {Seat} seat
 * @param {Y.View} view
 * @param {NonNullable<Packet['study']>} study
 */
function plan(seat, view, { option, forms, advice }) {
  const { options, default: usual } = view.prompt;
  const of = `${view.revision}/${option}`;
  const find = (/** @type {Y.Order | undefined} */ order) =>
    forms.findIndex((it) => JSON.stringify(it.order) === JSON.stringify(order));
  if (picked.of !== of) picked = { of, index: [find(usual), find(options[option]?.order)].find((index) => index >= 0) ?? 0 };
  const form = forms[picked.index];
  if (!form) return false;
  const now = fieldsOf(form.order);

  /** Moves to the legal form with this value that changes least else. @param {string} key @param {string} value */
  const pick = (key, value) => {
    const likeness = forms.map(({ order }) => {
      const it = fieldsOf(order);
      return String(it[key]) === value ? VARYING.filter((other) => it[other] === now[other]).length : -1;
    });
    picked.index = likeness.indexOf(Math.max(...likeness));
    draw();
  };
  const choices = VARYING.map((key) => {
    const values = [...new Set(forms.map(({ order }) => String(fieldsOf(order)[key])))];
    return values.length > 1 &&
      select(LABELS[key] ?? key, values.map((it) => [it, words(it)]), String(now[key]), (it) => { pick(key, it); });
  });

  const onsubmit = (/** @type {Element} */ it) => {
    // The forms of a newly chosen option may still be on their way.
    if (it.querySelector('select')?.value === String(option)) seat.order(form.order);
  };

  return h('form', { onsubmit },
    h('div.plan', {},
      select(view.prompt.code === 'act' ? 'Action' : 'Defense',
        options.map(({ order }, index) => [String(index), label(order, view)]),
        String(option), (index) => { seat.send({ study: Number(index) }); }),
      choices,
      h('button', { 'data-primary': true, 'data-home': true },
        form.ap > 0 ? `Commit ${form.ap} AP` : 'Confirm', form.mp > 0 && `, ${form.mp} MP`)),
    advice && odds(form.order, advice, pick));
}

/** An order in a few words. @param {Y.OrderOutput} order @param {Y.View} view */
function label(order, view) {
  const who = (/** @type {string} */ id) => view.combatants[id]?.name ?? id;
  const weapon = (/** @type {string} */ key) => tables.weapons[key]?.name ?? words(key);
  if (typeof order === 'string') return words(order);
  if ('attack' in order) {
    const { use, target, of } = order.attack;
    return `${words(use)} ${who(target)}${of ? ` of ${weapon(of)}` : ''} with ${weapon(order.attack.weapon)}`;
  }
  if ('cast' in order) {
    const { spell, targets, pool } = order.cast;
    return `Cast ${tables.spells[spell]?.name ?? spell}${targets.map((id) => ` on ${who(id)}`).join('')} (${pool} mana)`;
  }
  if ('defend' in order) {
    const { dodge, parry } = order.defend;
    return parry ? `${dodge ? 'Dodge and parry' : 'Parry'} with ${weapon(parry)}` : dodge ? 'Dodge' : 'None';
  }
  if ('place' in order) return words(order.place);
  if ('perform' in order) return tables.actions[order.perform.action]?.name ?? order.perform.action;
  if ('treat' in order) return `Treat ${who(order.treat)}`;
  if ('pickUp' in order) return `Pick up ${weapon(order.pickUp)}`;
  return words(Object.keys(order).join());
}
