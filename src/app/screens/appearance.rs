//! The parts of Settings that change how the game looks.

use super::shortcuts::Shortcuts;
use crate::app::kit::context::Context;
use crate::app::kit::forms::setting_switch;
use crate::app::kit::settings::MotionChoice;
use crate::app::table::Present;
use crate::core::Game;
use crate::core::wachesaw::Rules;
use crate::ui::board::Board;
use crate::ui::geometry::Rect;
use crate::ui::piece_set::PieceSet;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, Theme};
use crate::ui::widgets::Button;
use crate::ui::{Align, Icon, Id, Ui};

const CAPTION: Font = Font::bold(14.0);

/// Draws with another theme and piece set, for a preview.
fn dressed(ui: &mut Ui, theme: &'static Theme, pieces: &'static PieceSet, draw: impl FnOnce(&mut Ui)) {
    let worn = (std::mem::replace(&mut ui.theme, theme), std::mem::replace(&mut ui.pieces, pieces));
    draw(ui);
    (ui.theme, ui.pieces) = worn;
}

pub(super) fn themes(ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
    ui.heading(column, text!("common.theme"));
    let rules = Rules::classic();
    let (model, themes) = (rules.board(&rules.start()), Theme::all(cx.settings().high_contrast));
    for (theme, area) in themes.iter().zip(column.cut_top(156.0).columns(themes.len(), GAP)) {
        if ui.choice_frame(area, Id::new("theme").keyed(&theme.id).saying(&theme.name), theme.id == ui.theme.id) {
            cx.change_settings(|settings| settings.theme.clone_from(&theme.id));
        }
        let mut content = area.inset(12.0, 10.0);
        ui.fitted_text(content.cut_bottom(20.0), &theme.name, CAPTION, ui.theme.text, Align::Center);
        let chosen = cx.settings().piece_set.as_deref().and_then(PieceSet::named);
        dressed(ui, theme, chosen.unwrap_or(theme.pieces()), |ui| {
            Board::default().portrait(ui, content.inset(-4.0, 4.0), &model)
        });
    }
    column.cut_top(GAP);
}

pub(super) fn access(ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
    ui.heading(column, text!("appearance.seeing_and_reaching"));
    let detail = text!("appearance.magnifies_everything");
    setting_switch(ui, cx, column, label!("appearance.larger_text"), detail, |settings| &mut settings.larger_text);
    setting_switch(ui, cx, column, label!("appearance.high_contrast"), "", |settings| &mut settings.high_contrast);
    let mut is_calm = cx.wants_less_motion();
    let detail = text!("appearance.no_sparks");
    if ui.switch(column, label!("appearance.reduce_motion"), detail, &mut is_calm) {
        let choice = match is_calm {
            _ if is_calm == cx.system_reduces_motion => MotionChoice::System,
            true => MotionChoice::Reduced,
            false => MotionChoice::Full,
        };
        cx.change_settings(|settings| settings.motion = choice);
    }
    if Button::new(label!("shortcuts.keyboard_and_gamepad")).icon(Icon("help")).show(ui, column.cut_top(48.0)) {
        cx.open(Shortcuts::default());
    }
    column.cut_top(GAP);
}
