//! One of the player's own mistakes as a puzzle. Any action that the review would not fault solves it.

use super::replay::Replay;
use super::{arrow, has_purses, seats};
use crate::app::host::Sound;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::practice::Practice;
use crate::app::table::{Banner, Card, Mood, Spec, Strips, Table, Tool, Wish};
use crate::app::variants::Playable;
use crate::core::content::Content;
use crate::core::play::SeatView;
use crate::core::search::{Fault, Judgement, Point, Task, judge_latest};
use crate::core::story::daily::Day;
use crate::core::{Record, Side, Timeline, chess_gold};
use crate::strings::reasons::about_fault;
use crate::strings::side_name;
use crate::ui::board::Tone;
use crate::ui::widgets::Lead;
use crate::ui::{Icon, Ui};

/// A game full of mistakes would otherwise crowd out every other.
const MOST_FROM_A_GAME: usize = 5;

fn today(cx: &Context) -> Day {
    Day::at(cx.clock.unix_time(), cx.clock.utc_offset())
}

/// Offered on the days when some are due.
pub(in crate::app) fn practice_entry(cx: &mut Context) -> Option<MenuEntry> {
    let due = cx.store.load::<Practice>().due(today(cx));
    let detail = text!("practice.waiting", count = due.len());
    (!due.is_empty()).then(|| {
        MenuEntry::tile(Lead::Icon(Icon("retry")), label!("practice.practice"), detail, move |cx| open(&due, cx))
    })
}

pub(super) fn keep_and_open<'a, G: Playable>(
    game: &Timeline<G>,
    faults: impl Iterator<Item = &'a Fault<G::Action>>,
    cx: &mut Context,
) {
    let (rules, today, mut ids) = (game.rules(), today(cx), Vec::new());
    cx.store.update(|practice: &mut Practice| {
        for fault in faults.take(MOST_FROM_A_GAME) {
            let position = game.position_after(fault.ply);
            let id = format!("{} {}", rules.title(), rules.write_position(position));
            let text = G::as_text(&Record::new(game.cut_at(fault.ply + 1)));
            practice.add(id.clone(), text, rules.write_action(position, fault.better), today);
            ids.push(id);
        }
    });
    open(&ids, cx);
}

/// Opens the first of these drills that can be read.
fn open(ids: &[String], cx: &mut Context) {
    let practice = cx.store.load::<Practice>();
    let screen = |index: usize| -> Option<Box<dyn Screen>> {
        let (queue, drill) = (ids[index..].to_vec(), practice.get(&ids[index])?);
        Some(match Content::read(drill.game.as_bytes()).ok()?.value {
            Content::Record(record) => Box::new(DrillScreen::new(record.timeline, &drill.better, queue)?),
            Content::ChessGold(chess_gold::File::Record(record)) => {
                Box::new(DrillScreen::new(record.timeline, &drill.better, queue)?)
            }
            _ => return None,
        })
    };
    match (0..ids.len()).find_map(screen) {
        Some(screen) => cx.open_boxed(screen),
        None => cx.notify(text!("practice.cannot_be_read")),
    }
}

enum Stage<G: Playable> {
    Asking,
    Judging(Timeline<G>, Task<Option<Fault<G::Action>>>),
    Solved(Card),
    Failed(Card, Box<Replay<G>>),
}

#[derive(Clone, Copy)]
enum Command {
    Retry,
    ShowAnswer,
    Next,
}

struct DrillScreen<G: Playable> {
    /// Up to the mistake.
    game: Timeline<G>,
    mistake: G::Action,
    better: G::Action,
    /// The ids of this drill and of those to come.
    queue: Vec<String>,
    view: SeatView<G>,
    table: Table<G>,
    stage: Stage<G>,
    shows_answer: bool,
}

impl<G: Playable> DrillScreen<G> {
    fn new(mut game: Timeline<G>, better: &str, queue: Vec<String>) -> Option<DrillScreen<G>> {
        let (mistake, side) = game.undo().map(|ply| (ply.action, ply.side))?;
        let better = game.rules().read_action(better).ok()?;
        game.rules().try_play(game.position(), better).ok()?;
        let view = SeatView::in_hindsight(&game, Some(side));
        let table = Table::new(&view, side);
        Some(DrillScreen { game, mistake, better, queue, view, table, stage: Stage::Asking, shows_answer: false })
    }

    /// A swap can be written from either end.
    fn is_same(&self, one: G::Action, other: G::Action) -> bool {
        let written = |action| self.game.rules().write_action(self.game.position(), action);
        written(one) == written(other)
    }

    fn phrase(&self, action: G::Action) -> String {
        self.view.rules.phrase(self.view.position_after(self.game.plies().len()), action)
    }

    fn attempt(&mut self, action: G::Action, cx: &mut Context) {
        let mut tried = self.game.clone();
        if tried.play(action).is_err() {
            return;
        }
        self.view = SeatView::in_hindsight(&tried, self.view.viewer);
        if self.is_same(action, self.better) {
            return self.conclude(tried, None, cx);
        }
        let task = judge_latest(&tried);
        self.stage = Stage::Judging(tried, task);
        cx.wake_by(cx.now);
    }

    fn conclude(&mut self, tried: Timeline<G>, fault: Option<Fault<G::Action>>, cx: &mut Context) {
        let (count, side) = (tried.plies().len(), self.game.side_to_move());
        let action = tried.plies()[count - 1].action;
        let is_solved = fault.is_none() && !self.is_same(action, self.mistake);
        self.record(is_solved, cx);
        self.stage = if is_solved {
            cx.play_sound(Sound::Win);
            let body = match tried.outcome().and_then(|outcome| Some((outcome, outcome.winner?))) {
                Some((outcome, winner)) => text!("practice.ends_game", winner, how = G::explain(&self.view, outcome)),
                None if self.is_same(action, self.better) => text!("practice.the_best_move").to_owned(),
                None => text!("practice.good_too", action = self.phrase(self.better)),
            };
            Stage::Solved(Card::new(Icon("star"), text!("practice.solved"), body).mood(Mood::Good))
        } else {
            let (body, line) = match fault {
                // Its sentence and its line would give the answer away.
                Some(Fault { judgement: Judgement::MissedWin(_), .. }) => {
                    (text!("practice.there_is_a_win").into(), tried)
                }
                Some(Fault { point: Point::PassesUp, .. }) => (text!("practice.there_is_a_gain").into(), tried),
                Some(fault) => (about_fault(&tried, &fault, Some(side)), fault.played_out(&tried)),
                None => (text!("practice.as_in_the_game").into(), tried),
            };
            let card = Card::new(Icon("warning"), text!("practice.not_that"), body).mood(Mood::Bad);
            Stage::Failed(card, Box::new(Replay::new(line, count, cx)))
        };
    }

    /// Only the day's first try counts.
    fn record(&self, is_solved: bool, cx: &mut Context) {
        let today = today(cx);
        cx.store.update(|practice: &mut Practice| practice.record(&self.queue[0], is_solved, today));
    }

    fn spec(&self) -> Spec<Command> {
        let (side, count) = (self.game.side_to_move(), self.game.plies().len());
        let retry = Tool::primary(label!("review.try_again"), Icon("retry"), Command::Retry);
        let answer = Tool::new(label!("practice.answer"), Icon("hint"), Command::ShowAnswer);
        let skip = Tool::new(label!("common.skip"), Icon("skip"), Command::Next);
        let onward = if self.queue.len() > 1 { label!("practice.next_mistake") } else { label!("common.done") };
        let (card, tools) = match &self.stage {
            Stage::Asking if self.shows_answer => {
                (Card::new(Icon("hint"), self.phrase(self.better), text!("practice.play_it")), vec![skip])
            }
            Stage::Asking => {
                let body = text!("practice.you_played", action = self.phrase(self.mistake));
                (Card::new(Icon("target"), text!("practice.find_better", side), body), vec![answer, skip])
            }
            Stage::Judging(..) => (Card::new(Icon("chart"), text!("practice.checking"), ""), vec![skip]),
            Stage::Solved(card) => (card.clone(), vec![Tool::primary(onward, Icon("play"), Command::Next)]),
            Stage::Failed(card, _) => (card.clone(), vec![answer, skip, retry]),
        };
        let is_asking = matches!(self.stage, Stage::Asking);
        let (action, tone) = if self.shows_answer { (self.better, Tone::Advice) } else { (self.mistake, Tone::Danger) };
        let pill = text!("practice.left", count = self.queue.len());
        let banner = Strips::Banner(Banner { icon: Icon("retry"), text: self.view.rules.title(), pill });
        Spec {
            can_act: is_asking,
            marks: arrow(&self.view, count, action, tone).filter(|_| is_asking).into_iter().collect(),
            strips: if has_purses(&self.view) {
                seats(&Side::BOTH.map(|side| side_name(side).to_owned()))
            } else {
                banner
            },
            tools,
            ..Spec::new(text!("practice.practice"), card)
        }
    }

    fn ask_again(&mut self) {
        self.view = SeatView::in_hindsight(&self.game, self.view.viewer);
        self.stage = Stage::Asking;
    }
}

impl<G: Playable> Screen for DrillScreen<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let spec = self.spec();
        let view = if let Stage::Failed(_, replay) = &self.stage { &replay.view } else { &self.view };
        match self.table.show(ui, cx, view, spec) {
            Some(Wish::Act(action)) => self.attempt(action, cx),
            Some(Wish::Command(Command::Retry)) => self.ask_again(),
            Some(Wish::Command(Command::ShowAnswer)) => {
                self.record(false, cx);
                self.shows_answer = true;
                self.ask_again();
            }
            Some(Wish::Command(Command::Next)) if self.queue.len() > 1 => {
                cx.close();
                open(&self.queue[1..], cx);
            }
            Some(Wish::Leave | Wish::Command(Command::Next)) => cx.close(),
            None => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Stage::Judging(tried, task) = &mut self.stage
            && let Some(fault) = cx.search(|nodes| task.step(nodes))
        {
            let tried = tried.clone();
            self.conclude(tried, fault, cx);
        }
        if let Stage::Failed(_, replay) = &mut self.stage {
            replay.update(cx);
        }
    }
}
