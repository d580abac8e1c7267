//! Going over a game: a graph of who was winning, each fault with the better action, and playing on.

mod graph;

use crate::app::kit::context::{Context, Screen};
use crate::app::table::{Card, Mood, Nameplate, Spec, Strips, Table, Tool, Wish};
use crate::app::variants::Playable;
use crate::core::play::{Match, SeatView};
use crate::core::search::{Judgement, Note, Review, Task};
use crate::core::{Player, Record, Side};
use crate::ui::board::{Mark, Tone};
use crate::ui::{Icon, Ui};
use graph::Graph;

#[derive(Clone, Copy)]
enum Command {
    /// The position before the action at this index.
    ShowFault(usize),
    Flip,
    PlayFrom(usize),
}

/// Opens a game that goes on from a position of the review.
type PlayOn<G> = fn(Record<G>, &mut Context);

pub(in crate::app) struct ReviewScreen<G: Playable> {
    game: Match<G>,
    view: SeatView<G>,
    /// White's, then Black's.
    names: [String; 2],
    table: Table<G>,
    /// Until the review is whole.
    task: Option<Task<Review<G::Action>>>,
    review: Review<G::Action>,
    /// The fault that is drawn on the position before it, by its action's index.
    studied: Option<usize>,
    play_on: PlayOn<G>,
}

fn annotation(judgement: Judgement) -> Option<(&'static str, Mood)> {
    match judgement {
        Judgement::Fine => None,
        Judgement::Mistake => Some(("?", Mood::Caution)),
        Judgement::Blunder => Some(("??", Mood::Bad)),
        Judgement::MissedWin(_) => Some(("?!", Mood::Caution)),
    }
}

impl<G: Playable> ReviewScreen<G> {
    pub fn new(record: Record<G>, names: [String; 2], bottom: Side, play_on: PlayOn<G>) -> ReviewScreen<G> {
        let (task, game) = (Some(G::review(&record.timeline)), Match::new(record));
        let view = game.view(None);
        let mut table = Table::new(&view, bottom);
        table.look_at(0);
        let review = Review { white_chances: Vec::new(), notes: Vec::new() };
        ReviewScreen { game, view, names, table, task, review, studied: None, play_on }
    }

    /// Each fault, with the number of actions up to it.
    fn faults(&self) -> Vec<(usize, Mood)> {
        (1..).zip(&self.review.notes).filter_map(|(count, note)| Some((count, annotation(note.judgement)?.1))).collect()
    }

    /// The fault being studied, or else one that led to the position shown, with its action's index.
    fn fault_at(&self, shown: usize) -> Option<(usize, &Note<G::Action>)> {
        let index = self.studied.or(shown.checked_sub(1))?;
        Some((index, self.review.notes.get(index).filter(|note| note.judgement != Judgement::Fine)?))
    }

    fn about_fault(&self, index: usize, note: &Note<G::Action>) -> Card {
        let side = self.view.plies[index].side;
        let title = match note.judgement {
            Judgement::MissedWin(1) => text!("review.could_have_won", side),
            Judgement::MissedWin(moves) => text!("review.missed_forced_win_in", side, moves),
            Judgement::Blunder => text!("review.blunder_by", side),
            _ => text!("review.mistake_by", side),
        };
        let allowed = match note.allows_win_in {
            Some(1) => text!("review.now_can_win", side = !side),
            Some(moves) => text!("review.now_can_force_win", side = !side, moves),
            None => String::new(),
        };
        let better = note.better.map(|action| {
            text!("review.better", action = self.view.rules.phrase(self.view.position_after(index), action))
        });
        let mood = annotation(note.judgement).map_or(Mood::Plain, |(_, mood)| mood);
        Card::new(Icon("warning"), title, allowed + &better.unwrap_or_default()).mood(mood)
    }

    fn summary(&self) -> Card {
        let plies = &self.view.plies;
        if self.task.is_some() {
            return Card::new(
                Icon("chart"),
                text!("review.reviewing_game"),
                text!("review.of_moves_so_far", done = self.review.notes.len(), total = plies.len()),
            );
        }
        let [white, black] =
            Side::BOTH.map(|side| self.faults().iter().filter(|(count, _)| plies[count - 1].side == side).count());
        match white + black {
            0 => Card::new(Icon("check"), text!("review.no_mistakes_found"), text!("review.step_through_game"))
                .mood(Mood::Good),
            _ => Card::new(
                Icon("chart"),
                text!("review.mistakes_black", white, black),
                text!("review.tap_mistakes_to_see"),
            ),
        }
    }

    fn card(&self, shown: usize) -> Card {
        let view = &self.view;
        if let Some((index, note)) = self.fault_at(shown) {
            return self.about_fault(index, note);
        }
        let Some(&chance) = self.review.white_chances.get(shown).filter(|_| shown > 0) else { return self.summary() };
        if let Some(outcome) = view.outcome.filter(|_| shown == view.plies.len()) {
            let title =
                outcome.winner.map_or(text!("common.draw").to_owned(), |winner| text!("common.winner_wins", winner));
            return Card::new(Icon("flag"), title, G::explain(view, outcome));
        }
        let leader = if chance > 0.5 { Side::White } else { Side::Black };
        let title = match (chance - 0.5).abs() {
            ..0.1 => text!("review.game_is_even").to_owned(),
            ..0.35 => text!("review.is_better", leader),
            _ => text!("review.is_winning", leader),
        };
        Card::new(Icon("chart"), title, format!("{}.", G::entry(view, shown - 1).spoken))
    }

    /// What was played, and what was better.
    fn arrows(&self, index: usize) -> Vec<Mark> {
        let actions = [(self.view.plies[index].action, Tone::Danger), (self.review.notes[index].better, Tone::Advice)];
        let arrow = |(action, tone): (Option<G::Action>, Tone)| {
            let &(offer, _) = self.view.rules.offers(self.view.position_after(index), &[action?]).first()?;
            Some(Mark::Arrow(offer, tone))
        };
        actions.into_iter().filter_map(arrow).collect()
    }

    /// A person's fault can be tried again. The computer would only repeat its own, so play goes on after it.
    fn onward(&self, shown: usize) -> Tool<Command> {
        let is_a_persons =
            |index| self.game.record().player(self.game.side_of(self.game.author_of(index))) == Player::Human;
        let count = match self.fault_at(shown) {
            Some((index, _)) if is_a_persons(index) => {
                return Tool::primary(label!("review.try_again"), Icon("retry"), Command::PlayFrom(index));
            }
            Some((index, _)) => index + 1,
            None => shown,
        };
        let is_decided = self.view.outcome.is_some_and(|outcome| !outcome.reason.is_off_the_board());
        Tool::primary(label!("review.play_on"), Icon("play"), Command::PlayFrom(count))
            .enabled(!is_decided || count < self.view.plies.len())
    }

    fn spec(&self, shown: usize, is_short: bool) -> Spec<Command> {
        let faults = self.faults();
        let passed = self.studied.map_or(shown, |index| index + 2);
        let next_fault =
            faults.iter().find(|&&(count, _)| count >= passed).or(faults.first()).map(|&(count, _)| count - 1);
        let has_purses = self.view.rules.standing(self.view.position(), Side::White).purse.is_some();
        let nameplate = |name: &String| Nameplate { name: name.clone(), rating: None, turn: None, clock: None };
        let onward = self.onward(shown);
        Spec {
            marks: self.studied.map(|index| self.arrows(index)).unwrap_or_default(),
            strips: if is_short && !has_purses {
                Strips::None
            } else {
                Strips::Seats(self.names.each_ref().map(nameplate))
            },
            tools: vec![
                Tool::new(label!("review.mistakes"), Icon("warning"), Command::ShowFault(next_fault.unwrap_or(0)))
                    .enabled(next_fault.is_some()),
                Tool::new(label!("common.flip"), Icon("flip"), Command::Flip),
                onward,
            ],
            move_list: true,
            annotations: self.review.notes.iter().map(|note| annotation(note.judgement)).collect(),
            tray_height: if is_short { 52.0 } else { 92.0 },
            ..Spec::new(text!("common.review"), self.card(shown))
        }
    }
}

impl<G: Playable> Screen for ReviewScreen<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let shown = self.table.shown(&self.view);
        self.studied.take_if(|index| *index != shown);
        let spec = self.spec(shown, ui.safe.h < 680.0);
        match self.table.show(ui, cx, &self.view, spec) {
            Some(Wish::Leave) => cx.close(),
            Some(Wish::Command(Command::ShowFault(index))) => {
                self.table.look_at(index);
                self.studied = Some(index);
            }
            Some(Wish::Command(Command::Flip)) => self.table.bottom = !self.table.bottom,
            Some(Wish::Command(Command::PlayFrom(count))) => {
                let mut record = self.game.branch(count).record().clone();
                record.tags.clear();
                (self.play_on)(record, cx);
            }
            Some(Wish::Act(_)) | None => {}
        }
        let length = self.view.plies.len();
        let graph = Graph { white_chances: &self.review.white_chances, length, faults: self.faults(), shown };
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
    }
}
