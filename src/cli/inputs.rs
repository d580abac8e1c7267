//! Files, rules and positions named on the command line.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::output::{Refused, warn_about};
use crate::core::content::Content;
use crate::core::json::MAX_BYTES;
use crate::core::problem::quoted;
use crate::core::wachesaw::{Position, Rules};
use crate::core::{Game, Problem, Refusal};

/// Reads just enough of an oversized or endless file for it to be refused.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::new("", format!("cannot be read: {error}")))?;
    Ok(bytes)
}

#[derive(clap::Args)]
pub(super) struct RulesOption {
    /// A built-in name, such as classic-noswap, or a rule file
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
}

impl RulesOption {
    pub fn load(&self) -> Result<Arc<Rules>, Refused> {
        let path = &self.rules;
        if let Some(rules) = path.to_str().and_then(Rules::built_in) {
            return Ok(rules);
        }
        if !path.exists() {
            let names = Rules::built_in_names().collect::<Vec<_>>().join(", ");
            return Err(Refused::new(format_args!(
                "{}: no such file, and the built-in rules are {names}",
                path.display()
            )));
        }
        let loaded =
            read_file(path).and_then(|bytes| Content::read(&bytes)).map_err(|refusal| Refused::file(path, &refusal))?;
        warn_about(path, &loaded.warnings);
        let Content::Rules(rules) = loaded.value else {
            return Err(Refused::new(format_args!("{}: this is not a rule file or a map", path.display())));
        };
        Ok(rules)
    }
}

#[derive(clap::Args)]
pub(super) struct PositionOptions {
    #[command(flatten)]
    rules: RulesOption,
    /// Rows from the top, then the side to move: "nqkbr/5/5/5/RBKQN w" [default: the start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl PositionOptions {
    pub fn load(&self) -> Result<(Arc<Rules>, Position), Refused> {
        let rules = self.rules.load()?;
        let position = match self.position.as_deref().map(str::trim) {
            None | Some("-" | "startpos") => rules.start(),
            Some(text) => rules
                .read_position(text)
                .map_err(|error| Refused::new(format_args!("position {}: {error}", quoted(text))))?,
        };
        Ok((rules, position))
    }
}
