//! Each job as a whole process, from its start to its exit.

use std::{
    env,
    fs::{self, File},
    process::{Command, Stdio},
};

use ysgarth::encounter::{Order, Role};
use ysgarth_benches::Result;

use crate::{Job, best_lap, inputs::Inputs};

/// `None` if there is no command for the job.
pub(crate) fn time(job: Job, inputs: &Inputs) -> Result<Option<f64>> {
    let Inputs { folder, encounter, log: (_, logged), .. } = inputs;
    let pack = if inputs.pack.is_some() { "--pack pack.json" } else { "" };
    let side =
        vec!["../../../examples/fighter.json,../../../examples/pyromancer.json"; inputs.scale];
    let (side, fights) = (side.join(","), inputs.tally.fights);
    let line = match job {
        Job::Load => format!("search --limit 0 --kind race {pack}"),
        Job::Sheet => format!("sheet character.json {pack}"),
        Job::Audit => format!("audit character.json {pack}"),
        Job::Edit | Job::Progress => return Ok(None),
        Job::Check => format!("check character.json equestrian/riding {pack}"),
        Job::Attack => {
            format!(
                "attack character.json character.json --weapon broadsword --aim chest --dodge {pack}"
            )
        }
        Job::Search => format!("search dag par {pack}"),
        Job::Generate => format!("generate --culture caludae --profession knight --seed 1 {pack}"),
        Job::Advice => format!("advise character.json character.json {pack}"),
        Job::Step => "encounter --load encounter.json --seed 1".into(),
        Job::Simulate => {
            format!("simulate --side {side} --side {side} --fights {fights} --seed 1 --threads 1")
        }
        Job::Replay | Job::Undo => "encounter --replay log.json".into(),
        Job::Docs => format!("docs --out docs {pack}"),
    };
    let command = match job {
        Job::Step => Some(encounter.command(Role::Gamemaster, Order::Default)),
        Job::Undo => Some(logged.command(Role::Gamemaster, Order::Undo)),
        _ => None,
    };
    let stdin = folder.join("stdin.jsonl");
    fs::write(
        &stdin,
        command.as_ref().map(serde_json::to_string).transpose()?.unwrap_or_default(),
    )?;

    let mut program = Command::new(env::current_exe()?.with_file_name("ysgarth"));
    program.args(line.split_whitespace()).current_dir(folder).stdout(Stdio::null());
    let process = best_lap(|| -> Result {
        let status = program.stdin(File::open(&stdin)?).status()?;
        if status.success() { Ok(()) } else { Err(format!("ysgarth {line}: {status}").into()) }
    })?;
    Ok(Some(if job == Job::Simulate { process / inputs.rounds() } else { process }))
}
