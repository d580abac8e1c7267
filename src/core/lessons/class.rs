//! A lesson as it is played. It runs on a real match, so it can show nothing that the rules would not do.

use std::sync::Arc;
use std::time::Duration;

use super::{Lesson, Scene, Step};
use crate::core::play::{Command, Match, Seat, SeatView, Viewable};
use crate::core::{Pie, Record, Side, Timeline};

const CHECKED: &str = "the lessons are checked by tests";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The step's first commands are playing themselves.
    Before,
    Asking,
    After,
    Shown,
}

pub(crate) struct Class<G: Viewable> {
    lesson: &'static Lesson,
    index: usize,
    game: Match<G>,
    seat: Seat,
    is_answered: bool,
    /// What has yet to play itself, the next last.
    script: Vec<&'static str>,
}

impl<G: Viewable> Class<G> {
    pub fn new(lesson: &'static Lesson) -> Class<G> {
        let rules = G::known_as(&lesson.rules).expect(CHECKED);
        let game = Match::new(Record::new(Timeline::new(rules)));
        let mut class = Class { lesson, index: 0, game, seat: Seat::First, is_answered: false, script: Vec::new() };
        class.begin_step();
        class
    }

    fn begin_step(&mut self) {
        if let Some(Scene { position, player, pie }) = &self.step().scene {
            let rules = Arc::clone(self.game.timeline().rules());
            let start =
                position.as_ref().map_or_else(|| rules.start(), |text| rules.read_position(text).expect(CHECKED));
            let pie = if *pie { Pie::Open } else { Pie::Off };
            self.game = Match::new(Record { pie, ..Record::new(Timeline::from_position(rules, start)) });
            self.seat = self.game.seat_of(player.unwrap_or(Side::White));
        }
        (self.is_answered, self.script) = (false, self.step().before.split_whitespace().rev().collect());
    }

    pub fn step(&self) -> &'static Step {
        &self.lesson.steps[self.index]
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn phase(&self) -> Phase {
        match (self.is_answered, self.script.is_empty()) {
            (false, false) => Phase::Before,
            (false, true) => Phase::Asking,
            (true, false) => Phase::After,
            (true, true) => Phase::Shown,
        }
    }

    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Shown && self.number() == self.lesson.steps.len()
    }

    pub fn view(&self) -> SeatView<G> {
        self.game.view(Some(self.game.side_of(self.seat)))
    }

    /// What the player may answer, with the one to show first.
    pub fn answers(&self) -> Vec<Command<G::Action>> {
        self.step().answers.split_whitespace().flat_map(|word| self.commands(word)).collect()
    }

    /// Plays the command if it is one that was asked for, and says whether it was.
    pub fn answer(&mut self, command: Command<G::Action>) -> bool {
        let (rules, position) = (self.game.timeline().rules(), self.game.timeline().position());
        let is_same = |answer: &Command<G::Action>| match (*answer, command) {
            // A swap may be made from either end.
            (Command::Act(one), Command::Act(other)) => {
                rules.try_play(position, other).is_ok_and(|(after, _)| after == rules.play(position, one))
            }
            (one, other) => one == other,
        };
        if self.phase() != Phase::Asking || !self.answers().iter().any(is_same) {
            return false;
        }
        self.obey(command);
        (self.is_answered, self.script) = (true, self.step().after.split_whitespace().rev().collect());
        true
    }

    /// Plays the next command of the script.
    pub fn play_on(&mut self) {
        if let Some(word) = self.script.pop() {
            self.obey(*self.commands(word).first().expect(CHECKED));
        }
    }

    /// Goes to the next step. Says whether that is on a new board.
    pub fn advance(&mut self) -> bool {
        self.index += 1;
        self.begin_step();
        self.step().scene.is_some()
    }

    fn obey(&mut self, command: Command<G::Action>) {
        self.game.apply(self.game.seat_to_move(), command, Duration::ZERO).expect(CHECKED);
    }

    fn commands(&self, word: &str) -> Vec<Command<G::Action>> {
        let (timeline, rules) = (self.game.timeline(), self.game.timeline().rules());
        match (word, word.strip_suffix('*')) {
            ("take" | "keep", _) => vec![Command::AnswerPie { take_over: word == "take" }],
            (_, None) => vec![Command::Act(rules.read_action(word).expect(CHECKED))],
            (_, Some(start)) => {
                let fits = |&action: &G::Action| rules.write_action(timeline.position(), action).starts_with(start);
                timeline.actions().into_iter().filter(fits).map(Command::Act).collect()
            }
        }
    }
}

// A derived impl would ask for `G: Clone`, though the rules are only shared.
#[cfg(test)]
impl<G: Viewable> Clone for Class<G> {
    fn clone(&self) -> Class<G> {
        Class { game: self.game.clone(), script: self.script.clone(), ..*self }
    }
}
