//! A chapter's steps, as stones along a winding river.

use super::land::{CANOE_WIDTH, Reach};
use crate::app::screens::story::run::title_of;
use crate::app::screens::story::words;
use crate::core::story::campaign::{Campaign, Place};
use crate::core::story::chapter::Activity;
use crate::core::story::progress::{Mark, Progress};
use crate::ui::geometry::{Point, Rect};
use crate::ui::scene::Role;
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::{Align, Icon, Ui};

pub(super) const STONE_ROW: f32 = 58.0;
const STONE: f32 = 36.0;
/// From the middle of the river to the words beside it.
const TO_WORDS: f32 = CANOE_WIDTH / 2.0 + 6.0;

pub(super) struct River<'a> {
    pub campaign: &'a Campaign,
    pub progress: &'a Progress,
    pub frontier: Option<Place>,
    pub last_unlocked: Option<Place>,
}

impl River<'_> {
    /// The steps that are in view, with their rows. The first row starts at `top`.
    pub fn rows(&self, ui: &Ui, reach: &Reach, top: f32, chapter: usize) -> Vec<(Place, Rect)> {
        let row_of = |place: Place| Rect { y: top + place.step as f32 * STONE_ROW, h: STONE_ROW, ..reach.column };
        let rows = self.campaign.places_in(chapter).map(|place| (place, row_of(place)));
        rows.filter(|&(_, row)| ui.is_visible(row)).collect()
    }

    /// About where a step's words are.
    pub fn clearing(&self, reach: &Reach, place: Place, row: Rect) -> Rect {
        let w = STRONG.width(title_of(self.campaign.step(place))).max(110.0) + TO_WORDS;
        Rect { x: reach.course(row.center().y).x, w, ..row.inset(0.0, GAP) }
    }

    fn is_open(&self, place: Place) -> bool {
        self.campaign.is_open(place, self.last_unlocked)
    }

    /// Says whether the player chose it.
    pub fn stone(&self, ui: &mut Ui, mut row: Rect, center: Point, place: Place) -> bool {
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
        // The canoe lies there instead.
        if self.frontier != Some(place) {
            ui.shadow(Rect::around(center, STONE, STONE), STONE / 2.0, 4.0);
            ui.disc(center, STONE, fill);
            ui.icon(Icon(icon), center, 20.0, ink);
        }

        row.cut_left(center.x - row.x + TO_WORDS);
        let mut words = Rect::around(row.center(), row.w, 39.0);
        let title_ink = if self.is_open(place) { theme.text } else { theme.muted };
        ui.fitted_text(words.cut_bottom(18.0), &kind, SMALL, theme.muted, Align::Left);
        ui.fitted_text(words, title_of(step), STRONG, title_ink, Align::Left);
        touch.clicked
    }
}
