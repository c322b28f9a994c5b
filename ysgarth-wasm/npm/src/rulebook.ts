import { Blows, type BlowBatch } from './blows.js';
import { Engine, type Given, type Shelf } from './engine.js';
import { orRandom, randomSeed } from './entropy.js';
import { YsgarthError } from './error.js';
import type * as T from './generated/types.js';
import { describe, expectFields, expectList, isObject, toText, wrongType } from './json.js';

/** A file's value, or its JSON text as a person saved it. */
export type Saved<Value> = Value | string;

/** A language file: sections of templates by code, with `{name}` for each value. */
export type Language = Record<string, Record<string, string>>;

/** What a rulebook is opened with. */
export interface RulebookOptions {
  /** Homebrew and house rules, laid over the bundled tables in order. */
  packs?: readonly Saved<T.Pack>[] | undefined;
  /** A translation for `say` and `narrate`. What it leaves out stays in English. */
  language?: Saved<Language> | null | undefined;
}

/** How a command is applied. With neither `seed` nor `random`, every roll is a prompt. */
export interface ApplyOptions {
  /** Rolls from this seed. One seed serves a whole fight. Keep it from the players. */
  seed?: T.Seed | undefined;
  /** Rolls at random. */
  random?: boolean | undefined;
  /** The encounter's log, to get back with this command added. The order `undo` needs it. */
  log?: Saved<T.Log> | undefined;
}

/** A step, event, prompt, finding or problem. */
export interface Message {
  code: string;
  values?: object;
}

/** Every call of the library, under one set of tables and rulings. It holds no game state. */
export type Rulebook = ReturnType<typeof methods>;

/** Opens the bundled tables, with any homebrew on top. There is nothing to free. */
export type OpenRulebook = (options?: RulebookOptions) => Rulebook;

export function opener(compile: () => WebAssembly.Module): OpenRulebook {
  const engine = new Engine(compile);
  const blows = new Blows(engine);
  return (options = {}) => {
    expectFields('options', options, ['packs', 'language']);
    const [packs, language] = [options.packs ?? [], options.language ?? undefined];
    expectList('packs', packs);
    const texts = Array.from(packs, packText).flatMap((text) => ['pack', text]);
    if (language !== undefined) texts.push('language', toText('language', language));

    const shelf = { key: JSON.stringify(texts), texts };
    engine.slot(shelf);
    return methods(engine, blows, shelf);
  };
}

function packText(value: Saved<T.Pack>, pack: number): string {
  try {
    return toText('pack', value);
  } catch (error) {
    const [problem] = error instanceof YsgarthError ? error.problems : [];
    throw problem ? new YsgarthError('packs', [{ ...problem, pack }]) : error;
  }
}

function seedFor(options: ApplyOptions): T.Seed | undefined {
  expectFields('options', options, ['seed', 'random', 'log']);
  const random: unknown = options.random ?? false;
  if (typeof random !== 'boolean') wrongType('options', 'random', 'true or false', describe(random));
  if (!random) return options.seed;
  if (options.seed !== undefined) wrongType('options', 'seed', "'seed' or 'random'", 'both');
  return randomSeed();
}

/** One field of each item of a list, all of which must have it. */
function pluck<Item, Field extends keyof Item & string>(argument: string, items: readonly Item[], field: Field) {
  expectList(argument, items);
  return Array.from(items, (item, at) => {
    if (!isObject(item) || item[field] === undefined) {
      wrongType(argument, `[${at}]`, `an object with '${field}'`, describe(item));
    }
    return item[field];
  });
}

function methods(engine: Engine, blows: Blows, shelf: Shelf) {
  const call = <Name extends keyof T.Arguments>(name: Name, given: Given<Name>): T.Results[Name] =>
    engine.call(shelf, name, given);

  function say(section: T.Section, message: Message, view?: Pick<T.View, 'combatants'>): string {
    if (typeof (Object(message) as Partial<Message>).code !== 'string') {
      wrongType('message', '', "an object with 'code'", describe(message));
    }
    const seen = Object.entries(view?.combatants ?? {});
    const names = Object.fromEntries(seen.map(([id, it]) => [id, it.name]));
    const values = (message.values ?? {}) as T.Json;
    return call('say', { section, message: { code: message.code, values }, names });
  }

  function apply(
    encounter: Saved<T.Encounter>,
    command: T.Command,
    options: ApplyOptions & { log: Saved<T.Log> },
  ): T.Applied & { log: T.LogOutput };
  function apply(encounter: Saved<T.Encounter>, command: T.Command, options?: ApplyOptions): T.Applied;
  function apply(encounter: Saved<T.Encounter>, command: T.Command, options: ApplyOptions = {}): T.Applied {
    return call('apply', { encounter, command, seed: seedFor(options), log: options.log });
  }

  return {
    /** The skills, spells, weapons and other tables, with the homebrew merged in. */
    tables: (): T.Tables => call('tables', {}),

    /** A character's every number: what `ysgarth sheet --json` prints. */
    sheet: (character: Saved<T.Character>): T.Sheet => call('sheet', { character }),
    /** The steps behind each number of the sheet, under the same names. */
    reasons: (character: Saved<T.Character>): T.Reasons => call('reasons', { character }),
    /** The rating of any skill, trained or not, with its steps. */
    rating: (character: Saved<T.Character>, skill: string): T.Rated => call('rating', { character, skill }),
    /** A character's stat block for a fight. */
    stats: (character: Saved<T.Character>): T.StatsOutput => call('stats', { character }),
    /** What is illegal or unfinished about a character, worst first. */
    audit: (character: Saved<T.Character>): T.Audit => call('audit', { character }),
    /** A character to start building from. */
    blank: (creation: T.Creation = 'standard'): T.CharacterOutput => call('blank', { creation }),
    /** The points left in each budget, the open slots of each list, and the points to pass down. */
    progress: (character: Saved<T.Character>): T.Progress => call('progress', { character }),
    /** Why a skill cannot be raised by so many points. It is empty if it can. */
    obstacles: (character: Saved<T.Character>, skill: string, by = 1): T.Finding[] =>
      call('obstacles', { character, skill, by }),
    /** The character after a change. The one given is unchanged. */
    edit: (character: Saved<T.Character>, change: T.Edit): T.CharacterOutput => call('edit', { character, change }),
    /** A legal, finished character. What the request leaves out is chosen by the seed, or at random. */
    generate: (request: T.GenerateRequest = {}, options: { seed?: T.Seed } = {}): T.CharacterOutput => {
      expectFields('options', options, ['seed']);
      return call('generate', { request, seed: options.seed ?? randomSeed() });
    },
    /** The skills, spells, weapons and other things whose names match, best first. */
    search: (request: string | T.SearchRequest): T.Hit[] =>
      call('search', { request: typeof request === 'string' ? { query: request } : request }),

    /** Checks a skill. Too few faces throw `needs-roll`, whose `values.ask` says what to roll. */
    check: (character: Saved<T.Character>, request: T.CheckRequest, rolling?: T.Rolling): T.SkillOutcomeReport =>
      call('check', { character, request, rolling: orRandom(rolling) }),
    /** The exact chance of each outcome of a check. */
    checkOdds: (character: Saved<T.Character>, request: T.CheckRequest): T.Results['checkOdds'] =>
      call('checkOdds', { character, request }),
    /** One attack on an unhurt defender. Too few faces throw `needs-roll`. */
    attack: (
      attacker: Saved<T.Character>,
      defender: Saved<T.Character>,
      request: T.AttackRequest,
      rolling?: T.Rolling,
    ): T.AttackOutcomeReport => call('attack', { attacker, defender, request, rolling: orRandom(rolling) }),
    /** The exact chance of each outcome of an attack. */
    attackOdds: (
      attacker: Saved<T.Character>,
      defender: Saved<T.Character>,
      request: T.AttackRequest,
    ): T.Results['attackOdds'] => call('attackOdds', { attacker, defender, request }),
    /** Casts a spell from a full pool of mana. Too few faces throw `needs-roll`. */
    cast: (character: Saved<T.Character>, request: T.CastRequest, rolling?: T.Rolling): T.SpellOutcomeReport =>
      call('cast', { character, request, rolling: orRandom(rolling) }),
    /** The exact chance of each result of the casting roll. */
    castOdds: (character: Saved<T.Character>, request: T.CastRequest): T.Results['castOdds'] =>
      call('castOdds', { character, request }),

    /** One blow on plain numbers, with no character and no steps. */
    blow: (request: T.BlowRequest, rolling?: T.Rolling): T.BlowOutcome => blows.one(shelf, request, rolling),
    /** Many blows, each at an unhurt defender. They roll at random unless there is a seed. */
    blows: (batch: BlowBatch, options: { seed?: T.Seed } = {}): T.BlowOutcome[] => blows.many(shelf, batch, options),
    /** The exact chance of each outcome of a blow. */
    blowOdds: (request: T.BlowRequest): T.Results['blowOdds'] => call('blowOdds', { request }),

    /** Each weapon, aim and effort, best first by the chance to fell an unhurt defender. */
    adviseAttack: (
      attacker: Saved<T.Character>,
      defender: Saved<T.Character>,
      request: T.AttackAdviceRequest = {},
    ): T.BlowPlan[] => call('adviseAttack', { attacker, defender, request }),
    /** Each Casting Level and effort, best first by the spell's mean strength. */
    adviseCast: (character: Saved<T.Character>, request: T.CastAdviceRequest): T.CastPlan[] =>
      call('adviseCast', { character, request }),
    /** What `who` can best do to `target` in an encounter, from what `role` may know. */
    advise: (encounter: Saved<T.Encounter>, role: T.Role, who: string, target: string): T.Advice =>
      call('advise', { encounter, role, who, target }),

    /** An empty encounter. With the order `host`, your own tracker says who acts next. */
    encounter: (options: { order?: T.TurnOrder } = {}): T.EncounterOutput => {
      expectFields('options', options, ['order']);
      return call('encounter', { order: options.order });
    },
    /** Takes a command, and returns the next encounter with its events. The one given is unchanged. */
    apply,
    /** What a role may see of an encounter, with the prompt as they see it. */
    view: (encounter: Saved<T.Encounter>, role: T.Role): T.View => call('view', { encounter, role }),
    /** Every legal form of one of the prompt's options: each aim, effort and Casting Level. */
    variations: (encounter: Saved<T.Encounter>, role: T.Role, order: T.Order): T.Choice[] =>
      call('variations', { encounter, role, order }),
    /** The events that a role may see. */
    eventsFor: (events: readonly T.Event[], role: T.Role): T.Event[] => {
      const seen = call('maySee', { role, events: pluck('events', events, 'only') });
      return events.filter((_, at) => seen[at]);
    },
    /** An empty log that starts from an encounter as it is now. */
    log: (encounter: Saved<T.Encounter>): T.LogOutput => call('log', { encounter }),
    /** The encounter that a log leads to. */
    replay: (log: Saved<T.Log>): T.EncounterOutput => call('replay', { log }),
    /** Lets time pass for one creature, with no encounter. */
    rest: (stats: T.Stats, condition: T.Condition, rest: T.Rest): T.Rested =>
      call('rest', { stats, condition, rest }),

    /** Runs many fights, and counts how they end. */
    simulate: (request: T.SimulationRequest): T.Summary => call('simulate', { request }),
    /** Adds up runs of one simulation over different ranges of fights. */
    merge: (runs: readonly T.Tally[]): T.Summary => {
      pluck('runs', runs, 'fights');
      const tallies = runs.map(({ fights, wins, draws, rounds, deaths, wounds }) =>
        ({ fights, wins, draws, rounds, deaths, wounds }));
      return call('merge', { runs: tallies });
    },

    /** Puts a step, event, prompt, finding or problem into words. A view gives combatants their names. */
    say,
    /** Puts a list of steps into words, on one line. */
    narrate: (steps: readonly T.Step[]): string => {
      expectList('steps', steps);
      return Array.from(steps, (step) => say('step', step)).join(', ');
    },
  };
}
