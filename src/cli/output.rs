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

/// Prints one line of JSON. The control characters that JSON allows raw would still command a terminal.
pub(super) fn say_json(value: &serde_json::Value) {
    let escaped = |c: char| if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    say(value.to_string().chars().map(escaped).collect::<String>());
}

/// Text that may hold a file's name or words, made safe for a terminal.
pub(super) fn printable(text: impl Display) -> String {
    text.to_string().replace(is_unprintable, "\u{fffd}")
}

fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A bar on standard error, drawn only if that is a terminal.
pub(super) fn progress_bar(length: u64) -> indicatif::ProgressBar {
    styled_bar(length, "{bar:32} {pos}/{len}, {eta} left  {msg}")
}

pub(super) fn styled_bar(length: u64, template: &str) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template(template);
    indicatif::ProgressBar::new(length).with_style(style.unwrap_or_else(|_| indicatif::ProgressStyle::default_bar()))
}

pub(super) fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn warn_about(file: &Path, warnings: &[Problem]) {
    for warning in warnings {
        complain(printable(format_args!("warning: {}: {warning}", file.display())));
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
            problems.iter().map(|problem| printable(format_args!("{kind}: {}: {problem}", file.display()))).collect()
        };
        Refused([lines("error", &refusal.errors), lines("warning", &refusal.warnings)].concat())
    }

    pub fn report(self) -> ExitCode {
        self.0.iter().for_each(complain);
        ExitCode::FAILURE
    }
}
