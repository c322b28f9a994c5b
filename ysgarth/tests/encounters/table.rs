//! A table to play tests at, with orders written as a host would send them.

use std::sync::LazyLock;

use serde_json::{Value, json};
use ysgarth::{
    Area, Encounter, Error, Rulebook,
    data::from_json,
    encounter::{Combatant, Event, Log, Order, Prompt, Role, TurnOrder},
};

pub(crate) static BOOK: LazyLock<Rulebook> = LazyLock::new(Rulebook::standard);
pub(crate) const GM: Role = Role::Gamemaster;

pub(crate) fn player(name: &str) -> Role {
    Role::Player(name.into())
}

/// Broadsword Attack 70, weapon damage 5 and 35 AP.
pub(crate) fn a() -> Value {
    json!({ "ap": 35, "hp": 50,
        "weapons": { "broadsword": { "ap": 10, "damage": 5, "attack": 70, "disarm": 64 } } })
}

/// 60 HP, Parry 66, 32 AP and no armor.
pub(crate) fn b() -> Value {
    json!({ "ap": 32, "hp": 60,
        "weapons": { "broadsword": { "ap": 10, "damage": 5, "attack": 50, "parry": 66 } } })
}

/// One who never gets a turn or a defense.
pub(crate) fn dummy() -> Value {
    json!({ "ap": 0, "hp": 60 })
}

pub(crate) fn with(mut stats: Value, more: Value) -> Value {
    stats.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    stats
}

pub(crate) fn order(order: &Value) -> Order {
    from_json(&order.to_string()).unwrap()
}

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) book: &'static Rulebook,
    pub(crate) fight: Encounter,
    pub(crate) log: Log,
    pub(crate) events: Vec<Event>,
}

impl Table {
    /// A fight in its first round. Each combatant is its own side, and its own player's.
    pub(crate) fn of(combatants: &[(&str, Value)]) -> Self {
        Self::under(&BOOK, TurnOrder::Timed, combatants)
    }

    pub(crate) fn under(
        book: &'static Rulebook,
        order: TurnOrder,
        combatants: &[(&str, Value)],
    ) -> Self {
        let fight = Encounter::with_order(book, order);
        let mut table = Self { book, log: Log::new(&fight), fight, events: Vec::new() };
        for (id, stats) in combatants {
            table.gm(json!({ "join": { "id": id, "side": id, "owner": id, "stats": stats } }));
        }
        table.gm(json!("proceed"));
        table
    }

    pub(crate) fn send(&mut self, by: Role, it: Value) -> Result<(), Error> {
        let command = self.fight.command(by, order(&it));
        self.events.extend(self.log.apply(self.book, &mut self.fight, &command, None)?.events);
        Ok(())
    }

    #[track_caller]
    pub(crate) fn gm(&mut self, it: Value) -> &mut Self {
        self.send(GM, it).unwrap();
        self
    }

    /// Answers as the player who is asked, after checking who that is and what the question is.
    #[track_caller]
    pub(crate) fn says(&mut self, who: &str, question: &str, it: Value) -> &mut Self {
        let prompt = self.prompt();
        assert_eq!((prompt.by, prompt.question.code()), (player(who), question));
        self.send(player(who), it).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn attacks(&mut self, who: &str, target: &str, aim: &str) -> &mut Self {
        self.says(
            who,
            "act",
            json!({ "attack": { "weapon": "broadsword", "target": target, "aim": aim } }),
        )
    }

    #[track_caller]
    pub(crate) fn passes(&mut self, who: &str) -> &mut Self {
        self.says(who, "act", json!("pass"))
    }

    #[track_caller]
    pub(crate) fn parries(&mut self, who: &str) -> &mut Self {
        self.says(who, "defend", json!({ "defend": { "parry": "broadsword" } }))
    }

    #[track_caller]
    pub(crate) fn declines(&mut self, who: &str) -> &mut Self {
        self.says(who, "defend", json!({ "defend": {} }))
    }

    #[track_caller]
    pub(crate) fn rolls(&mut self, who: &str, faces: &[u8]) -> &mut Self {
        self.says(who, "roll", json!({ "roll": faces }))
    }

    #[track_caller]
    pub(crate) fn set(&mut self, who: &str, set: Value) -> &mut Self {
        self.gm(json!({ "override": { "who": who, "set": set } }))
    }

    #[track_caller]
    pub(crate) fn hurt(&mut self, who: &str, area: &str, total: u32) -> &mut Self {
        self.set(who, json!({ "damage": { "area": area, "total": total } }))
    }

    /// The code of a refusal, which must have changed nothing.
    #[track_caller]
    pub(crate) fn refusal(&mut self, by: Role, it: Value) -> &'static str {
        let before = (self.fight.clone(), self.log.clone());
        let code = self.send(by, it).unwrap_err().code();
        assert_eq!((self.fight.clone(), self.log.clone()), before);
        code
    }

    pub(crate) fn prompt(&self) -> Prompt {
        self.fight.prompt(self.book)
    }

    pub(crate) fn who(&self, id: &str) -> &Combatant {
        self.fight.combatant(id).unwrap()
    }

    pub(crate) fn ap(&self, id: &str) -> u32 {
        self.who(id).activity.ap.0
    }

    pub(crate) fn damage(&self, id: &str, area: Area) -> u32 {
        self.who(id).condition.wounds.damage[area].0
    }

    /// The values of each event with this code.
    pub(crate) fn saw(&self, code: &str) -> Vec<Value> {
        let events = self.events.iter().filter(|event| event.happening.code() == code);
        events.map(|event| json!(event)["values"].clone()).collect()
    }

    /// Passes for everyone until this round has begun.
    pub(crate) fn skip_to(&mut self, round: u32) -> &mut Self {
        while self.fight.round() < round {
            let idle = self.prompt().question.code() == "idle";
            self.gm(json!(if idle { "proceed" } else { "pass" }));
        }
        self
    }
}
