//! What surrounds every screen: the fade between them, the river's flow, water and music, and announcements.

use crate::app::host::{Request, Track};
use crate::app::kit::context::Context;
use crate::ui::Ui;

const FADE_SECONDS: f64 = 0.14;
/// The water slows to rest over this long after the last input, so that an idle game draws nothing.
const FLOW_SECONDS: f64 = 5.0;

#[derive(Default)]
pub(super) struct Atmosphere {
    changed_screen_at: Option<f64>,
    stirred_at: f64,
    /// How far the water had come when it was last stirred.
    flowed: f64,
    /// What the platform was last asked to loop, and its volume in percent.
    ambience: (Track, u8),
    announced: Vec<String>,
}

impl Atmosphere {
    pub fn change_screen(&mut self, now: f64) {
        self.changed_screen_at = Some(now);
    }

    pub fn stir(&mut self, now: f64) {
        (self.flowed, self.stirred_at) = (self.distance(now), now);
    }

    fn distance(&self, now: f64) -> f64 {
        let seconds = (now - self.stirred_at).min(FLOW_SECONDS);
        self.flowed + seconds - seconds.powi(3) / (3.0 * FLOW_SECONDS * FLOW_SECONDS)
    }

    pub fn before_pass(&self, ui: &mut Ui) {
        if !ui.calm {
            // A whole number of laps is dropped, to keep an `f32` exact enough.
            ui.water = (self.distance(ui.now) % 1000.0) as f32;
            ui.water_flows = ui.now < self.stirred_at + FLOW_SECONDS;
        }
    }

    /// Finishes the pass that is painted.
    pub fn finish_frame(&mut self, ui: &mut Ui, cx: &mut Context, music: Option<Track>) {
        if let Some(since) = self.changed_screen_at.filter(|&since| !ui.calm && ui.now < since + FADE_SECONDS) {
            let left = 1.0 - ui.progress(since, FADE_SECONDS);
            ui.fill(ui.screen, 0.0, ui.theme.background.faded(left * left));
        }
        let ambience = match (music, cx.settings().music_volume(), cx.settings().ambience) {
            (Some(track), volume @ 1.., _) => (track, volume.min(100)),
            (.., water @ 1..) => (Track::Water, water.min(100)),
            _ => (self.ambience.0, 0),
        };
        if std::mem::replace(&mut self.ambience, ambience) != ambience {
            cx.request(Request::Ambience(ambience.0, f32::from(ambience.1) / 100.0));
        }
        let fresh: Vec<&str> =
            ui.live.iter().filter(|words| !self.announced.contains(words)).map(String::as_str).collect();
        if !fresh.is_empty() {
            cx.request(Request::Announce(fresh.join(" ")));
        }
        self.announced = std::mem::take(&mut ui.live);
    }
}
