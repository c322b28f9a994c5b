//! The list of rulings. They follow the print where it can be followed, and trust a table more
//! than an aside.

use serde_json::json;
use ysgarth_core::{Rulings, fold};
use ysgarth_data::schema_for;

use super::{Ruling, Setting, Standing, Switch, messages::members};

macro_rules! rulings {
    ($($code:literal: $standing:ident, $heading:literal, $rust:literal,
        [$($point:literal),+ $(,)?], $reason:literal;)*) => {
        const RULINGS: &[Ruling] = &[$(Ruling {
            code: $code,
            standing: Standing::$standing,
            decision: &[$($point),+],
            reason: $reason,
            switch: None,
            heading: $heading,
            rust: concat!("ysgarth::", $rust),
        }),*];

        /// The decisions on what the Minirules leave open or say in two ways.
        ///
        $(#[doc = doc_link!($code, $rust)])*
        pub fn rulings() -> Vec<Ruling> {
            let switches = switches();
            let switch = |code| switches.iter().find(|it| fold(&it.field) == fold(code)).cloned();
            RULINGS.iter().map(|it| Ruling { switch: switch(it.code), ..*it }).collect()
        }
    };
}

pub(super) fn heading_of(code: &str) -> Option<&'static str> {
    RULINGS.iter().find(|it| it.code == code).map(|it| it.heading)
}

/// Each field of `Rulings` is named after its ruling, and the schema of its type has the settings.
fn switches() -> Vec<Switch> {
    let (schema, defaults) = (schema_for::<Rulings>().to_value(), json!(Rulings::default()));
    let switch = |(field, property): (&String, &serde_json::Value)| {
        let kind = schema.pointer(property["allOf"][0]["$ref"].as_str()?.strip_prefix('#')?)?;
        let setting = |(value, summary): (&str, &str)| Setting {
            value: value.into(),
            summary: summary.into(),
        };
        let (default, settings) = (defaults[field].as_str()?, members(kind).map(setting).collect());
        Some(Switch { field: field.clone(), default: default.into(), settings })
    };
    schema["properties"].as_object().into_iter().flatten().filter_map(switch).collect()
}

rulings! {
    "rounding": Read, "Determining Secondary Characteristics", "rules::Rounding::divide", [
        "Every figure in the rules is a whole number.",
        "The switch governs five divisions, each rounded a single time: the (INT + JUD)/2 in AP, Facility, area HP, weapon damage and a spell's rating.",
        "Facility is made whole before levels multiply it. Neither it nor an area's HP falls below 1.",
        "Any other division goes up, except where its own ruling differs.",
    ], "The book's averages come out only by rounding up: 50/4 is given as 13 HP for an arm, and 26/6 as 5 for a broadsword.";
    "degrees": Read, "Skill Outcome", "Degree::of", [
        "A d100 reads from 1 to 100, and a roll equal to the rating succeeds.",
        "It is Superior if twice the roll is within the rating, Exceptional if five times is, and Critical if ten times is.",
        "Ratings above 100 count in full. No face of a skill roll is a sure success or a sure failure.",
    ], "The chart says \"under\", but the text calls a rating a percentage chance, which holds only if an equal roll counts.";
    "modifiers": Read, "Adjusted Rolls", "rules::Check::target", [
        "Modifiers are added first, with a floor of 0 on the sum, and effort multiplies what results.",
    ], "The Minirules give no order. The author's worked example of 1991 uses this one.";
    "effort": Read, "Using Action Points", "Effort", [
        "The only efforts are 1, 2, 3 and 4, at 1, 3, 6 and 10 times an action's AP.",
        "An attack may have one effort for its rating and another for its damage. Its AP is multiplied by the sum of the two factors, less 1.",
    ], "The chart has four rows, and the combat chapter lets the basic cost serve for rating and damage at once.";
    "three-steps": Read, "Comparative Skills", "Degree::against", [
        "A lead of one degree in an opposed roll gives Marginal, two gives Superior, and four gives Critical. The switch says what three gives.",
        "Level degrees cancel, and nobody wins.",
    ], "The text jumps from Superior to Critical. That is kept, though it means that an Exceptional attack gains from a defense that fails.";
    "required-degree": Read, "Adjusted Rolls", "rules::Check::roll", [
        "A check can name the lowest degree that will do, and its outcome tells whether the roll reached it.",
    ], "The text prefers this to a numeric penalty for a hard task.";

    "creation": Read, "Determining Basic Characteristics", "Creation", [
        "`standard`, the default, has 160 points for characteristics, with 40 Basic and 40 Advanced Skill Points.",
        "`quick` has 150 points, with 50 Skill Points of each kind.",
        "Under both, a human's characteristics run from 1 to 24, and each group of four totals 36 to 72.",
        "`free` suits the gamemaster's creatures: the audit looks only at how points are passed down.",
    ], "The book prints two sets of figures, under two headings, so they are taken as two methods.";
    "size": Read, "Determining Secondary Characteristics", "rules::size_limits", [
        "A file with no Size gets its race's normal: for humans, 12 if female and otherwise 13.",
        "The legal range is half to one and a half times the normal, rounded inward: 7 to 19, or 6 to 18.",
        "A race in a pack may have other normals, and other limits on characteristics.",
    ], "The text gives the normals and the two fractions, but no whole-number bounds.";
    "no-ap": Supplied, "Determining Secondary Characteristics", "rules::after_armor", [
        "AP stops at 0, both before armor and after it.",
        "A character with none takes no action in a round. The audit mentions it as advice.",
    ], "A legal character who is large and slow would otherwise have negative AP.";
    "point-kinds": Read, "The General Skill List", "skills::PointKind", [
        "A skill marked (A) takes Advanced points alone, and one marked (B) takes both kinds.",
        "Thrown Weapons keeps its printed (B). Every discipline counts as (A).",
    ], "The prose bars Basic points from combat and magic only loosely, while the list marks each skill.";
    "lists": Read, "Learning Skills", "audit", [
        "In standard creation the culture's list and the profession's each receive half of the Basic points and half of the Advanced, and nothing is spent off them.",
        "One primary draws at most half of a list's points, which is 20 of 40. If both lists offer it, it can draw on each.",
        "To draw on a list, a primary or a skill below it must take one of its entries. Magical Aiming needs only a list that offers a spell.",
        "Three entries of each list must be taken, counting every slot as one. Quick creation asks for this and nothing else.",
        "A file records levels, not where the points came from, so it passes if some booking of them to kinds, lists and slots does.",
        "A lack that unspent points could make good is unfinished rather than a violation, as is an unchosen culture or profession.",
    ], "The text asks for at least half on the culture's list and half on the profession's, which leaves nothing over. No list names Magical Aiming, yet missile spells need it.";
    "slots": Supplied, "Professional Skill Groups", "audit", [
        "One skill fills at most one slot of a list. A skill and one below it may fill slots of different entries.",
        "Only a skill that an entry names must lead its siblings. For a category, any points will do.",
        "A shared skill fills one slot, and lets each parent through which it qualifies draw on the list. One spell under two disciplines also fills one.",
        "Until a culture or profession is chosen, any skill may draw on the missing list.",
    ], "The text says which skills a list offers, but not how one skill counts toward several of its entries.";
    "odd-points": Supplied, "Cultural Background Skills", "audit", [
        "Where a pack makes a budget odd, the spare point belongs to the culture's list. The most that one primary may draw is half of a list's points, rounded up.",
    ], "Of the two lists, only the culture's is said to take \"at least\" half.";
    "listed-skill": Read, "Cultural Skill Groups", "skills::is_favored", [
        "A named secondary or tertiary skill is taken if, at each step down from its primary, it has points and either leads its siblings or has reached the half cap. Riding 5 beside Driving 5 therefore takes Riding.",
        "Siblings that either list offers, by name or by slot, are not rivals.",
        "\"2 Combat Skills\" gives two slots. Skills of that category fill them from any level, so long as one is not above the other. \"X or Y\" gives one slot.",
    ], "Read strictly, \"more than any other\" cannot be met where a primary has two children, or where a list names two siblings.";
    "list-names": Supplied, "Professional Skill Groups", "skills::ListEntry", [
        "Every entry of every list is kept.",
        "Another spelling or a plain synonym, such as Great Sword or Law, is an alias of the skill that it means.",
        "A skill with no counterpart, such as Skiing or Epee, is added by the supplement under the primary that suits it.",
        "A category, such as Craft or Covert, is a tag on skills.",
        "A Charm or a guild's spell means any spell under the closest discipline. For Priests and Shamans that is General Magic.",
    ], "The lists of cultures and professions use many names that the skill list does not have.";
    "in-play": Read, "Purchasing Skills", "data::Earned", [
        "A character with earned points is no longer held to the lists.",
        "The totals, the kinds of point and the passing down of points are still audited.",
    ], "Experience may go to any skill that there has been a chance to learn, and a file does not tell those levels from the first ones.";

    "contribution": Read, "Skill Contribution", "skills::Contribution", [
        "A skill hands down no more points than it has, and gives no child more than half of them, rounded up.",
        "They must reach three children, or fewer where there are not three children or three points.",
        "Only children from the parent's own pack raise that number, so a new pack cannot make a saved character illegal.",
        "Points still to hand down leave a character unfinished, as long as they could yet reach enough children. Points that the cap has no room for are ignored.",
    ], "The book's example gives one child 3 of 5 points, and several of its primaries have only one or two children.";
    "aptitude": Read, "Default Aptitude", "skills::skill_rating", [
        "The levels on the path from the primary down count as at least 5, so an untrained secondary or tertiary skill has its primary's Aptitude.",
        "A discipline has no such floor.",
    ], "Only primaries are given an Aptitude, but the levels of a primary count for all that is below it.";
    "shared-skills": Read, "Skill Contribution", "skills::SkillTree::share", [
        "Preaching is one skill under both Performance and Prelacy, and Memorization one under both Mental Enhancement and Performance.",
        "Points from the two parents are pooled. The pool is rated under each parent, and the higher rating serves for both keys.",
        "Singing, Hammer, Hand and Movement also appear twice, but as unrelated skills.",
    ], "The text lets a skill under two primaries gather points from both, without naming any or saying whose Facility applies.";
    "weapon-uses": Read, "Combat Skills", "combat::WeaponKind::uses", [
        "Attack, Parry and Disarm lie under every melee weapon, with Entangle and Unbalance besides under Articulated Weapons.",
        "Missile weapons and unarmed attacks have just Attack, and shields just Parry.",
    ], "The skill list spells the uses out for one sword, and the combat chapter says that they vary by weapon.";
    "own-skills": Read, "Skill Hierarchies", "Character::own_skills", [
        "A character's file can declare secondary and tertiary skills that no pack has, like the book's Evarian Regional History.",
        "Any other unknown name is an error.",
    ], "Players are invited to extend the list, but a typing slip must not pass for a new skill.";

    "costs": Read, "Using Action Points", "Rulebook::actions", [
        "Where a sample cost and a table differ, the table holds: 10 AP for the Broadsword, 9 for the Short Sword, 15 for the Longbow, 7 for Chainmail and 156 for Create Mist.",
    ], "The samples are asides, and the tables are what play looks up.";
    "unlisted-weapons": Supplied, "Weapon Damage Modifier & AP Cost", "Rulebook::weapons", [
        "The supplement gives figures to each weapon, shield and unarmed attack that has none, by comparing it with a printed one.",
    ], "The table covers nine weapons and no shield. In eight of them WDM and AP sum to 16, which guides the rest.";
    "body": Supplied, "Attack", "Area::adjacent", [
        "A body has a head, a chest and an abdomen, and a left and a right arm, hand, leg and foot: eleven areas.",
        "The chest adjoins the head, the arms and the abdomen, and the abdomen adjoins the legs. A hand adjoins its arm, and a foot its leg.",
    ], "Blows move to adjacent areas, but the text never says which those are.";
    "defense": Read, "Defense", "combat::Contest", [
        "Before any die, the defender chooses a dodge, a parry, both or none, and may put effort into each.",
        "Every chosen defense is rolled, and the best opposes the attack. An unopposed attack keeps its own degree.",
        "Each parry costs its weapon's AP. Dodging is paid the first time in a round, and covers the rest of it.",
        "Missiles, whether shot, slung, thrown or cast, are met with Dodge Missile or a shield. Other attacks are dodged with Dodge Blow.",
    ], "The book's example dodges and parries the same blow, but does not say how the two rolls combine.";
    "defense-payment": Supplied, "Defense", "encounter::Defense", [
        "A defense costs its AP even when the roll to use a hurt limb then spoils it.",
        "It costs nothing when the attack never comes, as when the attacker's own limb fails.",
    ], "The AP pays for the attempt, and with no attack there is nothing to attempt.";
    "placement": Read, "Combat Results", "combat::Placement", [
        "The defender shifts a Marginal hit to an adjacent area. The attacker may shift a Critical one, or leave it.",
        "The choice comes before the damage dice. With only one area to choose, nobody is asked.",
        "When the library chooses, it compares expected damage over area HP: the lowest for a defender, the highest for an attacker, and the earlier area on a tie.",
        "For a player who may not see the target's numbers, an encounter suggests the area with the smallest share of HP instead, which tells nothing of armor.",
    ], "The text hands every choice to the defender, and then gives the Critical one to the attacker. The narrower statement is followed.";
    "bypass-armor": Read, "Combat Results", "combat::Won::bypasses", [
        "Armor does not reduce an Exceptional or Critical hit. The switch can make that depend on the defense's die.",
    ], "The chart is plain. The sentence that explains it leans on a rule of negating damage that this edition lacks.";
    "damage": Read, "Doing Damage", "combat::damage", [
        "Weapon damage is multiplied by the effort spent on it and by the lower of 2d10. The struck area's armor then comes off, down to 0.",
    ], "Effort may raise damage, and armor is taken from the damage done, so armor comes last.";
    "armor-pieces": Supplied, "Armor", "data::Worn", [
        "Each area can have its own type of armor. The heaviest of them sets the AP cost.",
    ], "The text speaks of the area that armor covers, yet prices only whole suits.";
    "wounds": Read, "Doing Damage", "combat::Body::suffer", [
        "Each area keeps a running total, which is the \"Damage\" of the chart's legend. No total over the whole body kills.",
        "The results at 1, 2 and 3 times an area's HP are cumulative.",
        "An incapacitated weapon arm or hand (the right, unless the file says left) must roll within WIL x 3 - damage for every use. Broken or severed, it is useless.",
    ], "The chart is the only rule for the effect of damage, and it goes by area.";
    "hurt-limbs": Supplied, "Doing Damage", "combat::Limb::usable", [
        "The other arm and hand govern a shield as the weapon arm governs a weapon, and the legs and feet govern moving, dodging and kicking.",
        "When several areas of a limb are hurt there is one roll, against the worst of them.",
        "A hand or foot is lost with its arm or leg, and a lost hand holds nothing.",
    ], "The text asks for a roll to use a hurt part, but does not say which actions use which.";
    "fresh-damage": Supplied, "Doing Damage", "combat::Body::suffer", [
        "More damage to an area applies the chart again: unconsciousness starts over at the new total, and so does a countdown that treatment had stopped.",
        "A countdown that is running can only get shorter.",
        "A severed area remains a target, and its total goes on rising.",
    ], "The chart describes one wound, and is silent on a second in the same place.";
    "countdown": Read, "Doing Damage", "combat::countdown", [
        "CON - Damage has a floor of 0, and a count of 0 runs out when the present round ends.",
        "As printed, the count is 0 for every legal human, because the damage that starts it already exceeds CON. The setting `excess-damage` leaves time for help.",
        "Treatment halts the count.",
    ], "The printed formula can be applied, so it is the default, harsh as it is.";
    "fainting": Supplied, "Doing Damage", "combat::Wounds::pass_rounds", [
        "Someone who faints from a severed part stays down for as many rounds as that part has damage.",
    ], "The legend gives this faint no length, so it borrows the length of other unconsciousness.";
    "treatment": Supplied, "Doing Damage", "encounter::Order::Treat", [
        "In a fight, treatment takes the action `treating` and a successful Bind Wounds roll. Outside one, the gamemaster's word is enough.",
        "It halts all of the patient's countdowns, and heals no damage.",
    ], "The legend mentions treatment without a cost, a skill or an effect.";
    "healing": Read, "Doing Damage", "combat::Body::heal", [
        "A wound is gone after its damage over HP in days, rounded up. The switch says which HP.",
        "What is severed stays lost.",
    ], "Elsewhere in that chart a bare \"HP\" is the whole body's.";
    "disarm": Supplied, "Combat Skills", "combat::Contest::roll", [
        "Disarm, Entangle and Unbalance cost the weapon's AP and meet the same defenses as a blow, but wound nobody.",
        "Success is reported with its degree. A disarm also takes the weapon out of the defender's hand.",
    ], "The three are listed as skills and never given rules.";
    "picking-up": Supplied, "Action Points in Combat", "encounter::Order::PickUp", [
        "Getting a dropped weapon back takes the action `picking-up`, and no skill roll.",
    ], "If it were free, a disarm would be worth nothing.";
    "bare-hands": Supplied, "Combat Skills", "Sheet::stats", [
        "Every character can punch and kick in a fight, whatever weapons the file lists.",
    ], "Aptitude gives everyone Unarmed Combat, and a disarmed fighter needs something to do.";

    "order": Read, "Using Action Points", "encounter::TurnOrder", [
        "In the six seconds of a round, an action takes the share that its cost is of the actor's AP after armor.",
        "Defenses and continuous actions take no time of their own. If they leave an action short of AP, it finishes in the next round.",
        "Actions that end together are all resolved before any takes effect, so it does not matter who joined first.",
        "A host with its own tracker can name who acts next instead.",
    ], "There is no initiative roll: the text says only that more AP finishes an action sooner.";
    "carry-over": Read, "Using Action Points", "encounter::Activity", [
        "AP that is left when a round ends is gone.",
        "An immediate action can spill into the next round, but not pause. Effort cannot raise its cost above one round's AP, though a higher basic cost, like a lock's 50, is allowed.",
        "An extended action, such as a spell, is paid at whatever pace the actor likes. A continuous one is paid anew each round.",
        "A defense can use only AP that is neither spent nor committed.",
    ], "The text caps an immediate action at a round's worth of AP, and also lets one take longer. Both hold if the cap is on effort.";
    "continuous-actions": Supplied, "Using Action Points", "encounter::Order::Perform", [
        "At the start of a round, continuous actions are paid first, and then what an unfinished action still owes. One that cannot be paid stops.",
        "One that needs a hurt limb stops with each round, and must be begun and rolled for again.",
    ], "The text sets no order of payment, and a hurt limb needs a roll for every use.";
    "latecomers": Supplied, "Using Action Points", "encounter::Order::Join", [
        "Whoever joins in the middle of a round has AP in proportion to what is left of it.",
    ], "AP stands for time, and the time before joining has passed.";
    "fight-ends": Supplied, "Combat", "Encounter::standing_sides", [
        "A simulated side is beaten once it has nobody who can attack, or who could after waking.",
        "It is a draw if every side is beaten at once, or at the limit of rounds, which is 100 unless set.",
        "A played encounter goes on until the gamemaster ends it.",
    ], "A table needs no such rule, but a simulation must stop.";
    "fatigue": Read, "Determining Secondary Characteristics", "rules::combat_fatigue", [
        "Every whole 30 AP of action in combat costs 1 FP, and the remainder counts toward the next. AP lost to armor is not action.",
        "A spell instead costs a thirtieth of the AP put into it, rounded up.",
        "At 0 FP a combatant is reported as exhausted, with no penalty: that is for the gamemaster.",
    ], "Both rates are printed. Nothing says what running out does.";
    "rest": Supplied, "Determining Secondary Characteristics", "encounter::Condition::rest", [
        "An hour of rest brings back all FP.",
        "Hours accumulate, and each 24 make a day of healing and of a mage's recovery.",
        "Countdowns and lasting spells keep running, so the dying must be treated first.",
    ], "The text has rates for wounds and mana, and none for fatigue.";

    "casting-facility": Read, "Spell Casting Skills", "Sheet::cast", [
        "Casting skills have the Facility of 2 that the skill list prints, not the 1 of the magic chapter.",
        "A cast that names no Casting skill uses the caster's highest.",
    ], "The two places disagree, and a table outranks prose.";
    "spell-levels": Read, "Casting the Spell", "magic::Casting::rating", [
        "The levels in a spell's rating are the points passed down to it, summed over all disciplines. The switch can add a discipline's own levels.",
        "Without a point in a spell, it cannot be cast.",
    ], "The formula speaks of levels in the specific spell, and spells are said to work unlike other secondary skills.";
    "casting-level": Read, "Variable Spell Casting", "magic::Casting::prepare", [
        "The table shows each spell at Casting Level 1. Each further level adds the listed Difficulty and MP again and buys one step, at no more AP.",
        "The roll adds one step if Superior, two if Exceptional and three if Critical.",
        "A failed cast costs as much as a good one. A cast that the pool cannot cover is refused, and costs nothing.",
    ], "The chart's -3 for a Critical follows +1 and +2, and is taken for a misprint.";
    "spell-payment": Supplied, "Spell Costs", "encounter::Order::Cast", [
        "Mana leaves the pool when a spell is begun, and does not return if the spell is abandoned or cut short.",
    ], "A spell can take many rounds, and the text charges even for one that fails.";
    "mana": Read, "Magical Power", "magic::Pool", [
        "There are two pools. The mage's (Goesy) holds TAL x 10 and refills by TAL each day.",
        "The priest's (Theurgy) holds ZEA x 3 and refills by ZEA/3, rounded up for each hour of prayer.",
        "A cast draws on the mage's pool unless it names the other.",
    ], "Both sets of figures are printed, with nothing to say that a character has only one.";
    "critical-failure": Read, "Spell Casting Results", "magic::Cast::roll", [
        "A casting die of 96 or more is a Critical Failure, and the gamemaster says what comes of it. The switch can spare a roll that is within the rating.",
    ], "The text calls it \"possible\" above 95, and gives no further roll or effect.";
    "steps": Supplied, "Variable Spell Casting", "magic::Spell::magnitude", [
        "Range and radius climb from touch through 1, 3, 10, 30 and 100 metres, and on in that pattern.",
        "Duration climbs through a minute, ten minutes, an hour, a day, three days and a week, and then by weeks.",
        "A step of damage repeats the listed amount, and a step of targets adds one.",
        "Self, unlimited, instant and permanent cannot grow.",
        "Damage that is listed per Casting Level gains from the roll's steps only, since the bought ones are already in it.",
        "A step that the caster does not assign goes to the first of damage, duration, range and targets that can take it.",
    ], "Steps are never defined. These ladders are made of the values that the spell table uses.";
    "spell-table": Read, "Spell Costs", "magic::Spell", [
        "In a range, T is touch, S self, M metres, K kilometres, R a radius and X unlimited. Two values with a slash are the target and the reach from it.",
        "In a duration, I is instant, M or Mi minutes, H or Ho hours, Da days, W a week and X permanent.",
        "For resistance, NA is none, MIS a missile and MAG opposing magic. For damage, 10CL is 10 a Casting Level, +1AV is armor, and 0a is 0.",
        "The short row of Aware Air is read as Difficulty 8, 8 MP, 47 AP and 100 metres. That of Farhearing is finished with NA and 0.",
        "The damage cells with HR, CO, R, AP or S cannot be deciphered, and are passed on as printed.",
    ], "The table comes with no key.";
    "disciplines": Read, "Learning Spells", "data::SpellEntry::is_under", [
        "Any discipline can hold any spell, unless a pack ties the spell to some.",
        "Having two disciplines besides General Magic draws advice from the audit, and is legal.",
    ], "The spell table names no disciplines, and the limit of one holds only in most cases.";
    "casting-bonuses": Read, "Spell Casting Skills", "data::SkillEntry", [
        "A pack can say how much AP a Casting skill adds (`spellAp`) and how much mana an Empowering skill saves (`manaSaved`). The bundled packs leave both at 0.",
        "The gamemaster can adjust any cast's costs, though never below 1 MP.",
    ], "The text promises both benefits and prints a figure for neither.";
    "resistance": Supplied, "Spell Casting Results", "magic::resist", [
        "An unwilling target opposes the casting degree with a roll against three times the listed characteristic. In an encounter, anyone of another side is unwilling.",
        "A missile spell becomes an attack with Magical Aiming, for no more AP, and its damage serves as weapon damage.",
        "Resistance by magic and the damage of other spells are left to the gamemaster, who is told the final range, duration and size.",
    ], "The table has a column for resistance, and the text has no rule for it.";
    "lasting-spells": Supplied, "Casting the Spell", "encounter::Lasting", [
        "Casting a spell on someone who is still under it replaces the earlier casting.",
    ], "Otherwise repeated castings would pile up armor without limit.";
}
