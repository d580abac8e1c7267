//! One strike: a sum of decaying partials, with a burst of noise for the moment of contact.

use std::f32::consts::TAU;

use nanorand::WyRand;

use super::{SAMPLE_RATE, noise, sample_count};

/// After this many time constants a partial is 60 dB down.
const AUDIBLE_DECAYS: f32 = 7.0;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

pub(super) struct Timbre {
    /// Each partial's frequency over the pitch, its level, and the seconds in which it falls to 1/e.
    partials: &'static [(f32, f32, f32)],
    /// Seconds to reach full level: short for a hard contact, longer for a soft mallet.
    attack: f32,
    /// How sharp the strike starts, as a share of its pitch.
    bend: f32,
    /// The contact's level, and its brightness from 0 to 1.
    contact: (f32, f32),
}

/// A piece set down on a board: close, unrelated partials that die at once.
pub(super) const WOOD: Timbre = Timbre {
    partials: &[(0.47, 0.55, 0.022), (1.0, 1.0, 0.016), (1.58, 0.7, 0.011), (2.43, 0.5, 0.008), (3.9, 0.25, 0.005)],
    attack: 0.0006,
    bend: 0.0,
    contact: (1.5, 0.4),
};

/// Two pebbles meeting: higher, harder and shorter than wood.
pub(super) const STONE: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.009), (1.37, 0.8, 0.007), (2.11, 0.55, 0.005), (2.96, 0.3, 0.003)],
    attack: 0.0002,
    bend: 0.0,
    contact: (1.2, 0.8),
};

/// A tuned wooden bar, whose overtones lie near four and ten times its pitch.
pub(super) const BAR: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.15), (3.97, 0.22, 0.045), (9.9, 0.04, 0.015)],
    attack: 0.003,
    bend: 0.0,
    contact: (0.15, 0.4),
};

/// The modes of a round skin, which the blow stretches for a moment. The upper ones carry it on a phone's speaker.
pub(super) const DRUM: Timbre = Timbre {
    partials: &[(1.0, 1.0, 0.11), (1.59, 0.6, 0.07), (2.14, 0.45, 0.05), (2.65, 0.3, 0.035), (3.5, 0.2, 0.02)],
    attack: 0.0015,
    bend: 0.22,
    contact: (2.0, 0.2),
};

pub(super) struct Strike {
    pub timbre: &'static Timbre,
    pub start: f32,
    pub pitch: f32,
    pub level: f32,
}

impl Strike {
    /// `random` varies the partials' levels, as the place of a blow does.
    pub fn samples(&self, random: &mut WyRand) -> Vec<f32> {
        const BEND_DECAY: f32 = 0.025;
        const CONTACT_DECAY: f32 = 0.0025;
        let Timbre { partials, attack, bend, contact: (contact, brightness) } = *self.timbre;
        let longest = partials.iter().fold(0.0, |longest, &(_, _, decay)| decay.max(longest));
        let mut voice = vec![0.0; sample_count(AUDIBLE_DECAYS * longest)];
        for &(ratio, level, decay) in partials {
            let levels = fading(level * (1.0 + 0.2 * noise(random)), decay);
            let mut bends = fading(bend, BEND_DECAY);
            let mut turns = 0.0f32;
            for (sample, level) in voice.iter_mut().zip(levels) {
                *sample += level * (TAU * turns).sin();
                turns = (turns + self.pitch * ratio * (1.0 + bends.next().unwrap_or(0.0)) * SAMPLE_SECONDS).fract();
            }
        }
        let mut muffled = 0.0;
        for (sample, level) in voice.iter_mut().zip(fading(contact, CONTACT_DECAY)) {
            muffled += brightness * (noise(random) - muffled);
            *sample += level * muffled;
        }
        for (index, sample) in voice.iter_mut().enumerate() {
            *sample *= self.level * (index as f32 * SAMPLE_SECONDS / attack).min(1.0);
        }
        voice
    }
}

/// A level at each sample, falling to 1/e in `decay` seconds, for as long as it can be heard.
pub(super) fn fading(level: f32, decay: f32) -> impl Iterator<Item = f32> {
    let kept = (-SAMPLE_SECONDS / decay).exp();
    std::iter::successors(Some(level), move |level| Some(level * kept)).take(sample_count(AUDIBLE_DECAYS * decay))
}
