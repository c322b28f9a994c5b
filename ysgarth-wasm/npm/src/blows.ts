// Blows on plain numbers, which cross as typed memory: see `Cells` in ysgarth-wasm/blows/src/lib.rs.
//
// Only a request in its plainest form is written here. Any other goes through the JSON reader,
// which either refuses it or gives its cells, so both routes accept the same and fail alike.

import type { Engine, Exports, Shelf } from './engine.js';
import { orRandom, randomWord } from './entropy.js';
import { YsgarthError } from './error.js';
import { AREAS, DEGREES, WOUNDS } from './generated/sets.js';
import type { BlowOutcome, BlowRequest, Rolling, Seed } from './generated/types.js';
import { describe, expectFields, wrongType } from './json.js';

/** Many blows. Each field is one value for all of them, or a list or typed array with one each. */
export type BlowBatch = {
  [Field in keyof BlowRequest]: BlowRequest[Field] | (ArrayLike<BlowRequest[Field]> & object);
} & {
  /** How many blows, up to 10,000,000. */
  count: number;
};

/** The fields of a request, in the order of their cells. */
const FIELDS = [
  'attack', 'weaponDamage', 'aim', 'hp', 'armor', 'modifier', 'effort', 'damageEffort', 'dodge', 'parry',
] as const satisfies (keyof BlowRequest)[];
const KNOWN = new Set<string>(FIELDS);
const WIDTH = FIELDS.length;
const AREA_CELLS = new Map<unknown, number>(AREAS.map((area, at) => [area, at]));

const ABSENT = -(2 ** 31);
/** Out of bounds for every field, so that the wasm stops at it. */
const UNREAD = ABSENT + 1;
const CHUNK = 1024;
const MAX_COUNT = 10_000_000;

function numberCell(value: unknown): number {
  if (typeof value === 'number') return (value | 0) === value && value !== ABSENT ? value : UNREAD;
  return value === undefined || value === null ? ABSENT : UNREAD;
}

function areaCell(value: unknown): number {
  return AREA_CELLS.get(value) ?? UNREAD;
}

function isColumn(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function isPlainRequest(request: unknown): boolean {
  if (typeof request !== 'object' || Object.getPrototypeOf(request ?? []) !== Object.prototype) return false;
  for (const field in request) if (!KNOWN.has(field)) return false;
  return true;
}

function isExact(seed: unknown): seed is number {
  return typeof seed === 'number' && Number.isSafeInteger(seed) && seed >= 0;
}

/** The seed, if that is all that the dice say and it is a number that is exact. */
function plainSeed(rolling: unknown): number | undefined {
  if (typeof rolling !== 'object' || rolling === null) return;
  for (const field in rolling) if (field !== 'seed') return;
  const { seed } = rolling as { seed?: unknown };
  return isExact(seed) ? seed : undefined;
}

// Copies, since a frozen list is slower to index.
const [degrees, areas, wounds] = [[...DEGREES], [null, ...AREAS], [null, ...WOUNDS]];

function outcomeAt(cells: Int32Array, at: number): BlowOutcome {
  // Every index is in range. A fallback would be a branch on a random result, which is slow.
  return {
    degree: degrees[cells[at] as number],
    area: areas[cells[at + 1] as number],
    damage: cells[at + 2],
    wound: wounds[cells[at + 3] as number],
  } as BlowOutcome;
}

function writeColumn(cells: Int32Array, given: ArrayLike<unknown>, first: number, named: boolean): void {
  const end = cells.length;
  if (named) for (let at = 0, row = first; at < end; at += WIDTH) cells[at] = areaCell(given[row++]);
  else for (let at = 0, row = first; at < end; at += WIDTH) cells[at] = numberCell(given[row++]);
}

function readOutcomes(cells: Int32Array, count: number, outcomes: BlowOutcome[], first: number): void {
  for (let at = 0; at < count; at++) outcomes[first + at] = outcomeAt(cells, at * WIDTH);
}

export class Blows {
  readonly #engine: Engine;
  #owner: Exports | undefined;
  #cells = new Int32Array();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  one(shelf: Shelf, request: BlowRequest, rolling?: Rolling): BlowOutcome {
    const seed = plainSeed(rolling);
    if ((rolling === undefined || seed !== undefined) && isPlainRequest(request)) {
      const { attack, weaponDamage, aim, hp, armor, modifier, effort, damageEffort, dodge, parry } = request;
      const slot = this.#engine.slot(shelf);
      const cells = this.#view();
      cells[0] = numberCell(attack);
      cells[1] = numberCell(weaponDamage);
      cells[2] = areaCell(aim);
      cells[3] = numberCell(hp);
      cells[4] = numberCell(armor);
      cells[5] = numberCell(modifier);
      cells[6] = numberCell(effort);
      cells[7] = numberCell(damageEffort);
      cells[8] = numberCell(dodge);
      cells[9] = numberCell(parry);
      this.#seed(shelf, seed);
      if (this.#roll(slot, 1) === 1) return outcomeAt(cells, 0);
    }
    return this.#engine.call(shelf, 'blow', { request, rolling: orRandom(rolling) });
  }

  many(shelf: Shelf, batch: BlowBatch, options: { seed?: Seed }): BlowOutcome[] {
    const count = checkedCount(batch);
    expectFields('options', options, ['seed']);
    const slot = this.#engine.slot(shelf);
    this.#seed(shelf, options.seed);

    const outcomes = new Array<BlowOutcome>(count);
    for (let first = 0; first < count; first += CHUNK) {
      const size = Math.min(CHUNK, count - first);
      this.#write(batch, first, size);
      for (let done = 0; done < size; ) {
        const rolled = this.#roll(slot, size - done);
        const cells = this.#view();
        readOutcomes(cells, rolled, outcomes, first + done);
        done += rolled;
        if (done === size) break;
        cells.copyWithin(0, rolled * WIDTH, (size - done + rolled) * WIDTH);
        const read = this.#read(shelf, batch, first + done);
        this.#view().set(read);
      }
    }
    return outcomes;
  }

  #write(batch: BlowBatch, first: number, size: number): void {
    const cells = this.#view();
    const end = size * WIDTH;
    FIELDS.forEach((field, column) => {
      cells[column] = field === 'aim' ? areaCell(batch[field]) : numberCell(batch[field]);
    });
    for (let filled = WIDTH; filled < end; filled *= 2) cells.copyWithin(filled, 0, Math.min(filled, end - filled));

    FIELDS.forEach((field, column) => {
      const given: unknown = batch[field];
      if (isColumn(given)) writeColumn(cells.subarray(column, end), given, first, field === 'aim');
    });
  }

  /** One blow's cells from the JSON reader, or its error with the blow's index in the path. */
  #read(shelf: Shelf, batch: BlowBatch, row: number): number[] {
    const fields = FIELDS.map((field) => {
      const given: unknown = batch[field];
      return [field, isColumn(given) ? given[row] : given];
    });
    try {
      return this.#engine.call(shelf, 'blowCells', { request: Object.fromEntries(fields) as BlowRequest });
    } catch (error) {
      const [problem] = error instanceof YsgarthError ? error.problems : [];
      if (!problem || !isColumn(batch[problem.path as keyof BlowBatch])) throw error;
      const path = `${problem.path}[${row}]`;
      throw new YsgarthError('request', [{ ...problem, path, message: problem.message.replace(problem.path, path) }]);
    }
  }

  #seed(shelf: Shelf, seed: Seed | undefined): void {
    let high: number, low: number;
    if (seed === undefined) [high, low] = [randomWord(), randomWord()];
    else if (isExact(seed)) [high, low] = [Math.floor(seed / 2 ** 32), seed >>> 0];
    else [high, low] = this.#engine.call(shelf, 'seedHalves', { seed });
    this.#engine.guard((wasm) => {
      wasm.seed(high, low);
    });
  }

  #roll(slot: number, count: number): number {
    return this.#engine.guard((wasm) => wasm.blows(slot, count));
  }

  /** The cells. A view goes empty when the wasm's memory grows. */
  #view(): Int32Array {
    const wasm = this.#engine.exports;
    if (this.#owner !== wasm || this.#cells.length === 0) {
      const address = this.#engine.guard(() => wasm.cells(CHUNK)) >>> 0;
      this.#cells = new Int32Array(wasm.memory.buffer, address, CHUNK * WIDTH);
      this.#owner = wasm;
    }
    return this.#cells;
  }
}

function checkedCount(batch: BlowBatch): number {
  expectFields('request', batch, ['count', ...FIELDS]);
  const { count } = batch;
  if (!Number.isInteger(count) || count < 0 || count > MAX_COUNT) {
    wrongType('request', 'count', `a whole number from 0 to ${MAX_COUNT}`, describe(count));
  }
  for (const field of FIELDS) {
    const given: unknown = batch[field];
    if (isColumn(given) && given.length !== count) {
      wrongType('request', field, `${count} values`, String(given.length));
    }
  }
  return count;
}
