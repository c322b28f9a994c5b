// The odds chart, from the library's advice. A click on a column picks it.

/** @import * as Y from 'ysgarth' */
import { AREAS } from 'ysgarth';
import { h } from './dom.js';
import { words } from './widgets.js';

const percent = new Intl.NumberFormat('en', { style: 'percent' });

/** @param {Y.OrderOutput} order @param {Y.Advice} advice @param {(key: string, value: string) => void} pick */
export function odds(order, { blows, casts, estimated }, pick) {
  if (typeof order !== 'object') return null;

  if ('attack' in order && order.attack.use === 'attack') {
    const { weapon, aim, effort, damageEffort } = order.attack;
    const plans = AREAS.flatMap((area) =>
      blows.filter((it) => it.aim === area && it.weapon === weapon && it.effort === effort && it.damageEffort === damageEffort));
    const count = plans[0]?.blows;
    return chart(
      `By aim, with ${count === 1 ? 'one such blow' : `${count ?? 0} such blows`}${estimated ? ', on an average, undefended body' : ''}`,
      ['Wounds', 'Fells'],
      plans.map((it) => column(words(it.aim), it.aim === aim, [it.wound, it.fell], () => { pick('aim', it.aim); })));
  }
  if ('cast' in order) {
    const { spell, level, effort } = order.cast;
    const plans = casts.filter((it) => it.spell === spell && it.effort === effort).sort((a, b) => a.level - b.level);
    return chart('By Casting Level', ['Works'],
      plans.map((it) => column(`Level ${it.level}`, it.level === level, [it.works], () => { pick('level', String(it.level)); })));
  }
  return null;
}

/** @param {string} caption @param {string[]} series @param {import('./dom.js').Tag[]} columns */
const chart = (caption, series, columns) => columns.length > 0 && h('figure.odds', {},
  h('figcaption', {}, h('span', {}, caption), h('span.legend', {}, series.map((name) => h('span', {}, name)))),
  h('div.columns', {}, columns));

/** @param {string} name @param {boolean} chosen @param {number[]} chances @param {() => void} onclick */
const column = (name, chosen, chances, onclick) =>
  h('button.column', { type: 'button', onclick, 'aria-pressed': String(chosen) },
    h('span.name', {}, name),
    h('span.plot', {}, chances.map((chance) => h('i', { style: `--part: ${chance}` }))),
    h('span.chances', {}, chances.map((chance) => h('span', {}, percent.format(chance)))));
