//! Choices that several screens offer.

use super::context::Context;
use super::online::{Link, Place};
use super::settings::Settings;
use crate::core::Side;
use crate::core::play::TimeControl;
use crate::core::search::Level;
use crate::strings::level_name;
use crate::ui::board::Figure;
use crate::ui::geometry::{Rect, point};
use crate::ui::text::Font;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::Button;
use crate::ui::{Align, Icon, Id, Label, Ui};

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

/// `None` is random.
pub(in crate::app) fn choose_side(ui: &mut Ui, column: &mut Rect, chosen: &mut Option<Side>) {
    ui.heading(column, text!("new_game.your_side"));
    let sides = [
        (label!("common.white"), Some(Side::White)),
        (label!("new_game.random"), None),
        (label!("common.black"), Some(Side::Black)),
    ];
    for ((label, side), area) in sides.into_iter().zip(column.cut_top(76.0).columns(sides.len(), GAP)) {
        if ui.choice_frame(area, label, *chosen == side) {
            *chosen = side;
        }
        let mut content = area.inset(4.0, 6.0);
        let ink = if *chosen == side { ui.theme.text } else { ui.theme.muted };
        ui.text(content.cut_bottom(22.0), label.words, Font::bold(15.0), ink, Align::Center);
        let kings = side.map_or(vec![(Side::Black, 11.0), (Side::White, -11.0)], |side| vec![(side, 0.0)]);
        for (side, shift) in kings {
            Figure::new(side, "", '♔')
                .draw_on_panel(ui, Rect::around(content.center() + point(shift, 0.0), 40.0, 40.0));
        }
    }
}

pub(in crate::app) fn choose_clock(ui: &mut Ui, column: &mut Rect, chosen: &mut Option<TimeControl>) {
    ui.heading(column, text!("clock.clock"));
    let named = TimeControl::LIVE.map(|control| (clock_name(control), control));
    let timed = named.iter().map(|(name, control)| (Id::new("clock").keyed(control).saying(name), Some(*control)));
    let options: Vec<_> = [(label!("clock.none"), None)].into_iter().chain(timed).collect();
    ui.choices(column, &options, options.len(), chosen);
    if let Some(TimeControl::Live { seconds, increment }) = *chosen {
        let meaning = text!("clock.minutes_each", minutes = seconds / 60, increment);
        ui.paragraph(column, &meaning, SMALL, ui.theme.muted, Align::Left);
    }
}

/// Leads to a leaderboard, by the server's name for it.
pub(in crate::app) fn leaderboard_button(ui: &mut Ui, area: Rect, name: &str, cx: &mut Context) {
    if Button::new(label!("leaderboards.leaderboard")).icon(Icon("trophy")).show(ui, area) {
        cx.go_online(Place::Link(Link::here("leaderboard", name)));
    }
}

/// "3+2", or "2 days".
pub(in crate::app) fn clock_name(control: TimeControl) -> String {
    match control {
        TimeControl::Live { seconds, increment } if seconds % 60 != 0 => text!("clock.in_seconds", seconds, increment),
        TimeControl::Live { seconds, increment } => text!("clock.live", minutes = seconds / 60, increment),
        TimeControl::Slow { days: 1 } => text!("clock.one_day").to_owned(),
        TimeControl::Slow { days } => text!("clock.days", days),
    }
}
