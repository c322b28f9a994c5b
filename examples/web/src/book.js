// The rulebook. Homebrew would go here, as `rulebook({ packs })`.

import { YsgarthError, rulebook } from 'ysgarth';

export const book = rulebook();
export const tables = book.tables();

/** Why something was refused, in words. @param {unknown} error */
export const refusal = (error) =>
  error instanceof YsgarthError ? book.say('error', error) : String(error);
