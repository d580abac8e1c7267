//! The chapter map: each chapter's progress, and the steps of the one that is unfolded.

mod river;

use super::art;
use super::credits::Credits;
use super::run::Run;
use crate::app::kit::context::{Context, Screen};
use crate::core::story::campaign::{Place, Tally};
use crate::core::story::progress::Progress;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Id, Ui};
use river::{River, STONE_ROW};

const CHAPTER_ROW: f32 = 76.0;

pub(super) struct MapScreen {
    run: Run,
    progress: Progress,
    tallies: Vec<Tally>,
    frontier: Option<Place>,
    last_unlocked: Option<Place>,
    unfolded: Option<usize>,
    page: Page,
}

impl MapScreen {
    pub fn new(run: Run) -> MapScreen {
        let (progress, page) = (Progress::default(), Page::default());
        let unfolded = (!run.campaign.is_the_story).then_some(0);
        MapScreen { run, progress, tallies: Vec::new(), frontier: None, last_unlocked: None, unfolded, page }
    }

    /// Says whether it was clicked.
    fn chapter_row(&self, ui: &mut Ui, area: Rect, index: usize, tally: Tally) -> bool {
        let chapter = &self.run.campaign.chapters[index];
        let is_open = self.last_unlocked.is_none_or(|last| index <= last.chapter);
        let name =
            chapter.number.map_or(text!("story.chapter").to_owned(), |number| text!("story.chapter_number", number));
        let Tally { total, solved, unaided } = tally;
        let state =
            if is_open { text!("story.of_solved", solved, total, unaided) } else { text!("story.locked").to_owned() };
        let words = format!("{name}, {}, {state}", chapter.title);
        let touch = ui.region(area, Id::new("chapter").keyed(index).saying(&words), Role::Button, is_open);
        ui.surface(area, Some(ui.theme.panel), touch);

        let mut content = area.inset(GAP, GAP);
        let picture = content.cut_left(content.h);
        art::scene(ui, picture, chapter.background);
        if !is_open {
            ui.fill(picture, 0.0, ui.theme.panel.faded(0.65));
            ui.icon(Icon("lock"), picture.center(), 24.0, ui.theme.text);
        }
        content.cut_left(12.0);
        content.cut_right(4.0);
        let mut top = content.cut_top(20.0);
        if is_open {
            let stars = format!("★ {unaided}");
            ui.text(top.cut_right(SMALL.width(&stars) + GAP), &stars, SMALL, ui.theme.caution, Align::Right);
            let count = format!("{solved} / {total}");
            ui.text(top.cut_right(SMALL.width(&count)), &count, SMALL, ui.theme.muted, Align::Right);
        }
        ui.text(top, &name, SMALL, ui.theme.muted, Align::Left);
        let ink = if is_open { ui.theme.text } else { ui.theme.muted };
        ui.fitted_text(content.cut_top(26.0), &chapter.title, STRONG, ink, Align::Left);
        let bar = Rect::around(content.center(), content.w, 5.0);
        ui.fill(bar, 2.5, ui.theme.control);
        ui.fill(Rect { w: bar.w * solved as f32 / total.max(1) as f32, ..bar }, 2.5, ui.theme.accent);
        touch.clicked
    }

    fn chapters(&mut self, ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
        for index in 0..self.tallies.len() {
            let is_unfolded = self.unfolded == Some(index);
            if self.chapter_row(ui, column.cut_top(CHAPTER_ROW), index, self.tallies[index]) {
                self.unfolded = (!is_unfolded).then_some(index);
            }
            let MapScreen { run, progress, frontier, last_unlocked, .. } = &*self;
            let river = River { campaign: &run.campaign, progress, frontier: *frontier, last_unlocked: *last_unlocked };
            if let Some(place) = is_unfolded.then(|| river.show(ui, column, index)).flatten() {
                run.open(place, cx);
            }
            column.cut_top(GAP);
        }
        if self.run.campaign.is_the_story && Button::new(label!("common.credits")).show(ui, column.cut_top(48.0)) {
            cx.open(if self.frontier.is_none() { Credits::at_the_end() } else { Credits::default() });
        }
    }
}

impl Screen for MapScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let campaign = &self.run.campaign;
        art::backdrop(ui, campaign.chapters[self.frontier.map_or(0, |place| place.chapter)].background);
        let mut area = Page::area(ui);
        if let Some(next) = self.frontier
            && Button::primary(label!("common.continue")).icon(Icon("play")).show(ui, Page::footer(&mut area))
        {
            self.run.open(next, cx);
        }
        let title = if campaign.is_the_story { text!("story.story") } else { text!("story.chapter") };
        let (mut page, was_unfolded) = (std::mem::take(&mut self.page), self.unfolded);
        if page.show(ui, area, title, |ui, column| self.chapters(ui, cx, column)) {
            cx.close();
        }
        if let Some(chapter) = self.unfolded.filter(|_| self.unfolded != was_unfolded) {
            page.scroll.reveal(chapter as f32 * (CHAPTER_ROW + GAP), CHAPTER_ROW + 2.0 * STONE_ROW);
        }
        self.page = page;
    }

    fn resume(&mut self, cx: &mut Context) {
        let campaign = &self.run.campaign;
        self.progress = self.run.progress(cx);
        self.tallies = (0..campaign.chapters.len()).map(|chapter| campaign.tally(chapter, &self.progress)).collect();
        self.last_unlocked = campaign.last_unlocked(&self.progress);
        let frontier = campaign.frontier(&self.progress);
        if let Some(Place { chapter, step }) = frontier.filter(|_| frontier != self.frontier) {
            self.unfolded = Some(chapter);
            // The next stone, with the row before it and the stone after it.
            let stone = chapter as f32 * (CHAPTER_ROW + GAP) + CHAPTER_ROW + step as f32 * STONE_ROW;
            self.page.scroll.reveal(stone - CHAPTER_ROW, CHAPTER_ROW + 3.0 * STONE_ROW);
        }
        self.frontier = frontier;
    }
}
