//! Results go to standard output, and refusals to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::core::{Problem, Refusal};

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone, as with `| head`.
pub(super) fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub(super) fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn warn_about(file: &Path, warnings: &[Problem]) {
    for warning in warnings {
        complain(format_args!("warning: {}: {warning}", file.display()));
    }
}

/// Input that a command cannot use: the lines still to be printed before it exits with 1.
#[derive(Debug)]
pub(super) struct Refused(Vec<String>);

impl Refused {
    pub const ALREADY_REPORTED: Refused = Refused(Vec::new());

    pub fn new(cause: impl Display) -> Refused {
        Refused(vec![format!("error: {cause}")])
    }

    pub fn file(file: &Path, refusal: &Refusal) -> Refused {
        let lines = |kind: &'static str, problems: &[Problem]| -> Vec<String> {
            problems.iter().map(|problem| format!("{kind}: {}: {problem}", file.display())).collect()
        };
        Refused([lines("error", &refusal.errors), lines("warning", &refusal.warnings)].concat())
    }

    pub fn report(self) -> ExitCode {
        self.0.iter().for_each(complain);
        ExitCode::FAILURE
    }
}
