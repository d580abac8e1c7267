//! Two people who must not see each other's pieces take turns with one device.

use super::{Contest, Playable, sole_human};
use crate::app::kit::context::Context;
use crate::core::Side;
use crate::ui::board::Figure;
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, MARGIN};
use crate::ui::widgets::{Button, HEADER, Page};
use crate::ui::{Align, Icon, Ui};

impl<G: Playable> Contest<G> {
    /// Whether the game still keeps some of the position from each player.
    pub(super) fn is_secret(&self) -> bool {
        self.timeline().rules().hides_pieces() && self.timeline().outcome().is_none()
    }

    pub(super) fn is_handed_over(&self) -> bool {
        self.timeline().rules().hides_pieces() && sole_human(&self.record).is_none()
    }

    /// Whose eyes the board is seen through; `None` shows everything.
    pub(super) fn viewer(&self) -> Option<Side> {
        let viewer = sole_human(&self.record).or(self.holder).unwrap_or(self.timeline().side_to_move());
        self.is_secret().then_some(viewer)
    }

    /// Whether the player who holds the device has had their turn.
    pub(super) fn awaits_hand_over(&self) -> bool {
        self.is_handed_over() && self.is_secret() && self.holder != Some(self.timeline().side_to_move())
    }

    /// Stands in place of the board while nobody holds the device. Says whether it did.
    pub(super) fn cover_board(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        if !self.awaits_hand_over() || self.holder.is_some() {
            return false;
        }
        let side = self.timeline().side_to_move();
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        if ui.header(area.cut_top(HEADER), &self.slot.details.title) {
            cx.close();
        }
        let king = (area.h - 100.0).min(140.0);
        let mut column = Rect::around(area.center(), area.w - 2.0 * MARGIN, king + 80.0);
        Figure::new(side, "", '♔').draw_on_panel(ui, column.cut_top(king).narrowed_to(king));
        ui.paragraph(&mut column, &text!("game.pass_device_to", side), Font::bold(21.0), ui.theme.text, Align::Center);
        ui.paragraph(&mut column, &text!("game.look_away", side = !side), BODY, ui.theme.muted, Align::Center);
        if Button::primary(label!("game.show_board", side)).icon(Icon("eye")).show(ui, footer) {
            self.holder = Some(side);
            self.play.bottom = side;
            self.play.replay_latest();
        }
        true
    }
}
