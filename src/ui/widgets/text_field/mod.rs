//! Text fields, with a caret, a selection and the clipboard.

mod editing;
mod lines;
#[cfg(test)]
mod tests;

use super::Button;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::pointer::Gesture;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS};
use crate::ui::{Align, Id, Input, Label, Ui};
use editing::Editing;
use lines::Lines;

const FONT: Font = Font::regular(16.0);
const PADDING: f32 = 12.0;
const DOUBLE_TAP_SECONDS: f64 = 0.4;
const ALL: Label = label!("widgets.all");
const CUT: Label = label!("widgets.cut");
const COPY: Label = label!("widgets.copy");
const PASTE: Label = label!("widgets.paste");
const DONE: Label = label!("common.done");
const BAR: [Label; 5] = [ALL, CUT, COPY, PASTE, DONE];

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextField<'a> {
    pub label: Label<'a>,
    /// Shown while it is empty.
    pub placeholder: &'a str,
    /// In characters. Longer text can be shortened, but not added to.
    pub longest: usize,
    /// Enter starts a new line, instead of leaving the field.
    pub is_multiline: bool,
    /// A password: it is neither shown, spoken nor copied.
    pub is_secret: bool,
}

impl<'a> TextField<'a> {
    pub fn line(label: Label<'a>, placeholder: &'a str) -> TextField<'a> {
        TextField { label, placeholder, longest: 60, is_multiline: false, is_secret: false }
    }

    pub fn paragraph(label: Label<'a>, placeholder: &'a str) -> TextField<'a> {
        TextField { label, placeholder, longest: 2000, is_multiline: true, is_secret: false }
    }
}

/// What fields need from the platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TextWish {
    Keyboard(bool),
    Copy(String),
    Paste,
}

#[derive(Debug)]
struct Focus {
    field: Id,
    /// `None` until it is next read from the field's value.
    editing: Option<Editing>,
    /// The time and the place of the last tap.
    tapped: Option<(f64, usize)>,
}

/// The fields of one screen, of which one at most has the caret. Call `begin`, `show` each, then `end`.
#[derive(Debug, Default)]
pub(crate) struct TextFields {
    focus: Option<Focus>,
    was_shown: bool,
    /// Tab was pressed, so the next field takes the caret.
    is_passing_on: bool,
    /// A button of the bar, for the field to act on.
    pressed: Option<Key>,
    has_keyboard: bool,
    wishes: Vec<TextWish>,
    caret_moved: bool,
    caret: Option<Rect>,
    words: u64,
}

impl TextFields {
    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    pub fn blur(&mut self) {
        self.focus = None;
    }

    /// The value has been changed from outside, as by Undo.
    pub fn reload(&mut self) {
        self.focus.iter_mut().for_each(|focus| focus.editing = None);
    }

    /// Stays the same while one word is typed.
    pub fn word(&self) -> u64 {
        self.words
    }

    /// Where the caret is, once after it has moved or `always`, for scrolling it into view.
    pub fn caret_to_reveal(&mut self, always: bool) -> Option<Rect> {
        self.caret.take().filter(|_| std::mem::take(&mut self.caret_moved) || always)
    }

    /// Back, or a tap on anything else, takes the caret away.
    pub fn begin(&mut self, ui: &mut Ui) {
        self.was_shown = false;
        let Some(focus) = &self.focus else { return };
        let is_elsewhere = |target: Id| target != focus.field && BAR.iter().all(|button| button.id != target);
        if matches!(&ui.input, Input::Gesture((target, Gesture::Tap(_))) if is_elsewhere(*target)) || ui.back() {
            self.blur();
        }
    }

    pub fn end(&mut self) -> Vec<TextWish> {
        if std::mem::take(&mut self.is_passing_on) || !self.was_shown {
            self.blur();
        }
        if self.has_keyboard && self.focus.is_none() {
            self.has_keyboard = false;
            self.wishes.push(TextWish::Keyboard(false));
        }
        std::mem::take(&mut self.wishes)
    }

    /// The clipboard's buttons, for a device that has no keys for them.
    pub fn bar(&mut self, ui: &mut Ui, area: Rect) {
        let editing = self.focus.as_ref().and_then(|focus| focus.editing.as_ref());
        let has_selection = editing.is_some_and(|editing| !editing.selected().is_empty());
        for (label, area) in BAR.into_iter().zip(area.columns(BAR.len(), 4.0)) {
            let button = if label == DONE { Button::primary(label) } else { Button::new(label) };
            if button.enabled(has_selection || !matches!(label, CUT | COPY)).show(ui, area) {
                match label {
                    ALL => self.pressed = Some(Key::SelectAll),
                    CUT => self.pressed = Some(Key::Cut),
                    COPY => self.pressed = Some(Key::Copy),
                    PASTE => self.wishes.push(TextWish::Paste),
                    _ => self.blur(),
                }
            }
        }
    }

    /// Takes its height from the top of `column`. Gives the new text when the player changes it.
    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, field: TextField, value: &str) -> Option<String> {
        ui.heading(column, field.label.words);
        let width = column.w - 2.0 * PADDING;
        let mut focus = self.focus.take_if(|focus| focus.field == field.label.id);
        let before = focus.as_mut().and_then(|focus| focus.editing.take()).unwrap_or_else(|| Editing::new(value));
        let as_shown = |editing: &Editing| if field.is_secret { editing.masked() } else { editing.clone() };
        let shown = as_shown(&before).text;
        let line_count = Lines::new(&shown, FONT, width).ranges.len().max(1 + usize::from(field.is_multiline));
        let area = column.cut_top(line_count as f32 * FONT.line_height() + 2.0 * PADDING);
        let inner = area.inset(PADDING, PADDING);
        let words = format!("{}, {}", field.label.words, shown);
        let gesture = ui.region(area, field.label.saying(&words), Role::TextField, true).gesture;

        let mut editing = before.clone();
        if matches!(gesture, Some(Gesture::Tap(_) | Gesture::Drag { .. })) || self.is_passing_on {
            if focus.is_none() || matches!(gesture, Some(Gesture::Tap(_))) {
                self.wishes.push(TextWish::Keyboard(true));
            }
            let focus = focus.get_or_insert(Focus { field: field.label.id, editing: None, tapped: None });
            (self.has_keyboard, self.is_passing_on, self.caret_moved) = (true, false, true);
            self.words += 1;
            point_at(&mut editing, focus, gesture.filter(|_| !field.is_secret), inner, ui.now);
        }
        if focus.is_some() && !self.take_keys(ui, &mut editing, field, width) {
            focus = None;
        }
        self.caret_moved |= editing != before;
        let caret = draw(ui, area, &as_shown(&editing), field.placeholder, focus.is_some());
        let changed = (editing.text != before.text).then(|| editing.text.clone());
        if let Some(focus) = focus {
            (self.was_shown, self.caret) = (true, Some(caret));
            self.focus = Some(Focus { editing: Some(editing), ..focus });
        }
        changed
    }

    /// Says whether the field keeps the caret.
    fn take_keys(&mut self, ui: &mut Ui, editing: &mut Editing, field: TextField, width: f32) -> bool {
        let input = self.pressed.take().map(Input::Key).or_else(|| {
            ui.take(|input| match input {
                Input::Key(Key::Undo | Key::Redo | Key::Save) => None,
                Input::Key(_) | Input::Typed(_) | Input::Pasted(_) => Some(input.clone()),
                _ => None,
            })
        });
        match input {
            Some(Input::Typed(character)) if !character.is_control() => {
                self.words += u64::from(character == ' ' || !editing.selected().is_empty());
                editing.insert(&character.to_string(), field.longest);
            }
            Some(Input::Pasted(text)) => {
                self.words += 1;
                editing.insert(&tidied(&text, field.is_multiline), field.longest);
            }
            Some(Input::Key(Key::Enter)) if field.is_multiline => editing.insert("\n", field.longest),
            Some(Input::Key(key @ (Key::Enter | Key::Tab | Key::BackTab))) => {
                self.is_passing_on = key == Key::Tab;
                return false;
            }
            Some(Input::Key(key)) => {
                if matches!(key, Key::Copy | Key::Cut) && !field.is_secret && !editing.selected().is_empty() {
                    self.wishes.push(TextWish::Copy(editing.selected().to_owned()));
                }
                self.words += u64::from(key != Key::Backspace && key != Key::Space || !editing.selected().is_empty());
                press(editing, key, width);
            }
            _ => {}
        }
        true
    }
}

/// Pasted text without control characters, and on one line if the field has only one.
fn tidied(text: &str, is_multiline: bool) -> String {
    let tidy = |character: char| match character {
        '\n' if is_multiline => Some('\n'),
        '\n' | '\t' => Some(' '),
        other => Some(other).filter(|other| !other.is_control()),
    };
    text.trim_end_matches(['\r', '\n']).chars().filter_map(tidy).collect()
}

/// Without a gesture the field was reached by Tab, which selects all of it.
fn point_at(editing: &mut Editing, focus: &mut Focus, gesture: Option<Gesture>, inner: Rect, now: f64) {
    let text = editing.text.clone();
    let lines = Lines::new(&text, FONT, inner.w);
    let lowest = lines.ranges.len() as f32 * FONT.line_height() - 1.0;
    let place = |at: Point| lines.place_at(point(at.x - inner.x, (at.y - inner.y).clamp(0.0, lowest)));
    match gesture {
        Some(Gesture::Tap(at)) => {
            editing.move_to(place(at), false);
            let last = focus.tapped.replace((now, editing.caret));
            if last.is_some_and(|(time, caret)| now - time < DOUBLE_TAP_SECONDS && caret.abs_diff(editing.caret) < 3) {
                editing.select_word();
            }
        }
        Some(Gesture::Drag { origin, at }) => {
            editing.move_to(place(origin), false);
            editing.move_to(place(at), true);
        }
        _ => editing.press(Key::SelectAll),
    }
}

fn press(editing: &mut Editing, key: Key, width: f32) {
    let (across, down) = match key {
        Key::Up | Key::SelectUp => (0.0, -1.0),
        Key::Down | Key::SelectDown => (0.0, 1.0),
        Key::Home | Key::SelectHome => (f32::NEG_INFINITY, 0.0),
        Key::End | Key::SelectEnd => (f32::INFINITY, 0.0),
        _ => return editing.press(key),
    };
    let lines = Lines::new(&editing.text, FONT, width);
    let place = lines.place_at(lines.point_of(editing.caret) + point(across, (down + 0.5) * FONT.line_height()));
    editing.move_to(place, !matches!(key, Key::Up | Key::Down | Key::Home | Key::End));
}

/// Gives the caret's place. The caret does not blink, so that an idle editor draws nothing.
fn draw(ui: &mut Ui, area: Rect, editing: &Editing, placeholder: &str, has_focus: bool) -> Rect {
    let (theme, inner, height) = (ui.theme, area.inset(PADDING, PADDING), FONT.line_height());
    ui.fill(area, RADIUS, theme.panel);
    ui.outline(area, RADIUS, if has_focus { 2.0 } else { 1.0 }, if has_focus { theme.good } else { theme.control });
    if editing.text.is_empty() {
        ui.fitted_text(Rect { h: height, ..inner }, placeholder, FONT, theme.muted.faded(0.7), Align::Left);
    }
    let (lines, selection) = (Lines::new(&editing.text, FONT, inner.w), editing.selection());
    for (line, range) in lines.ranges.iter().enumerate() {
        let row = rect(inner.x, inner.y + line as f32 * height, inner.w + GAP, height);
        if !ui.is_visible(row) {
            continue;
        }
        let [from, to] = [selection.start, selection.end].map(|place| lines.across(line, place).min(inner.w));
        if has_focus && from < to {
            ui.fill(rect(row.x + from, row.y, to - from, height), 2.0, theme.info.faded(0.45));
        }
        ui.text(row, editing.text[range.clone()].trim_end(), FONT, theme.text, Align::Left);
    }
    let at = lines.point_of(editing.caret);
    let caret = rect(inner.x + at.x.min(inner.w) - 1.0, inner.y + at.y, 2.0, height);
    if has_focus && selection.is_empty() {
        ui.fill(caret, 1.0, theme.text);
    }
    caret
}
