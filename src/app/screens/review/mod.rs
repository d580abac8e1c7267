//! Going over a game: a graph of who was winning, each fault with its reason, trying again, and playing on.

mod cards;
mod drill;
mod graph;
mod replay;

use crate::app::kit::context::{Context, Screen};
use crate::app::table::{Mood, Nameplate, Spec, Strips, Table, Tool, Wish};
use crate::app::variants::Playable;
use crate::core::play::{Match, SeatView, Secrecy};
use crate::core::search::{Fault, Find, Review, Task, review};
use crate::core::{Player, Record, Side};
use crate::ui::board::{Mark, Tone};
use crate::ui::{Icon, Ui};
pub(super) use drill::practice_entry;
use graph::Graph;
use replay::ReplayScreen;

#[derive(Clone, Copy)]
enum Command {
    /// Each of these has the number of actions before the one that it is about.
    Study(usize),
    ShowWhy(usize),
    TryAgain(usize),
    PlayFrom(usize),
    Flip,
}

/// Opens a game that goes on from a position of the review.
type PlayOn<G> = fn(Record<G>, &mut Context);

pub(in crate::app) struct ReviewScreen<G: Playable> {
    game: Match<G>,
    view: SeatView<G>,
    /// White's, then Black's.
    names: [String; 2],
    /// The side of the one person whose game it was.
    reader: Option<Side>,
    table: Table<G>,
    /// Until the review is whole.
    task: Option<Task<Review<G::Action>>>,
    review: Review<G::Action>,
    /// The action that is drawn on the position before it, by its index.
    studied: Option<usize>,
    /// The player has stepped through the game, so the board is theirs to move.
    has_moved: bool,
    /// The latest sentence, by its action's index. Working one out replays the game.
    sentence: Option<(usize, String)>,
    play_on: PlayOn<G>,
}

impl<G: Playable> ReviewScreen<G> {
    pub fn new(
        record: Record<G>,
        names: [String; 2],
        reader: Option<Side>,
        bottom: Side,
        play_on: PlayOn<G>,
    ) -> ReviewScreen<G> {
        let (task, game) = (Some(review(&record.timeline)), Match::new(record));
        let view = game.view(None);
        let mut table = Table::new(&view, bottom);
        table.look_at(0);
        let (review, has_moved) = (Review::default(), false);
        ReviewScreen {
            game,
            view,
            names,
            reader,
            table,
            task,
            review,
            studied: None,
            has_moved,
            sentence: None,
            play_on,
        }
    }

    fn fault(&self, index: usize) -> Option<&Fault<G::Action>> {
        self.review.faults.get(index)?.as_ref()
    }

    /// The reader's best find, or else each side's, once they are settled.
    fn finds(&self) -> impl Iterator<Item = Find> {
        let sides = Side::BOTH.into_iter().filter(|&side| self.task.is_none() && self.reader != Some(!side));
        sides.filter_map(|side| self.review.finds[side.index()])
    }

    /// The loser's costliest fault, or in a game that nobody lost the reader's.
    fn turning_point(&self) -> Option<usize> {
        let loser = self.view.outcome.and_then(|outcome| outcome.winner).map(|winner| !winner);
        self.review.turning_point(loser.or(self.reader)).filter(|_| self.task.is_none()).map(|fault| fault.ply)
    }

    /// Each fault and find in order, with the number of actions up to it.
    fn highlights(&self) -> Vec<(usize, Mood)> {
        (0..self.review.faults.len()).filter_map(|index| Some((index + 1, self.annotation(index)?.1))).collect()
    }

    /// The action being studied, or else the one that led to the position shown.
    fn subject_at(&self, shown: usize) -> Option<usize> {
        self.studied.or(shown.checked_sub(1))
    }

    fn study(&mut self, index: usize) {
        self.table.look_at(index);
        self.studied = Some(index);
    }

    /// What was played, and what was better.
    fn arrows(&self, index: usize) -> Vec<Mark> {
        let (played, better) = (self.view.plies[index].action, self.fault(index).map(|fault| fault.better));
        let actions = [(played, if better.is_some() { Tone::Danger } else { Tone::Advice }), (better, Tone::Advice)];
        actions.into_iter().filter_map(|(action, tone)| arrow(&self.view, index, action?, tone)).collect()
    }

    fn is_own(&self, index: usize) -> bool {
        let side = self.game.side_of(self.game.author_of(index));
        self.game.record().player(side) == Player::Human && self.reader != Some(!side)
    }

    /// A player's own fault can be tried again. The computer would only repeat its own, so play goes on after it.
    fn onward(&self, shown: usize) -> Tool<Command> {
        let count = match self.subject_at(shown).filter(|&index| self.fault(index).is_some()) {
            Some(index) if self.is_own(index) => {
                // What was best with the fog lifted makes no fair puzzle.
                let is_fogged = self.view.rules.secrecy() == Secrecy::Pieces;
                let command = if is_fogged { Command::PlayFrom(index) } else { Command::TryAgain(index) };
                return Tool::primary(label!("review.try_again"), Icon("retry"), command);
            }
            Some(index) => index + 1,
            None => shown,
        };
        let is_decided = self.view.outcome.is_some_and(|outcome| !outcome.reason.is_off_the_board());
        Tool::primary(label!("review.play_on"), Icon("play"), Command::PlayFrom(count))
            .caption(text!("review.play_on_caption"))
            .enabled(!is_decided || count < self.view.plies.len())
    }

    fn spec(&self, shown: usize, is_short: bool) -> Spec<Command> {
        let (highlights, passed) = (self.highlights(), self.studied.map_or(shown, |index| index + 2));
        let next = highlights.iter().find(|&&(count, _)| count >= passed).or(highlights.first());
        let study = Command::Study(next.map_or(0, |&(count, _)| count - 1));
        let middle = match self.subject_at(shown).filter(|&index| self.fault(index).is_some()) {
            Some(index) => {
                Tool::new(label!("review.show_why"), Icon("eye"), Command::ShowWhy(index)).caption(text!("review.why"))
            }
            None => Tool::new(label!("common.flip"), Icon("flip"), Command::Flip),
        };
        let has_strips = !is_short || has_purses(&self.view);
        Spec {
            marks: self.studied.map(|index| self.arrows(index)).unwrap_or_default(),
            strips: if has_strips { seats(&self.names) } else { Strips::None },
            tools: vec![
                Tool::new(label!("review.mistakes"), Icon("warning"), study).enabled(next.is_some()),
                middle,
                self.onward(shown),
            ],
            is_wordy: true,
            move_list: true,
            annotations: (0..self.review.faults.len()).map(|index| self.annotation(index)).collect(),
            tray_height: if is_short { 52.0 } else { 92.0 },
            ..Spec::new(self.title(), self.card(shown))
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Study(index) => self.study(index),
            Command::ShowWhy(index) => {
                let Some(fault) = self.fault(index) else { return };
                let (card, sequel) = (self.card_of_fault(fault), fault.played_out(self.game.timeline()));
                cx.open(ReplayScreen::new(sequel, index, card, self.names.clone(), self.table.bottom, cx));
            }
            Command::TryAgain(index) => {
                let side = self.view.plies[index].side;
                let own = self.review.all_faults().filter(|fault| fault.side == side && self.is_own(fault.ply));
                let (earlier, later): (Vec<_>, Vec<_>) = own.partition(|fault| fault.ply < index);
                drill::keep_and_open(self.game.timeline(), later.into_iter().chain(earlier), cx);
            }
            Command::PlayFrom(count) => {
                let mut record = self.game.branch(count).record().clone();
                record.tags.clear();
                (self.play_on)(record, cx);
            }
            Command::Flip => self.table.bottom = !self.table.bottom,
        }
    }
}

fn arrow<G: Playable>(view: &SeatView<G>, count: usize, action: G::Action, tone: Tone) -> Option<Mark> {
    Some(Mark::Arrow(view.rules.offers(view.position_after(count), &[action]).first()?.0, tone))
}

fn has_purses<G: Playable>(view: &SeatView<G>) -> bool {
    view.rules.standing(view.position(), Side::White).purse.is_some()
}

fn seats(names: &[String; 2]) -> Strips {
    Strips::Seats(names.clone().map(|name| Nameplate {
        name,
        is_any_length: true,
        rating: None,
        turn: None,
        clock: None,
    }))
}

impl<G: Playable> Screen for ReviewScreen<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let shown = self.table.shown(&self.view);
        self.has_moved |= shown > 0 || self.studied.is_some();
        self.studied.take_if(|index| *index != shown);
        self.prepare_sentence(shown);
        let spec = self.spec(shown, ui.safe.h < 680.0);
        match self.table.show(ui, cx, &self.view, spec) {
            Some(Wish::Leave) => cx.close(),
            Some(Wish::Command(command)) => self.obey(command, cx),
            Some(Wish::Act(_)) | None => {}
        }
        let length = self.view.plies.len();
        let graph = Graph { white_chances: &self.review.white_chances, length, faults: self.highlights(), shown };
        let area = { self.table.tray }.cut_top(self.table.tray.h - 6.0);
        if let Some(count) = graph.show(ui, area) {
            self.table.look_at(count);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(task) = &mut self.task else { return };
        let whole = cx.search(|nodes| task.step(nodes));
        let is_whole = whole.is_some();
        if let Some(review) = whole.or_else(|| task.latest()) {
            self.review = review;
        }
        self.task.take_if(|_| is_whole);
        if let Some(index) = self.turning_point().filter(|_| !self.has_moved) {
            self.study(index);
        }
    }
}
