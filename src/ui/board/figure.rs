//! How a piece looks.

use crate::core::Side;
use crate::ui::geometry::{Rect, point};
use crate::ui::picture::{Inks, Picture};
use crate::ui::piece_set::{PieceSet, Shapes};
use crate::ui::scene::{Shape, Stamp};
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub side: Side,
    pub name: String,
    picture: &'static Picture,
    /// The name of its chess shape, or of a prop's carving.
    pub(super) shape: &'static str,
    wears_any_set: bool,
    /// Written on the plain token that stands for a piece with no chess symbol.
    pub(super) letter: Option<char>,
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
    /// How high it is held, in squares.
    pub lift: f32,
    pub upside_down: bool,
}

impl Pose {
    pub const AT_REST: Pose = Pose { zoom: 1.0, opacity: 1.0, lift: 0.0, upside_down: false };
}

/// Below this many points, a River piece is drawn as its outline alone.
const SMALLEST_DETAILED: f32 = 30.0;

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

    /// Gives a prop the model of this name in assets/art/carvings.json.
    pub fn carved_as(self, shape: &'static str) -> Figure {
        Figure { shape, ..self }
    }

    /// The set whose shape it takes, when the player's is `worn`.
    pub(super) fn set(&self, worn: &'static PieceSet) -> &'static PieceSet {
        if self.wears_any_set && worn.shape(self.shape).is_some() { worn } else { PieceSet::chess() }
    }

    pub(super) fn picture(&self, worn: &'static PieceSet) -> &'static Picture {
        self.set(worn).shape(self.shape).unwrap_or(self.picture)
    }

    /// Draws it on a dark panel, where a dark outline would be lost.
    pub fn draw_on_panel(&self, ui: &mut Ui, area: Rect) {
        let [body, outline, _] = self.set(ui.pieces).inks(self.side);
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
        let inks = self.set(ui.pieces).inks(self.side);
        if pose.upside_down {
            ui.upside_down(area, |ui| self.draw_with(ui, area, inks, pose));
        } else {
            self.draw_with(ui, area, inks, pose);
        }
    }

    fn draw_with(&self, ui: &mut Ui, area: Rect, inks: Inks, pose: Pose) {
        let (set, Pose { zoom, opacity, .. }) = (self.set(ui.pieces), pose);
        let is_plain = set.shapes == Shapes::River && area.w < SMALLEST_DETAILED;
        let inks = if is_plain { [inks[0], inks[1], inks[0]] } else { inks };
        for picture in [self.picture(ui.pieces)].into_iter().chain(set.grain().filter(|_| !is_plain)) {
            ui.draw(Shape::Picture(Stamp { zoom, opacity, ..Stamp::new(picture, area, inks) }));
        }
        self.draw_badges(ui, area, inks, pose);
        if let Some(letter) = self.letter {
            let font = Font::bold((area.w * 0.38).round());
            ui.text(area, &letter.to_string(), font, inks[2].faded(opacity), Align::Center);
        }
    }

    pub(super) fn draw_badges(&self, ui: &mut Ui, area: Rect, inks: Inks, Pose { zoom, opacity, .. }: Pose) {
        for (badge, corner) in self.badges.into_iter().zip([0.3, -0.3]) {
            let place =
                Rect::around(area.center() + point(corner, corner) * area.w * zoom, area.w * 0.46, area.w * 0.46);
            if let Some(badge) = badge {
                ui.draw(Shape::Picture(Stamp { zoom, opacity, ..Stamp::new(badge, place, inks) }));
            }
        }
    }
}
