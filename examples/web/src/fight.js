// The fight page. It is drawn from the last packet alone, in the same way for every role.

/** @import * as Y from 'ysgarth' */
/** @import { Seat } from './main.js' */
/** @import { Packet } from './writer.js' */
import { AREAS } from 'ysgarth';
import { body } from './body.js';
import { book, tables } from './book.js';
import { h } from './dom.js';
import { question } from './prompt.js';
import { button, checkbox, field, meter, panel, words } from './widgets.js';

/** @param {Seat} seat */
export function fight(seat) {
  if (!seat.packet) return panel('Waiting', h('p.hint', {}, 'You can build a character meanwhile.'));
  const { view } = seat.packet;
  const fighters = Object.entries(view.combatants);
  return h('div.fight', {},
    h('div.stack', {},
      h('div.fighters', {}, fighters.map(([id, seen]) => fighter(seat, view.prompt, id, seen))),
      question(seat, seat.packet)),
    h('div.stack', {}, story(seat.packet), !seat.player && screen(seat)));
}

/** @param {Seat} seat @param {Y.Prompt} prompt @param {string} id @param {Y.Seen} seen */
function fighter(seat, prompt, id, seen) {
  const { numbers, wounds, areaHp } = seen;
  const hurt = numbers?.condition.wounds;
  const state = (/** @type {Y.Area} */ area) => wounds[area] ?? (hurt?.damage[area] ? 'hurt' : null);
  const detail = (/** @type {Y.Area} */ area) => (hurt && areaHp ? `${hurt.damage[area]} damage, ${areaHp[area]} HP` : null);
  const aim = prompt.code === 'defend' && prompt.values.who === id && prompt.values.aim;
  const asked = 'who' in prompt.values && prompt.values.who === id;
  const holding = seen.holding.map((key) => tables.weapons[key]?.name ?? words(key)).join(', ');
  const alarms = [
    seen.dead ? 'Dead' : !seen.conscious && 'Unconscious',
    !seen.dead && hurt?.diesIn != null && `Rounds to live: ${hurt.diesIn}`,
    !seen.dead && hurt?.faintsIn != null && `Rounds until faint: ${hurt.faintsIn}`,
  ];

  return h('article.fighter', { 'aria-label': seen.name, 'data-asked': asked, 'data-down': !seen.conscious },
    body('Wounds', (area) => ({
      number: hurt?.damage[area] || undefined,
      props: {
        'aria-label': `${words(area)}: ${state(area) ?? 'no wound'}`,
        'aria-description': detail(area),
        'data-state': state(area),
        'data-aim': area === aim,
      },
    })),
    h('div.facts', {},
      h('p.side', {}, seen.side, seen.by !== 'gamemaster' && ` · ${seen.by.player}`),
      h('h2', {}, seen.name),
      h('p.hint', {}, holding),
      numbers ? bars(numbers) : h('p.secret', {}, 'Numbers hidden'),
      h('ul.wounds', {},
        alarms.map((alarm) => alarm && h('li', { 'data-state': 'dead' }, alarm)),
        AREAS.map((area) =>
          state(area) && h('li', { 'data-state': state(area) }, words(area), h('span', {}, wounds[area] ?? 'hurt')))),
      !seat.player && prompt.code === 'start' && h('div.row', {},
        button('Remove', () => { seat.order({ leave: id }); }),
        checkbox('Own dice', numbers?.ownDice ?? false, (ownDice) => {
          seat.order({ override: { who: id, set: { ownDice } } });
        }))));
}

/** @param {Y.CombatantOutput} numbers */
function bars({ stats, activity, condition }) {
  return h('div.bars', {},
    meter('AP', activity.ap, stats.ap, 'ap'),
    meter('Fatigue', condition.fp, stats.fp),
    Object.keys(stats.magic?.spells ?? {}).length > 0 && [
      meter('Mage mana', condition.mageMp, stats.mageMp ?? 0),
      meter('Priest mana', condition.priestMp, stats.priestMp ?? 0),
    ]);
}

/** @param {Packet} packet */
function story({ events, view }) {
  // The lines come and go in place, so the latest alone is read out.
  const latest = events.findLast((event) => event.only === null);
  return panel('The story so far',
    h('div.story', { role: 'log', 'aria-live': 'off', 'aria-label': 'The story so far', tabindex: 0 },
      h('ol', {}, events.map((event) => h('li', { 'data-code': event.code }, book.say('event', event, view))))),
    h('p.unseen', { 'aria-live': 'polite' }, latest && book.say('event', latest, view)));
}

/** The gamemaster's own controls. @param {Seat} seat */
function screen(seat) {
  const foe = () => {
    const character = book.generate({ profession: ['soldier', 'thug', 'gladiator'][Math.floor(Math.random() * 3)] ?? null });
    const name = [tables.cultures[character.culture ?? '']?.name, character.profession].join(' ');
    seat.join({ ...character, name }, 'foes');
  };
  return panel('Behind the screen',
    h('div.row', {},
      button('Add a foe', foe),
      button('Undo', () => { seat.order('undo'); }),
      button('End fight', () => { seat.order('end'); }),
      button('Clear', () => {
        if (confirm('Remove everyone, and the story?')) seat.send({ clear: true });
      })),
    checkbox('My creatures play themselves', !seat.packet?.byHand, (on) => { seat.send({ byHand: !on }); }),
    h('form.row', { target: '_blank', action: '#build', rel: 'noopener' },
      field('Player', h('input', { name: 'player', required: true, pattern: '.*\\S.*', maxlength: 40, placeholder: 'A name' })),
      h('button', {}, 'Open their tab')));
}
