// It only has to compile, and each marked line must not.

import { rulebook, YsgarthError, type Character, type Encounter, type Log, type Stats } from 'ysgarth';
import { withWasm } from 'ysgarth/core';

export function use(bytes: Uint8Array<ArrayBuffer>, error: unknown): unknown[] {
  const book = rulebook({ packs: [{ version: 1, rulings: { rounding: 'down' } }] });
  const character: Character = book.generate({}, { seed: 1n });
  const stats: Stats = book.stats(character);
  const start: Encounter = book.encounter();
  const order = { join: { id: 'a', side: 'a', stats } };
  const applied = book.apply(start, { by: 'gamemaster', revision: 0, order }, { log: book.log(start) });
  const log: Log = applied.log;
  book.apply(applied.encounter, { by: { player: 'ann' }, revision: 1, order: applied.prompt.default });

  // @ts-expect-error: an attack needs an aim.
  book.attack(character, character, { weapon: 'broadsword' });
  // @ts-expect-error: there is no such area.
  book.blow({ attack: 70, weaponDamage: 5, aim: 'tail', hp: 60 });
  // @ts-expect-error: a result is typed, not `any`.
  const name: string = book.sheet(character).hp;

  const damage: number[] = applied.events.map((event) => (event.code === 'hit' ? event.values.damage : 0));
  const blows = book.blows({ count: 2, attack: new Uint16Array(2), weaponDamage: 5, aim: ['head', 'chest'], hp: 60 });
  const stale = error instanceof YsgarthError && error.code === 'stale';
  return [log, name, damage, blows, stale, withWasm(bytes)().sheet(character).areaHp.head satisfies number];
}
