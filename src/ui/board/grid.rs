//! Where the squares lie on the screen.

use super::BoardModel;
use crate::core::{Side, Square};
use crate::ui::geometry::{Point, Rect, rect};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub area: Rect,
    /// The side of one square.
    pub side: f32,
    width: u8,
    height: u8,
    bottom: Side,
}

impl Grid {
    /// The largest grid in `area` whose squares are whole pixels.
    pub fn fit(area: Rect, model: &BoardModel, scale: f32) -> Grid {
        let (columns, rows) = (f32::from(model.width), f32::from(model.height));
        let side = ((area.w / columns).min(area.h / rows) * scale + 0.001).floor().max(1.0) / scale;
        let placed = Rect::around(area.center(), side * columns, side * rows);
        let snap = |position: f32| (position * scale).round() / scale;
        let area = Rect { x: snap(placed.x), y: snap(placed.y), ..placed };
        Grid { area, side, width: model.width, height: model.height, bottom: model.bottom }
    }

    pub(super) fn around(center: Point, side: f32, model: &BoardModel) -> Grid {
        let area = Rect::around(center, side * f32::from(model.width), side * f32::from(model.height));
        Grid { area, side, width: model.width, height: model.height, bottom: model.bottom }
    }

    /// Turns a file and a rank into a column and a row, and back.
    fn turn(&self, across: u8, along: u8) -> (u8, u8) {
        match self.bottom {
            Side::White => (across, self.height - 1 - along),
            Side::Black => (self.width - 1 - across, along),
        }
    }

    /// The column from the left and the row from the top.
    pub fn place(&self, square: Square) -> (u8, u8) {
        self.turn(square.file(), square.rank())
    }

    pub fn cell(&self, square: Square) -> Rect {
        let (column, row) = self.place(square);
        rect(
            self.area.x + f32::from(column) * self.side,
            self.area.y + f32::from(row) * self.side,
            self.side,
            self.side,
        )
    }

    pub fn center(&self, square: Square) -> Point {
        self.cell(square).center()
    }

    pub fn square_at(&self, at: Point) -> Option<Square> {
        if !self.area.contains(at) {
            return None;
        }
        let index = |offset: f32, count: u8| ((offset / self.side) as u8).min(count - 1);
        self.square_in(index(at.x - self.area.x, self.width), index(at.y - self.area.y, self.height))
    }

    pub(super) fn square_in(&self, column: u8, row: u8) -> Option<Square> {
        let (file, rank) = self.turn(column, row);
        Square::new(file, rank)
    }
}
