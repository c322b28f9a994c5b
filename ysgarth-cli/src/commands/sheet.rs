//! `ysgarth sheet`

use std::path::PathBuf;

use serde::Serialize;
use ysgarth::{
    Area, Characteristic, Key, Reasons, Sheet, Step,
    combat::WeaponUse,
    data::{SkillList, Table},
    narrate,
    rules::{Band, Group},
};

use crate::{
    context::{Context, load_sheet},
    failure::Failure,
    output::Output,
    page::{BOLD, DIM, Page, Text, row, words},
    rolling::name_or,
};

/// Show a character's sheet, with every number worked out
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The character file, or - for standard input
    file: PathBuf,

    /// Show the working behind each number
    #[arg(long)]
    explain: bool,
}

#[derive(Serialize)]
struct Explained<'a> {
    #[serde(flatten)]
    sheet: &'a Sheet<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Reasons>,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let book = context.rulebook()?;
        let sheet = load_sheet(&book, &self.file)?;
        let explained = Explained { sheet: &sheet, why: self.explain.then(|| sheet.reasons()) };
        Ok(context.output(&explained, |page| {
            draw(page, &sheet);
            explained.why.iter().for_each(|why| explain(page, &sheet, why));
        }))
    }
}

/// Lays out a whole sheet.
pub(crate) fn draw(page: &mut Page, sheet: &Sheet<'_>) {
    for part in [identity, characteristics, pools, skills, weapons, spells, body] {
        part(page, sheet);
    }
}

fn identity(page: &mut Page, sheet: &Sheet<'_>) {
    let book = sheet.book();
    let list =
        |table: &Table<SkillList>, key: &Option<Key>| Some(table.get(key.as_ref()?)?.name.clone());
    let facts = [
        list(book.cultures(), &sheet.culture),
        list(book.professions(), &sheet.profession),
        sheet.race.as_ref().and_then(|key| Some(book.races().get(key)?.name.clone())),
        sheet.sex.map(words),
        Some(format!("Size {}", sheet.size)),
        Some(format!("{} creation", words(sheet.creation))),
    ];
    page.line(Text::styled(BOLD, name_or(sheet, "Unnamed character")));
    page.line(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
}

fn characteristics(page: &mut Page, sheet: &Sheet<'_>) {
    let cells = |one: Characteristic| {
        let score = sheet.characteristics[one];
        let band = Band::of(score).map_or("", |band| band.word(one));
        row![one.key().to_uppercase(), Text::styled(BOLD, score), format!("{band:13}")]
    };
    let line = |at: usize| Group::ALL.iter().flat_map(|group| cells(group.members()[at])).collect();
    page.heading("Characteristics");
    page.table(&["", ">", ""].repeat(Group::ALL.len()), (0..4).map(line));
}

fn pools(page: &mut Page, sheet: &Sheet<'_>) {
    page.heading("Points and dodges");
    page.table(
        &[
            ">AP",
            ">In armor",
            ">HP",
            ">FP",
            ">Mage MP",
            ">Priest MP",
            ">Dodge Blow",
            ">Dodge Missile",
        ],
        [row![
            sheet.ap,
            sheet.ap_after_armor,
            sheet.hp,
            sheet.fp,
            sheet.mage_mp,
            sheet.priest_mp,
            sheet.dodge.blow,
            sheet.dodge.missile,
        ]],
    );
}

fn skills(page: &mut Page, sheet: &Sheet<'_>) {
    // A file may list its skills in any order, and may leave a parent out.
    let mut keys: Vec<&str> = Vec::new();
    for key in sheet.skills.keys() {
        keys.extend([key.primary(), key.parent().unwrap_or(key), key]);
    }
    keys.sort_by(|a, b| a.split('/').cmp(b.split('/')));
    keys.dedup();
    let rows = keys.iter().map(|&key| {
        let (key, line) = (Key::from(key), sheet.skills.get(key));
        let name = line.map(|it| it.name.as_str()).or(sheet.book().skill_name(&key));
        let name = name.unwrap_or(key.leaf());
        let name = match key.depth() {
            1 => Text::styled(BOLD, name),
            depth => Text::from("  ".repeat(depth - 1)).then(name),
        };
        let Some(line) = line else { return row![name] };
        let Some(rating) = sheet.ratings.get(&key) else { return row![name, line.levels] };
        let rank = line.rank.map_or("", |rank| rank.guild());
        row![name, line.levels, line.total_levels, Text::styled(BOLD, rating), rank]
    });
    section(page, "Skills", &["", ">Levels", ">Total", ">Rating", "Rank"], rows.collect());
}

fn weapons(page: &mut Page, sheet: &Sheet<'_>) {
    let offered = |one: &WeaponUse| sheet.weapons.values().any(|it| it.rating(*one).is_some());
    let uses: Vec<_> = WeaponUse::ALL.into_iter().filter(offered).collect();
    let titles: Vec<_> = uses.iter().map(|one| format!(">{}", words(one))).collect();
    let columns = ["", ">AP", ">Damage"].into_iter().chain(titles.iter().map(String::as_str));
    let or_dash = |number: Option<u32>| number.map_or(Text::styled(DIM, "-"), Text::from);
    let rows = sheet.weapons.iter().map(|(key, weapon)| {
        let damage = or_dash(weapon.attack.and(Some(weapon.damage.0)));
        let mut row = row![weapon.name.as_deref().unwrap_or(key), weapon.ap, damage];
        row.extend(uses.iter().map(|one| or_dash(weapon.rating(*one).map(|it| it.0))));
        row
    });
    section(page, "Weapons", &columns.collect::<Vec<_>>(), rows.collect());
}

fn spells(page: &mut Page, sheet: &Sheet<'_>) {
    let rows = sheet.spells.iter().filter_map(|(key, it)| {
        let (entry, rating) = (sheet.book().spells().get(key)?, Text::styled(BOLD, it.rating));
        Some(row![
            &it.name,
            rating,
            it.mp,
            it.ap,
            it.fp,
            entry.range,
            entry.duration,
            &entry.effect
        ])
    });
    let columns = ["", ">Rating", ">MP", ">AP", ">FP", "Range", "Duration", "Effect"];
    section(page, "Spells", &columns, rows.collect());
}

fn body(page: &mut Page, sheet: &Sheet<'_>) {
    let rows = Area::ALL.map(|area| {
        let worn = sheet.worn[area].as_ref().and_then(|key| sheet.book().armor().get(key));
        row![words(area), sheet.area_hp[area], sheet.armor[area], worn.map_or("", |it| &it.name)]
    });
    section(page, "Body", &["", ">HP", ">Armor", ""], rows.into());
}

fn explain(page: &mut Page, sheet: &Sheet<'_>, why: &Reasons) {
    let reason = |name: &str, steps: &[Step]| row![Text::styled(DIM, name), narrate(steps)];
    let mut rows = vec![
        reason("AP", &why.ap_after_armor),
        reason("HP", &why.hp),
        reason("FP", &why.fp),
        reason("Mage MP", &why.mage_mp),
        reason("Priest MP", &why.priest_mp),
        reason("Dodge Blow", &why.dodge_blow),
        reason("Dodge Missile", &why.dodge_missile),
    ];
    rows.extend(why.ratings.iter().map(|(key, steps)| reason(key, steps)));
    for (key, weapon) in &why.weapons {
        let damage = Some(&weapon.damage).filter(|steps| !steps.is_empty());
        rows.extend(damage.map(|steps| reason(&format!("{key} damage"), steps)));
        rows.extend(weapon.uses.iter().map(|(one, steps)| reason(&format!("{key} {one}"), steps)));
    }
    rows.extend(why.spells.iter().map(|(key, steps)| reason(&sheet.spells[key].name, steps)));
    rows.extend(why.area_hp.iter().map(|(area, steps)| reason(&words(area), steps)));
    section(page, "Why", &["", ""], rows);
}

fn section(page: &mut Page, title: &str, columns: &[&str], rows: Vec<Vec<Text>>) {
    if !rows.is_empty() {
        page.heading(title);
        page.table(columns, rows);
    }
}
