//! The parts of Settings that change how the game looks.

use super::shortcuts::Shortcuts;
use crate::app::kit::context::Context;
use crate::app::kit::forms::setting_switch;
use crate::app::kit::settings::MotionChoice;
use crate::app::table::Present;
use crate::core::wachesaw::Rules;
use crate::core::{Game, Side};
use crate::ui::board::{Board, Figure};
use crate::ui::geometry::{Rect, point};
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
            Board::diagram(ui, content.inset(0.0, 4.0), &model, None)
        });
    }
    column.cut_top(GAP);
}

pub(super) fn piece_sets(ui: &mut Ui, cx: &mut Context, column: &mut Rect, finished_chapters: usize) {
    const PER_ROW: usize = 3;
    ui.heading(column, text!("common.pieces_label"));
    for sets in PieceSet::all().chunks(PER_ROW) {
        for (set, area) in sets.iter().zip(column.cut_top(84.0).columns(PER_ROW, GAP)) {
            let locked_until = set.earned_by_chapter.filter(|&chapter| chapter > finished_chapters);
            let name = &set.name;
            let label =
                locked_until.map_or(name.clone(), |chapter| text!("appearance.earned_in_chapter", name, chapter));
            match (
                ui.choice_frame(area, Id::new("piece_set").keyed(&set.id).saying(&label), set.id == ui.pieces.id),
                locked_until,
            ) {
                (true, None) => cx.change_settings(|settings| settings.piece_set = Some(set.id.clone())),
                (true, Some(chapter)) => cx.notify(text!("appearance.finish_chapter_of_story", chapter)),
                (false, _) => {}
            }
            let mut content = area.inset(6.0, 7.0);
            let ink = if locked_until.is_some() { ui.theme.muted } else { ui.theme.text };
            ui.fitted_text(content.cut_bottom(20.0), name, CAPTION, ink, Align::Center);
            let shelf = Rect::around(content.center() - point(0.0, 1.0), content.w.min(92.0), 44.0);
            ui.fill(shelf, 6.0, ui.theme.board.light.mix(ui.theme.board.dark, 0.4));
            for (place, (side, symbol)) in shelf.columns(2, 0.0).zip([(Side::White, '♕'), (Side::Black, '♘')]) {
                let (figure, size) = (Figure::new(side, "", symbol).in_any_set(), place.w.min(40.0));
                dressed(ui, ui.theme, set, |ui| figure.draw_at_rest(ui, Rect::around(place.center(), size, size)));
            }
            if locked_until.is_some() {
                ui.fill(shelf, 6.0, ui.theme.panel.faded(0.6));
                ui.icon(Icon("lock"), shelf.center(), 22.0, ui.theme.text);
            }
        }
        column.cut_top(GAP);
    }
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
