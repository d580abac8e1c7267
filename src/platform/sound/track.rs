//! What can be looped. A track is a stretch of sound whose end overlaps the start of the next.

use std::f32::consts::FRAC_PI_2;

use super::{music, sample_count, water, weather};
use crate::app::host::Track;

/// Seconds for which one stretch fades into the next.
pub(super) const OVERLAP: f32 = 1.0;

/// Seconds from the start of one stretch to the start of the next.
#[cfg(any(desktop, test))]
pub(in crate::platform) fn period(track: Track) -> f32 {
    if track == Track::Water { water::PERIOD } else { music::PERIOD }
}

/// Fades in and out so that, played every `period`, its power stays level.
pub(in crate::platform) fn stretch(track: Track) -> Vec<f32> {
    let (tune, bed): (_, fn() -> Vec<f32>) = match track {
        Track::Water => return faded(water::river()),
        Track::Calm => (&music::DOWNSTREAM, weather::lapping),
        Track::Night => (&music::EMBERS, weather::crickets),
        Track::Wind => (&music::TWO_NAMES, weather::wind),
        Track::Storm => (&music::HIGH_WATER, weather::rain),
    };
    let length = sample_count(music::PERIOD + OVERLAP);
    let bed = folded(faded(bed()));
    let mut samples = bed.repeat(length.div_ceil(bed.len()));
    samples.truncate(length);
    if track == Track::Storm {
        weather::add_thunder(&mut samples);
    }
    let mut samples = faded(samples);
    tune.add_to(&mut samples);
    samples
}

/// One `period`, whose end runs on into its start.
#[cfg(any(test, not(desktop)))]
pub(in crate::platform) fn looped(track: Track) -> Vec<f32> {
    folded(stretch(track))
}

fn faded(mut samples: Vec<f32>) -> Vec<f32> {
    let (overlap, last) = (sample_count(OVERLAP), samples.len() - 1);
    for index in 0..overlap {
        let gain = (FRAC_PI_2 * index as f32 / overlap as f32).sin();
        samples[index] *= gain;
        samples[last - index] *= gain;
    }
    samples
}

fn folded(mut samples: Vec<f32>) -> Vec<f32> {
    let tail = samples.split_off(samples.len() - sample_count(OVERLAP));
    samples.iter_mut().zip(tail).for_each(|(sample, fading_out)| *sample += fading_out);
    samples
}
