//! One rival's page, with the choices before a game against them.

use std::sync::Arc;

use super::{MARK, draw_mark, marks_of};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::faces::face_of;
use crate::app::screens::fairness::Fairness;
use crate::app::screens::map_picker::{self, MapPicker, Picked};
use crate::app::screens::rules::Explained;
use crate::app::screens::seating::Seating;
use crate::core::chess_gold::Preset;
use crate::core::play::Viewable;
use crate::core::rivals::{Marks, Moment, Rival};
use crate::core::wachesaw::Rules;
use crate::core::{Record, Timeline};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, SMALL};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Id, Ui};

const PORTRAIT: f32 = 104.0;

pub(super) struct Challenge {
    page: Page,
    rival: &'static Rival,
    marks: Marks,
    is_chess: bool,
    map: Arc<Rules>,
    is_map_rated: bool,
    /// Among the presets of Chess Gold.
    mode: usize,
    seating: Seating,
    picker: Option<MapPicker>,
}

impl Challenge {
    pub fn new(rival: &'static Rival, marks: Marks, cx: &Context) -> Challenge {
        let (page, map, mut seating) = (Page::default(), Rules::classic(), Seating::against(rival, cx.settings()));
        seating.fairness = Fairness::of(&*map);
        Challenge { page, rival, marks, is_chess: false, map, is_map_rated: true, mode: 0, seating, picker: None }
    }

    fn follow_rules(&mut self) {
        self.seating.fairness =
            if self.is_chess { Fairness::of(&*Preset::all()[self.mode].rules) } else { Fairness::of(&*self.map) };
    }

    fn introduce(&self, ui: &mut Ui, column: &mut Rect) {
        face_of(self.rival, Moment::Starts).draw(ui, Rect { w: PORTRAIT, h: PORTRAIT, ..*column }, ui.theme.text);
        let mut words = Rect { x: column.x + PORTRAIT + 12.0, w: column.w - PORTRAIT - 12.0, ..*column };
        ui.paragraph(&mut words, &self.rival.about, BODY, ui.theme.text, Align::Left);
        words.cut_top(GAP / 2.0);
        for (is_won, icon, name) in marks_of(self.marks) {
            let mut line = words.cut_top(MARK + 2.0);
            ui.status(line, &if is_won { text!("rivals.mark_earned", name) } else { text!("rivals.mark_open", name) });
            draw_mark(ui, line.cut_left(MARK), icon, is_won);
            line.cut_left(6.0);
            ui.fitted_text(line, name, SMALL, if is_won { ui.theme.text } else { ui.theme.muted }, Align::Left);
        }
        column.cut_top((words.y - column.y).max(PORTRAIT) + 1.5 * GAP);
    }

    fn choices(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        let games = [(label!("menu.wachesaw"), false), (label!("gold_play.chess_gold"), true)];
        let mut has_changed = ui.choices(column, &games, games.len(), &mut self.is_chess);
        if self.is_chess {
            ui.heading(column, text!("rivals.mode"));
            let option = |(index, mode): (usize, &'static Preset)| {
                // The first mode has the name of the game, which the switch above already says.
                let name = if index == 0 { text!("rivals.standard_mode") } else { &mode.rules.name };
                (Id::new("mode").keyed(index).saying(name), index)
            };
            let modes: Vec<_> = Preset::all().iter().enumerate().map(option).collect();
            has_changed |= ui.choices(column, &modes, if column.w > 480.0 { 3 } else { 2 }, &mut self.mode);
            self.seating.show(ui, column, &*Preset::all()[self.mode].rules);
        } else {
            if map_picker::current(ui, column, &self.map) {
                self.picker = Some(MapPicker::new(&self.map, cx));
            }
            if !self.is_map_rated {
                ui.paragraph(column, text!("rivals.own_map"), SMALL, ui.theme.caution, Align::Left);
            }
            self.seating.show(ui, column, &*self.map);
        }
        if has_changed {
            self.follow_rules();
        }
    }

    fn start<G: Explained>(&self, rules: &Arc<G>, cx: &mut Context) {
        let seed = cx.random.next_u64();
        let record =
            Record { seed, ..Record::new(Timeline::<G>::from_position(Arc::clone(rules), rules.seeded_start(seed))) };
        cx.close();
        self.seating.start(record, cx);
    }
}

impl Screen for Challenge {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let (mut page, title) =
            (std::mem::take(&mut self.page), format!("{} · {}", self.rival.name, self.rival.rating));
        let leaves = page.show(ui, area, &title, |ui, column| {
            self.introduce(ui, column);
            self.choices(ui, column, cx);
        });
        self.page = page;
        match Button::primary(label!("common.start")).icon(Icon("play")).show(ui, footer) {
            true if self.is_chess => self.start(&Preset::all()[self.mode].rules, cx),
            true => self.start(&self.map, cx),
            false if leaves => cx.close(),
            false => {}
        }
        if let Some(picked) = self.picker.as_mut().and_then(|picker| picker.show(ui, &self.map)) {
            self.picker = None;
            if let Picked::Map(map) = picked {
                (self.is_map_rated, self.map) = (map.known_name().is_some(), map);
                self.follow_rules();
            }
        }
    }
}
