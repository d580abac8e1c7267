//! Choosing a map from previews.

use std::sync::Arc;

use crate::app::kit::context::Context;
use crate::app::saves::shelves::Library;
use crate::app::table::Present;
use crate::core::Game;
use crate::core::json::name_of;
use crate::core::wachesaw::{Effect, Rules};
use crate::core::workshop::Genre;
use crate::ui::board::Board;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::{Align, Icon, Id, Ui};

const CARD_HEIGHT: f32 = 104.0;

pub(in crate::app) enum Picked {
    Map(Arc<Rules>),
    Nothing,
}

pub(in crate::app) struct MapPicker {
    built_in: Vec<Arc<Rules>>,
    own: Vec<Arc<Rules>>,
    dialog: Dialog,
}

impl MapPicker {
    pub fn new(current: &Rules, cx: &mut Context) -> MapPicker {
        let works = cx.store.load::<Library>().items.into_iter().map(|item| item.work);
        let maps = works.filter(|work| Genre::of(work) == Some(Genre::Map));
        let own = maps.filter_map(|work| Rules::from_json(work.to_string().as_bytes()).ok());
        let own: Vec<_> = own.map(|loaded| Arc::new(loaded.value)).collect();
        let built_in: Vec<_> = Rules::map_names().filter_map(Rules::built_in).collect();
        let place = built_in.iter().chain(&own).position(|rules| **rules == *current).unwrap_or(0);
        // The extra half leaves room for the heading above the player's own.
        let dialog = Dialog::opening_at(place as f32 * (CARD_HEIGHT + GAP), 1.5 * CARD_HEIGHT);
        MapPicker { built_in, own, dialog }
    }

    /// Call it after the rest of the screen, until it gives something.
    pub fn show(&mut self, ui: &mut Ui, current: &Rules) -> Option<Picked> {
        let mut picked = None;
        let answer = self.dialog.show(
            ui,
            text!("workshop.choose_map"),
            &[Button::new(label!("common.cancel"))],
            |ui, column| {
                for (index, rules) in self.built_in.iter().chain(&self.own).enumerate() {
                    let own_index = index.checked_sub(self.built_in.len());
                    if own_index == Some(0) {
                        ui.heading(column, text!("workshop.your_maps"));
                    }
                    let area = column.cut_top(CARD_HEIGHT);
                    column.cut_top(GAP);
                    let label = own_index.map_or(rules.name().to_owned(), |own| {
                        text!("workshop.your_map", number = own + 1, name = rules.name())
                    });
                    // Out of sight too, so that Tab comes round to the first.
                    let words = format!("{label}, {}", outline(rules));
                    if ui.choice_frame(area, Id::new("map").keyed(index).saying(&words), **rules == *current) {
                        picked = Some(Picked::Map(Arc::clone(rules)));
                    }
                    if ui.is_visible(area) {
                        card(ui, area.inset(GAP, GAP), rules);
                    }
                }
            },
        );
        picked.or(answer.map(|_| Picked::Nothing))
    }
}

/// The chosen map, as a button that asks for the picker. Says whether it was clicked.
pub(in crate::app) fn current(ui: &mut Ui, column: &mut Rect, rules: &Rules) -> bool {
    let area = column.cut_top(72.0);
    column.cut_top(GAP);
    let touch = ui.region(area, label!("workshop.map_name", name = rules.name()), Role::Button, true);
    ui.surface(area, Some(ui.theme.panel), touch);
    let mut content = area.inset(GAP, GAP);
    let change = content.cut_right(if area.w > 330.0 { 82.0 } else { 22.0 });
    ui.icon(Icon("next"), Rect { x: change.right() - 22.0, w: 22.0, ..change }.center(), 20.0, ui.theme.muted);
    if change.w > 22.0 {
        ui.text(change, text!("workshop.other_maps"), Font::regular(11.0), ui.theme.muted, Align::Left);
    }
    card(ui, content, rules);
    touch.clicked
}

/// "7×7 · bluff".
pub(in crate::app) fn outline(rules: &Rules) -> String {
    let setup = &rules.setup;
    let is_used = |&effect: &Effect| setup.squares().any(|square| setup.terrain_at(square).effect == effect);
    let effects =
        [Effect::River, Effect::Bluff, Effect::Marsh, Effect::Fire, Effect::Flood].into_iter().filter(is_used);
    let names: Vec<&str> = effects.map(|effect| name_of(&Effect::NAMES, effect)).collect();
    format!(
        "{}×{} · {}",
        setup.width,
        setup.height,
        if names.is_empty() { text!("workshop.open_ground").to_owned() } else { names.join(", ") }
    )
}

/// A preview, the name, and as much of the description as there is room for.
fn card(ui: &mut Ui, mut area: Rect, rules: &Rules) {
    Board::diagram(ui, area.cut_left(area.h), &rules.board(&rules.start()), None);
    area.cut_left(GAP + 2.0);
    let room = ((area.h - STRONG.line_height()) / 16.0) as usize - 1;
    let mut lines = SMALL.wrap(&rules.setup.description, area.w);
    lines.retain(|line| !line.is_empty() && room > 1);
    if lines.len() > room {
        lines[room - 1] = lines[room - 1..].join(" ");
        lines.truncate(room);
    }
    let mut words = Rect::around(area.center(), area.w, STRONG.line_height() + (lines.len() + 1) as f32 * 16.0);
    let name = Font::bold(STRONG.size - 3.0).elide(rules.name(), words.w);
    ui.fitted_text(words.cut_top(STRONG.line_height()), &name, STRONG, ui.theme.text, Align::Left);
    ui.text(words.cut_top(16.0), &SMALL.elide(&outline(rules), words.w), SMALL, ui.theme.good, Align::Left);
    for line in lines {
        ui.text(words.cut_top(16.0), &SMALL.elide(&line, words.w), SMALL, ui.theme.muted, Align::Left);
    }
}
