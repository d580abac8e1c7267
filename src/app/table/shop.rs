//! The row of things that come from off the board: pieces to buy, and the inventory.

use super::{Badge, Card};
use crate::ui::board::{BoardModel, Figure};
use crate::ui::geometry::Rect;
use crate::ui::pointer::Gesture;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{RADIUS, TOUCH};
use crate::ui::widgets::Button;
use crate::ui::{Align, Icon, Id, Ui};

const WIDEST_WARE: f32 = 84.0;
const PRICE: Font = Font::bold(13.0);

pub(in crate::app) struct Ware {
    /// The number that its offers carry.
    pub slot: u8,
    pub figure: Figure,
    pub price: Badge,
    /// How many the player already owns.
    pub held: u8,
    /// Wares that are not always on sale move to a second page when room is short.
    pub is_extra: bool,
    /// What it is, or why it cannot be had now.
    pub card: Card,
}

#[derive(Default)]
pub(super) struct Shop {
    shows_extras: bool,
}

impl Shop {
    /// Gives the slot that is being touched, and how.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        wares: &[Ware],
        held: Option<u8>,
        model: &BoardModel,
    ) -> Option<(u8, Gesture)> {
        let is_paged = wares.len() as f32 * TOUCH > area.w + 0.1;
        self.shows_extras &= is_paged;
        if is_paged {
            let (label, icon) = if self.shows_extras {
                (label!("game.shop"), Icon("back"))
            } else {
                (label!("common.items"), Icon("star"))
            };
            self.shows_extras ^= Button::tool(label, icon).show(ui, area.cut_right(TOUCH));
        }
        let listed: Vec<&Ware> = wares.iter().filter(|ware| !is_paged || ware.is_extra == self.shows_extras).collect();
        let places = area.narrowed_to(WIDEST_WARE * listed.len() as f32).columns(listed.len(), 0.0);
        let mut touched = None;
        for (ware, place) in listed.into_iter().zip(places) {
            let is_available = model.drops(ware.slot).next().is_some();
            let id = Id::new("ware").keyed(ware.slot);
            let touch =
                ui.region(place, id.saying(&ware.label(is_available)), Role::Choice(held == Some(ware.slot)), true);
            touched = touched.or(touch.gesture.map(|gesture| (ware.slot, gesture)));
            let face = place.inset(1.5, 0.0);
            ui.surface(face, Some(if is_available { ui.theme.control } else { ui.theme.panel }), touch);
            if model.across_table && model.movable == Some(!model.bottom) {
                ui.upside_down(face, |ui| ware.draw(ui, face, is_available));
            } else {
                ware.draw(ui, face, is_available);
            }
            if held == Some(ware.slot) {
                ui.outline(face, RADIUS, 2.5, if is_available { ui.theme.info } else { ui.theme.muted });
            }
        }
        touched
    }
}

impl Ware {
    fn label(&self, is_available: bool) -> String {
        let held = if self.held > 0 { text!("game.count_held", count = self.held) } else { String::new() };
        format!(
            "{}, {}{held}{}",
            self.figure.name,
            self.price.spoken,
            if is_available { "" } else { text!("game.unavailable") }
        )
    }

    fn draw(&self, ui: &mut Ui, face: Rect, is_available: bool) {
        let mut content = face.inset(0.0, 2.0);
        let line = content.cut_bottom(17.0);
        let side = content.h.min(content.w);
        self.figure.draw_on_panel(ui, Rect::around(content.center(), side, side));
        if !is_available {
            ui.fill(content, RADIUS, ui.theme.panel.faded(0.6));
        }
        let ink = if is_available { ui.theme.caution } else { ui.theme.muted };
        self.price.draw(ui, line.narrowed_to(self.price.width(PRICE)), PRICE, ink);
        if self.held > 0 {
            let count = Rect { x: face.right() - 17.0, y: face.y + 1.0, w: 16.0, h: 16.0 };
            ui.fill(count, 8.0, ui.theme.accent);
            ui.fitted_text(count, &self.held.to_string(), Font::bold(12.0), ui.theme.on_accent, Align::Center);
        }
    }
}
