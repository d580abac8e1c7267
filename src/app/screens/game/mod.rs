//! A match on the table, whatever session it is played through.

mod cards;
mod coach;
mod cover;
mod dialogs;
mod filming;
mod remarks;
mod signals;
mod tools;

use std::rc::Rc;

use super::lessons::LessonOffer;
use super::review::ReviewScreen;
use super::rules::Explained;
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games::{Details, Slot, StoredGame};
use crate::app::session::link::{Delivery, LinkSession};
use crate::app::session::online::Replay;
use crate::app::session::{DeviceSession, Opener, Prompt, Session, Step, Warning};
use crate::app::table::{Table, Wish};
use crate::core::play::{Command, Letter, SeatView};
use crate::core::{Outcome, Pie, Record, Side, chess_gold, wachesaw};
use crate::ui::Ui;
use crate::ui::board::BoardModel;
use coach::Hint;
use dialogs::Question;
use filming::{Filming, Script};
use signals::Signals;

/// What the player can ask for, besides an action on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice<A> {
    Match(Command<A>),
    Session(Step),
    Hint,
    /// After a warning.
    ThinkAgain,
    Flip,
    Review,
    Rematch,
    AskToResign,
    Options,
    Emotes,
    Copy,
    CopyPosition,
    Film,
    Rules,
    Lesson,
}

/// As much of a game as a hint or a question depends on.
type Stage = (usize, Pie, Option<Outcome>);

pub(in crate::app) struct GameScreen<G: Explained> {
    session: Box<dyn Session<G>>,
    table: Table<G>,
    is_flipped: bool,
    hint: Option<Hint>,
    /// About the action that the player has just chosen.
    warning: Option<Warning<G::Action>>,
    question: Option<Question>,
    stage: Stage,
    signals: Signals,
    lessons: LessonOffer,
}

/// Opens a new game on this device, or one from a file.
pub(in crate::app) fn play<G: Explained>(record: Record<G>, details: Details, cx: &mut Context) {
    let session = DeviceSession::new(record, details, cx);
    cx.open(GameScreen::new(Box::new(session)));
}

/// Takes up a stored game, or says why that cannot be done.
pub(in crate::app) fn reopen(game: &StoredGame, opener: Option<Rc<dyn Opener>>, cx: &mut Context) {
    match game.is_chess_gold() {
        true => reopen_as::<chess_gold::Rules>(game, opener, cx),
        false => reopen_as::<wachesaw::Rules>(game, opener, cx),
    }
}

fn reopen_as<G: Explained>(game: &StoredGame, opener: Option<Rc<dyn Opener>>, cx: &mut Context) {
    let session: Box<dyn Session<G>> = match (LinkSession::find(&game.id, cx), game.replay::<G>()) {
        (Some(by_link), _) => Box::new(by_link),
        (None, Ok(record)) if game.details.online.is_some() => Box::new(Replay::new(record, &game.details)),
        (None, Ok(record)) => Box::new(DeviceSession::in_slot(record, Slot::reopen(game, cx)).opened_by(opener)),
        (None, Err(refusal)) => return cx.alert(text!("game.this_game_cannot"), refusal.to_string()),
    };
    cx.open(GameScreen::new(session));
}

/// Opens the game that a friend's link belongs to, or says why the link is refused.
pub(in crate::app) fn receive<G: Explained>(letter: Letter<G>, cx: &mut Context) {
    match LinkSession::receive(letter, cx) {
        Ok(Delivery { session, is_news }) => {
            let mut screen = GameScreen::new(Box::new(session));
            if is_news {
                screen.table.replay_latest();
            }
            cx.open(screen);
        }
        Err(cause) => cx.alert(text!("link.cannot_be_opened"), cause),
    }
}

impl<G: Explained> GameScreen<G> {
    pub fn new(session: Box<dyn Session<G>>) -> GameScreen<G> {
        GameScreen {
            table: Table::new(session.view(), session.bottom()),
            is_flipped: false,
            hint: None,
            warning: None,
            question: None,
            stage: stage_of(session.view()),
            signals: Signals::new(session.view()),
            lessons: LessonOffer::default(),
            session,
        }
    }

    /// Shows the first position, for a game that is new to the player.
    pub fn at_the_start(mut self) -> GameScreen<G> {
        self.table.look_at(0);
        self
    }

    fn script(&self) -> Script {
        let (view, bottom) = (self.view().clone(), self.table.bottom);
        let result = |outcome: Outcome| {
            outcome.winner.map_or(text!("common.draw").to_owned(), |winner| text!("common.winner_wins", winner))
        };
        Script {
            title: self.session.title(),
            names: Side::BOTH.map(|side| self.session.name_of(side)),
            result: view.outcome.map(result),
            actions: view.plies.len(),
            board: Box::new(move |shown| BoardModel {
                last_action: view.plies[..shown].last().map(|ply| view.rules.touched(ply)).unwrap_or_default(),
                bottom,
                coordinates: true,
                ..view.rules.board(view.position_after(shown))
            }),
        }
    }

    fn view(&self) -> &SeatView<G> {
        self.session.view()
    }

    /// Drops whatever was about an earlier state of the game.
    fn follow_game(&mut self) {
        let stage = stage_of(self.view());
        let earlier = std::mem::replace(&mut self.stage, stage);
        if earlier != stage {
            (self.hint, self.warning) = (None, None);
            self.question.take_if(|_| stage.2.is_some());
        }
        // An action that is queued waits for the next one, and for nothing else.
        if earlier != stage && stage.0 <= earlier.0 {
            self.table.forget_input();
        }
        self.table.bottom = if self.is_flipped { !self.session.bottom() } else { self.session.bottom() };
    }

    fn act(&mut self, action: G::Action, cx: &mut Context) {
        self.warning = cx.settings().ask_first.then(|| self.session.warning(action)).flatten();
        match self.warning {
            Some(_) => self.session.mark_aided(cx),
            None => self.obey(Choice::Match(Command::Act(action)), cx),
        }
    }

    fn obey(&mut self, choice: Choice<G::Action>, cx: &mut Context) {
        match choice {
            Choice::Match(command) => self.session.send(command, cx),
            Choice::Session(step) => self.session.take_step(step, cx),
            Choice::ThinkAgain => self.warning = None,
            Choice::Hint => {
                self.session.mark_aided(cx);
                self.table.look_at(self.view().plies.len());
                self.hint = self.hint.take().map(Hint::next_stage).or_else(|| self.session.hint().map(Hint::Searching));
            }
            Choice::Flip => self.is_flipped ^= true,
            Choice::Review => {
                let Some(mut record) = self.view().record() else { return };
                record.rival = self.session.rival();
                let names = Side::BOTH.map(|side| self.session.name_of(side));
                let play_on = |record, cx: &mut Context| play(record, Details::default(), cx);
                cx.open(ReviewScreen::new(record, names, self.session.own_side(), self.table.bottom, play_on));
            }
            Choice::Rematch => self.session.rematch(cx).into_iter().for_each(|next| cx.replace(GameScreen::new(next))),
            Choice::AskToResign => self.question = Some(Question::resign()),
            Choice::Options => self.question = Some(Question::options()),
            Choice::Emotes => self.question = Some(Question::emotes()),
            Choice::Copy => {
                let Some(record) = self.view().record() else { return };
                cx.request(Request::Copy(G::as_text(&record)));
                cx.notify(text!("game.game_was_copied"));
            }
            Choice::CopyPosition => {
                let view = self.view();
                cx.request(Request::Copy(view.rules.write_seen(view.position_after(self.table.shown(view)))));
                cx.notify(text!("game.position_was_copied"));
            }
            Choice::Film => cx.open(Filming::new(self.script())),
            Choice::Lesson => self.lessons.take_up(cx),
            Choice::Rules => cx.open_boxed(self.view().rules.rules_page()),
        }
        self.follow_game();
    }
}

fn stage_of<G: Explained>(view: &SeatView<G>) -> Stage {
    (view.plies.len(), view.pie, view.outcome)
}

impl<G: Explained> Screen for GameScreen<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.follow_game();
        let prompt = self.session.prompt();
        if let Some(Prompt::Cover(side)) = prompt {
            self.question = None;
            if cover::show(ui, cx, &self.session.title(), side) {
                self.is_flipped = false;
                self.obey(Choice::Session(Step::Uncover), cx);
                self.table.replay_latest();
            }
            return;
        }
        let spec = self.spec(prompt, cx);
        match self.table.show(ui, cx, self.session.view(), spec) {
            Some(Wish::Act(action)) => self.act(action, cx),
            Some(Wish::Command(choice)) => self.obey(choice, cx),
            Some(Wish::Leave) => cx.close(),
            None => {}
        }
        if let Some(choice) = self.ask(ui, cx) {
            self.obey(choice, cx);
        }
        self.signals.announce(ui);
    }

    fn update(&mut self, cx: &mut Context) {
        self.session.update(cx);
        self.follow_game();
        if cx.settings().show_threats && self.is_to_move(self.session.allows()) && !self.view().is_fogged() {
            self.session.mark_aided(cx);
        }
        if let Some(hint) = &mut self.hint {
            hint.update(cx);
        }
        self.lessons.follow(self.session.view(), cx);
        self.signals.follow(self.session.view(), self.session.own_side(), cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.session.suspend(cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        self.session.resume(cx);
        self.lessons = LessonOffer::new(self.session.view(), cx);
        cx.wake_by(cx.now);
    }

    fn subject(&self) -> Option<String> {
        self.session.identity()
    }
}
