//! Where the author is in the editor.

use serde_json::Value;

use crate::core::json::document::Lenient;
use crate::core::wachesaw::Kind;
use crate::core::workshop::chapter::{self, StepKind};
use crate::ui::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Chapter,
    Dialog(usize),
    /// The step, then the line.
    Line(usize, usize),
    Puzzle(usize, PuzzleTab),
    Match(usize),
    Map(MapTab),
    Piece(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PuzzleTab {
    Board,
    Goal,
    Replies,
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MapTab {
    Board,
    Pieces,
    Rules,
    Balance,
    About,
}

impl Place {
    pub fn of_step(index: usize, step: &Value) -> Place {
        match StepKind::of(step) {
            StepKind::Dialog => Place::Dialog(index),
            StepKind::Puzzle => Place::Puzzle(index, PuzzleTab::Board),
            StepKind::Match => Place::Match(index),
        }
    }

    pub fn step(self) -> Option<usize> {
        match self {
            Place::Dialog(step) | Place::Line(step, _) | Place::Puzzle(step, _) | Place::Match(step) => Some(step),
            Place::Chapter | Place::Map(_) | Place::Piece(_) => None,
        }
    }

    /// Where Back leads, if it stays in the editor.
    pub fn parent(self) -> Option<Place> {
        match self {
            Place::Chapter | Place::Map(_) => None,
            Place::Dialog(_) | Place::Puzzle(..) | Place::Match(_) => Some(Place::Chapter),
            Place::Line(step, _) => Some(Place::Dialog(step)),
            Place::Piece(_) => Some(Place::Map(MapTab::Pieces)),
        }
    }

    pub fn depth(self) -> usize {
        self.parent().map_or(0, |parent| parent.depth() + 1)
    }

    /// Itself, or the nearest place that the work still has after an undo.
    pub fn within(self, work: &Value, piece_types: usize) -> Place {
        let step = self.step().and_then(|index| chapter::steps(work).get(index));
        let exists = match self {
            Place::Chapter | Place::Map(_) => true,
            Place::Piece(kind) => kind.index() < piece_types,
            Place::Line(_, line) => step.is_some_and(|step| line < step.field("lines").items().len()),
            Place::Dialog(_) | Place::Puzzle(..) | Place::Match(_) => step.is_some(),
        };
        self.parent().filter(|_| !exists).map_or(self, |parent| parent.within(work, piece_types))
    }

    /// The name of a place within the work.
    pub fn title(self) -> Option<String> {
        match self {
            Place::Chapter | Place::Map(_) => None,
            Place::Piece(_) => Some(text!("common.piece").to_owned()),
            Place::Line(_, line) => Some(text!("editor.line_number", number = line + 1)),
            Place::Dialog(step) | Place::Puzzle(step, _) | Place::Match(step) => {
                Some(text!("editor.step_number", number = step + 1))
            }
        }
    }

    pub fn tabs(self) -> Vec<(Label<'static>, Place)> {
        use {MapTab as Map, PuzzleTab as Puzzle};
        match self {
            Place::Puzzle(step, _) => [
                (label!("common.board"), Puzzle::Board),
                (label!("common.goal"), Puzzle::Goal),
                (label!("editor.replies"), Puzzle::Replies),
                (label!("editor.words"), Puzzle::Words),
            ]
            .map(|(name, tab)| (name, Place::Puzzle(step, tab)))
            .into(),
            Place::Map(_) => [
                (label!("common.board"), Map::Board),
                (label!("common.pieces_label"), Map::Pieces),
                (label!("common.rules"), Map::Rules),
                (label!("editor.balance"), Map::Balance),
                (label!("editor.about"), Map::About),
            ]
            .map(|(name, tab)| (name, Place::Map(tab)))
            .into(),
            _ => Vec::new(),
        }
    }

    /// Whether it shows a board or a scene where there is room beside the form.
    pub fn has_picture(self) -> bool {
        !matches!(self, Place::Chapter | Place::Dialog(_))
    }

    /// Whether it shows it even where it must go above the form.
    pub fn needs_picture(self) -> bool {
        matches!(
            self,
            Place::Puzzle(_, PuzzleTab::Board | PuzzleTab::Replies) | Place::Map(MapTab::Board) | Place::Piece(_)
        )
    }
}
