//! `ysgarth docs`

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use serde_json::json;
use tempfile::TempPath;
use ysgarth::reference::{Page, pages};

use crate::{context::Context, failure::Failure, output::Output};

/// Write a Markdown reference to the rulebook, which mdBook can build
///
/// It covers each --pack too. The pages of an earlier run are replaced. Any other file is left
/// alone, and if one is in the way, nothing is written.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The folder to write to. It is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let pages = pages(&context.rulebook()?);
        let paths: Vec<_> = pages.iter().map(|page| self.out.join(page.path)).collect();
        fs::create_dir_all(&self.out).map_err(unwritable(&self.out))?;
        let in_the_way: Vec<_> = paths.iter().filter_map(|path| claim(path).err()).collect();
        if !in_the_way.is_empty() {
            return Err(in_the_way.into_iter().collect());
        }

        // Every page is on the disk before the first is renamed, so a full disk changes nothing.
        let draft = |(page, path): (_, &PathBuf)| draft(&self.out, page).map_err(unwritable(path));
        let drafts = pages.iter().zip(&paths).map(draft).collect::<Result<Vec<_>, _>>()?;
        for (draft, path) in drafts.into_iter().zip(&paths) {
            draft.persist(path).map_err(|it| it.error).map_err(unwritable(path))?;
        }

        let (out, files) = (self.out.display(), Vec::from_iter(pages.iter().map(|it| it.path)));
        Ok(context.output(&json!({ "out": out.to_string(), "files": files }), |page| {
            page.line(format!("Wrote {} files to {out}. Start at index.md.", files.len()));
        }))
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::cannot_write(&path.display().to_string(), &error)
}

/// Succeeds if nothing is at the path but a page of an earlier run.
fn claim(path: &Path) -> Result<(), Failure> {
    let file = path.display().to_string();
    match is_generated(path) {
        Ok(true) => Ok(()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Failure::cannot_read(&file, &error)),
        Ok(false) => {
            let message = "was not written by this command: move it, or choose another --out";
            Err(Failure::new("not-generated", message).in_file(&file))
        }
    }
}

fn is_generated(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    // A link or a folder is the user's own, whatever it leads to.
    if fs::symlink_metadata(path)?.is_file() {
        File::open(path)?.take(200).read_to_end(&mut start)?;
    }
    Ok(String::from_utf8_lossy(&start).lines().next().is_some_and(|it| it.contains(Page::MARK)))
}

fn draft(folder: &Path, page: &Page) -> io::Result<TempPath> {
    // A temporary file is private by default, and a page should be like any new file.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(page.text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}
