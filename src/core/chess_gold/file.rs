//! What holds a mode or a game of Chess Gold.

use std::fmt;
use std::sync::Arc;

use super::rules::Rules;
use crate::core::game::Recordable;
use crate::core::json::{Field, normal_name};
use crate::core::problem::{Loaded, Problem, Refusal};
use crate::core::record::Record;

pub(crate) enum File {
    Mode(Arc<Rules>),
    Record(Box<Record<Rules>>),
}

impl File {
    /// A mode by its name on the command line; `None` if that is no such name.
    pub fn named(name: &str) -> Option<Result<Loaded<File>, Refusal>> {
        Some(match Rules::named(name)? {
            Ok(rules) => Ok(Loaded { value: File::Mode(rules), warnings: Vec::new() }),
            Err(senseless) => Err(Problem::new("", senseless.to_string()).into()),
        })
    }

    pub fn is_meant(file: &Field) -> bool {
        match file.peek("game") {
            Some(game) => normal_name(game.source().trim_matches(['"', '\''])) == Rules::GAME_NAME,
            None => file.peek("flags").is_some() && file.peek("start").is_some(),
        }
    }

    /// A mode file or a record.
    pub fn read(file: &Field) -> Option<File> {
        match file.peek("format").or_else(|| file.peek("actions")) {
            Some(_) => Record::read(file).map(|record| File::Record(Box::new(record))),
            None => Rules::read(file).map(|rules| File::Mode(Arc::new(rules))),
        }
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            File::Mode(rules) => write!(f, "the Chess Gold mode \"{}\"", rules.name),
            File::Record(record) => {
                write!(f, "a game of {} with {} actions", record.timeline.rules().name, record.timeline.plies().len())
            }
        }
    }
}
