//! Files, rules and positions named on the command line.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::output::{Refused, complain, warn_about};
use crate::core::content::Content;
use crate::core::json::MAX_BYTES;
use crate::core::problem::quoted;
use crate::core::wachesaw::{Position, Rules};
use crate::core::{Game, Loaded, Problem, Refusal, chess_gold};

/// Reads just enough of an oversized or endless file for it to be refused.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::new("", format!("cannot be read: {error}")))?;
    Ok(bytes)
}

#[derive(clap::Args)]
pub(super) struct RulesOption {
    /// A built-in name, such as classic-noswap or loot-boxes, or a rule file
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
}

/// The rules of either game.
pub(super) enum AnyRules {
    Wachesaw(Arc<Rules>),
    ChessGold(Arc<chess_gold::Rules>),
}

impl RulesOption {
    /// For a command that only Wachesaw has.
    pub fn load(&self) -> Result<Arc<Rules>, Refused> {
        match self.load_any()? {
            AnyRules::Wachesaw(rules) => Ok(rules),
            AnyRules::ChessGold(_) => Err(self.refused("this command does not take the modes of Chess Gold")),
        }
    }

    pub fn load_any(&self) -> Result<AnyRules, Refused> {
        let path = &self.rules;
        if let Some(rules) = path.to_str().and_then(Rules::built_in) {
            return Ok(AnyRules::Wachesaw(rules));
        }
        let not_rules = || self.refused("this is not a rule file, a map or a mode");
        let mode = |file| match self.accept(file)? {
            chess_gold::File::Mode(rules) => Ok(AnyRules::ChessGold(rules)),
            chess_gold::File::Record(_) => Err(not_rules()),
        };
        if let Some(named) = path.to_str().and_then(chess_gold::File::named) {
            return mode(named);
        }
        if !path.exists() {
            let names: Vec<_> = Rules::built_in_names().chain(chess_gold::Rules::built_in_names()).collect();
            return Err(self.refused(&format!("no such file, and the built-in rules are {}", names.join(", "))));
        }
        let bytes = read_file(path).map_err(|refusal| Refused::file(path, &refusal))?;
        match self.accept(Content::read(&bytes))? {
            Content::Rules(rules) => Ok(AnyRules::Wachesaw(rules)),
            Content::ChessGold(chess_gold::File::Mode(rules)) => Ok(AnyRules::ChessGold(rules)),
            _ => Err(not_rules()),
        }
    }

    fn accept<T>(&self, read: Result<Loaded<T>, Refusal>) -> Result<T, Refused> {
        let loaded = read.map_err(|refusal| Refused::file(&self.rules, &refusal))?;
        warn_about(&self.rules, &loaded.warnings);
        Ok(loaded.value)
    }

    fn refused(&self, cause: &str) -> Refused {
        Refused::new(format_args!("{}: {cause}", self.rules.display()))
    }
}

#[derive(clap::Args)]
pub(super) struct PositionOptions {
    #[command(flatten)]
    pub rules: RulesOption,
    /// Rows from the top, then the side to move: "nqkbr/5/5/5/RBKQN w", or FEN [default: the start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl PositionOptions {
    pub fn load(&self) -> Result<(Arc<Rules>, Position), Refused> {
        let rules = self.rules.load()?;
        let position = self.position(&*rules)?;
        Ok((rules, position))
    }

    pub fn position<G: Game>(&self, rules: &G) -> Result<G::Position, Refused> {
        match self.position.as_deref().map(str::trim) {
            None | Some("-" | "startpos") => Ok(rules.start()),
            Some(text) => {
                let refused = |error| Refused::new(format_args!("position {}: {error}", quoted(text)));
                let (position, slips) = rules.read_foreign_position(text).map_err(refused)?;
                slips.iter().for_each(|slip| complain(format_args!("warning: position {}: {slip}", quoted(text))));
                Ok(position)
            }
        }
    }
}
