//! How a piece looks.

use crate::core::Side;
use crate::ui::geometry::{Rect, point};
use crate::ui::picture::{Inks, Picture};
use crate::ui::piece_set::PieceSet;
use crate::ui::scene::{Shape, Stamp};
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub side: Side,
    pub name: String,
    picture: &'static Picture,
    /// The name of its chess shape.
    shape: &'static str,
    wears_any_set: bool,
    /// Written on the plain token that stands for a piece with no chess symbol.
    letter: Option<char>,
    /// A thing that belongs to neither side, such as a box.
    pub is_prop: bool,
    /// Small pictures that it wears: at the lower right, and at the upper left.
    pub badges: [Option<&'static Picture>; 2],
}

/// A figure in motion.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub zoom: f32,
    pub opacity: f32,
    pub upside_down: bool,
}

impl Pose {
    pub const AT_REST: Pose = Pose { zoom: 1.0, opacity: 1.0, upside_down: false };
}

impl Figure {
    /// `symbol` is a chess symbol of either colour, or else the character to write on a token.
    pub fn new(side: Side, name: &str, symbol: char) -> Figure {
        let shape = match symbol {
            '♔' | '♚' => "king",
            '♕' | '♛' => "queen",
            '♖' | '♜' => "rook",
            '♗' | '♝' => "bishop",
            '♘' | '♞' => "knight",
            '♙' | '♟' => "pawn",
            _ => "token",
        };
        let picture = PieceSet::chess().shape(shape).expect("the piece set is checked by tests");
        Figure {
            side,
            shape,
            letter: (shape == "token").then_some(symbol),
            is_prop: false,
            ..Figure::prop(name, picture)
        }
    }

    pub fn prop(name: &str, picture: &'static Picture) -> Figure {
        Figure {
            side: Side::White,
            name: name.to_owned(),
            picture,
            shape: "",
            wears_any_set: false,
            letter: None,
            is_prop: true,
            badges: [None; 2],
        }
    }

    /// Lets it take the shapes of the player's set. A real chess piece keeps its own.
    pub fn in_any_set(self) -> Figure {
        Figure { wears_any_set: true, ..self }
    }

    fn set(&self, ui: &Ui) -> &'static PieceSet {
        if self.wears_any_set && ui.pieces.shape(self.shape).is_some() { ui.pieces } else { PieceSet::chess() }
    }

    /// Draws it on a dark panel, where a dark outline would be lost.
    pub fn draw_on_panel(&self, ui: &mut Ui, area: Rect) {
        let [body, outline, _] = self.set(ui).inks(self.side);
        let inks = if self.side == Side::White {
            [body, body, ui.theme.panel]
        } else {
            [outline, ui.theme.muted, ui.theme.muted]
        };
        self.draw_with(ui, area, inks, Pose::AT_REST);
    }

    pub fn draw_at_rest(&self, ui: &mut Ui, area: Rect) {
        self.draw(ui, area, Pose::AT_REST);
    }

    pub(super) fn draw(&self, ui: &mut Ui, area: Rect, pose: Pose) {
        let inks = self.set(ui).inks(self.side);
        if pose.upside_down {
            ui.upside_down(area, |ui| self.draw_with(ui, area, inks, pose));
        } else {
            self.draw_with(ui, area, inks, pose);
        }
    }

    fn draw_with(&self, ui: &mut Ui, area: Rect, inks: Inks, Pose { zoom, opacity, .. }: Pose) {
        let set = self.set(ui);
        for picture in [set.shape(self.shape).unwrap_or(self.picture)].into_iter().chain(set.grain()) {
            ui.draw(Shape::Picture(Stamp { zoom, opacity, ..Stamp::new(picture, area, inks) }));
        }
        for (badge, corner) in self.badges.into_iter().zip([0.3, -0.3]) {
            let place =
                Rect::around(area.center() + point(corner, corner) * area.w * zoom, area.w * 0.46, area.w * 0.46);
            if let Some(badge) = badge {
                ui.draw(Shape::Picture(Stamp { zoom, opacity, ..Stamp::new(badge, place, inks) }));
            }
        }
        if let Some(letter) = self.letter {
            let font = Font::bold((area.w * 0.38).round());
            ui.text(area, &letter.to_string(), font, inks[2].faded(opacity), Align::Center);
        }
    }
}
