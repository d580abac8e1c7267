//! The choices that an online challenge adds to a new game.

use crate::app::kit::context::Context;
use crate::app::kit::forms::{choose_side, clock_name};
use crate::app::kit::online::Place;
use crate::core::online::{NewChallenge, RulesChoice, SideChoice};
use crate::core::play::{TimeControl, Viewable};
use crate::core::{Pie, Record, Side};
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::{Align, Id, Ui};

const SLOW: [TimeControl; 3] =
    [TimeControl::Slow { days: 1 }, TimeControl::Slow { days: 3 }, TimeControl::Slow { days: 7 }];

pub(super) struct ChallengeForm {
    clock: Option<TimeControl>,
    is_rated: bool,
    is_public: bool,
}

impl Default for ChallengeForm {
    fn default() -> ChallengeForm {
        ChallengeForm { clock: Some(TimeControl::LIVE[2]), is_rated: false, is_public: false }
    }
}

impl ChallengeForm {
    fn can_be_rated<G: Viewable>(&self, rules: &G) -> bool {
        // A mix has a name too, made of its parts.
        self.clock.is_some() && rules.known_name().is_some_and(|name| !name.contains('+'))
    }

    pub fn is_rated<G: Viewable>(&self, rules: &G) -> bool {
        self.is_rated && self.can_be_rated(rules)
    }

    pub fn show<G: Viewable>(&mut self, ui: &mut Ui, column: &mut Rect, side: &mut Option<Side>, rules: &G) {
        choose_online_clock(ui, column, &mut self.clock, true);
        choose_side(ui, column, side);
        column.cut_top(2.0 * GAP);
        if self.can_be_rated(rules) {
            ui.switch(column, label!("online.rated"), text!("online.changes_ratings"), &mut self.is_rated);
        }
        ui.switch(column, label!("online.open_to_anyone"), text!("online.lists_in_lobby"), &mut self.is_public);
    }

    pub fn offer<G: Viewable>(&self, record: &Record<G>, side: Option<Side>, cx: &mut Context) {
        let rules = record.timeline.rules();
        if *record.timeline.position() != rules.seeded_start(record.seed) {
            return cx.alert(text!("game.this_game_cannot"), text!("online.only_from_the_start"));
        }
        let file = || RulesChoice::File(rules.embed().as_object().cloned().unwrap_or_default());
        cx.go_online(Place::Challenge(NewChallenge {
            rules: rules.known_name().map_or_else(file, RulesChoice::Named),
            side: side.map_or(SideChoice::Random, |side| {
                if side == Side::White { SideChoice::White } else { SideChoice::Black }
            }),
            clock: self.clock,
            rated: self.is_rated(&**rules),
            pie: record.pie == Pie::Open,
            public: self.is_public,
        }));
    }
}

pub(super) fn choose_online_clock(ui: &mut Ui, column: &mut Rect, chosen: &mut Option<TimeControl>, may_be_none: bool) {
    ui.heading(column, text!("clock.clock"));
    let named: Vec<_> = TimeControl::LIVE.into_iter().chain(SLOW).map(|clock| (clock_name(clock), clock)).collect();
    let timed = named.iter().map(|(name, clock)| (Id::new("clock").keyed(clock).saying(name), Some(*clock)));
    ui.choices(
        column,
        &timed.chain(may_be_none.then_some((label!("clock.none"), None))).collect::<Vec<_>>(),
        4,
        chosen,
    );
    let meaning = match *chosen {
        Some(TimeControl::Live { seconds, increment }) => {
            text!("clock.minutes_each", minutes = seconds / 60, increment)
        }
        Some(slow) => text!("online.for_each_turn", time = clock_name(slow)),
        None => text!("online.play_when_you_like").to_owned(),
    };
    ui.paragraph(column, &meaning, SMALL, ui.theme.muted, Align::Left);
}
