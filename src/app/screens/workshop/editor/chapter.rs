//! The forms for a chapter as a whole, for a match, and for what every step has.

use serde_json::Value;

use super::controls::{self, ListAction, Summary, button_row, note};
use super::desk::{Desk, Run};
use super::place::Place;
use crate::app::kit::context::Context;
use crate::app::kit::forms::choose_level;
use crate::app::screens::workshop::picker;
use crate::core::Side;
use crate::core::json::document::Lenient;
use crate::core::json::{name_of, normal_name};
use crate::core::search::Level;
use crate::core::story::chapter::Background;
use crate::core::wachesaw::Rules;
use crate::core::workshop::board;
use crate::core::workshop::chapter::{self, StepKind};
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, RADIUS};
use crate::ui::widgets::{Button, Lead, TextField};
use crate::ui::{Icon, Label, Ui};

const BACKGROUNDS: [(Label, Background); 24] = [
    (label!("edit_chapter.forest"), Background::Forest),
    (label!("common.river"), Background::River),
    (label!("edit_chapter.sky"), Background::Sky),
    (label!("edit_chapter.dark"), Background::Dark),
    (label!("scene.landing"), Background::Landing),
    (label!("scene.embers"), Background::Embers),
    (label!("scene.setting_out"), Background::SettingOut),
    (label!("scene.weir"), Background::Weir),
    (label!("scene.low_sun"), Background::LowSun),
    (label!("scene.gap"), Background::Gap),
    (label!("scene.marsh"), Background::Marsh),
    (label!("scene.dusk"), Background::Dusk),
    (label!("scene.hunt"), Background::Hunt),
    (label!("scene.small_hours"), Background::SmallHours),
    (label!("scene.yellow_dawn"), Background::YellowDawn),
    (label!("scene.afloat"), Background::Afloat),
    (label!("scene.island"), Background::Island),
    (label!("scene.nine_canoes"), Background::NineCanoes),
    (label!("scene.lending"), Background::Lending),
    (label!("scene.bluff"), Background::Bluff),
    (label!("scene.lightning"), Background::Lightning),
    (label!("scene.ladder"), Background::Ladder),
    (label!("scene.crossing"), Background::Crossing),
    (label!("scene.morning"), Background::Morning),
];

impl Desk {
    pub(super) fn chapter_form(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        self.text(ui, column, TextField::line(label!("common.title"), text!("edit_chapter.chapters_name")), "title");
        ui.heading(column, text!("edit_chapter.steps"));
        let (steps, inspector) = (chapter::steps(self.draft.work()), &mut self.inspector);
        if steps.is_empty() {
            note(ui, column, text!("edit_chapter.chapter_is_dialog"));
        }
        let summary = |ui: &Ui, index: usize| {
            let step = &steps[index];
            let (icon, unnamed, detail, tint) = match StepKind::of(step) {
                StepKind::Dialog => {
                    (Icon("book"), text!("common.dialog"), step.field("lines")[0].field("text").words(), None)
                }
                StepKind::Match => (
                    Icon("computer"),
                    text!("common.match"),
                    text!("common.against_level", level = level_of(step)),
                    None,
                ),
                StepKind::Puzzle => {
                    let report = inspector.puzzle(step);
                    (Icon("target"), text!("common.puzzle"), report.headline.clone(), Some(report.look(ui.theme).1))
                }
            };
            let title = Some(step.field("title").words()).filter(|title| !title.trim().is_empty());
            let title = format!("{}. {}", index + 1, title.as_deref().unwrap_or(unnamed));
            Summary { lead: Lead::Icon(icon), title, detail, tint }
        };
        match controls::list(ui, column, (label!("edit_chapter.step"), steps.len()), &mut self.arranged, summary) {
            Some((index, ListAction::Open)) => self.open_step(index),
            Some((index, action)) => self.edit(Run::Alone, |work| match action {
                ListAction::MoveTo(other) => chapter::steps_mut(work).swap(index, other),
                ListAction::Duplicate => chapter::duplicate(work, index),
                _ => drop(chapter::steps_mut(work).remove(index)),
            }),
            None => {}
        }
        let kinds = [
            (label!("edit_chapter.dialog_add"), text!("common.dialog"), StepKind::Dialog),
            (label!("edit_chapter.puzzle_add"), text!("common.puzzle"), StepKind::Puzzle),
            (label!("edit_chapter.match_add"), text!("common.match"), StepKind::Match),
        ];
        let buttons = kinds.map(|(label, caption, _)| Button::tool(label, Icon("add")).caption(caption));
        ui.fill(Rect { h: 48.0, ..*column }, RADIUS, ui.theme.panel);
        if let Some(index) = button_row(ui, column, &buttons) {
            self.edit(Run::Alone, |work| chapter::add(work, kinds[index].2));
            self.open_step(chapter::steps(self.work()).len() - 1);
            return;
        }
        if self.place == Place::Chapter && !self.work().field("steps").is_null() {
            ui.heading(column, text!("edit_chapter.usual_background"));
            let mut background = self.background();
            if ui.choices(column, &BACKGROUNDS, 3, &mut background) {
                self.set("default_background", name_of(&Background::NAMES, background));
            }
        }
        self.share(ui, column, text!("edit_chapter.share_this_chapter"), cx, Value::clone);
    }

    fn open_step(&mut self, index: usize) {
        self.go(Place::of_step(index, &chapter::steps(self.work())[index]));
    }

    /// The one that the step in view is played on.
    pub(super) fn background(&self) -> Background {
        let own = Some(self.step().field("background")).filter(|name| !name.is_null());
        own.unwrap_or(self.work().field("default_background")).choice(&Background::NAMES).unwrap_or_default()
    }

    pub(super) fn background_choice(&mut self, ui: &mut Ui, column: &mut Rect) {
        ui.heading(column, text!("edit_chapter.background"));
        let mut background = self.background();
        if ui.choices(column, &BACKGROUNDS, 3, &mut background) {
            self.set("background", name_of(&Background::NAMES, background));
        }
    }

    pub(super) fn player(&self) -> Side {
        self.step().field("player").choice(&Side::NAMES).unwrap_or(Side::White)
    }

    pub(super) fn side_choice(&mut self, ui: &mut Ui, column: &mut Rect, heading: &str) {
        ui.heading(column, heading);
        let mut side = self.player();
        if ui.choices(
            column,
            &[(label!("common.white"), Side::White), (label!("common.black"), Side::Black)],
            2,
            &mut side,
        ) {
            self.set("player", name_of(&Side::NAMES, side));
        }
    }

    pub(super) fn map_choice(&mut self, ui: &mut Ui, column: &mut Rect) {
        column.cut_top(GAP);
        self.wants_map |= picker::current(ui, column, &self.rules);
    }

    /// A map of the player's own goes into the step whole, so that the chapter can be shared.
    pub(super) fn play_step_on(&mut self, rules: &Rules) {
        let old = self.rules.clone();
        let name = Rules::built_in_names().find(|name| Rules::built_in(name).is_some_and(|known| *known == *rules));
        self.edit(Run::Alone, |step| {
            match name {
                Some("classic") => step.remove_field("rules"),
                Some(name) => *step.field_mut("rules") = name.into(),
                None => *step.field_mut("rules") = rules.setup.to_json(),
            }
            if StepKind::of(step) == StepKind::Puzzle {
                *step.field_mut("board") = board::carried_over(step.field("board"), &old.setup, &rules.setup);
            }
        });
        self.easel.reset();
    }

    pub(super) fn match_form(&mut self, ui: &mut Ui, column: &mut Rect) {
        self.text(ui, column, TextField::line(label!("common.title"), text!("edit_chapter.matchs_name")), "title");
        self.text(
            ui,
            column,
            TextField::paragraph(label!("common.description"), text!("edit_chapter.what_is_at_stake")),
            "description",
        );
        self.text(
            ui,
            column,
            TextField::line(label!("common.opponent"), text!("edit_chapter.who_computer_plays")),
            "opponent",
        );
        ui.heading(column, text!("common.level"));
        let mut level = level_of(self.step());
        if choose_level(ui, column, &mut level) {
            self.set("level", level.number());
        }
        self.side_choice(ui, column, text!("edit_chapter.players_side"));
        self.map_choice(ui, column);
        self.background_choice(ui, column);
    }
}

fn level_of(step: &Value) -> Level {
    let written = step.field("level");
    let is_it = |level: &Level| {
        written.count() == Some(level.number().into()) || normal_name(&written.words()) == normal_name(level.name())
    };
    Level::ALL.iter().copied().find(is_it).unwrap_or_default()
}
