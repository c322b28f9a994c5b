//! Each job through the Rust API.

use std::hint::black_box;

use ysgarth::{
    Action, Area, AttackAdviceRequest, AttackRequest, CheckRequest, Edit, Error, GenerateRequest,
    Pack, Rulebook, SearchRequest, Seeded, Sheet, audit, edit,
    encounter::{Order, Role},
    generate, progress, reference, search,
};
use ysgarth_benches::Result;

use crate::{Job, best_lap, inputs::Inputs};

/// The nanoseconds for each of `calls` calls.
fn each<T>(calls: u64, mut work: impl FnMut(u64) -> std::result::Result<T, Error>) -> Result<f64> {
    let lap = || (0..calls).try_for_each(|at| work(at).map(|it| drop(black_box(it))));
    Ok(best_lap(lap)? / calls as f64)
}

pub(crate) fn time(job: Job, standard: &Rulebook, inputs: &Inputs) -> Result<f64> {
    let Inputs { book, character, pack, battle, encounter, log: (log, logged), .. } = inputs;
    let (sheet, mut dice) = (Sheet::new(book, character)?, Seeded::new(1));
    match job {
        Job::Load => each(1, |_| {
            Ok(Rulebook::standard_with(pack.as_deref().map(Pack::from_json).transpose()?)?)
        }),
        Job::Sheet => each(1, |_| Sheet::new(book, character)),
        Job::Audit => each(1, |_| audit(book, character)),
        Job::Edit => {
            let mut character = character.clone();
            let edits = [Edit::lower("equestrian/riding", 1), Edit::raise("equestrian/riding", 1)];
            each(2, |at| edit(book, &mut character, &edits[at as usize]))
        }
        Job::Progress => each(1, |_| progress(book, character)),
        Job::Check => {
            let requests: Vec<_> = character.skills.keys().map(CheckRequest::new).collect();
            each(requests.len() as u64, |at| {
                sheet.check(&requests[at as usize], &mut ())?.roll(&mut dice, &mut ())
            })
        }
        Job::Attack => {
            let dodged =
                |aim| AttackRequest { dodge: true, ..AttackRequest::new("broadsword", aim) };
            let requests = Area::ALL.map(dodged);
            each(110, |at| {
                sheet.attack(&sheet, &requests[at as usize % 11], &mut ())?.roll(&mut dice, &mut ())
            })
        }
        Job::Search => each(1, |_| Ok(search(book, &SearchRequest::new("dag par")))),
        Job::Generate => {
            each(5, |seed| generate(book, &GenerateRequest::new("caludae", "knight"), seed))
        }
        Job::Advice => each(1, |_| sheet.advise_attack(&sheet, &AttackAdviceRequest::default())),
        Job::Step => {
            let mut fight = encounter.clone();
            each(40, |step| {
                if step == 0 {
                    (fight, dice) = (encounter.clone(), Seeded::new(1));
                }
                let command = fight.command(Role::Gamemaster, Order::Default);
                fight.apply(standard, &command, Some(&mut dice))
            })
        }
        Job::Simulate => Ok(each(1, |_| battle.run(0..inputs.tally.fights))? / inputs.rounds()),
        Job::Replay => each(1, |_| log.replay(standard)),
        Job::Docs => each(1, |_| Ok(reference::pages(book))),
        Job::Undo => each(1, |_| {
            let undo = logged.command(Role::Gamemaster, Order::Undo);
            log.clone().apply(standard, &mut logged.clone(), &undo, None)
        }),
    }
}
