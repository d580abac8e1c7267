//! `wachesaw play`: opens the game on a file.

use std::path::PathBuf;

use super::edit::DiskFile;
use super::inputs::read_file;
use super::output::{Refused, warn_about};
use crate::app::{Launch, OpenedFile};
use crate::core::content::Content;

#[derive(clap::Args)]
pub(super) struct Options {
    file: PathBuf,
    /// Open the chapter's step with this id
    #[arg(long, value_name = "ID")]
    step: Option<String>,
    /// Show the file again each time that it is saved
    #[arg(long)]
    watch: bool,
}

/// The file is checked before any window opens, so a refusal needs no display.
pub(super) fn run(Options { file, step, watch }: Options, data_dir: Option<PathBuf>) -> Result<(), Refused> {
    let refused = |refusal| Refused::file(&file, &refusal);
    let bytes = read_file(&file).map_err(refused)?;
    let loaded = Content::read(&bytes).map_err(refused)?;
    warn_about(&file, &loaded.warnings);
    if let Some(id) = &step {
        let found = match &loaded.value {
            Content::Chapter(chapter) => chapter.find_step(id),
            _ => Err("--step needs a chapter".to_owned()),
        };
        found.map_err(|cause| Refused::new(format_args!("{}: {cause}", file.display())))?;
    }
    let launch = match watch {
        true => Launch::Watch { file: Box::new(DiskFile::new(&file)), step },
        false => Launch::File(OpenedFile { name: file.display().to_string(), bytes, step }),
    };
    open_window(Some(launch), data_dir)
}

pub(super) fn open_window(launch: Option<Launch>, data_dir: Option<PathBuf>) -> Result<(), Refused> {
    crate::platform::run(launch, data_dir).map_err(Refused::new)
}
