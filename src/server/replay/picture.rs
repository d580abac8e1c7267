//! A diagram as a PNG, in the game's Classic theme. It holds no player's words, so it can be kept for good.

use std::sync::LazyLock;

use serde_json::Value;

use super::Diagram;
use super::canvas::{Canvas, Cell, color, embedded};
use crate::core::{Side, Square};

static THEME: LazyLock<Value> = LazyLock::new(|| embedded(include_str!("../../../data/themes/chess-classic.json")));
static PIECE_SETS: LazyLock<Value> = LazyLock::new(|| embedded(include_str!("../../../data/piece-sets.json")));

#[derive(Clone, Copy)]
pub(in crate::server) enum Frame {
    Board,
    /// The shape that chats show. Those that cut a square from its middle keep the whole board.
    Preview,
}

impl Frame {
    /// The size of the picture of a diagram, and the side of its squares.
    pub(super) fn measure(self, diagram: &Diagram) -> ([usize; 2], usize) {
        let (width, height) = (usize::from(diagram.width), usize::from(diagram.height));
        let fit = |room: usize| room / width.max(height);
        match self {
            Frame::Board => ([width * fit(720), height * fit(720)], fit(720)),
            Frame::Preview => ([1200, 630], fit(600)),
        }
    }
}

pub(in crate::server) fn picture(diagram: &Diagram, frame: Frame) -> Vec<u8> {
    let (size, side) = frame.measure(diagram);
    let (width, height) = (usize::from(diagram.width), usize::from(diagram.height));
    let cell = |square: Square| Cell {
        left: (size[0] - width * side) / 2 + usize::from(square.file()) * side,
        top: (size[1] - height * side) / 2 + (height - 1 - usize::from(square.rank())) * side,
        side,
    };
    let (board, paint) = (&THEME["board"], |written: &Value| color(written).unwrap_or_default());
    let mut canvas = Canvas::new(size, paint(&THEME["background"]));
    for square in Square::all(diagram.width, diagram.height) {
        let shade = usize::from((square.file() + square.rank()).is_multiple_of(2));
        let ground = diagram.ground.iter().find(|(at, _)| *at == square);
        canvas.fill(
            cell(square),
            paint(ground.map_or(&board[["light", "dark"][shade]], |(_, kind)| &board[kind][shade])),
        );
    }
    for &square in &diagram.last_action {
        canvas.fill(cell(square), paint(&board["last_action"]["wash"]));
    }
    for &(square, ref figure) in &diagram.figures {
        let inks = &PIECE_SETS[0][if figure.side == Side::White { "white" } else { "black" }];
        canvas.stamp(cell(square), figure.picture, inks, 0.94, 0.0);
        for (badge, shift) in figure.badges.into_iter().zip([0.28, -0.28]) {
            badge.into_iter().for_each(|badge| canvas.stamp(cell(square), badge, inks, 0.43, shift));
        }
        figure.letter.into_iter().for_each(|letter| canvas.letter(cell(square), letter, 0.36, paint(&inks[2])));
    }
    canvas.into_png()
}
