//! The fixed charts, each filled in by the rule itself.

use std::iter::successors;

use ysgarth_combat::{Area, Best, Blow, Body, ByArea, Wound};
use ysgarth_core::{Band, Degree, Effort, Group, Hp, Limits, Rating, Rulings, Tape};
use ysgarth_magic::{CastDegree, Duration, Range};
use ysgarth_skills::Rank;

use super::{
    Source,
    markdown::{Doc, Md, md},
    tables::span,
};

/// The HP of the book's average character.
const AVERAGE_HP: Hp = Hp(50);

type Chart = fn(&Rulings, &mut Doc);

pub(super) fn page(source: &Source<'_>, doc: &mut Doc) {
    doc.prose("The library's own rules fill in these charts, under the rulings in force.");
    let charts: [(_, _, Chart); 10] = [
        ("bands", "Characteristics", bands),
        ("ranks", "Ranks", ranks),
        ("degrees", "Degrees of success", degrees),
        ("opposed", "Opposed rolls", opposed),
        ("effort", "Effort", effort),
        ("areas", "The body", areas),
        ("combat-results", "Combat results", combat_results),
        ("wounds", "Wounds", wounds),
        ("casting-results", "Casting results", casting_results),
        ("steps", "Steps", steps),
    ];
    for (code, title, chart) in charts {
        doc.heading(title);
        source.introduce(doc, code);
        chart(source.book.rulings(), doc);
    }
}

/// A row that starts with one thing and goes on with others.
fn headed(head: impl Into<Md>, rest: impl IntoIterator<Item: Into<Md>>) -> Vec<Md> {
    [head.into()].into_iter().chain(rest.into_iter().map(Into::into)).collect()
}

fn bands(_: &Rulings, doc: &mut Doc) {
    for members in Group::ALL.map(Group::members) {
        let row = |band: Band| {
            headed(md!("{} ({})", span(band.scores()), band), members.map(|it| band.word(it)))
        };
        doc.table(headed("Score", members.map(|it| it.name())), Band::ALL.map(row));
    }
}

fn ranks(_: &Rulings, doc: &mut Doc) {
    let row = |rank: Rank| [rank.least_levels().into(), rank.guild().into(), rank.church().into()];
    doc.table(["From level", "In a guild", "In a church"], Rank::ALL.map(row));
}

fn degrees(_: &Rulings, doc: &mut Doc) {
    let best_first = || Degree::ALL.into_iter().rev();
    let rolls = |rating, degree| {
        let faces = || (1..=100).filter(|face| Degree::of(*face, Rating(rating)) == degree);
        Some(span(Limits { min: faces().min()?.into(), max: faces().max()?.into() }))
    };
    let row = |rating| headed(rating, best_first().map(|it| Md::or_blank(rolls(rating, it))));
    let ratings = [5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 150, 200];
    doc.table(headed("Rating", best_first()), ratings.map(row));
}

fn opposed(rulings: &Rulings, doc: &mut Doc) {
    let row = |own: Degree| {
        let left = |other| Some(own.against(other, rulings.three_steps, &mut ()));
        let won = |other| left(other).filter(|it| it.is_success()).map_or(md!("no win"), Md::from);
        headed(md!("**{}**", own), Degree::ALL.map(won))
    };
    doc.table(headed("Degree", Degree::ALL), Degree::ALL.map(row));
}

fn effort(_: &Rulings, doc: &mut Doc) {
    let row =
        |it: Effort| [it.times().into(), md!("x {}", it.times()), md!("x {}", it.cost_times())];
    doc.table(["Effort", "Rating or damage", "AP"], Effort::ALL.map(row));
}

fn areas(_: &Rulings, doc: &mut Doc) {
    let row =
        |area: Area| [Md::code(area), area.aim_modifier().into(), Md::join(", ", area.adjacent())];
    doc.table(["Area", "Modifier", "Adjacent"], Area::ALL.map(row));
}

/// Strikes an armored chest with each degree, and reads the result from the steps.
fn combat_results(rulings: &Rulings, doc: &mut Doc) {
    let mut body = Body::new(AVERAGE_HP, rulings.rounding);
    body.armor = ByArea::all(1);
    let blow = Blow::new(Rating(50), Hp(5), Area::Chest);
    let row = |degree| {
        let faces = [(1..=100).find(|face| Degree::of(*face, blow.attack) == degree)?, 1, 1];
        let mut why = Vec::new();
        let hit = blow.roll(&body, rulings, &mut Tape::new(&faces), &mut Best, &mut why);
        let step = |code| why.iter().find(|step| step.formula().code == code);
        let chooser = step("placement").and_then(|step| step.value("chooser"));
        let (lands, armor) = match (hit.ok()?.area, chooser) {
            (None, _) => return Some([degree.into(), "misses".into(), Md::default()]),
            (_, chooser) => (
                chooser
                    .map_or(md!("lands where it was aimed"), |it| md!("is placed by the {}", it)),
                if step("bypass-armor").is_some() { "is bypassed" } else { "counts" },
            ),
        };
        Some([degree.into(), lands, armor.into()])
    };
    doc.table(
        ["Degree", "The blow", "With no defense, armor"],
        Degree::ALL.into_iter().filter_map(row),
    );
}

fn wounds(rulings: &Rulings, doc: &mut Doc) {
    let row = |area: Area| {
        let hp = [
            md!("HP/{}", area.hp_divisor()),
            area.hp(AVERAGE_HP, rulings.rounding, &mut ()).into(),
        ];
        headed(Md::code(area), hp.into_iter().chain(Wound::chart(area).map(Md::from)))
    };
    let columns = [md!("Area HP"), md!("At {} HP", AVERAGE_HP), md!("1x"), md!("2x"), md!("3x")];
    doc.table(headed("Area", columns), Area::ALL.map(row));
    super::formats::choices::<Wound>(doc, "Result");
}

fn casting_results(_: &Rulings, doc: &mut Doc) {
    let row =
        |it: CastDegree| [it.into(), it.bonus_steps().map_or(md!("the spell fails"), Md::from)];
    doc.table(["Degree", "Steps"], CastDegree::ALL.map(row));
}

fn steps(_: &Rulings, doc: &mut Doc) {
    let ranges = successors(Some(Range::Touch), |it| it.step());
    let durations = successors(Some(Duration::Minutes(1)), |it| it.step());
    doc.list([
        md!("Range: {} and so on.", Md::join(", ", ranges.take(10))),
        md!("Duration: {} and so on.", Md::join(", ", durations.take(8))),
    ]);
}
