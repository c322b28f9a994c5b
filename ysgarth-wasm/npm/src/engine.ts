// The way into the wasm. Its exports are described in ysgarth-wasm/src/exports.rs.

import { YsgarthError, type Bare } from './error.js';
import type { Arguments, Results } from './generated/types.js';
import { toText } from './json.js';

export interface Exports {
  memory: WebAssembly.Memory;
  text(length: number): number;
  call(slot: number): number;
  reply(): number;
  cells(count: number): number;
  seed(high: number, low: number): void;
  blows(slot: number, count: number): number;
}

/** What a rulebook is opened from: the name and text of each argument, and all of them as a key. */
export interface Shelf {
  key: string;
  texts: string[];
}

/** The arguments of a call. Any may be the text of a file, or left out. */
export type Given<Name extends keyof Arguments> = {
  [Field in keyof Arguments[Name]]: Arguments[Name][Field] | string | undefined;
};

/** How many rulebooks stay open. One that has been pushed out opens again when it is next used. */
const SLOTS = 16;

/**
 * One instance of the wasm. It holds nothing but open rulebooks, so it can be thrown away at any
 * time, and is after a trap.
 */
export class Engine {
  readonly #compile: () => WebAssembly.Module;
  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder();
  #module: WebAssembly.Module | undefined;
  #exports: Exports | undefined;
  /** The slot of each open rulebook, least recently used first. */
  readonly #slots = new Map<string, number>();
  #last: { shelf: Shelf; slot: number } | undefined;

  constructor(compile: () => WebAssembly.Module) {
    this.#compile = compile;
  }

  get exports(): Exports {
    this.#module ??= this.#compile();
    return (this.#exports ??= new WebAssembly.Instance(this.#module).exports as unknown as Exports);
  }

  /** The slot that holds a rulebook, which is opened if need be. */
  slot(shelf: Shelf): number {
    if (this.#last?.shelf === shelf) return this.#last.slot;
    const slots = this.#slots;
    let slot = slots.get(shelf.key);
    if (slot === undefined) {
      const [oldest] = slots.size < SLOTS ? [] : slots;
      slot = oldest?.[1] ?? slots.size;
      this.#send(slot, ['open', ...shelf.texts]);
      if (oldest) slots.delete(oldest[0]);
    }
    slots.delete(shelf.key);
    slots.set(shelf.key, slot);
    this.#last = { shelf, slot };
    return slot;
  }

  call<Name extends keyof Arguments>(shelf: Shelf, name: Name, given: Given<Name>): Results[Name] {
    const texts = Object.entries(given).flatMap(([field, value]) => [field, toText(field, value)]);
    return this.#send(this.slot(shelf), [name, ...texts]) as Results[Name];
  }

  /** Enters the wasm. If it traps, the instance is dropped. */
  guard<Result>(enter: (wasm: Exports) => Result): Result {
    const wasm = this.exports;
    try {
      return enter(wasm);
    } catch (cause) {
      this.#exports = this.#last = undefined;
      this.#slots.clear();
      const message = `the library failed, and has restarted: ${String(cause)}`;
      throw new YsgarthError(null, [{ code: 'internal', path: '', message }], { cause });
    }
  }

  #send(slot: number, texts: string[]): unknown {
    const [length, address] = this.guard((wasm) => {
      for (const text of texts) {
        const bytes = this.#encoder.encode(text);
        const address = wasm.text(bytes.length) >>> 0;
        new Uint8Array(wasm.memory.buffer).set(bytes, address);
      }
      return [wasm.call(slot), wasm.reply() >>> 0] as const;
    });
    const reply: unknown = JSON.parse(
      this.#decoder.decode(new Uint8Array(this.exports.memory.buffer, address, Math.abs(length))),
    );
    if (length > 0) return reply;
    const { argument, problems } = reply as { argument: string | null; problems: [Bare, ...Bare[]] };
    throw new YsgarthError(argument, problems);
  }
}
