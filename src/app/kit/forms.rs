//! Choices that several screens offer.

use super::context::Context;
use super::settings::Settings;
use crate::core::search::Level;
use crate::strings::level_name;
use crate::ui::geometry::Rect;
use crate::ui::{Id, Label, Ui};

/// A switch for one setting.
pub(in crate::app) fn setting_switch(
    ui: &mut Ui,
    cx: &mut Context,
    column: &mut Rect,
    title: Label,
    detail: &str,
    field: fn(&mut Settings) -> &mut bool,
) {
    let mut value = *field(&mut cx.settings().clone());
    if ui.switch(column, title, detail, &mut value) {
        cx.change_settings(|settings| *field(settings) = value);
    }
}

/// Says whether the level changed.
pub(in crate::app) fn choose_level(ui: &mut Ui, column: &mut Rect, level: &mut Level) -> bool {
    let option = |&level| (Id::new("level").keyed(level).saying(level_name(level)), level);
    let levels: Vec<(Label, Level)> = Level::ALL.iter().map(option).collect();
    ui.choices(column, &levels, if column.w > 520.0 { 6 } else { 3 }, level)
}
