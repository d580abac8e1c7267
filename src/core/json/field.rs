//! Typed access to a parsed file. A failed reading records its error and gives `None`.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;

use super::{Report, in_words, line_and_column};
use crate::core::problem::{Problem, excerpt, quoted};

/// A name without its letter case and stray spaces: `" River runner"` is `river_runner`.
pub(crate) fn normal_name(name: &str) -> String {
    name.split(|c: char| c.is_whitespace() || c == '-')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
        .to_lowercase()
}

/// The reverse of [`Field::choice`].
pub(crate) fn name_of<'a, T: PartialEq>(choices: &[(&'a str, T)], value: T) -> &'a str {
    choices.iter().find(|(_, choice)| *choice == value).map_or("", |(name, _)| name)
}

/// One value, with its place in the file.
#[derive(Clone)]
pub struct Field<'a> {
    value: &'a Value<'a>,
    path: String,
    report: &'a Report<'a>,
}

impl<'a> Field<'a> {
    pub(super) fn root(value: &'a Value<'a>, report: &'a Report<'a>) -> Field<'a> {
        Field { value, path: String::new(), report }
    }

    pub fn error(&self, cause: impl Display) {
        self.report.errors.borrow_mut().add(|| self.problem(&self.path, cause));
    }

    /// Players are shown warnings, so an item of a list is named in words, and counted from 1.
    pub fn warn(&self, cause: impl Display) {
        let path = || if self.path.contains('[') { in_words(&self.path) } else { self.path.clone() };
        self.report.warnings.borrow_mut().add(|| self.problem(&path(), cause));
    }

    /// Records an error and gives `None`.
    pub fn refuse<T>(&self, cause: impl Display) -> Option<T> {
        self.error(cause);
        None
    }

    /// Records the error of `result`, if it has one.
    pub fn accept<T>(&self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|cause| self.error(cause)).ok()
    }

    /// How many errors the whole file has so far.
    pub fn error_count(&self) -> usize {
        self.report.errors.borrow().total
    }

    fn problem(&self, path: &str, cause: impl Display) -> Problem {
        let position = line_and_column(self.report.text, self.value.start());
        let place = if path.is_empty() { position } else { format!("{position}, {path}") };
        Problem::new(place, cause.to_string())
    }

    /// The value as it stands in the file.
    pub fn source(&self) -> &'a str {
        &self.report.text[self.value.start()..self.value.end()]
    }

    fn expected<T>(&self, what: impl Display) -> Option<T> {
        let found = match self.value {
            Value::Array(_) => "a list".to_owned(),
            Value::Object(_) => "an object".to_owned(),
            _ => excerpt(self.source()),
        };
        self.refuse(format_args!("expected {what}, found {found}"))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::NullKeyword(_))
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    /// A string, or a number as it is written.
    pub fn text(&self) -> Option<&'a str> {
        self.scalar().or_else(|| self.expected("text in quotes"))
    }

    pub const LONGEST_NAME: usize = 60;

    /// A name for players to read, on one line.
    pub fn title(&self) -> Option<String> {
        let name = self.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() || name.chars().count() > Self::LONGEST_NAME || name.contains(char::is_control) {
            return self.refuse(format_args!("a name needs 1 to {} printable characters", Self::LONGEST_NAME));
        }
        Some(name)
    }

    fn scalar(&self) -> Option<&'a str> {
        match self.value {
            Value::StringLit(string) => Some(&string.value),
            Value::NumberLit(number) => Some(number.value),
            _ => None,
        }
    }

    /// Text as [`normal_name`] leaves it.
    pub fn name(&self) -> Option<String> {
        self.text().map(normal_name)
    }

    /// A whole number, also when written `5.0` or `"5"`.
    pub fn integer<T>(&self, range: RangeInclusive<T>) -> Option<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let whole = self.scalar().map(str::trim).and_then(|text| {
            let float = || text.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i128);
            text.parse::<i128>().ok().or_else(float)
        });
        whole
            .and_then(|number| T::try_from(number).ok())
            .filter(|number| range.contains(number))
            .or_else(|| self.expected(format_args!("a whole number from {} to {}", range.start(), range.end())))
    }

    pub fn boolean(&self) -> Option<bool> {
        match (self.value, self.scalar().map(normal_name).as_deref()) {
            (Value::BooleanLit(boolean), _) => Some(boolean.value),
            (_, Some("true")) => Some(true),
            (_, Some("false")) => Some(false),
            _ => self.expected("true or false"),
        }
    }

    /// One of a fixed set of names.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let name = self.scalar().map(normal_name);
        let chosen = choices.iter().find(|(known, _)| Some(*known) == name.as_deref());
        chosen.map(|&(_, value)| value).or_else(|| {
            let names: Vec<String> = choices.iter().map(|(known, _)| quoted(known)).collect();
            self.expected(format_args!("one of {}", names.join(", ")))
        })
    }

    pub fn list(&self) -> Option<Vec<Field<'a>>> {
        let Value::Array(array) = self.value else { return self.expected("a list in [ ]") };
        let element = |(index, value)| Field { value, path: format!("{}[{index}]", self.path), report: self.report };
        Some(array.elements.iter().enumerate().map(element).collect())
    }

    /// A list of at most `most` of what `items` names.
    pub fn list_up_to(&self, most: usize, items: &str) -> Option<Vec<Field<'a>>> {
        match self.value {
            Value::Array(array) if array.elements.len() > most => {
                self.refuse(format_args!("there are {} {items}, and the most is {most}", array.elements.len()))
            }
            _ => self.list(),
        }
    }

    /// An object whose keys are free, such as piece ids. Keys come back as normal names.
    pub fn entries(&self) -> Option<Vec<(String, Field<'a>)>> {
        let Value::Object(object) = self.value else { return self.expected("an object in { }") };
        let mut entries = Vec::new();
        let mut seen = HashMap::new();
        for property in &object.properties {
            let written = property.name.as_str();
            let separator = if self.path.is_empty() { "" } else { "." };
            let path = format!("{}{separator}{}", self.path, excerpt(written.trim()));
            let field = Field { value: &property.value, path, report: self.report };
            let key = normal_name(written);
            match seen.insert(key.clone(), field.source()) {
                None => entries.push((key, field)),
                Some(earlier) if earlier == field.source() => {}
                Some(_) => field.error(format_args!("{} is given twice, with different values", quoted(written))),
            }
        }
        Some(entries)
    }

    /// An object with fixed fields. Any other field gets a warning, unless it starts with `_` or `$`.
    pub fn object(&self, known: &[&str]) -> Option<Object<'a>> {
        let mut entries = self.entries()?;
        entries.retain(|(key, field)| {
            let is_known = known.contains(&key.as_str());
            if !is_known && !key.starts_with(['_', '$']) {
                field.warn(UnknownField { key, known });
            }
            is_known
        });
        Some(Object { whole: self.clone(), entries })
    }

    /// Looks at one field of an object and reports nothing, to tell kinds of content apart.
    pub fn peek(&self, key: &str) -> Option<Field<'a>> {
        let Value::Object(object) = self.value else { return None };
        let property = object.properties.iter().find(|property| normal_name(property.name.as_str()) == key)?;
        let path = if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) };
        Some(Field { value: &property.value, path, report: self.report })
    }
}

/// Worded only when it is listed, since finding the nearest name is slow.
struct UnknownField<'a> {
    key: &'a str,
    known: &'a [&'a str],
}

impl Display for UnknownField<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "unknown field {} is ignored", quoted(self.key))?;
        let key = excerpt(self.key);
        match self.known.iter().map(|known| (strsim::damerau_levenshtein(known, &key), known)).min() {
            Some((distance, nearest)) if distance <= 1 + nearest.len() / 4 => {
                write!(f, "; did you mean \"{nearest}\"?")
            }
            _ => Ok(()),
        }
    }
}

pub struct Object<'a> {
    whole: Field<'a>,
    entries: Vec<(String, Field<'a>)>,
}

impl<'a> Object<'a> {
    /// A field that may be left out or null.
    pub fn optional(&self, key: &str) -> Option<&Field<'a>> {
        self.entries.iter().find(|(name, field)| name == key && !field.is_null()).map(|(_, field)| field)
    }

    pub fn required(&self, key: &str) -> Option<&Field<'a>> {
        self.optional(key).or_else(|| self.whole.refuse(format_args!("\"{key}\" is missing")))
    }

    /// Overwrites `target` if the field is there and `read` accepts it.
    pub fn update<T>(&self, key: &str, target: &mut T, read: impl FnOnce(&Field<'a>) -> Option<T>) {
        if let Some(value) = self.optional(key).and_then(read) {
            *target = value;
        }
    }

    /// The file's `version`, 1 if left out. One above `newest` is refused.
    pub fn version(&self, newest: u32) -> Option<u32> {
        let Some(field) = self.optional("version") else { return Some(1) };
        match field.integer(1..=u32::MAX)? {
            version if version > newest => field
                .refuse(format_args!("format version {version} needs a newer Wachesaw; this one reads up to {newest}")),
            version => Some(version),
        }
    }
}
