//! A slow river: a soft wash of noise, and the many small bubbles that make water sound like water.

use std::f32::consts::TAU;

use nanorand::{Rng, WyRand};

use super::strike::fading;
use super::track::OVERLAP;
use super::{SAMPLE_RATE, noise, sample_count, scale_to};

pub(super) const PERIOD: f32 = 9.0;
const BUBBLES_A_SECOND: f32 = 110.0;
const PEAK: f32 = 0.2;

pub(super) fn river() -> Vec<f32> {
    let mut random = WyRand::new_seed(7);
    let mut samples = wash(sample_count(PERIOD + OVERLAP), &mut random);
    for _ in 0..((PERIOD + OVERLAP) * BUBBLES_A_SECOND) as u32 {
        let start = random.generate::<u32>() as usize % samples.len();
        add_bubble(&mut samples[start..], &mut random);
    }
    scale_to(&mut samples, PEAK);
    samples
}

/// Noise between about 200 and 1,400 Hz, which swells a little.
fn wash(length: usize, random: &mut WyRand) -> Vec<f32> {
    let (mut once, mut twice, mut rumble) = (0.0, 0.0, 0.0);
    let sample = |index| {
        once += 0.18 * (noise(random) - once);
        twice += 0.18 * (once - twice);
        rumble += 0.03 * (twice - rumble);
        let laps = TAU * index as f32 / sample_count(PERIOD) as f32;
        (twice - rumble) * (1.0 + 0.14 * (2.0 * laps).sin() + 0.1 * (5.0 * laps).sin())
    };
    (0..length).map(sample).collect()
}

/// A bubble rings at a pitch set by its size, rising as it nears the surface. Small ones die sooner, and most are faint.
pub(super) fn add_bubble(samples: &mut [f32], random: &mut WyRand) {
    let smallness = random.generate::<f32>();
    let mut pitch = 380.0 + 1900.0 * smallness * smallness;
    let decay = 9.0 / pitch;
    let rise = 0.1 * pitch / (decay * SAMPLE_RATE as f32);
    let level = 0.7 * random.generate::<f32>().powi(3) * (1.0 - 0.6 * smallness);
    let mut turns = 0.0f32;
    for (index, (sample, level)) in samples.iter_mut().zip(fading(level, decay)).enumerate() {
        *sample += level * (index as f32 / 60.0).min(1.0) * (TAU * turns).sin();
        turns = (turns + pitch / SAMPLE_RATE as f32).fract();
        pitch += rise;
    }
}
