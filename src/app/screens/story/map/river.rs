//! A chapter's steps, as stones along a winding river.

use crate::app::screens::story::run::title_of;
use crate::app::screens::story::words;
use crate::core::story::campaign::{Campaign, Place};
use crate::core::story::chapter::Activity;
use crate::core::story::progress::{Mark, Progress};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::scene::{Role, Shape};
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::{Align, Icon, Ui};

pub(super) const STONE_ROW: f32 = 58.0;
const STONE: f32 = 40.0;
/// Straight pieces to the bend between two stones.
const PIECES: usize = 6;

pub(super) struct River<'a> {
    pub campaign: &'a Campaign,
    pub progress: &'a Progress,
    pub frontier: Option<Place>,
    pub last_unlocked: Option<Place>,
}

impl River<'_> {
    /// Gives the step that the player chose.
    pub fn show(&self, ui: &mut Ui, column: &mut Rect, chapter: usize) -> Option<Place> {
        let area = column.cut_top(self.campaign.chapters[chapter].steps.len() as f32 * STONE_ROW);
        let sway = ((area.w - 240.0) / 2.0).clamp(0.0, 70.0);
        let course = |steps: f32| point(area.x + 30.0 + sway * (1.0 - (steps * 0.8).cos()), area.y + steps * STONE_ROW);
        let row_of = |place: Place| Rect { y: area.y + place.step as f32 * STONE_ROW, h: STONE_ROW, ..area };
        let in_view: Vec<Place> = self.campaign.places_in(chapter).filter(|&at| ui.is_visible(row_of(at))).collect();
        ui.clipped(area, |ui| {
            for place in &in_view {
                let depth = if self.is_open(*place) { 0.45 } else { 0.78 };
                let color = ui.theme.board.water[1].mix(ui.theme.panel, depth);
                let along = |piece: usize| course(place.step as f32 + piece as f32 / PIECES as f32);
                (0..PIECES)
                    .for_each(|at| ui.draw(Shape::Line { from: along(at), to: along(at + 1), width: 20.0, color }));
            }
        });
        let mut chosen = None;
        for place in in_view {
            if self.stone(ui, row_of(place), course(place.step as f32 + 0.5), place) {
                chosen = Some(place);
            }
        }
        chosen
    }

    fn is_open(&self, place: Place) -> bool {
        self.campaign.is_open(place, self.last_unlocked)
    }

    fn stone(&self, ui: &mut Ui, mut row: Rect, center: Point, place: Place) -> bool {
        let (step, theme) = (self.campaign.step(place), ui.theme);
        let (icon, kind) = match &step.activity {
            Activity::Dialog(_) => ("book", text!("story.story").to_owned()),
            Activity::Puzzle(puzzle) => ("target", words::task(puzzle)),
            Activity::Match(game) => ("flag", text!("story.match_level", level = game.level)),
            Activity::Unplayable(_) => ("warning", text!("story.cannot_be_played").to_owned()),
        };
        let kind = match (step.is_optional, self.is_open(place)) {
            (false, _) => kind,
            (true, false) => text!("story.opens_after_credits").to_owned(),
            (true, true) => text!("story.optional_kind", kind),
        };
        let is_dialog = matches!(step.activity, Activity::Dialog(_));
        let (icon, state, fill, ink) = match self.campaign.mark(place, self.progress) {
            _ if !self.is_open(place) => ("lock", text!("story.locked"), theme.panel, theme.muted),
            Mark::Open => (icon, text!("story.new"), theme.text, theme.panel),
            Mark::Skipped => ("skip", text!("story.skipped"), theme.control, theme.text),
            Mark::Done if is_dialog => (icon, text!("story.read"), theme.accent, theme.on_accent),
            Mark::Done => ("check", text!("common.solved"), theme.accent, theme.on_accent),
            Mark::Unaided => ("star", text!("story.solved_unaided"), theme.caution, theme.panel),
        };
        let label =
            label!("story.step_number_title_kind", number = place.step + 1, title = title_of(step), kind, state);
        let touch = ui.region(row, label.keyed((place.chapter, place.step)), Role::Button, self.is_open(place));
        ui.surface(row, None, touch);
        if self.frontier == Some(place) {
            ui.disc(center, STONE + 12.0, theme.text.faded(0.25));
        }
        ui.disc(center, STONE, fill);
        ui.icon(Icon(icon), center, 22.0, ink);

        row.cut_left(center.x - row.x + STONE / 2.0 + 1.5 * GAP);
        let mut words = Rect::around(row.center(), row.w, 39.0);
        let title_ink = if self.is_open(place) { theme.text } else { theme.muted };
        ui.fitted_text(words.cut_bottom(18.0), &kind, SMALL, theme.muted, Align::Left);
        ui.fitted_text(words, title_of(step), STRONG, title_ink, Align::Left);
        touch.clicked
    }
}
