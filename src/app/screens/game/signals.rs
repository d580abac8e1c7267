//! What a game sounds besides its actions, low time and the result, and the frames that its clocks need.

use crate::app::host::Sound;
use crate::app::kit::context::Context;
use crate::app::table::{ClockFace, Present};
use crate::core::Side;
use crate::core::play::SeatView;
use crate::ui::Ui;

/// The result sounds after the last action's own sound.
const FANFARE_DELAY: f64 = 0.3;

pub(super) struct Signals {
    was_over: bool,
    /// The result's sound, and when it is due.
    fanfare: Option<(Sound, f64)>,
    /// For each side, whether it has been told that its time is low.
    is_warned: [bool; 2],
}

pub(super) fn clock_of<G: Present>(view: &SeatView<G>, side: Side) -> Option<ClockFace> {
    let left_ms = view.times.clocks_ms?[side.index()];
    Some(ClockFace { left_ms, is_running: view.times.is_running && view.turn == side })
}

impl Signals {
    pub fn new<G: Present>(view: &SeatView<G>) -> Signals {
        Signals { was_over: view.outcome.is_some(), fanfare: None, is_warned: [false; 2] }
    }

    /// Call it once in each frame.
    pub fn follow<G: Present>(&mut self, view: &SeatView<G>, own_side: Option<Side>, cx: &mut Context) {
        if std::mem::replace(&mut self.was_over, view.outcome.is_some()) != self.was_over {
            let sound = |winner: Option<Side>| match winner {
                None => Sound::Draw,
                Some(winner) if own_side == Some(!winner) => Sound::Loss,
                Some(_) => Sound::Win,
            };
            self.fanfare = view.outcome.map(|outcome| (sound(outcome.winner), cx.now + FANFARE_DELAY));
        }
        if let Some((sound, _)) = self.fanfare.take_if(|(_, due)| *due <= cx.now) {
            cx.play_sound(sound);
        }
        if let Some((_, due)) = self.fanfare {
            cx.wake_by(due);
        }
        self.follow_clock(view, cx);
    }

    fn follow_clock<G: Present>(&mut self, view: &SeatView<G>, cx: &mut Context) {
        if let Some(left_ms) = view.times.turn_ms.filter(|_| !cx.is_paused) {
            cx.wake_by(cx.now + (left_ms % 1000 + 1) as f64 / 1000.0);
        }
        let Some(clock) = clock_of(view, view.turn).filter(|clock| clock.is_running) else { return };
        cx.wake_by(cx.now + clock.seconds_to_next_tick());
        let is_low = clock.is_low() && view.viewer == Some(view.turn);
        if !std::mem::replace(&mut self.is_warned[view.turn.index()], is_low) && is_low {
            cx.play_sound(Sound::LowTime);
            cx.tick_in_hand();
        }
    }

    pub fn announce(&self, ui: &mut Ui) {
        if self.is_warned.contains(&true) && !self.was_over {
            ui.announce(text!("game.time_is_low"));
        }
    }
}
