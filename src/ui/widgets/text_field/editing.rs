//! Text with a caret and a selection. Places are byte offsets.

use std::ops::Range;

use crate::ui::input::Key;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Editing {
    pub text: String,
    pub caret: usize,
    /// The other end of the selection.
    pub anchor: usize,
}

/// An accent that is stored after its letter. The caret never comes between the two.
fn is_combining(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || is_combining(character) || "_'’".contains(character)
}

impl Editing {
    pub fn new(text: &str) -> Editing {
        Editing { text: text.to_owned(), caret: text.len(), anchor: text.len() }
    }

    /// A dot for each character.
    pub fn masked(&self) -> Editing {
        let dots = |end: usize| "•".repeat(self.text[..end].chars().count());
        Editing { text: dots(self.text.len()), caret: dots(self.caret).len(), anchor: dots(self.anchor).len() }
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn move_to(&mut self, place: usize, selects: bool) {
        self.caret = self.text.floor_char_boundary(place);
        if self.text[self.caret..].starts_with(is_combining) && self.caret > 0 {
            self.caret = self.next_place();
        }
        if !selects {
            self.anchor = self.caret;
        }
    }

    pub fn select_word(&mut self) {
        self.anchor = self.text[..self.caret].trim_end_matches(is_in_word).len();
        self.caret = self.text.len() - self.text[self.caret..].trim_start_matches(is_in_word).len();
    }

    /// Replaces the selection with as much of `text` as leaves at most `longest` characters.
    pub fn insert(&mut self, text: &str, longest: usize) {
        let room = longest.saturating_sub(self.text.chars().count() - self.selected().chars().count());
        let (fitting, selection) = (text.chars().take(room).collect::<String>(), self.selection());
        self.text.replace_range(selection.clone(), &fitting);
        self.caret = selection.start + fitting.len();
        self.anchor = self.caret;
    }

    fn previous_place(&self) -> usize {
        let before = self.text[..self.caret].trim_end_matches(is_combining);
        before.char_indices().next_back().map_or(0, |(offset, _)| offset)
    }

    fn next_place(&self) -> usize {
        let mut after = self.text[self.caret..].chars();
        after.next();
        self.text.len() - after.as_str().trim_start_matches(is_combining).len()
    }

    /// Acts on a key that needs no knowledge of where lines break.
    pub fn press(&mut self, key: Key) {
        let (selection, is_gap) = (self.selection(), |character| !is_in_word(character));
        match key {
            Key::Left if !selection.is_empty() => self.move_to(selection.start, false),
            Key::Right if !selection.is_empty() => self.move_to(selection.end, false),
            Key::Left | Key::SelectLeft => self.move_to(self.previous_place(), key == Key::SelectLeft),
            Key::Right | Key::SelectRight => self.move_to(self.next_place(), key == Key::SelectRight),
            Key::WordLeft => {
                self.move_to(self.text[..self.caret].trim_end_matches(is_gap).trim_end_matches(is_in_word).len(), false)
            }
            Key::WordRight => {
                let rest = self.text[self.caret..].trim_start_matches(is_gap).trim_start_matches(is_in_word);
                self.move_to(self.text.len() - rest.len(), false);
            }
            Key::SelectAll => (self.anchor, self.caret) = (0, self.text.len()),
            Key::Backspace | Key::Delete | Key::Cut => {
                if selection.is_empty() && key != Key::Cut {
                    self.caret = if key == Key::Delete { self.next_place() } else { self.previous_place() };
                }
                self.insert("", 0);
            }
            _ => {}
        }
    }
}
