//! What is heard behind the music. Each but the thunder is a few seconds, to be repeated.

use std::f32::consts::{PI, TAU};

use nanorand::{Rng, WyRand};

use super::track::OVERLAP;
use super::water::add_bubble;
use super::{SAMPLE_RATE, noise, sample_count, scale_to};

const SECONDS: f32 = 11.0;
/// A gust changes little in this many samples.
const BLOCK: usize = 256;

/// Noise through a filter. For each moment in seconds, `shape` gives the filter's frequency and the level.
fn rushing(seconds: f32, damping: f32, shape: impl Fn(f32) -> (f32, f32)) -> Vec<f32> {
    let mut random = WyRand::new_seed(3);
    let mut samples = vec![0.0; sample_count(seconds)];
    let (mut low, mut band) = (0.0, 0.0);
    for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
        let (hertz, level) = shape((index * BLOCK) as f32 / SAMPLE_RATE as f32);
        let step = TAU * hertz / SAMPLE_RATE as f32;
        for sample in block {
            low += step * band;
            band += step * (noise(&mut random) - low - damping * band);
            *sample = level * band;
        }
    }
    samples
}

/// From 0 to 1, twice in `SECONDS` and never twice alike.
fn swell(time: f32) -> f32 {
    let laps = TAU * time / SECONDS;
    0.5 + 0.33 * (2.0 * laps).sin() + 0.17 * (5.0 * laps + 1.0).sin()
}

fn with_drops(mut samples: Vec<f32>, count: u32, peak: f32) -> Vec<f32> {
    let mut random = WyRand::new_seed(5);
    for _ in 0..count {
        let start = random.generate::<u32>() as usize % samples.len();
        add_bubble(&mut samples[start..], &mut random);
    }
    scale_to(&mut samples, peak);
    samples
}

pub(super) fn lapping() -> Vec<f32> {
    with_drops(rushing(SECONDS + OVERLAP, 1.2, |time| (450.0 + 250.0 * swell(time), 0.4 + swell(time))), 90, 0.06)
}

pub(super) fn wind() -> Vec<f32> {
    let gusts = rushing(SECONDS + OVERLAP, 0.35, |time| (280.0 + 420.0 * swell(time), 0.25 + swell(time)));
    with_drops(gusts, 0, 0.11)
}

pub(super) fn rain() -> Vec<f32> {
    with_drops(rushing(SECONDS + OVERLAP, 1.4, |time| (1700.0 + 700.0 * swell(time), 0.8 + swell(time))), 160, 0.12)
}

pub(super) fn crickets() -> Vec<f32> {
    let mut samples = with_drops(rushing(SECONDS + OVERLAP, 1.2, |_| (400.0, 1.0)), 0, 0.012);
    for (hertz, interval, level) in [(3900.0, 0.83, 0.007), (4400.0, 1.31, 0.004)] {
        let pulse = sample_count(0.035);
        let chirp = |index: usize| {
            (PI * index as f32 / pulse as f32).sin().powi(2) * (TAU * hertz * index as f32 / SAMPLE_RATE as f32).sin()
        };
        for part in samples.chunks_mut(sample_count(interval)) {
            part.iter_mut().take(3 * pulse).enumerate().for_each(|(index, sample)| *sample += level * chirp(index));
        }
    }
    samples
}

/// Two rolls, far off.
pub(super) fn add_thunder(samples: &mut [f32]) {
    let shape =
        |time: f32| (70.0 + 160.0 * (-time).exp(), time * (-1.3 * time).exp() * (1.0 + 0.4 * (9.0 * time).sin()));
    let mut roll = rushing(7.0, 0.9, shape);
    scale_to(&mut roll, 0.2);
    for (start, level) in [(13.0, 0.6), (37.0, 1.0)] {
        samples[sample_count(start)..].iter_mut().zip(&roll).for_each(|(sample, roll)| *sample += level * roll);
    }
}
