//! Who plays whom, and with what clock, in any game.

use super::challenge_form::ChallengeForm;
use super::fairness::Fairness;
use super::game::{self, GameScreen};
use super::rules::Explained;
use crate::app::kit::context::Context;
use crate::app::kit::forms::{choose_clock, choose_level, choose_side};
use crate::app::kit::settings::Settings;
use crate::app::saves::games::Details;
use crate::app::session::link::{self, LinkSession};
use crate::core::play::{Seat, Secrecy, TimeControl};
use crate::core::record::Clock;
use crate::core::rivals::Rival;
use crate::core::search::Level;
use crate::core::{Player, Record, Side, fair};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Align, Ui};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) enum Opponent {
    #[default]
    Computer,
    /// On this device.
    Friend,
    Link,
    /// Whoever takes the challenge.
    Online,
}

pub(super) struct Seating {
    pub opponent: Opponent,
    level: Level,
    /// `None` is random.
    side: Option<Side>,
    clock: Option<TimeControl>,
    across_table: bool,
    challenge: ChallengeForm,
    /// Whom the computer plays as, in a game for the ladder.
    rival: Option<&'static Rival>,
    pub fairness: Fairness,
}

impl Seating {
    pub fn new(opponent: Opponent, settings: &Settings) -> Seating {
        let &Settings { side, clock, across_table, .. } = settings;
        Seating {
            opponent,
            level: settings.level(),
            side,
            clock,
            across_table,
            challenge: ChallengeForm::default(),
            rival: None,
            fairness: Fairness::default(),
        }
    }

    pub fn against(rival: &'static Rival, settings: &Settings) -> Seating {
        Seating { level: rival.level, rival: Some(rival), ..Seating::new(Opponent::Computer, settings) }
    }

    /// Whether the first move counts for enough that a game is evened out, unless the player says otherwise.
    pub fn is_serious(&self) -> bool {
        self.opponent == Opponent::Computer && self.level >= fair::FROM_LEVEL
    }

    /// The server evens out a rated game, so that is then no choice of the player's.
    pub fn is_rated<G: Explained>(&self, rules: &G) -> bool {
        self.opponent == Opponent::Online && self.challenge.is_rated(rules)
    }

    pub fn choose_opponent(&mut self, ui: &mut Ui, column: &mut Rect) {
        ui.heading(column, text!("common.opponent"));
        let opponents = [
            (label!("new_game.computer"), Opponent::Computer),
            (label!("common.two_players"), Opponent::Friend),
            (label!("link.by_link"), Opponent::Link),
            (label!("online.online"), Opponent::Online),
        ];
        ui.choices(column, &opponents, if column.w > 440.0 { 4 } else { 2 }, &mut self.opponent);
    }

    /// Why these rules cannot be played against this opponent, if they cannot.
    pub fn obstacle<G: Explained>(&self, rules: &G) -> Option<&'static str> {
        link::obstacle(rules).filter(|_| self.opponent == Opponent::Link)
    }

    /// The choices that go with the opponent.
    pub fn show<G: Explained>(&mut self, ui: &mut Ui, column: &mut Rect, rules: &G) {
        match (self.opponent, self.obstacle(rules)) {
            (_, Some(obstacle)) => return ui.paragraph(column, obstacle, BODY, ui.theme.caution, Align::Left),
            (Opponent::Computer, _) if self.rival.is_some() => {}
            (Opponent::Computer, _) => {
                ui.heading(column, text!("common.level"));
                choose_level(ui, column, &mut self.level);
            }
            (Opponent::Friend, _) if rules.secrecy() == Secrecy::Pieces => {
                ui.paragraph(column, text!("gold_setup.you_pass_device_between"), BODY, ui.theme.muted, Align::Left);
            }
            (Opponent::Friend, _) => {
                column.cut_top(GAP);
                let detail = text!("new_game.turns_far_sides_pieces");
                ui.switch(column, label!("common.face_across_table"), detail, &mut self.across_table);
            }
            (Opponent::Link, _) => {}
            (Opponent::Online, _) => {
                self.challenge.show(ui, column, &mut self.side, rules);
                if !self.is_rated(rules) {
                    self.fairness.show(ui, column, self.is_serious());
                }
                return;
            }
        }
        if self.opponent != Opponent::Friend {
            choose_side(ui, column, &mut self.side);
        }
        if self.opponent != Opponent::Link {
            choose_clock(ui, column, &mut self.clock);
        }
        column.cut_top(GAP);
        self.fairness.show(ui, column, self.is_serious());
    }

    /// Seats the players, remembers the choices for next time, and opens the game.
    pub fn start<G: Explained>(&self, mut record: Record<G>, cx: &mut Context) {
        cx.change_settings(|settings| {
            (settings.side, settings.clock, settings.across_table) = (self.side, self.clock, self.across_table);
        });
        self.fairness.apply(&mut record, self.is_serious());
        let plays_black = self.side.or_else(|| cx.random.pick(&Side::BOTH)) == Some(Side::Black);
        match self.opponent {
            Opponent::Online => return self.challenge.offer(&record, self.side, cx),
            Opponent::Link => {
                let session = LinkSession::start(record, if plays_black { Seat::Second } else { Seat::First }, cx);
                return cx.open(GameScreen::new(Box::new(session)));
            }
            Opponent::Computer if plays_black => record.white = Player::Computer(self.level),
            Opponent::Computer => record.black = Player::Computer(self.level),
            Opponent::Friend => {}
        }
        record.clock = self.clock.map(Clock::new);
        let across_table = self.across_table && self.opponent == Opponent::Friend;
        if let Some(rival) = self.rival {
            rival.seat(&mut record, if plays_black { Side::White } else { Side::Black });
        }
        // A map of one's own can be made to win on.
        let is_on_ladder = self.rival.is_some() && record.timeline.rules().known_name().is_some();
        game::play(record, Details { across_table, is_on_ladder, ..Details::default() }, cx);
    }
}
