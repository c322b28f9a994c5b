// The module that `system.json` lists under `esmodules`. The manifest also needs `"socket": true`.

/** @import * as Y from 'ysgarth' */
/** @import { Request } from '../../web/src/writer.js' */
import { rulebook } from 'ysgarth';
import { CharacterData } from './character.js';
import { connect } from './fight.js';

/** What the system's sheets and windows call. */
export const ysgarth = {
  /** The rulebook for words, in this user's language. */
  words: rulebook(),
  /** @type {((request: Request) => void) | null} */
  send: null,
};

Hooks.once('init', () => {
  CONFIG.Actor.dataModels.character = CharacterData;
});

Hooks.once('i18nInit', () => {
  const language = /** @type {Y.Language | undefined} */ (game.i18n.translations.YSGARTH);
  ysgarth.words = rulebook({ language });
});

Hooks.once('ready', () => {
  ysgarth.send = connect((packet) => Hooks.callAll('ysgarth.packet', packet));
});
