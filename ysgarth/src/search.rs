//! Finding anything in a rulebook from part of its name.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Key, fold, keyed};
use ysgarth_data::{About, Entry, Rulebook, nearest};

keyed! {
    /// The kinds of named thing in a rulebook.
    pub enum HitKind {
        /// A primary, secondary or tertiary skill.
        Skill = "skill",
        /// A magical discipline.
        Discipline = "discipline",
        /// A spell.
        Spell = "spell",
        /// A weapon, shield or unarmed attack.
        Weapon = "weapon",
        /// A type of armor.
        Armor = "armor",
        /// Something else to spend AP on.
        Action = "action",
        /// A race.
        Race = "race",
        /// A culture.
        Culture = "culture",
        /// A profession.
        Profession = "profession",
    }
}

/// What to search for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SearchRequest {
    /// What has been typed so far. With nothing, everything matches.
    pub query: String,
    /// The kinds to look among. With none, all.
    pub kinds: Vec<HitKind>,
    /// The most hits to return. 25 if left out, which fills a Discord menu.
    pub limit: u32,
}

impl SearchRequest {
    /// A search of every kind.
    pub fn new(query: impl Into<String>) -> Self {
        Self { query: query.into(), kinds: Vec::new(), limit: 25 }
    }
}

impl Default for SearchRequest {
    fn default() -> Self {
        Self::new("")
    }
}

/// One thing found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hit {
    /// What it is.
    pub kind: HitKind,
    /// Its key, which for a skill is its path.
    pub key: Key,
    /// Its name.
    pub name: String,
    /// The names of the skills above it, from the primary down, which tell two "Singing"s apart.
    pub under: Vec<String>,
}

/// The ways to match, best first.
#[derive(Clone, Copy)]
enum Match {
    Whole,
    Start,
    WordStart,
    Inside,
    /// Each typed word starts a word of the name or its path.
    Words,
    Misspelt,
}

/// Searches keys, names and aliases. Whole names come first, then those that start with the
/// query, have a word that does, or hold it. Within each, skills higher in the hierarchy come
/// first. Only if nothing matches is the query taken to be misspelt.
///
/// ```
/// use ysgarth::{Rulebook, SearchRequest, search};
///
/// let book = Rulebook::standard();
/// let hits = search(&book, &SearchRequest::new("singing"));
/// assert_eq!([&hits[0].key, &hits[1].key], [&"music/singing", &"spell-casting/singing"]);
/// assert_eq!(search(&book, &SearchRequest::new("dag par"))[0].key, "edge-weapons/dagger/parry");
/// assert_eq!(search(&book, &SearchRequest::new("chainmial"))[0].name, "Chainmail");
/// ```
pub fn search(book: &Rulebook, request: &SearchRequest) -> Vec<Hit> {
    // No path is longer than its three names.
    if request.query.len() > 4 * Key::MAX_NAME {
        return Vec::new();
    }
    let mut named: Vec<(HitKind, &Key, About<'_>)> = Vec::new();
    macro_rules! gather {
        ($($kind:ident $table:ident),*) => {$(
            for row in book.$table().iter() {
                named.push((HitKind::$kind, &row.key, row.about()));
            }
        )*};
    }
    gather!(Skill skills, Discipline disciplines, Spell spells, Weapon weapons, Armor armor);
    gather!(Action actions, Race races, Culture cultures, Profession professions);
    named.retain(|(kind, key, _)| {
        (request.kinds.is_empty() || request.kinds.contains(kind))
            && (*kind != HitKind::Skill || book.disciplines().get(key).is_none())
    });

    let (typed, words) = (fold(&request.query), Key::from_name(&request.query));
    let mut ranks = vec![Vec::new(); (Match::Misspelt as usize + 1) * 3];
    for misspelt in [false, true] {
        if ranks.iter().all(Vec::is_empty) {
            for (at, (_, key, about)) in named.iter().enumerate() {
                let aliases = about.aliases.iter().map(String::as_str);
                let names = [about.name, key.leaf()].into_iter().chain(aliases);
                let ways = names.filter_map(|name| match misspelt {
                    false => matching(&typed, &words, key, name),
                    true => nearest(&typed, [(name, Match::Misspelt)]),
                });
                if let Some(best) = ways.map(|way| way as usize).min() {
                    ranks[best * 3 + key.depth() - 1].push(at);
                }
            }
        }
    }
    let best = ranks.iter().flatten().take(request.limit as usize);
    best.map(|at| {
        let (kind, key, about) = named[*at];
        let above = key.match_indices('/').filter_map(|(end, _)| book.skills().get(&key[..end]));
        let under = above.map(|skill| skill.name.clone()).collect();
        Hit { kind, key: key.clone(), name: about.name.into(), under }
    })
    .collect()
}

fn matching(typed: &str, words: &str, key: &str, name: &str) -> Option<Match> {
    let folded = fold(name);
    let starts_a_word = |word: &str| {
        let mut rest = name.match_indices([' ', '-', '/']).map(|(at, _)| &name[at..]);
        rest.any(|rest| fold(rest).starts_with(word))
    };
    let in_name = |word: &str| folded.starts_with(word) || starts_a_word(word);
    let in_path = |word: &str| key.split(['/', '-']).any(|it| it.starts_with(word));
    if typed.is_empty() || folded == typed || fold(key) == typed {
        Some(Match::Whole)
    } else if folded.starts_with(typed) {
        Some(Match::Start)
    } else if folded.contains(typed) {
        Some(if starts_a_word(typed) { Match::WordStart } else { Match::Inside })
    } else {
        let mut words = words.split('-');
        let found =
            words.clone().all(|word| in_path(word) || (folded.contains(word) && in_name(word)));
        (found && words.any(in_name)).then_some(Match::Words)
    }
}
