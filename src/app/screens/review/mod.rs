//! Going over a game: a graph of who was winning, each fault with the better action, and playing on.

mod graph;

use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games::Details;
use crate::app::screens::game::Contest;
use crate::app::table::{Card, Mood, Play, Spec, Tool, Wish};
use crate::app::variants::Playable;
use crate::core::search::Task;
use crate::core::search::{Judgement, Note, Review};
use crate::core::{Reason, Record, Side, Timeline};
use crate::ui::board::{Mark, Tone};
use crate::ui::{Icon, Ui};
use graph::Graph;

#[derive(Clone, Copy)]
enum Command {
    ShowFault(usize),
    Flip,
    PlayFrom(usize),
}

pub(in crate::app) struct ReviewScreen<G: Playable> {
    record: Record<G>,
    play: Play<G>,
    /// Until the review is whole.
    task: Option<Task<Review<G::Action>>>,
    review: Review<G::Action>,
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
    pub fn new(record: Record<G>, bottom: Side) -> ReviewScreen<G> {
        let mut play = Play::new(&record.timeline, bottom);
        play.look_at(0);
        let review = Review { white_chances: Vec::new(), notes: Vec::new() };
        ReviewScreen { task: Some(G::review(&record.timeline)), record, play, review }
    }

    /// Each fault, with the number of actions up to it.
    fn faults(&self) -> Vec<(usize, Mood)> {
        (1..).zip(&self.review.notes).filter_map(|(count, note)| Some((count, annotation(note.judgement)?.1))).collect()
    }

    /// The note on the action that led to the position shown, if that was a fault.
    fn fault_before(&self, shown: usize) -> Option<&Note<G::Action>> {
        self.review.notes.get(shown.checked_sub(1)?).filter(|note| note.judgement != Judgement::Fine)
    }

    fn about_fault(&self, shown: usize, note: &Note<G::Action>) -> Card {
        let timeline = &self.record.timeline;
        let side = timeline.plies()[shown - 1].side;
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
            text!("review.better", action = timeline.rules().phrase(timeline.position_after(shown - 1), action))
        });
        let mood = annotation(note.judgement).map_or(Mood::Plain, |(_, mood)| mood);
        Card::new(Icon("warning"), title, allowed + &better.unwrap_or_default()).mood(mood)
    }

    fn summary(&self) -> Card {
        let plies = self.record.timeline.plies();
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
        let timeline = &self.record.timeline;
        if let Some(note) = self.fault_before(shown) {
            return self.about_fault(shown, note);
        }
        let Some(&chance) = self.review.white_chances.get(shown).filter(|_| shown > 0) else { return self.summary() };
        if let Some(outcome) = timeline.outcome().filter(|_| shown == timeline.plies().len()) {
            let title =
                outcome.winner.map_or(text!("common.draw").to_owned(), |winner| text!("common.winner_wins", winner));
            return Card::new(Icon("flag"), title, timeline.rules().explain(timeline, outcome));
        }
        let leader = if chance > 0.5 { Side::White } else { Side::Black };
        let title = match (chance - 0.5).abs() {
            ..0.1 => text!("review.game_is_even").to_owned(),
            ..0.35 => text!("review.is_better", leader),
            _ => text!("review.is_winning", leader),
        };
        Card::new(Icon("chart"), title, format!("{}.", timeline.rules().entry(&timeline.plies()[shown - 1]).spoken))
    }

    fn spec(&self, shown: usize, is_short: bool) -> Spec<Command> {
        let timeline = &self.record.timeline;
        let faults = self.faults();
        let next_fault = faults.iter().find(|&&(count, _)| count > shown).or(faults.first()).map(|&(count, _)| count);
        let fault = self.fault_before(shown);
        let by_the_board = |reason| !matches!(reason, Reason::Resigned | Reason::TimedOut | Reason::DrawAgreed);
        let is_decided =
            shown == timeline.plies().len() && timeline.outcome().is_some_and(|outcome| by_the_board(outcome.reason));
        let onward = match fault {
            Some(_) => Tool::primary(label!("review.try_again"), Icon("retry"), Command::PlayFrom(shown - 1)),
            None => Tool::primary(label!("review.play_on"), Icon("play"), Command::PlayFrom(shown))
                .caption(text!("review.play_on_caption"))
                .enabled(!is_decided),
        };
        let better = fault.and_then(|note| note.better).and_then(|better| {
            timeline
                .rules()
                .offers(timeline.position_after(shown - 1))
                .into_iter()
                .find(|&(_, action)| action == better)
        });
        Spec {
            marks: better.map(|(offer, _)| Mark::Arrow(offer, Tone::Advice)).into_iter().collect(),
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

    /// The game as it stood after `count` actions, without a resignation that came later.
    fn cut_at(&self, count: usize) -> Record<G> {
        let whole = &self.record.timeline;
        let mut record = self.record.clone();
        record.rewind_to(count);
        record.timeline = Timeline::from_position(whole.rules().clone(), whole.position_after(0).clone());
        for ply in &whole.plies()[..count] {
            record.timeline.play(ply.action).expect("the action was played once already");
        }
        record
    }
}

impl<G: Playable> Screen for ReviewScreen<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let shown = self.play.shown(&self.record.timeline);
        let spec = self.spec(shown, ui.safe.h < 680.0);
        match self.play.show(ui, cx, &self.record.timeline, spec) {
            Some(Wish::Leave) => cx.close(),
            Some(Wish::Command(Command::ShowFault(count))) => self.play.look_at(count),
            Some(Wish::Command(Command::Flip)) => self.play.bottom = !self.play.bottom,
            Some(Wish::Command(Command::PlayFrom(count))) => {
                let game = Contest::new(self.cut_at(count), Details::default(), cx);
                cx.open(game);
            }
            Some(Wish::Act(_)) | None => {}
        }
        let length = self.record.timeline.plies().len();
        let graph = Graph { white_chances: &self.review.white_chances, length, faults: self.faults(), shown };
        let area = { self.play.tray }.cut_top(self.play.tray.h - 6.0);
        if let Some(count) = graph.show(ui, area) {
            self.play.look_at(count);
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
