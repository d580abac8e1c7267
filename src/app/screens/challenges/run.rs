//! A puzzle run on the board. Its clock starts with the first action, and stops while the game is out of sight.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::app::host::Sound;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::achievements;
use crate::app::screens::story;
use crate::app::table::{Banner, Card, ClockFace, Mood, Spec, Strips, Table, Tool, Wish};
use crate::core::challenges::journal::Journal;
use crate::core::challenges::puzzle_run::{COST_OF_A_MISS, PuzzleRun};
use crate::core::play::SeatView;
use crate::core::story::attempt::Attempt;
use crate::core::story::pool::Entry;
use crate::core::story::puzzle::Ending;
use crate::core::wachesaw::Rules;
use crate::ui::{Icon, Ui};

/// In seconds: before a reply, after a solution, and after a miss, whose refutation should be seen.
const REPLY_PAUSE: f64 = 0.3;
const SOLVED_PAUSE: f64 = 0.4;
const MISSED_PAUSE: f64 = 1.0;

#[derive(Clone, Copy)]
enum Command {
    Skip,
    Stop,
}

pub(super) struct RunScreen {
    /// The page beneath shows how it went.
    run: Rc<RefCell<PuzzleRun>>,
    entry: &'static Entry,
    attempt: Attempt,
    table: Table<Rules>,
    has_begun: bool,
    /// Up to when the run's time has been charged, while its clock runs.
    timed_until: Option<f64>,
    /// When the reply, or the next puzzle, comes.
    due: Option<f64>,
    is_warned: bool,
}

fn view_of(attempt: &Attempt) -> SeatView<Rules> {
    SeatView::of(attempt.timeline(), Some(attempt.puzzle().player()))
}

fn deal(run: &RefCell<PuzzleRun>, cx: &Context) -> (&'static Entry, Attempt, Table<Rules>) {
    let coming_dailies: Vec<&Entry> = (0..7).map(|days| story::today(cx).plus(days).puzzle()).collect();
    let entry = run.borrow_mut().draw(&coming_dailies);
    let attempt = Attempt::new(Arc::new(entry.puzzle()));
    let table = Table::new(&view_of(&attempt), attempt.puzzle().player());
    (entry, attempt, table)
}

impl RunScreen {
    pub fn new(run: Rc<RefCell<PuzzleRun>>, cx: &Context) -> RunScreen {
        let (entry, attempt, table) = deal(&run, cx);
        RunScreen { run, entry, attempt, table, has_begun: false, timed_until: None, due: None, is_warned: false }
    }

    fn clock(&self) -> ClockFace {
        ClockFace { left_ms: self.run.borrow().time_left().as_millis() as u64, is_running: self.timed_until.is_some() }
    }

    fn begin(&mut self, cx: &mut Context) {
        self.has_begun = true;
        self.timed_until.get_or_insert(cx.now);
        cx.wake_by(cx.now);
    }

    fn pass_time(&mut self, cx: &Context) {
        if let Some(until) = &mut self.timed_until {
            let seconds = cx.now - std::mem::replace(until, cx.now);
            self.run.borrow_mut().pass_time(Duration::from_secs_f64(seconds.max(0.0)));
        }
    }

    /// Follows each action. A point is stored at once, so leaving loses none.
    fn take_stock(&mut self, cx: &mut Context) {
        let pause = match self.attempt.ending() {
            None if self.attempt.is_players_turn() => return self.due = None,
            None => REPLY_PAUSE,
            Some(Ending::Solved) => {
                self.run.borrow_mut().record(self.entry, true);
                let (today, score) = (story::today(cx), self.run.borrow().score());
                cx.store.update(|journal: &mut Journal| journal.runs.raise(today, score));
                cx.play_sound(Sound::Coin);
                SOLVED_PAUSE
            }
            Some(Ending::Failed(_)) => {
                self.run.borrow_mut().record(self.entry, false);
                cx.play_sound(Sound::Loss);
                MISSED_PAUSE
            }
        };
        self.due = Some(cx.now + pause);
    }

    fn next_puzzle(&mut self, cx: &Context) {
        (self.entry, self.attempt, self.table) = deal(&self.run, cx);
        self.due = None;
    }

    fn finish(&self, cx: &mut Context) {
        achievements::review(cx);
        cx.close();
    }

    fn card(&self) -> Card {
        let (side, count, seconds) = (self.attempt.puzzle().player(), self.entry.actions, COST_OF_A_MISS.as_secs());
        match self.attempt.ending() {
            Some(Ending::Solved) => Card::new(Icon("check"), text!("puzzle.solved_cheer"), "").mood(Mood::Good),
            Some(Ending::Failed(_)) => {
                Card::new(Icon("close"), text!("run.missed"), text!("run.that_cost", seconds)).mood(Mood::Bad)
            }
            None => {
                let body = if self.has_begun { text!("run.either_way") } else { text!("run.clock_starts") };
                Card::new(Icon("target"), text!("run.side_wins_in", side, count), body)
            }
        }
    }

    fn spec(&self) -> Spec<Command> {
        let (clock, is_open) = (self.clock(), self.attempt.ending().is_none());
        let icon = Icon(if clock.is_low() { "warning" } else { "stopwatch" });
        let pill = text!("run.count_solved", count = self.run.borrow().score());
        Spec {
            can_act: is_open && clock.left_ms > 0,
            strips: Strips::Banner(Banner { icon, text: clock.text(), pill }),
            tools: vec![
                Tool::new(label!("run.stop"), Icon("flag"), Command::Stop),
                Tool::new(label!("common.skip"), Icon("skip"), Command::Skip).enabled(is_open),
            ],
            ..Spec::new(text!("run.puzzle_run"), self.card())
        }
    }
}

impl Screen for RunScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.pass_time(cx);
        match self.table.show(ui, cx, &view_of(&self.attempt), self.spec()) {
            Some(Wish::Act(action)) if self.attempt.play(action) => {
                self.begin(cx);
                self.take_stock(cx);
            }
            Some(Wish::Command(Command::Skip)) => {
                self.begin(cx);
                self.run.borrow_mut().record(self.entry, false);
                self.next_puzzle(cx);
            }
            Some(Wish::Command(Command::Stop) | Wish::Leave) => self.finish(cx),
            _ => {}
        }
        if self.is_warned {
            ui.announce(text!("game.time_is_low"));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.pass_time(cx);
        if self.clock().left_ms == 0 {
            cx.play_sound(Sound::Win);
            return self.finish(cx);
        }
        if self.attempt.is_thinking() {
            cx.search(|nodes| {
                self.attempt.think(nodes);
                (!self.attempt.is_thinking()).then_some(())
            });
        }
        if self.due.is_some_and(|due| due <= cx.now) {
            if self.attempt.ending().is_some() {
                self.next_puzzle(cx);
            } else if self.attempt.play_reply() {
                self.take_stock(cx);
            }
        }
        let clock = self.clock();
        if clock.is_low() && !std::mem::replace(&mut self.is_warned, true) {
            cx.play_sound(Sound::LowTime);
        }
        let tick = clock.is_running.then(|| cx.now + clock.seconds_to_next_tick());
        tick.into_iter().chain(self.due).for_each(|time| cx.wake_by(time));
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.pass_time(cx);
        self.timed_until = None;
    }

    fn resume(&mut self, cx: &mut Context) {
        self.timed_until = (self.has_begun && !cx.is_paused).then_some(cx.now);
        cx.wake_by(cx.now);
    }
}
