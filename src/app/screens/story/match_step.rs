//! The page before a story's match: who it is against, and the way in, on or past it.

use std::rc::Rc;
use std::sync::Arc;

use super::art::{self, Portrait};
use super::opener::StoryMatch;
use super::run::Stage;
use crate::app::host::Track;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games::{self, Details, Origin, StoredGame};
use crate::app::screens::game::{self, GameScreen};
use crate::app::session::{DeviceSession, Opener};
use crate::core::story::chapter::Match;
use crate::core::story::progress::Mark;
use crate::core::wachesaw::Rules;
use crate::core::{Player, Record, Side, Timeline};
use crate::strings::level_name;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, MARGIN, STRONG};
use crate::ui::widgets::{Button, HEADER, Page, Scroll};
use crate::ui::{Align, Icon, Ui};

pub(super) struct MatchScreen {
    stage: Stage,
    game: Match,
    /// `None` until the screen is first shown.
    is_won: Option<bool>,
    may_skip: bool,
    unfinished: Option<StoredGame>,
    scroll: Scroll,
}

impl MatchScreen {
    pub fn new(stage: Stage, game: Match) -> MatchScreen {
        MatchScreen { stage, game, is_won: None, may_skip: false, unfinished: None, scroll: Scroll::default() }
    }

    fn start(&self, cx: &mut Context) {
        self.stage.keep_chapter(cx);
        let opener: Option<Rc<dyn Opener>> = Some(Rc::new(StoryMatch::OverItsPage(self.stage.clone())));
        if let Some(stored) = self.unfinished.as_ref().and_then(|stored| games::find(&mut cx.store, &stored.id)) {
            return game::reopen(&stored, opener, cx);
        }
        let mut record = Record::new(Timeline::<Rules>::new(Arc::clone(&self.game.rules)));
        let seat = |side| if side == self.game.player { Player::Human } else { Player::Computer(self.game.level) };
        (record.white, record.black) = (seat(Side::White), seat(Side::Black));
        record.rival = self.game.rival();
        let (id, title, opponent) = (self.stage.key(), self.stage.title().to_owned(), self.game.opponent.clone());
        let is_trial = id.is_empty();
        let details = Details { origin: Some(Origin { id, title, opponent }), is_trial, ..Details::default() };
        let session = DeviceSession::new(record, details, cx).opened_by(opener);
        cx.open(GameScreen::new(Box::new(session)));
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut Context, row: Rect) {
        let play =
            Button::primary(if self.unfinished.is_some() { label!("story.resume") } else { label!("common.play") })
                .icon(Icon("play"));
        let onward =
            Button::new(if self.is_won == Some(true) { label!("common.continue") } else { label!("common.skip") });
        let mut places: Vec<Rect> = row.columns(1 + usize::from(self.may_skip), GAP).collect();
        if places.pop().is_some_and(|place| play.show(ui, place)) {
            self.start(cx);
        }
        if places.pop().is_some_and(|place| onward.show(ui, place)) {
            self.stage.finish(Mark::Skipped, cx);
        }
    }
}

impl Screen for MatchScreen {
    fn music(&self) -> Option<Track> {
        Some(art::track(self.stage.step().background))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::setting(ui, self.stage.step().background);
        let mut area = ui.safe;
        if ui.header(area.cut_top(HEADER), self.stage.title()) {
            cx.close();
        }
        area = area.narrowed_to(Page::area(ui).w);
        let buttons = Page::footer(&mut area);
        let Match { description, opponent, level, player, .. } = &self.game;
        let (name, level) = (opponent.as_deref().unwrap_or(text!("story.computer")), level_name(*level));
        let heading = text!("story.you_play", name, level, player);
        let width = buttons.w - 2.0 * MARGIN;
        let height = STRONG.height_of(&heading, width) + 4.0 + BODY.height_of(description, width) + 3.0 * GAP;
        let panel = area.cut_bottom(height.min(area.h * 0.6)).inset(MARGIN, 0.0);
        if let Some(opponent) = opponent {
            Portrait::named(opponent).draw(ui, area.cut_bottom(area.h.min(300.0)).inset(2.0 * MARGIN, 0.0));
        }
        ui.fill(panel, 14.0, ui.theme.panel);
        self.scroll.vertical(ui, panel.inset(MARGIN, 1.5 * GAP - 0.5), label!("story.about_match"), |ui, column| {
            ui.paragraph(column, &heading, STRONG, ui.theme.caution, Align::Center);
            column.cut_top(4.0);
            ui.paragraph(column, description, BODY, ui.theme.text, Align::Center);
        });
        self.buttons(ui, cx, buttons);
    }

    fn resume(&mut self, cx: &mut Context) {
        let is_won = self.stage.mark(cx) >= Mark::Done;
        if self.is_won.replace(is_won) == Some(false) && is_won {
            return self.stage.finish(Mark::Done, cx);
        }
        let progress = cx.store.load();
        let is_ours =
            |game: &StoredGame| game.details.origin.iter().any(|origin| self.stage.answers_to(&origin.id, &progress));
        self.unfinished = games::unfinished(&mut cx.store).into_iter().find(is_ours);
        self.may_skip = self.stage.may_skip(cx);
    }
}
