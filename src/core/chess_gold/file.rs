//! The files and texts that hold a mode or a game of Chess Gold.

use std::fmt;
use std::sync::Arc;

use super::pgn;
use super::rules::Rules;
use crate::core::game::Recordable;
use crate::core::json::{self, Field, normal_name};
use crate::core::problem::{Loaded, Problem, Refusal};
use crate::core::record::{Record, text};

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

    /// A mode file, a record, a game as text, PGN or FEN; `None` if the bytes are meant as something else.
    pub fn read(bytes: &[u8]) -> Option<Result<Loaded<File>, Refusal>> {
        let decoded = json::decode(bytes).ok()?;
        let record = if pgn::is_meant(&decoded) {
            pgn::read(&decoded)
        } else if text::is_meant(&decoded) {
            Rules::built_in(text::rules_name(&decoded)?)?;
            text::read(&decoded, Rules::built_in)
        } else {
            let is_ours = json::read(bytes, |file| Some(names_chess_gold(file))).ok()?.value;
            return is_ours.then(|| json::read(bytes, File::read_json));
        };
        Some(record.map(|Loaded { value, warnings }| Loaded { value: File::Record(Box::new(value)), warnings }))
    }

    fn read_json(file: &Field) -> Option<File> {
        match file.peek("format").or_else(|| file.peek("actions")) {
            Some(_) => Record::read(file).map(|record| File::Record(Box::new(record))),
            None => Rules::read(file).map(|rules| File::Mode(Arc::new(rules))),
        }
    }
}

fn names_chess_gold(file: &Field) -> bool {
    match file.peek("game") {
        Some(game) => normal_name(game.source().trim_matches(['"', '\''])) == Rules::GAME_NAME,
        None => file.peek("flags").is_some() && file.peek("start").is_some(),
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
