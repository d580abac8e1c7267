//! A lesson on the table.

use crate::app::kit::context::{Context, Screen};
use crate::app::saves::achievements;
use crate::app::table::{Card, Mood, Nameplate, Present, Spec, Strips, Table, Tool, Wish};
use crate::core::Side;
use crate::core::challenges::journal::{Journal, Learning};
use crate::core::lessons::{Class, Lesson, Phase};
use crate::core::play::{Command, SeatView};
use crate::ui::board::{Mark, Tone};
use crate::ui::{Icon, Ui};

/// Between the end of one action's animation and the next action.
const BEAT: f64 = 0.35;

#[derive(Clone, Copy)]
enum Choice {
    Show,
    TakeOver(bool),
    Onward,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Help {
    None,
    Asked,
    /// The player did something else.
    Strayed,
}

pub(super) struct Classroom<G: Present> {
    lesson: &'static Lesson,
    class: Class<G>,
    view: SeatView<G>,
    table: Table<G>,
    help: Help,
    /// When the script's next command plays.
    due: Option<f64>,
}

impl<G: Present> Classroom<G> {
    pub fn new(lesson: &'static Lesson) -> Classroom<G> {
        let class = Class::new(lesson);
        let view = class.view();
        Classroom { lesson, class, table: Table::new(&view, bottom(&view)), view, help: Help::None, due: None }
    }

    fn changed(&mut self, cx: &mut Context) {
        (self.view, self.help) = (self.class.view(), Help::None);
        self.table.bottom = bottom(&self.view);
        let is_scripted = matches!(self.class.phase(), Phase::Before | Phase::After);
        self.due = is_scripted.then(|| cx.now + cx.settings().animation.seconds() + BEAT);
        if self.class.is_over() {
            cx.store.update(|journal: &mut Journal| journal.lessons.raise(self.lesson.id.clone(), Learning::Done));
            achievements::review(cx);
        }
        cx.wake_by(cx.now);
    }

    fn answer(&mut self, command: Command<G::Action>, cx: &mut Context) {
        match self.class.answer(command) {
            true => self.changed(cx),
            false => self.help = Help::Strayed,
        }
        self.table.forget_input();
    }

    fn go_on(&mut self, cx: &mut Context) {
        if self.class.is_over() {
            return cx.close();
        }
        if self.class.advance() {
            self.table = Table::new(&self.class.view(), Side::White);
        }
        self.changed(cx);
    }

    fn arrow(&self) -> Option<Mark> {
        let Command::Act(action) = *self.class.answers().first()? else { return None };
        Some(Mark::Arrow(self.view.rules.offers(self.view.position(), &[action]).first()?.0, Tone::Advice))
    }

    fn card(&self) -> Card {
        let step = self.class.step();
        let place = text!("lessons.step_of", number = self.class.number(), total = self.lesson.steps.len());
        match self.class.phase() {
            Phase::Before => Card::new(Icon("eye"), place, text!("lessons.watch")),
            Phase::Asking if self.help == Help::Strayed => {
                Card::new(Icon("hint"), text!("lessons.not_that"), &step.ask).mood(Mood::Caution)
            }
            Phase::Asking | Phase::After => Card::new(Icon("lesson"), place, &step.ask),
            Phase::Shown => Card::new(Icon("check"), text!("lessons.just_so"), &step.moral).mood(Mood::Good),
        }
    }

    fn tools(&self) -> Vec<Tool<Choice>> {
        let phase = self.class.phase();
        if phase == Phase::Asking && self.view.pie_is_on_offer() {
            return vec![
                Tool::plain(label!("game.keep_black"), Icon("check"), Choice::TakeOver(false)),
                Tool::plain(label!("game.take_white"), Icon("swap"), Choice::TakeOver(true)),
            ];
        }
        let is_last = self.class.number() == self.lesson.steps.len();
        let onward = if is_last { label!("common.done") } else { label!("common.continue") };
        vec![
            Tool::new(label!("lessons.show_me"), Icon("hint"), Choice::Show).enabled(phase == Phase::Asking),
            Tool::primary(onward, Icon("play"), Choice::Onward).enabled(phase == Phase::Shown),
        ]
    }

    fn spec(&self) -> Spec<Choice> {
        let is_asking = self.class.phase() == Phase::Asking;
        let nameplate = |side| {
            let is_player = self.view.viewer == Some(side);
            let name = if is_player { text!("game.you") } else { text!("lessons.coach") }.to_owned();
            let turn = (is_player && is_asking).then(|| text!("common.your_turn").to_owned());
            Nameplate { name, is_any_length: false, turn, clock: None, rating: None }
        };
        Spec {
            can_act: is_asking,
            strips: Strips::Seats(Side::BOTH.map(nameplate)),
            marks: (is_asking && self.help != Help::None).then(|| self.arrow()).flatten().into_iter().collect(),
            tools: self.tools(),
            ..Spec::new(&self.lesson.title, self.card())
        }
    }
}

fn bottom<G: Present>(view: &SeatView<G>) -> Side {
    view.viewer.unwrap_or(Side::White)
}

impl<G: Present> Screen for Classroom<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let spec = self.spec();
        match self.table.show(ui, cx, &self.view, spec) {
            Some(Wish::Act(action)) => self.answer(Command::Act(action), cx),
            Some(Wish::Command(Choice::TakeOver(take_over))) => self.answer(Command::AnswerPie { take_over }, cx),
            Some(Wish::Command(Choice::Show)) => self.help = Help::Asked,
            Some(Wish::Command(Choice::Onward)) => self.go_on(cx),
            Some(Wish::Leave) => cx.close(),
            None => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.due.is_some_and(|due| due <= cx.now) {
            self.class.play_on();
            self.changed(cx);
        }
        self.due.into_iter().for_each(|due| cx.wake_by(due));
    }

    fn resume(&mut self, cx: &mut Context) {
        self.changed(cx);
    }
}
