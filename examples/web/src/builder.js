// The character page. The draft is the only state, and it is saved at every change.

/** @import * as Y from 'ysgarth' */
/** @import { Seat } from './main.js' */
import { book, refusal, tables } from './book.js';
import { h } from './dom.js';
import { sheet } from './sheet.js';
import { skills } from './skills.js';
import { button, field, meter, panel, select, words } from './widgets.js';

/** @type {Record<Y.Group, Y.Characteristic[]>} */
const GROUPS = {
  social: ['app', 'cha', 'zea', 'soc'],
  mental: ['int', 'jud', 'wil', 'tal'],
  physical: ['con', 'str', 'dex', 'agi'],
};

/** @param {Record<string, { name: string }>} table @returns {[string, string][]} */
const choices = (table) => Object.entries({ '': { name: '—' }, ...table }).map(([key, { name }]) => [key, name]);

/** @param {Seat} seat */
export function builder(seat) {
  const key = `ysgarth/draft/${seat.player ?? ''}`;
  /** Keeps a change only if the library accepts it. @param {() => Y.Character} make */
  const change = (make) => {
    try {
      const next = make();
      book.sheet(next);
      localStorage.setItem(key, JSON.stringify(next));
      seat.tell('');
    } catch (error) {
      seat.tell(refusal(error));
    }
  };
  const startOver = button('Start over', () => {
    if (confirm('Throw this character away?')) change(() => book.blank());
  });

  /** @type {Y.Character} */
  let draft;
  try {
    // An edit that does nothing reads the saved text, and checks it.
    draft = book.edit(localStorage.getItem(key) ?? book.blank(), { award: {} });
  } catch (error) {
    return panel('The saved character cannot be read', h('p', {}, String(error)), startOver);
  }
  const edit = (/** @type {Y.Edit} */ it) => { change(() => book.edit(draft, it)); };
  const progress = book.progress(draft);

  const generate = () => {
    const begun = draft.skills ?? progress.characteristics?.spent !== book.progress(book.blank()).characteristics?.spent;
    if (begun && !confirm('Replace these characteristics and skills?')) return;
    const { name = null, culture = null, profession = null } = draft;
    change(() => book.generate({ name, culture, profession }));
  };
  const join = () => {
    seat.join(draft, seat.player ? 'party' : 'foes');
    location.hash = '#fight';
  };

  return h('div.builder', {},
    h('div.stack', {},
      panel('Who',
        h('div.fields', {},
          field('Name', h('input', { id: 'name', maxlength: 60, value: draft.name ?? '', oninput: (it) => {
            change(() => ({ ...draft, name: it.value || null }));
          } })),
          select('Culture', choices(tables.cultures), draft.culture ?? '', (it) => { edit({ culture: it || null }); }),
          select('Profession', choices(tables.professions), draft.profession ?? '', (it) => {
            edit({ profession: it || null });
          })),
        h('div.row', {}, button('Generate', generate), startOver, button('Join the fight', join, { 'data-primary': true }))),
      characteristics(draft, progress, change),
      skills(draft, progress, edit)),
    h('div.stack', {}, findings(draft, progress), sheet(draft), gear(draft, edit)));
}

/** @param {Y.Character} draft @param {Y.Progress} progress @param {(make: () => Y.Character) => void} change */
function characteristics(draft, progress, change) {
  const score = (/** @type {Y.Characteristic} */ name) =>
    field(name.toUpperCase(), h('input', {
      type: 'number',
      min: 1,
      value: String(draft.characteristics[name]),
      onchange: (it) => {
        change(() => ({ ...draft, characteristics: { ...draft.characteristics, [name]: it.valueAsNumber } }));
      },
    }));
  return panel('Characteristics', h('div.groups', {}, progress.groups.map(({ group, points }) =>
    h('div', {}, meter(words(group), points.spent, points.limit), h('div.scores', {}, GROUPS[group].map(score))))));
}

/** @param {Y.Character} draft @param {Y.Progress} progress */
function findings(draft, { characteristics, basic, advanced }) {
  const { findings } = book.audit(draft);
  const budgets = Object.entries({ Characteristics: characteristics, 'Basic skills': basic, 'Advanced skills': advanced });
  return panel('Points',
    h('div.budgets', {}, budgets.map(([name, it]) =>
      it && meter(name, it.spent, it.limit, it.spent > it.limit ? 'over' : 'points'))),
    h('ul.findings', { 'aria-label': 'Findings', 'aria-live': 'polite', tabindex: 0 },
      findings.length === 0 && h('li', { 'data-severity': 'none' }, 'Legal and finished'),
      findings.map((it) => h('li', { 'data-severity': it.severity }, book.say('finding', it)))));
}

/** @param {Y.Character} draft @param {(edit: Y.Edit) => void} edit */
function gear({ weapons = [], armor }, edit) {
  return panel('Gear',
    h('div.fields', {},
      select('Armor', choices(tables.armor), typeof armor === 'string' ? armor : '', (it) => { edit({ armor: it || null }); }),
      h('form.row', { onsubmit: (form) => {
        const weapon = form.querySelector('select')?.value;
        if (weapon && !weapons.includes(weapon)) edit({ weapons: [...weapons, weapon] });
      } },
      field('Weapon', h('select', {}, choices(tables.weapons).map(([value, name]) => h('option', { value }, name)))),
      h('button', {}, 'Carry'))),
    h('div.chips', {}, weapons.map((key) => {
      const name = tables.weapons[key]?.name ?? key;
      const drop = () => { edit({ weapons: weapons.filter((it) => it !== key) }); };
      return button(`${name} ×`, drop, { 'aria-label': `Drop ${name}` });
    })));
}
