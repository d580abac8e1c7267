//! The chapter map: the journey down the river, with the steps of the chapter that is unfolded.

mod land;
mod river;

use super::art;
use super::credits::Credits;
use super::run::Run;
use crate::app::host::Track;
use crate::app::kit::context::{Context, Screen};
use crate::core::story::campaign::{Place, Tally};
use crate::core::story::progress::Progress;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{GAP, MARGIN, SMALL, STRONG};
use crate::ui::widgets::{Button, HEADER, Page, Scroll};
use crate::ui::{Align, Icon, Id, Ui};
use land::{BEND, Country, Reach};
use river::{River, STONE_ROW};

const CHAPTER_ROW: f32 = 68.0;
/// A chapter that is folded.
const HEAD: f32 = BEND + CHAPTER_ROW + GAP;
/// The river runs on past the last chapter, to the credits.
const MOUTH: f32 = 136.0;
const PADDLING_SECONDS: f64 = 0.9;

pub(super) struct MapScreen {
    run: Run,
    progress: Progress,
    tallies: Vec<Tally>,
    frontier: Option<Place>,
    last_unlocked: Option<Place>,
    unfolded: Option<usize>,
    /// Where the canoe lay when the player last saw it, and when it set off from there.
    departure: Option<(Place, f64)>,
    scroll: Scroll,
}

impl MapScreen {
    pub fn new(run: Run) -> MapScreen {
        let (progress, scroll) = (Progress::default(), Scroll::default());
        let unfolded = (!run.campaign.is_the_story).then_some(0);
        MapScreen {
            run,
            progress,
            tallies: Vec::new(),
            frontier: None,
            last_unlocked: None,
            unfolded,
            departure: None,
            scroll,
        }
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
        ui.shadow(area, 10.0, 6.0);
        ui.surface(area, Some(ui.theme.panel), touch);

        let mut content = area.inset(12.0, 6.0);
        if !is_open {
            ui.icon(Icon("lock"), content.cut_right(28.0).center(), 22.0, ui.theme.muted);
        }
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

    fn height_of(&self, chapter: usize) -> f32 {
        let steps = if self.unfolded == Some(chapter) { self.run.campaign.chapters[chapter].steps.len() } else { 0 };
        HEAD + steps as f32 * STONE_ROW
    }

    /// How far down the map the canoe lies at a step, or at the end.
    fn distance_to(&self, place: Option<Place>) -> f32 {
        let above = |chapter: usize| (0..chapter).map(|earlier| self.height_of(earlier)).sum::<f32>();
        match place {
            None => above(self.tallies.len()) + 32.0,
            Some(Place { chapter, step }) if self.unfolded == Some(chapter) => {
                above(chapter) + HEAD + (step as f32 + 0.5) * STONE_ROW
            }
            Some(Place { chapter, .. }) => above(chapter) + BEND / 2.0,
        }
    }

    fn canoe_distance(&self, ui: &mut Ui) -> f32 {
        let end = self.distance_to(self.frontier);
        let Some((from, since)) = self.departure.filter(|_| !ui.calm) else { return end };
        let left = 1.0 - ui.progress(since, PADDLING_SECONDS);
        end + (self.distance_to(Some(from)) - end).max(-3.0 * STONE_ROW) * left * left
    }

    /// `land` is as wide as the screen, and only `in_view` is drawn.
    fn journey(&mut self, ui: &mut Ui, cx: &mut Context, land: &mut Rect, in_view: Rect) {
        let (source, column) = (land.y, Page::area(ui).inset(MARGIN, 0.0));
        let canoe_at = source + self.canoe_distance(ui);
        let MapScreen { run, progress, frontier, last_unlocked, .. } = &*self;
        let river = River { campaign: &run.campaign, progress, frontier: *frontier, last_unlocked: *last_unlocked };
        let (chapters, mut unfolded, mut canoe) = (&run.campaign.chapters, self.unfolded, None);
        for (index, chapter) in chapters.iter().enumerate() {
            let mut area = land.cut_top(self.height_of(index));
            if index + 1 == chapters.len() {
                area.h = (area.h + MOUTH).max(in_view.bottom() - area.y);
            }
            let upstream = Country::of(chapters[index.saturating_sub(1)].background);
            let reach = Reach { area, column, source, background: chapter.background, upstream };
            let is_unfolded = self.unfolded == Some(index);
            let rows = if is_unfolded { river.rows(ui, &reach, area.y + HEAD, index) } else { Vec::new() };
            let words: Vec<Rect> = rows.iter().map(|&(place, row)| river.clearing(&reach, place, row)).collect();
            reach.draw(ui, in_view, &words);
            if self.chapter_row(ui, Rect { y: area.y + BEND, h: CHAPTER_ROW, ..column }, index, self.tallies[index]) {
                unfolded = (!is_unfolded).then_some(index);
            }
            for (place, row) in rows {
                if river.stone(ui, row, reach.course(row.center().y), place) {
                    run.open(place, cx);
                }
            }
            canoe = (canoe_at >= area.y).then(|| reach.course(canoe_at)).or(canoe);
        }
        canoe.into_iter().for_each(|at| land::canoe(ui, at));
        let credits = Rect { y: land.cut_top(MOUTH).bottom() - 48.0 - MARGIN, h: 48.0, ..column };
        if run.campaign.is_the_story && Button::new(label!("common.credits")).show(ui, credits) {
            cx.open(if self.frontier.is_none() { Credits::at_the_end() } else { Credits::default() });
        }
        self.unfolded = unfolded;
    }
}

impl Screen for MapScreen {
    fn music(&self) -> Option<Track> {
        Some(art::track(self.run.campaign.scene_at(self.frontier)))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let campaign = &self.run.campaign;
        let mut area = Page::area(ui);
        if let Some(next) = self.frontier
            && Button::primary(label!("common.continue")).icon(Icon("play")).show(ui, Page::footer(&mut area))
        {
            self.run.open(next, cx);
        }
        let title = if campaign.is_the_story { text!("story.story") } else { text!("story.chapter") };
        if ui.header(area.cut_top(HEADER), title) {
            cx.close();
        }
        let in_view = Rect { x: ui.screen.x, w: ui.screen.w, ..area };
        let (mut scroll, was_unfolded) = (std::mem::take(&mut self.scroll), self.unfolded);
        scroll.vertical(ui, in_view, label!("widgets.page"), |ui, land| self.journey(ui, cx, land, in_view));
        if let Some(chapter) = self.unfolded.filter(|_| self.unfolded != was_unfolded) {
            scroll.reveal(chapter as f32 * HEAD + BEND, CHAPTER_ROW + 2.0 * STONE_ROW);
        }
        self.scroll = scroll;
    }

    fn resume(&mut self, cx: &mut Context) {
        let campaign = &self.run.campaign;
        self.progress = self.run.progress(cx);
        self.tallies = (0..campaign.chapters.len()).map(|chapter| campaign.tally(chapter, &self.progress)).collect();
        self.last_unlocked = campaign.last_unlocked(&self.progress);
        let frontier = campaign.frontier(&self.progress);
        if let Some(Place { chapter, .. }) = frontier.filter(|_| frontier != self.frontier) {
            self.unfolded = Some(chapter);
            self.departure = self.frontier.map(|place| (place, cx.now));
            // The canoe, with the step before it and two after.
            self.scroll.reveal(self.distance_to(frontier) - 1.5 * STONE_ROW - GAP, 4.0 * STONE_ROW);
        }
        self.frontier = frontier;
    }
}
