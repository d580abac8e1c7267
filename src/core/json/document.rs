//! A whole file as a tree that can be changed and written back, with every field that it had.

use std::fmt::Write;

use jsonc_parser::ast::Value as Node;
use jsonc_parser::common::Ranged;
use serde_json::{Map, Number, Value};

use super::{decode, line_and_column, normal_name, parse};
use crate::core::problem::{Problem, quoted};

/// A list or an object is written on one line if that line is no longer than this.
const LINE_LENGTH: usize = 120;

/// Reads JSON as people save it. Only comments and spacing are lost.
pub(crate) fn read(bytes: &[u8]) -> Result<Value, Problem> {
    let text = decode(bytes)?;
    convert(&parse(&text)?, &text)
}

/// Whether [`read`] would lose a comment.
pub(crate) fn has_comments(bytes: &[u8]) -> bool {
    let options = jsonc_parser::ParseOptions { allow_comments: false, ..Default::default() };
    decode(bytes).is_ok_and(|text| {
        parse(&text).is_ok() && jsonc_parser::parse_to_ast(&text, &Default::default(), &options).is_err()
    })
}

fn convert(node: &Node, text: &str) -> Result<Value, Problem> {
    Ok(match node {
        Node::NullKeyword(_) => Value::Null,
        Node::BooleanLit(boolean) => boolean.value.into(),
        Node::StringLit(string) => string.value.as_ref().into(),
        // A number that would not be written back digit for digit is kept as text, which readers accept.
        Node::NumberLit(number) => match number.value.parse::<Number>() {
            Ok(parsed) if !parsed.is_f64() || number.value.contains(['.', 'e', 'E']) => parsed.into(),
            _ => number.value.into(),
        },
        Node::Array(array) => array.elements.iter().map(|node| convert(node, text)).collect::<Result<_, _>>()?,
        Node::Object(object) => {
            let mut fields = Map::new();
            for property in &object.properties {
                let (key, value) = (property.name.as_str(), convert(&property.value, text)?);
                if fields.get(key).is_some_and(|earlier| *earlier != value) {
                    let cause = format!("{} is given twice, with different values", quoted(key));
                    return Err(Problem::new(line_and_column(text, property.start()), cause));
                }
                fields.insert(key.to_owned(), value);
            }
            fields.into()
        }
    })
}

/// JSON for people to read and compare: whatever is short stays on one line.
pub(crate) fn write(document: &Value) -> String {
    let mut text = String::new();
    write_block(document, 0, &mut text);
    text + "\n"
}

fn write_block(value: &Value, depth: usize, text: &mut String) {
    let entries = entries(value);
    let (start, line_start) = (text.len(), text.rfind('\n').map_or(0, |newline| newline + 1));
    let is_grid = value.as_array().is_some_and(|rows| rows.iter().any(|row| row.as_array().is_some_and(is_row)));
    // A row of a board is never broken, however long.
    let is_board_row = value.as_array().is_some_and(|cells| cells.len() <= 9 && cells.iter().any(Value::is_null));
    let limit = if entries.is_empty() || is_board_row { usize::MAX } else { line_start + LINE_LENGTH };
    if (depth > 0 || entries.is_empty()) && !is_grid && write_line(value, limit, text) {
        return;
    }
    text.truncate(start);
    text.push(if value.is_array() { '[' } else { '{' });
    for (index, (key, entry)) in entries.into_iter().enumerate() {
        let _ = write!(text, "{}\n{}{key}", if index > 0 { "," } else { "" }, "  ".repeat(depth + 1));
        write_block(entry, depth + 1, text);
    }
    let _ = write!(text, "\n{}{}", "  ".repeat(depth), if value.is_array() { ']' } else { '}' });
}

/// Longer than a move's `[dx, dy]`.
fn is_row<T: AsRef<[Value]>>(cells: &T) -> bool {
    cells.as_ref().len() > 2
}

/// Gives up once `text` is longer than `limit`.
fn write_line(value: &Value, limit: usize, text: &mut String) -> bool {
    let (open, close) = match value {
        Value::Array(_) => ("[", "]"),
        Value::Object(fields) if !fields.is_empty() => ("{ ", " }"),
        _ => return write!(text, "{value}").is_ok() && text.len() <= limit,
    };
    text.push_str(open);
    let fits = entries(value).into_iter().enumerate().all(|(index, (key, entry))| {
        let _ = write!(text, "{}{key}", if index > 0 { ", " } else { "" });
        write_line(entry, limit, text)
    });
    text.push_str(close);
    fits && text.len() <= limit
}

/// What a list or an object holds, each with the text that goes before it.
fn entries(value: &Value) -> Vec<(String, &Value)> {
    match value {
        Value::Array(items) => items.iter().map(|item| (String::new(), item)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, item)| (format!("{}: ", Value::from(key.as_str())), item)).collect()
        }
        _ => Vec::new(),
    }
}

/// Reaches fields as the readers do, whatever their letter case, and never fails on a wrong shape.
pub(crate) trait Lenient {
    /// Null if there is no such field.
    fn field(&self, key: &str) -> &Value;
    /// Makes the field if there is none, and makes `self` an object if it is not.
    fn field_mut(&mut self, key: &str) -> &mut Value;
    fn remove_field(&mut self, key: &str);
    fn items(&self) -> &[Value];
    /// Makes `self` a list if it is not.
    fn items_mut(&mut self) -> &mut Vec<Value>;
    /// A string or a number as text; empty for anything else.
    fn words(&self) -> String;
    fn count(&self) -> Option<u32>;
    fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T>;
}

fn spelling<'a>(fields: &'a Map<String, Value>, key: &str) -> Option<&'a String> {
    let exact = fields.get_key_value(key).map(|(written, _)| written);
    exact.or_else(|| fields.keys().find(|written| normal_name(written) == normal_name(key)))
}

impl Lenient for Value {
    fn field(&self, key: &str) -> &Value {
        self.as_object().and_then(|fields| fields.get(spelling(fields, key)?)).unwrap_or(&Value::Null)
    }

    fn field_mut(&mut self, key: &str) -> &mut Value {
        if !self.is_object() {
            *self = Map::new().into();
        }
        let written = self.as_object().and_then(|fields| spelling(fields, key)).map_or(key, String::as_str).to_owned();
        &mut self[written]
    }

    fn remove_field(&mut self, key: &str) {
        if let Some(fields) = self.as_object_mut() {
            fields.retain(|written, _| normal_name(written) != normal_name(key));
        }
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn items_mut(&mut self) -> &mut Vec<Value> {
        if !self.is_array() {
            *self = Value::Array(Vec::new());
        }
        self.as_array_mut().expect("it has just been made a list")
    }

    fn words(&self) -> String {
        match self {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => String::new(),
        }
    }

    fn count(&self) -> Option<u32> {
        self.words().trim().parse::<f64>().ok().map(|number| number as u32)
    }

    fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let name = normal_name(&self.words());
        choices.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }
}
