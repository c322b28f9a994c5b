// The derived numbers of a character, each with its reasons.

/** @import * as Y from 'ysgarth' */
/** @import { Child } from './dom.js' */
import { body } from './body.js';
import { book } from './book.js';
import { h } from './dom.js';
import { because, explained } from './reasons.js';
import { panel, words } from './widgets.js';

/** @param {string[]} heads @param {Child[][]} rows */
const table = (heads, rows) => rows.length > 0 && h('table', {},
  h('thead', {}, h('tr', {}, heads.map((head) => h('th', {}, head)))),
  h('tbody', {}, rows.map((cells) => h('tr', {}, cells.map((cell) => h('td', {}, cell))))));

/** @param {Y.Character} character */
export function sheet(character) {
  const [it, why] = [book.sheet(character), book.reasons(character)];
  const totals = {
    Action: explained(it.apAfterArmor, why.apAfterArmor),
    Health: explained(it.hp, why.hp),
    Fatigue: explained(it.fp, why.fp),
    Dodge: explained(it.dodge.blow, why.dodgeBlow),
    'Mage mana': explained(it.mageMp, why.mageMp),
    'Priest mana': explained(it.priestMp, why.priestMp),
  };
  return panel('Sheet',
    h('div.figure', {},
      body('Health of each area', (area) => ({
        number: it.areaHp[area],
        props: { 'aria-label': `${words(area)}: ${it.areaHp[area]}`, ...because(why.areaHp[area]) },
      })),
      h('dl', {}, Object.entries(totals).map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))))),
    table(['Weapon', 'AP', 'Attack', 'Parry', 'Damage'], Object.entries(it.weapons).map(([key, weapon]) => {
      const steps = why.weapons[key];
      const use = (/** @type {Y.WeaponUse} */ name) => (weapon[name] == null ? '–' : explained(weapon[name], steps?.uses[name]));
      return [weapon.name ?? key, weapon.ap, use('attack'), use('parry'), explained(weapon.damage, steps?.damage)];
    })),
    table(['Spell', 'AP', 'Mana', 'Rating'], Object.entries(it.spells).map(([key, spell]) =>
      [spell.name, spell.ap, spell.mp, explained(spell.rating, why.spells[key])])));
}
