//! Reads JSON as people save it, and reports every fault with its place.

pub(crate) mod document;
mod encoding;
mod field;
mod place;
mod survey;
#[cfg(test)]
mod tests;
mod typed;

use std::cell::RefCell;

use jsonc_parser::ast::Value;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::problem::{Loaded, Problem, Refusal};
pub(crate) use encoding::{MAX_BYTES, decode, decode_lossy};
pub(crate) use field::{Field, Object, name_of, normal_name};
pub(crate) use place::in_words;
pub(crate) use survey::{find, has_fields, is_meant};
pub(crate) use typed::typed;

const MAX_DEPTH: usize = 64;
/// A long chapter has a few thousand, and the longest record 50,000.
const MAX_VALUES: usize = 250_000;
/// Past this many errors or warnings, the rest are only counted.
const MAX_LISTED: usize = 100;

/// Parses `bytes` and hands the top value to `interpret`, which reports its faults on the fields.
pub(crate) fn read<T>(bytes: &[u8], interpret: impl FnOnce(&Field) -> Option<T>) -> Result<Loaded<T>, Refusal> {
    let text = decode(bytes)?;
    let root = parse(&text)?;
    let report = Report { text: &text, errors: RefCell::default(), warnings: RefCell::default() };
    let value = interpret(&Field::root(&root, &report));
    let (mut errors, warnings) = (report.errors.take().finish("errors"), report.warnings.take().finish("warnings"));
    match value {
        Some(value) if errors.is_empty() => return Ok(Loaded { value, warnings }),
        None if errors.is_empty() => errors.push(Problem::new("", "the file cannot be understood")),
        _ => {}
    }
    Err(Refusal { errors, warnings })
}

fn parse(text: &str) -> Result<Value<'_>, Problem> {
    let too_deep = || Problem::new("", format!("the file is nested deeper than {MAX_DEPTH} levels"));
    if survey::has_more_values(text, MAX_VALUES) {
        return Err(Problem::new("", format!("the file holds more than {MAX_VALUES} values")));
    }
    // `[1 2]` may be a lost comma or a stray space, so it is refused.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    match parse_to_ast(text, &CollectOptions::default(), &options) {
        Ok(parsed) => match parsed.value {
            Some(root) if depth(&root) > MAX_DEPTH => Err(too_deep()),
            Some(root) => Ok(root),
            None => Err(Problem::new("", "the file is empty")),
        },
        Err(error) if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) => Err(too_deep()),
        Err(error) => {
            let start = error.range().start;
            let cause = match text.get(start..).and_then(|rest| rest.chars().next()) {
                Some('“' | '”' | '„' | '‘' | '’') => {
                    "JSON needs straight quotes (\"), not curly ones".to_owned()
                }
                _ => format!("not valid JSON: {}", error.kind().to_string().to_lowercase()),
            };
            Err(Problem::new(line_and_column(text, start), cause))
        }
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(array) => 1 + array.elements.iter().map(depth).max().unwrap_or(0),
        Value::Object(object) => 1 + object.properties.iter().map(|property| depth(&property.value)).max().unwrap_or(0),
        _ => 0,
    }
}

fn line_and_column(text: &str, offset: usize) -> String {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    format!("line {}, column {}", before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}

struct Report<'a> {
    text: &'a str,
    errors: RefCell<ProblemList>,
    warnings: RefCell<ProblemList>,
}

#[derive(Default)]
struct ProblemList {
    listed: Vec<Problem>,
    total: usize,
}

impl ProblemList {
    fn add(&mut self, problem: impl FnOnce() -> Problem) {
        self.total += 1;
        if self.listed.len() < MAX_LISTED {
            self.listed.push(problem());
        }
    }

    fn finish(mut self, noun: &str) -> Vec<Problem> {
        if self.total > MAX_LISTED {
            self.listed.push(Problem::new("", format!("and {} more {noun}", self.total - MAX_LISTED)));
        }
        self.listed
    }
}
