//! A player's line in a table of places.

use super::parts;
use crate::app::kit::context::Context;
use crate::app::kit::online::Place;
use crate::app::session::online::name_of;
use crate::core::online::Player;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{BODY, GAP, RADIUS, SMALL, STRONG};
use crate::ui::{Align, Label, Ui};

pub(super) struct Ranked<'a> {
    pub place: u32,
    pub player: &'a Player,
    pub detail: &'a str,
    pub score: &'a str,
}

impl Ranked<'_> {
    /// Takes its height from the top of `column`.
    pub fn show_in(&self, ui: &mut Ui, column: &mut Rect, number: usize, cx: &mut Context) {
        let area = column.cut_top(48.0);
        column.cut_top(GAP / 2.0);
        if ui.is_visible(area) {
            self.show(ui, area, label!("community.player_number", number).keyed(&self.player.id), cx);
        }
    }

    /// A tap opens the player's profile.
    pub fn show(&self, ui: &mut Ui, area: Rect, label: Label, cx: &mut Context) {
        let (theme, name, place) = (ui.theme, name_of(self.player), self.place.to_string());
        let words = [label.words, &text!("tournaments.place", place), &name, self.score, self.detail];
        let words = words.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        let touch = ui.region(area, label.saying(&words), Role::Button, !self.player.name.is_empty());
        ui.surface(area, Some(theme.panel), touch);
        if parts::is_me(&self.player.id, cx) {
            ui.outline(area, RADIUS, 2.0, theme.good);
        }
        let mut content = area.inset(GAP, 0.0);
        let ink = if self.place <= 3 { theme.caution } else { theme.muted };
        ui.text(content.cut_left(STRONG.width(&place).max(24.0)), &place, STRONG, ink, Align::Center);
        parts::portrait(ui, content.cut_left(32.0 + 2.0 * GAP).inset(GAP, GAP), &self.player.portrait);
        let score = content.cut_right(STRONG.width(self.score) + GAP + 4.0).inset(4.0, 0.0);
        ui.text(score, self.score, STRONG, theme.text, Align::Right);
        if !self.detail.is_empty() {
            content = content.inset(0.0, 5.0);
            ui.fitted_text(content.cut_bottom(17.0), self.detail, SMALL, theme.muted, Align::Left);
        }
        ui.text(content, &BODY.elide(&name, content.w), BODY, theme.text, Align::Left);
        if touch.clicked {
            cx.go_online(Place::Profile(self.player.id.clone()));
        }
    }
}
