//! Quick pairing: the last map or mode, casual or rated, and a button for each clock.

use super::{parts, searching};
use crate::app::kit::context::Context;
use crate::app::kit::forms::clock_name;
use crate::app::kit::online::Memory;
use crate::app::screens::map_picker::outline;
use crate::app::variants::Playable;
use crate::app::variants::chess_gold::art;
use crate::core::chess_gold::Preset;
use crate::core::online::Seek;
use crate::core::play::TimeControl;
use crate::core::wachesaw::Rules;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Dialog, Lead, Row};
use crate::ui::{Align, Icon, Id, Ui};

/// A built-in map or mode.
struct Offering {
    name: &'static str,
    title: String,
    detail: String,
    lead: Lead,
    is_map: bool,
}

pub(super) struct Quick {
    offerings: Vec<Offering>,
    chosen: usize,
    is_rated: bool,
    picker: Option<Dialog>,
}

impl Quick {
    pub fn new(cx: &mut Context) -> Quick {
        let map = |name| {
            let rules = Rules::built_in(name)?;
            Some(Offering {
                name,
                title: rules.title(),
                detail: outline(&rules),
                lead: Lead::Icon(Icon("map")),
                is_map: true,
            })
        };
        let mode = |Preset { id, rules, pitch, .. }: &'static Preset| Offering {
            name: id,
            title: rules.title(),
            detail: pitch.clone(),
            lead: Lead::Figure(art::emblem(rules)),
            is_map: false,
        };
        let offerings: Vec<_> = Rules::map_names().filter_map(map).chain(Preset::all().iter().map(mode)).collect();
        let Memory { quick_rules, is_rated, .. } = cx.store.load();
        let chosen = offerings.iter().position(|offering| Some(offering.name) == quick_rules.as_deref()).unwrap_or(0);
        Quick { offerings, chosen, is_rated, picker: None }
    }

    /// What players call the rules of this name, if this version has them.
    pub fn title_of(&self, name: &str) -> Option<&str> {
        self.offerings.iter().find(|offering| offering.name == name).map(|offering| offering.title.as_str())
    }

    pub fn seek(&self, clock: TimeControl) -> Seek {
        Seek { rules: self.rules().to_owned(), clock, rated: self.is_rated }
    }

    /// As the server calls the chosen ones.
    pub fn rules(&self) -> &'static str {
        self.offerings[self.chosen].name
    }

    pub fn show_rules(&mut self, ui: &mut Ui, column: &mut Rect) {
        let Offering { title, lead, is_map, .. } = &self.offerings[self.chosen];
        let game = if *is_map { text!("menu.wachesaw") } else { text!("gold_play.chess_gold") };
        let detail = text!("online.tap_to_change", game);
        if parts::row(ui, column, label!("online.map_or_mode"), Row::new(lead.clone(), title, &detail)) {
            self.picker = Some(Dialog::default());
        }
    }

    /// The map or mode, and casual or rated.
    pub fn choose(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        self.show_rules(ui, column);
        if ui.choices(
            column,
            &[(label!("online.casual"), false), (label!("online.rated"), true)],
            2,
            &mut self.is_rated,
        ) {
            cx.store.update(|memory: &mut Memory| memory.is_rated = self.is_rated);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        self.choose(ui, column, cx);
        for (clock, area) in
            TimeControl::LIVE.into_iter().zip(parts::next(column, 68.0).columns(TimeControl::LIVE.len(), GAP))
        {
            let seek = self.seek(clock);
            if clock_button(ui, area, clock, searching::waiting_for(&seek, cx)) {
                searching::open(seek, self.offerings[self.chosen].title.clone(), cx);
            }
        }
    }

    /// Call it after the rest of the screen.
    pub fn pick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(dialog) = &mut self.picker else { return };
        let mut picked = None;
        let answer =
            dialog.show(ui, text!("online.map_or_mode"), &[Button::new(label!("common.cancel"))], |ui, column| {
                for (is_map, game) in [(true, text!("menu.wachesaw")), (false, text!("gold_play.chess_gold"))] {
                    ui.heading(column, game);
                    for (index, offering) in
                        self.offerings.iter().enumerate().filter(|(_, offering)| offering.is_map == is_map)
                    {
                        let row = Row {
                            is_primary: index == self.chosen,
                            ..Row::new(offering.lead.clone(), &offering.title, &offering.detail)
                        };
                        if parts::row(ui, column, Id::new("online.offering").keyed(index).saying(&offering.title), row)
                        {
                            picked = Some(index);
                        }
                    }
                }
            });
        if let Some(index) = picked {
            self.chosen = index;
            cx.store.update(|memory: &mut Memory| memory.quick_rules = Some(self.offerings[index].name.to_owned()));
        }
        self.picker.take_if(|_| picked.is_some() || answer.is_some());
    }
}

fn clock_button(ui: &mut Ui, area: Rect, clock: TimeControl, count: u32) -> bool {
    let name = clock_name(clock);
    let caption = if count == 0 { text!("common.play").to_owned() } else { text!("online.count_waiting", count) };
    let touch =
        ui.region(area, Id::new("online.clock").keyed(clock).saying(&format!("{name}, {caption}")), Role::Button, true);
    ui.surface(area, Some(ui.theme.accent), touch);
    let mut content = area.inset(2.0, 10.0);
    ui.fitted_text(content.cut_bottom(18.0), &caption, Font::regular(13.0), ui.theme.on_accent, Align::Center);
    ui.fitted_text(content, &name, Font::bold(22.0), ui.theme.on_accent, Align::Center);
    touch.clicked
}
