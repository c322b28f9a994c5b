// An actor's data: the character file is stored, and every number is derived.

/** @import * as Y from 'ysgarth' */
import { YsgarthError } from 'ysgarth';
import { book } from '../../web/src/book.js';

export class CharacterData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const initial = () => JSON.stringify(book.blank());
    return { file: new foundry.data.fields.StringField({ required: true, initial }) };
  }

  /** @override */
  prepareDerivedData() {
    try {
      this.sheet = book.sheet(String(this._source.file));
      this.problems = /** @type {Y.Problem[]} */ ([]);
    } catch (error) {
      if (!(error instanceof YsgarthError)) throw error;
      this.sheet = null;
      this.problems = error.problems;
    }
  }

  /** @param {Y.Edit} change */
  edit(change) {
    const file = JSON.stringify(book.edit(String(this._source.file), change));
    return this.parent.update({ 'system.file': file });
  }

  /** @param {Y.CheckRequest} request */
  async check(request) {
    for (const dice = /** @type {number[]} */ ([]); ; ) {
      try {
        return book.check(String(this._source.file), request, { dice });
      } catch (error) {
        if (!(error instanceof YsgarthError) || error.code !== 'needs-roll') throw error;
        const { die } = /** @type {{ die: Y.Die }} */ (error.values.ask);
        dice.push(...(await faces(1, die)));
      }
    }
  }
}

/** Every face of a roll: the library decides which to keep. @param {number} count @param {Y.Die} die */
export async function faces(count, die) {
  const roll = await new Roll(`${count}${die}`).evaluate();
  return roll.dice.flatMap((term) => term.results.map((it) => it.result));
}
