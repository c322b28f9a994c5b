// The skills of a draft: search, the open slots of its lists, and the tree of points.

/** @import * as Y from 'ysgarth' */
import { book, tables } from './book.js';
import { draw, h } from './dom.js';
import { explained } from './reasons.js';
import { button, field, panel, words } from './widgets.js';

/** Skills that are on show though they have no points yet. @type {Set<string>} */
const opened = new Set();
let query = '';
/** The open slot whose candidates are on show. */
let slot = '';

/** A skill's key is its path, and a spell's is `discipline/spell`. @param {string} key */
const nameOf = (key) =>
  (tables.skills[key] ?? tables.disciplines[key] ?? tables.spells[key.split('/')[1] ?? ''])?.name ?? words(key);
const pathTo = (/** @type {string} */ key) => key.split('/').map((_, end, parts) => parts.slice(0, end + 1).join('/'));
const title = (/** @type {string} */ key) => pathTo(key).map(nameOf).join(' › ');

/** Shows a skill with those above it, since points are passed down from the top. @param {string} key */
function open(key) {
  for (const step of pathTo(key)) opened.add(step);
  query = slot = '';
  draw();
  document.getElementById(key)?.focus();
}

/** @param {Y.Character} draft @param {Y.Progress} progress @param {(edit: Y.Edit) => void} edit */
export function skills(draft, progress, edit) {
  const points = draft.skills ?? {};
  const keys = [...new Set([...Object.keys(points), ...opened])];
  const under = (/** @type {string[]} */ keys, /** @type {string | undefined} */ parent) =>
    keys.filter((key) => pathTo(key).at(-2) === parent);
  const disciplines = keys.filter((key) => key in tables.disciplines);
  const chips = (/** @type {string[]} */ keys, label = title) =>
    h('div.chips', {}, keys.map((key) => button(label(key), () => { open(key); })));

  const hits = query.trim() ? book.search({ query, kinds: ['skill', 'discipline', 'spell'], limit: 8 }) : [];
  const found = hits.flatMap(({ kind, key }) => (kind === 'spell' ? disciplines.map((it) => `${it}/${key}`) : [key]));

  /** @param {string} key @returns {import('./dom.js').Tag} */
  function row(key) {
    const has = points[key] ?? 0;
    const set = (/** @type {number} */ to) => {
      for (const step of pathTo(key)) opened.add(step);
      edit(to < has ? { lower: { skill: key, by: has - to } } : { raise: { skill: key, by: to - has } });
    };
    const left = progress.parents.find((it) => it.skill === key)?.points.left ?? 0;
    const rated = key in tables.skills && book.rating(draft, key);
    return h('li', {},
      h('div.skill', {},
        h('span', {}, nameOf(key), left > 0 && h('small', {}, `${left} to pass down`)),
        rated ? explained(rated.rating, rated.why) : h('span'),
        h('input', { id: key, type: 'number', min: 0, 'aria-label': title(key), value: String(has), onchange: (it) => {
          set(Number(it.value));
        } })),
      left > 0 && chips(under(Object.keys(tables.skills), key).filter((it) => !keys.includes(it)), nameOf),
      h('ul', {}, under(keys, key).sort().map(row)));
  }

  const lists = progress.lists.map(({ list, entries, taken }) => {
    const id = (/** @type {Y.EntryProgress} */ entry) => `${list}/${entries.indexOf(entry)}`;
    return h('div.list', {},
      h('h3', {}, `${words(list)} list`, h('small', {}, `${taken.spent} taken, of at least ${taken.limit}`)),
      h('div.chips', {}, entries.map((entry) => entry.open === 0
        ? h('span.filled', {}, `✓ ${entry.name}`)
        : button(entry.name, () => {
          const [only, second] = entry.candidates;
          slot = slot === id(entry) ? '' : id(entry);
          if (only && !second) open(only);
          else draw();
        }, { 'aria-expanded': entry.candidates.length !== 1 && String(slot === id(entry)) }))),
      entries.map((entry) => slot === id(entry) && h('div.candidates', {}, chips(entry.candidates))));
  });

  return panel('Skills',
    h('div.lists', {}, lists),
    field('Find a skill, discipline or spell',
      h('input', { id: 'search', type: 'search', 'data-home': true, value: query, oninput: (it) => {
        query = it.value;
        draw();
      } })),
    chips(found),
    query.trim() && !found.length &&
      h('p.hint', {}, hits.length ? 'A spell needs a discipline: add one first.' : 'Nothing has that name.'),
    keys.length > 0 && h('p.hint', {}, 'Each skill shows its rating, then the points in it.'),
    h('ul.tree', {}, under(keys, undefined).sort().map(row)));
}
