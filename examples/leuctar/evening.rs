//! The evening of the post, with its dice: two spells, two rounds against Kais, and the way home.

use ysgarth_core::{Ap, Characteristic, Characteristics, Hp, Rating, Tape};
use ysgarth_variants::ysgarth1991::{
    Attack, Blow, Cast, CastOutcome, Character, Grade, Harm, HitTable, Increments, Plan, Reserves,
    Sheet, Threshold, WoundTable, with_ap,
};

use crate::{Fallible, ledger::Ledger};

const DODGE: Ap = Ap(24);
const AIMING: Ap = Ap(20);
const KAIS_DODGE: Rating = Rating(32);

pub(crate) struct Evening<'a> {
    pub(crate) leuctar: &'a Character,
    pub(crate) sheet: &'a Sheet,
    pub(crate) left: Reserves,
    pub(crate) ledger: &'a mut Ledger,
}

impl Evening<'_> {
    pub(crate) fn replay(mut self) -> Fallible {
        self.firesight()?;
        self.firetravel()?;
        let (ball, owed) = self.first_round()?;
        self.second_round(&ball, owed)?;
        self.way_home()
    }

    fn firesight(&mut self) -> Fallible {
        self.ledger.heading("FIRESIGHT");
        let extra = Increments { duration: 1, targets: 2, ..Increments::NONE };
        let plan = Plan { extra, ..Plan::default() };
        self.ledger.figure("Casting Level", extra.casting_level(), 4);
        let hasty = self.leuctar.prepare("firesight", plan, &mut ())?;
        self.ledger.figure("Rating at that level", hasty.rating, 15);
        let cast = self.prepare("firesight", Plan { ap: Some(hasty.cost.ap * 3), ..plan })?;
        self.ledger.figure("Rating with triple AP", cast.rating, 30);
        self.ledger.slip("AP", cast.cost.ap, 206, "3 x 72 is 216");
        let rounds = cast.cost.ap.0.div_ceil(self.sheet.round().left().0);
        self.ledger.figure("Goes off in round", rounds, 2);
        self.ledger.figure("FP", cast.cost.fp, 5);
        self.ledger.figure("MP", cast.cost.mp, 48);
        self.at_least_marginal(&cast, 80);
        self.ledger.figure("Total on a roll of 27", cast.total(27), 57);
        self.cast(&cast, &[27, 4], "marginal, -duration").map(drop)
    }

    fn firetravel(&mut self) -> Fallible {
        self.ledger.heading("FIRETRAVEL");
        let hasty = self.leuctar.prepare("firetravel", Plan::default(), &mut ())?;
        self.ledger.figure("Rating at CL 1", hasty.rating, 30);
        let cast = self.prepare("firetravel", Plan { ap: Some(Ap(90)), ..Plan::default() })?;
        self.ledger.figure("Rating with 90 AP", cast.rating, 60);
        self.ledger.figure("MP", cast.cost.mp, 10);
        self.at_least_marginal(&cast, 100);
        self.ledger.figure("Total on a roll of 72", cast.total(72), 132);
        self.cast(&cast, &[72], "success").map(drop)
    }

    /// Returns the Ball of Flame, and the AP still owed on the third one.
    fn first_round(&mut self) -> Fallible<(Cast, Ap)> {
        self.ledger.heading("ROUND 1 AGAINST KAIS");
        let extra = Increments { damage: 2, ..Increments::NONE };
        let ball = self.prepare("ball-of-flame", Plan { extra, ap: None, aiming: AIMING })?;
        self.ledger.figure("Ball of Flame at CL 3", ball.rating, 30);
        self.ledger.figure("AP to cast and aim", ball.cost.ap, 44);
        self.ledger.slip("MP a spell", ball.cost.mp, 2, "8 x 3 is 24, as its own total shows");
        let mut round = self.sheet.round();
        let owed = [(); 3].map(|()| round.spend_on_spell(ball.cost.ap))[2];
        self.ledger.figure("AP put into a third ball", ball.cost.ap - owed, 35);
        let dodge = with_ap(KAIS_DODGE, DODGE, Ap(30), &mut self.ledger.why)?;
        self.ledger.figure("Kais's dodge with 30 AP", dodge, 36);

        let before = self.left;
        self.ledger.remark("the post does not print a ball's d6; these faces give its results");
        let first = self.cast(&ball, &[62, 6], "marginal, -damage")?;
        self.ledger.figure("Maximum damage", first.damage, 20);
        let blow = self.throw(first, dodge, &[78, 4, 7], "left-forearm for 14")?;
        self.wound(&blow, "dex x 3");
        let second = self.cast(&ball, &[73], "success")?;
        self.ledger.figure("Maximum damage", second.damage, 30);
        let blow = self.throw(second, dodge, &[66, 3, 5], "groin for 15")?;
        self.wound(&blow, "con x 3");
        self.ledger.remark("Kais makes both rolls, on dice that the post does not print");
        self.ledger.figure("MP spent this round", before.mp - self.left.mp, 48);
        self.ledger.figure("FP spent this round", before.fp - self.left.fp, 2);
        Ok((ball, owed))
    }

    fn second_round(&mut self, ball: &Cast, owed: Ap) -> Fallible {
        self.ledger.heading("ROUND 2 AGAINST KAIS");
        let (mut round, dodging, before) = (self.sheet.round(), Ap(36), self.left);
        round.spend(dodging)?;
        let dodge = with_ap(self.sheet.skills["dodge"], DODGE, dodging, &mut self.ledger.why)?;
        self.ledger.figure("Leuctar's dodge with 36 AP", dodge, 30);
        self.ledger.figure("AP to finish the third ball", owed, 9);
        let short = [owed, ball.cost.ap, ball.cost.ap].map(|ap| round.spend_on_spell(ap))[2];
        let needed = self.sheet.round().left() + short;
        self.ledger.slip(
            "AP for those and 2 more balls",
            needed,
            123,
            "36 + 9 + 44 + 44 is too many",
        );
        self.ledger.remark("the last ball is due in round 3; the replay follows the post");

        self.cast(ball, &[23, 1], "marginal, fizzles")?;
        let fourth = self.cast(ball, &[92], "success")?;
        self.throw(fourth, KAIS_DODGE, &[31], "miss")?;
        let fifth = self.cast(ball, &[75], "success")?;
        let blow = self.throw(fifth, KAIS_DODGE, &[61, 4, 8], "left-thigh for 24")?;
        let thigh = self.wound(&blow, "agi x 3").ok_or("the last ball forces no roll")?;
        let stab =
            Attack { rating: Rating(40), defense: dodge, maximum: Hp(12), harm: Harm::Weapon };
        self.strike("Kais's dagger", stab, &[73, 3, 5], "right-upper-arm for 4")?;

        self.ledger.remark("Kais's AGI is not printed; any up to 18 gives this result");
        let kais = Characteristics::all(12);
        let stands = thigh.resist(&kais, &mut Tape::new(&[56]), &mut self.ledger.why)?;
        self.ledger.figure("Kais", if stands { "stands" } else { &thigh.effect }, "falls");
        self.ledger.figure("MP spent this round", before.mp - self.left.mp, 72);
        self.ledger.slip("MP left", self.left.mp, 46, "200 - 48 - 10 - 48 - 72 is 22");
        Ok(())
    }

    fn way_home(&mut self) -> Fallible {
        self.ledger.heading("THE WAY HOME");
        let extra = Increments { targets: 1, ..Increments::NONE };
        let cast = self.prepare("firetravel", Plan { extra, ..Plan::default() })?;
        self.ledger.slip("Firetravel for two", cast.rating, 30, "CL 2 takes 10 off 35");
        self.ledger.figure("MP", cast.cost.mp, 20);
        self.cast(&cast, &[88], "success").map(drop)
    }

    fn prepare(&mut self, spell: &str, plan: Plan) -> Fallible<Cast> {
        Ok(self.leuctar.prepare(spell, plan, &mut self.ledger.why)?)
    }

    fn at_least_marginal(&mut self, cast: &Cast, post: u32) {
        let (ways, total) = cast.odds().chance(|it| it.grade >= Grade::Marginal).fraction();
        self.ledger.figure("% chance of marginal or better", 100 * ways / total, post);
    }

    fn cast(&mut self, cast: &Cast, faces: &[u8], post: &str) -> Fallible<CastOutcome> {
        let mut dice = Tape::new(faces);
        self.left.pay(cast.cost)?;
        let outcome = cast.roll(&mut dice, &mut self.ledger.why)?;
        dice.finish()?;
        let result = match outcome.lost {
            _ if outcome.fizzled => format!("{}, fizzles", outcome.grade),
            Some(aspect) => format!("{}, -{aspect}", outcome.grade),
            None => outcome.grade.to_string(),
        };
        self.ledger.figure("Casting roll", result, post);
        Ok(outcome)
    }

    fn throw(
        &mut self,
        ball: CastOutcome,
        defense: Rating,
        faces: &[u8],
        post: &str,
    ) -> Fallible<Blow> {
        let rating = self.sheet.skills["hand-aiming"];
        let attack = Attack { rating, defense, maximum: ball.damage, harm: Harm::Magic };
        self.strike("Aiming roll", attack, faces, post)
    }

    fn strike(&mut self, label: &str, attack: Attack, faces: &[u8], post: &str) -> Fallible<Blow> {
        let mut dice = Tape::new(faces);
        let blow = attack.roll(&HitTable::known_points(), &mut dice, &mut self.ledger.why)?;
        dice.finish()?;
        let result = match &blow {
            Blow::Hit { area, damage } => format!("{area} for {damage}"),
            Blow::Miss => "miss".into(),
            Blow::Unknown { total } => format!("no row for {total}"),
        };
        self.ledger.figure(label, result, post);
        Ok(blow)
    }

    fn wound(&mut self, blow: &Blow, post: &str) -> Option<Threshold> {
        let reached = match blow {
            Blow::Hit { area, damage } => kais_wounds().reached(area, *damage).cloned(),
            _ => None,
        };
        let roll =
            reached.as_ref().map_or("none".into(), |it| format!("{} x 3", it.characteristic));
        self.ledger.figure("Roll forced on Kais", roll, post);
        reached
    }
}

/// The edition's thresholds are lost. These are the wounds that the post shows to be enough.
fn kais_wounds() -> WoundTable {
    let rows = [
        ("left-forearm", 14, Characteristic::Dex, "loses-arm"),
        ("groin", 15, Characteristic::Con, "faints"),
        ("left-thigh", 24, Characteristic::Agi, "falls"),
    ];
    let threshold = |(area, damage, characteristic, effect): (&str, _, _, &str)| Threshold {
        area: area.into(),
        damage: Hp(damage),
        characteristic,
        effect: effect.into(),
    };
    WoundTable(rows.map(threshold).into())
}
