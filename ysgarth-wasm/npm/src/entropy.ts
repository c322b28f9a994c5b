import type { Rolling } from './generated/types.js';
import { isObject } from './json.js';

// One call to the host's generator takes longer than a whole blow, so words are fetched in bulk.
const pool = new Uint32Array(512);
let used = pool.length;

/** 32 random bits. */
export function randomWord(): number {
  if (used === pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  return pool[used++] ?? 0;
}

/** A random seed of 64 bits. */
export function randomSeed(): bigint {
  return (BigInt(randomWord()) << 32n) | BigInt(randomWord());
}

/** The dice given, or random ones if they say nothing. */
export function orRandom(rolling: Rolling | undefined): Rolling {
  const given = rolling ?? {};
  const silent = isObject(given) && Object.values(given).every((value) => value === undefined || value === null);
  return silent ? { seed: randomSeed() } : (given as Rolling);
}
