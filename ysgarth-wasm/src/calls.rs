//! Every call that JavaScript can make. TypeScript's types are generated from this list.

use schemars::{Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde_json::Value;
use ysgarth::{
    combat::BlowOutcome,
    data::{DataError, Map},
    encounter::{Choice, Command, Condition, Log, Order, Rest, Role, TurnOrder, View},
    magic::CastOutcome,
    *,
};
use ysgarth_wasm_blows::{BlowRequest, Cells};

use crate::{
    Arguments, Failure, Shelf,
    arguments::{Argument, Plain},
    forms::*,
};

pub(crate) fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("our types have only text for keys")
}

type Call = fn(&Shelf, &Rulebook, &Arguments<'_>) -> Result<Vec<u8>, Box<Failure>>;

macro_rules! calls {
    (|$shelf:ident, $book:ident| $(
        $name:literal ($($argument:ident: $type:ty),*) -> $result:ty $body:block
    )*) => {
        impl Shelf {
            /// Makes a call, and returns its result as JSON.
            ///
            /// # Errors
            /// If an argument cannot be read, or the library refuses.
            #[allow(unused_variables, reason = "not every call needs the shelf and arguments")]
            pub fn call(&self, name: &str, arguments: &Arguments<'_>) -> Result<Vec<u8>, Box<Failure>> {
                // Each call is a function of its own, since engines compile one when it is first used.
                const CALLS: &[(&str, Call)] = &[$(($name, |$shelf, $book, arguments| {
                    $(let $argument: Box<$type> = arguments.read($book, stringify!($argument))?;)*
                    let result: $result = $body;
                    Ok(json(&result))
                })),*];
                let unknown = || DataError::UnknownName { kind: "call", name: name.into() };
                let found = CALLS.iter().find(|(named, _)| *named == name);
                let (_, call) = found.ok_or_else(|| Error::from(unknown()))?;
                call(self, &self.book, arguments)
            }
        }

        /// Each call's name, with the schemas of its arguments and of its result.
        pub fn signatures(
            inputs: &mut SchemaGenerator,
            outputs: &mut SchemaGenerator,
        ) -> Vec<(&'static str, Schema, Schema)> {
            vec![$((
                $name,
                json_schema!({
                    "type": "object",
                    "properties": { $(
                        (stringify!($argument)): inputs.subschema_for::<<$type as Argument>::Form>()
                    ),* },
                    "required": [$(stringify!($argument)),*],
                    "additionalProperties": false,
                }),
                outputs.subschema_for::<$result>(),
            )),*]
        }
    };
}

calls! { |shelf, book|
    "tables" () -> Tables { Tables::of(book) }

    "sheet" (character: Sheet) -> &Figures { &character }
    "reasons" (character: Sheet) -> Reasons { character.reasons() }
    "stats" (character: Sheet) -> Stats { character.stats() }
    "rating" (character: Sheet, skill: Plain<String>) -> Rated {
        let mut why = Some(Vec::new());
        Rated { rating: character.rating(&skill.0, &mut why)?, why: why.unwrap_or_default() }
    }
    "audit" (character: Character) -> Audit { audit(book, &character)? }
    "blank" (creation: Plain<Creation>) -> Character { blank(book, creation.0) }
    "progress" (character: Character) -> Progress { progress(book, &character)? }
    "obstacles" (character: Character, skill: Plain<String>, by: Plain<u32>) -> Vec<Finding> {
        obstacles(book, &character, &skill.0, by.0)?
    }
    "edit" (character: Character, change: Plain<Edit>) -> Character {
        let mut character = *character;
        edit(book, &mut character, &change.0)?;
        character
    }
    "generate" (request: Plain<GenerateRequest>, seed: Plain<Seed>) -> Character {
        generate(book, &request.0, seed.0.0)?
    }
    "search" (request: Plain<SearchRequest>) -> Vec<Hit> { search(book, &request.0) }

    "check" (character: Sheet, request: Plain<CheckRequest>, rolling: Plain<Rolling>)
    -> Report<SkillOutcome> {
        rolling.0.report(|why| character.check(&request.0, why))?
    }
    "checkOdds" (character: Sheet, request: Plain<CheckRequest>) -> Odds<SkillOutcome> {
        character.check(&request.0, &mut None::<Vec<Step>>)?.odds()
    }
    "attack" (
        attacker: Sheet, defender: Sheet, request: Plain<AttackRequest>, rolling: Plain<Rolling>
    ) -> Report<AttackOutcome> {
        rolling.0.report(|why| attacker.attack(&defender, &request.0, why))?
    }
    "attackOdds" (attacker: Sheet, defender: Sheet, request: Plain<AttackRequest>)
    -> Odds<AttackOutcome> {
        attacker.attack(&defender, &request.0, &mut None::<Vec<Step>>)?.odds()?
    }
    "cast" (character: Sheet, request: Plain<CastRequest>, rolling: Plain<Rolling>)
    -> Report<SpellOutcome> {
        rolling.0.report(|why| character.cast(&request.0, why))?
    }
    "castOdds" (character: Sheet, request: Plain<CastRequest>) -> Odds<CastOutcome> {
        character.cast(&request.0, &mut None::<Vec<Step>>)?.odds()
    }
    "blow" (request: Plain<BlowRequest>, rolling: Plain<Rolling>) -> BlowOutcome {
        rolling.0.report(|_| request.0.prepare(book.rulings()))?.outcome
    }
    "blowOdds" (request: Plain<BlowRequest>) -> Odds<BlowOutcome> {
        request.0.prepare(book.rulings())?.odds()
    }
    "blowCells" (request: Plain<BlowRequest>) -> Cells { request.0.cells(book.rulings())? }
    "seedHalves" (seed: Plain<Seed>) -> [u32; 2] { [(seed.0.0 >> 32) as u32, seed.0.0 as u32] }

    "adviseAttack" (attacker: Sheet, defender: Sheet, request: Plain<AttackAdviceRequest>)
    -> Vec<BlowPlan> {
        attacker.advise_attack(&defender, &request.0)?
    }
    "adviseCast" (character: Sheet, request: Plain<CastAdviceRequest>) -> Vec<CastPlan> {
        character.advise_cast(&request.0)?
    }
    "advise" (encounter: Encounter, role: Plain<Role>, who: Plain<String>, target: Plain<String>)
    -> Advice {
        encounter.advise(book, &role.0, &who.0, &target.0)?
    }

    "encounter" (order: Option<Plain<TurnOrder>>) -> Encounter {
        Encounter::with_order(book, order.map(|it| it.0).unwrap_or_default())
    }
    "apply" (
        encounter: Encounter, command: Plain<Command>, seed: Option<Plain<Seed>>, log: Option<Log>
    ) -> Applied {
        let (mut encounter, mut log) = (*encounter, *log);
        // One seed serves a whole fight, so each command has its own run of dice.
        let mut dice = seed.map(|seed| Seeded::for_run(seed.0.0, encounter.revision().into()));
        let dice = dice.as_mut().map(|dice| dice as _);
        let encounter::Applied { events, prompt, entry, .. } = match &mut log {
            Some(log) => log.apply(book, &mut encounter, &command.0, dice)?,
            None => encounter.apply(book, &command.0, dice)?,
        };
        Applied { encounter, events, prompt, entry, log }
    }
    "view" (encounter: Encounter, role: Plain<Role>) -> View { encounter.view(book, &role.0) }
    "variations" (encounter: Encounter, role: Plain<Role>, order: Plain<Order>) -> Vec<Choice> {
        encounter.variations(book, &role.0, &order.0)
    }
    "maySee" (role: Plain<Role>, events: Plain<Vec<Option<Role>>>) -> Vec<bool> {
        events.0.iter().map(|only| role.0.may_see(only.as_ref())).collect()
    }
    "log" (encounter: Encounter) -> Log { Log::new(&encounter) }
    "replay" (log: Log) -> Encounter { log.replay(book)? }
    "rest" (stats: Plain<Stats>, condition: Plain<Condition>, rest: Plain<Rest>) -> Rested {
        stats.0.check(book)?;
        let (mut condition, mut why) = (condition.0, Some(Vec::new()));
        let change = condition.rest(&stats.0, book.rulings(), rest.0, &mut why);
        Rested { condition, change, why: why.unwrap_or_default() }
    }

    "simulate" (request: Plain<SimulationRequest>) -> Summary { request.0.run(book)? }
    "merge" (runs: Plain<Vec<Tally>>) -> Summary {
        let mut runs = runs.0.into_iter();
        let none = || Error::from(DataError::MissingField { field: "runs[0]" });
        let mut sum = runs.next().ok_or_else(none)?;
        runs.for_each(|tally| sum.merge(&tally));
        sum.summary()
    }

    "say" (section: Plain<Section>, message: Plain<Value>, names: Plain<Map<String, String>>)
    -> String {
        shelf.language().tell(section.0.key(), &message.0, book, |id| names.0.get(id).cloned())
    }
}
