// What both entries export.

export type { BlowBatch } from './blows.js';
export { YsgarthError, type Problem } from './error.js';
export { AREAS, DEGREES, WOUNDS } from './generated/sets.js';
export type * from './generated/types.js';
export type { ApplyOptions, Language, Message, OpenRulebook, Rulebook, RulebookOptions, Saved } from './rulebook.js';
