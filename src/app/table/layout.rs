//! Where the parts of the table go: stacked, or in a panel beside the board.

use super::{Spec, Strips};
use crate::ui::board::{BoardModel, Grid};
use crate::ui::geometry::{Rect, rect};
use crate::ui::theme::{GAP, TOUCH};

/// Heights: the least that a part needs, and the most that it can use.
const HEADER: (f32, f32) = (TOUCH, 52.0);
const STRIP: (f32, f32) = (30.0, 44.0);
const CARD: (f32, f32) = (64.0, 92.0);
const TOOLBAR: (f32, f32) = (48.0, 60.0);
const SHOP: (f32, f32) = (50.0, 68.0);
const CARD_LINE: f32 = 18.0;
/// Widths. The least holds six tools.
const PANEL: (f32, f32) = (6.0 * TOUCH, 400.0);

pub(super) struct Layout {
    pub header: Rect,
    /// Above the board, and below it.
    pub strips: [Rect; 2],
    pub board: Rect,
    pub card: Rect,
    pub tray: Rect,
    pub shop: Rect,
    pub moves: Option<Rect>,
    pub toolbar: Rect,
}

/// The parts that this screen has.
struct Parts {
    strips: [f32; 2],
    moves: f32,
    tray: f32,
    /// Beyond the card's usual height.
    card: f32,
    /// 1 or 0, like each of the strips.
    shop: f32,
}

impl Parts {
    /// The height of everything but the board, at a roominess from 0 to 1.
    fn height(&self, roominess: f32) -> f32 {
        let fixed = [HEADER, CARD, TOOLBAR].map(|part| between(part, roominess)).iter().sum::<f32>();
        fixed
            + (self.strips[0] + self.strips[1]) * between(STRIP, roominess)
            + self.moves
            + self.tray
            + self.card
            + self.shop * (between(SHOP, roominess) + spacing(roominess))
            + 2.0 * spacing(roominess)
    }

    fn roominess(&self, height: f32) -> f32 {
        ((height - self.height(0.0)) / (self.height(1.0) - self.height(0.0))).clamp(0.0, 1.0)
    }
}

fn between((least, most): (f32, f32), roominess: f32) -> f32 {
    (least + (most - least) * roominess).floor()
}

fn spacing(roominess: f32) -> f32 {
    between((2.0, GAP), roominess)
}

impl Layout {
    pub fn new<C>(safe: Rect, model: &BoardModel, spec: &Spec<C>, scale: f32) -> Layout {
        let strips = match spec.strips {
            Strips::None => [0.0, 0.0],
            Strips::Banner(_) => [1.0, 0.0],
            Strips::Seats(_) => [1.0, 1.0],
        };
        let shop = f32::from(!model.wares.is_empty());
        let (moves, card) = (if spec.move_list { TOUCH } else { 0.0 }, if spec.is_wordy { CARD_LINE } else { 0.0 });
        let parts = || Parts { strips, shop, moves, card, tray: spec.tray_height };
        let fit = |area| Grid::fit(area, model, scale).area;
        let (stacked, beside) = (Layout::stacked(safe, parts(), fit), Layout::beside(safe, parts(), fit));
        if stacked.board.w >= beside.board.w { stacked } else { beside }
    }

    fn stacked(safe: Rect, mut parts: Parts, fit: impl Fn(Rect) -> Rect) -> Layout {
        let widest = fit(safe.inset(GAP, 0.0));
        // The toolbar can step through the game too, so the list gives way before the board gets small.
        if safe.h - parts.height(0.0) < widest.h * 0.85 && safe.h < 640.0 {
            parts.moves = 0.0;
        }
        let least_roominess = if safe.h > 760.0 { 1.0 } else { 0.0 };
        let size = fit(Rect { h: safe.h - parts.height(least_roominess), ..safe.inset(GAP, 0.0) });
        let roominess = parts.roominess(safe.h - size.h);
        let spare = (safe.h - size.h - parts.height(roominess)).max(0.0);
        let card_extra = spare.min(12.0).floor();
        let mut column = safe.narrowed_to(size.w.max(400.0) + 2.0 * GAP);
        let header = column.cut_top(between(HEADER, roominess));
        column = column.inset(GAP, 0.0);
        let toolbar = column.cut_bottom(between(TOOLBAR, roominess));
        let moves = (parts.moves > 0.0).then(|| column.cut_bottom(parts.moves));
        column.cut_top(((spare - card_extra) / 2.0).floor());
        let above = column.cut_top(parts.strips[0] * between(STRIP, roominess));
        let board = fit(column.cut_top(size.h));
        let below = column.cut_top(parts.strips[1] * between(STRIP, roominess));
        column.cut_top(spacing(roominess) * if parts.strips[1] > 0.0 { 0.5 } else { 1.5 });
        let shop = column.cut_top(parts.shop * between(SHOP, roominess));
        column.cut_top(parts.shop * spacing(roominess));
        let tray = column.cut_top(parts.tray);
        let card = column.cut_top(between(CARD, roominess) + parts.card + card_extra);
        Layout { header, strips: [above, below], board, card, tray, shop, moves, toolbar }
    }

    fn beside(safe: Rect, mut parts: Parts, fit: impl Fn(Rect) -> Rect) -> Layout {
        let margin = if safe.h < 500.0 { GAP } else { 24.0 };
        let room = safe.inset(margin, margin);
        let size = fit(Rect { w: room.w - PANEL.0 - margin, ..room });
        let panel_width = (room.w - size.w - margin).min(PANEL.1);
        let mut row = room.narrowed_to(size.w + margin + panel_width);
        let board = fit(row.cut_left(size.w));
        let mut panel = row.cut_right(panel_width);
        if parts.height(0.0) > panel.h {
            parts.moves = 0.0;
        }
        let roominess = parts.roominess(panel.h);
        let spare = (panel.h - parts.height(roominess)).max(0.0);
        // Without a list to fill it, a tall panel keeps its parts together.
        let card_extra = if parts.moves > 0.0 && spare < TOUCH {
            spare
        } else {
            spare.min(if parts.moves > 0.0 { 12.0 } else { 60.0 })
        };
        if parts.moves == 0.0 {
            panel = panel.inset(0.0, ((spare - card_extra) / 2.0).floor());
        }
        let header = panel.cut_top(between(HEADER, roominess));
        let toolbar = panel.cut_bottom(between(TOOLBAR, roominess));
        let above = panel.cut_top(parts.strips[0] * between(STRIP, roominess));
        let below = panel.cut_bottom(parts.strips[1] * between(STRIP, roominess));
        let shop = panel.cut_bottom(parts.shop * between(SHOP, roominess));
        panel.cut_bottom(parts.shop * spacing(roominess));
        let card = panel.cut_top(between(CARD, roominess) + parts.card + card_extra);
        panel.cut_top(spacing(roominess));
        let tray = panel.cut_top(parts.tray);
        let moves = (parts.moves > 0.0).then(|| rect(panel.x, panel.y, panel.w, panel.h - spacing(roominess)));
        Layout { header, strips: [above, below], board, card, tray, shop, moves, toolbar }
    }
}
