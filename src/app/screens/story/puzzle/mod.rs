//! A puzzle on the play screen: from the story, the daily one, or one of the endless run.

mod view;

use std::sync::Arc;

use super::occasion::Occasion;
use super::{art, daily_share, words};
use crate::app::host::Sound;
use crate::app::host::Track;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::achievements;
use crate::app::saves::results;
use crate::app::table::{Table, Wish};
use crate::core::challenges::practice::Drill;
use crate::core::play::SeatView;
use crate::core::story::attempt::Attempt;
use crate::core::story::daily::Day;
use crate::core::story::progress::{Mark, Progress};
use crate::core::story::puzzle::{Ending, Puzzle};
use crate::core::wachesaw::{Action, Rules};
use crate::ui::Ui;
use crate::ui::input::Key;
use crate::ui::scene::Role;

/// From the end of an action's animation to the reply, or to the result's sound.
const BEAT: f64 = 0.25;
const SOONEST_REPLY: f64 = 0.4;

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Retry,
    Hint,
    Share(Day),
    /// Past a solved or a skipped puzzle.
    Onward,
}

pub(super) struct PuzzleScreen {
    occasion: Occasion,
    attempt: Attempt,
    table: Table<Rules>,
    reply_due: Option<f64>,
    fanfare: Option<(Sound, f64)>,
    may_skip: bool,
    /// What solving it earned, as a sentence.
    reward: String,
}

impl PuzzleScreen {
    pub fn new(occasion: Occasion, puzzle: Arc<Puzzle>) -> PuzzleScreen {
        let attempt = Attempt::new(puzzle);
        let table = Table::new(&view_of(&attempt), attempt.puzzle().player());
        PuzzleScreen {
            occasion,
            attempt,
            table,
            reply_due: None,
            fanfare: None,
            may_skip: false,
            reward: String::new(),
        }
    }

    pub fn endless(cx: &mut Context) -> PuzzleScreen {
        let endless = cx.store.load::<Progress>().endless;
        let entry = endless.next_puzzle();
        let occasion =
            Occasion::Endless { entry, rating_before: endless.rating(), rating_after: None, is_rated_elsewhere: false };
        PuzzleScreen::new(occasion, words::hinted_puzzle(entry))
    }

    pub fn practice(drill: Drill) -> PuzzleScreen {
        let puzzle = words::hinted_puzzle(drill.entry);
        PuzzleScreen::new(Occasion::Practice(drill), puzzle)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if self.attempt.play(action) {
            let pause = SOONEST_REPLY.max(cx.settings().animation.seconds() + BEAT);
            self.reply_due = self.attempt.ending().is_none().then_some(cx.now + pause);
            self.take_stock(cx);
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Undo => self.attempt.undo(),
            Command::Retry => self.attempt.retry(),
            Command::Hint => {
                self.attempt.ask_for_hint();
                self.occasion.hinted(cx);
            }
            Command::Share(day) => return daily_share::share(day, cx),
            Command::Onward => return self.go_onward(cx),
        }
        (self.reply_due, self.fanfare) = (None, None);
        self.table.forget_input();
        self.take_stock(cx);
    }

    fn go_onward(&self, cx: &mut Context) {
        match &self.occasion {
            // A solved puzzle already has its better mark.
            Occasion::Step(stage) => stage.finish(Mark::Skipped, cx),
            Occasion::Daily(_) | Occasion::Missed(_) => cx.close(),
            Occasion::Practice(drill) => {
                let rating = cx.store.load::<Progress>().endless.rating();
                let next = drill.next(&cx.store.load(), rating);
                cx.replace(PuzzleScreen::practice(next));
            }
            Occasion::Endless { .. } => {
                let next = PuzzleScreen::endless(cx);
                cx.replace(next);
            }
        }
    }

    /// Follows every change to the attempt, so a result is saved the moment it comes.
    fn take_stock(&mut self, cx: &mut Context) {
        let due = cx.now + cx.settings().animation.seconds();
        if self.occasion.is_aided(cx) {
            self.attempt.count_as_aided();
        }
        if !self.attempt.is_unaided() {
            self.occasion.stumbled(cx);
        }
        match self.attempt.ending() {
            Some(Ending::Solved) => {
                if let Occasion::Daily(day) = self.occasion {
                    results::solve_daily(day, self.attempt.timeline(), cx);
                }
                self.reward = self.occasion.solved(self.attempt.is_unaided(), cx);
                achievements::review(cx);
                self.fanfare = Some((Sound::Win, due));
            }
            Some(Ending::Failed(_)) => {
                self.occasion.failed(cx);
                self.fanfare = Some((Sound::Loss, due));
            }
            None => {}
        }
        self.may_skip = self.occasion.may_skip(cx);
        cx.wake_by(cx.now);
    }

    fn play_reply(&mut self, cx: &mut Context) {
        if !self.attempt.play_reply() {
            return;
        }
        self.reply_due = None;
        if self.attempt.puzzle().is_solo() {
            // A pass starts a new timeline, which the board must not take for an undo.
            self.table = Table::new(&view_of(&self.attempt), self.table.bottom);
        }
        self.take_stock(cx);
    }
}

fn view_of(attempt: &Attempt) -> SeatView<Rules> {
    SeatView::of(attempt.timeline(), Some(attempt.puzzle().player()))
}

impl Screen for PuzzleScreen {
    fn music(&self) -> Option<Track> {
        matches!(self.occasion, Occasion::Step(_)).then(|| art::track(self.occasion.background()))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::backdrop(ui, self.occasion.background());
        let spec = self.spec();
        match self.table.show(ui, cx, &view_of(&self.attempt), spec) {
            Some(Wish::Act(action)) => self.act(action, cx),
            Some(Wish::Command(command)) => self.obey(command, cx),
            Some(Wish::Leave) => cx.close(),
            None => {}
        }
        // Enter belongs to a focused button. The board has no more use for it.
        let is_spare = ui.scene.focus.as_ref().is_none_or(|focus| focus.role == Role::Square);
        if let Some(ending) = self.attempt.ending().filter(|_| is_spare && ui.key(Key::Enter)) {
            self.obey(if ending == Ending::Solved { Command::Onward } else { Command::Retry }, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.attempt.is_thinking() {
            cx.search(|nodes| {
                self.attempt.think(nodes);
                (!self.attempt.is_thinking()).then_some(())
            });
        }
        match self.reply_due {
            Some(due) if cx.now < due => cx.wake_by(due),
            Some(_) => self.play_reply(cx),
            None => {}
        }
        match self.fanfare {
            Some((_, due)) if cx.now < due => cx.wake_by(due),
            Some((sound, _)) => {
                cx.play_sound(sound);
                self.fanfare = None;
            }
            None => {}
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.may_skip = self.occasion.may_skip(cx);
        cx.wake_by(cx.now);
    }
}
