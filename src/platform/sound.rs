//! Synthesises the game's sounds. Each is a few strikes on wood, stone or a drum.

mod music;
mod strike;
pub(super) mod track;
mod water;
mod weather;

use nanorand::{Rng, WyRand};

use crate::app::host::Sound;
use strike::{BAR, DRUM, STONE, Strike, WOOD};

/// Each sound, and how many takes it has. Those of ordinary actions are heard too often to be always the same.
const ALL: [(Sound, u8); 10] = [
    (Sound::Move, 5),
    (Sound::Capture, 3),
    (Sound::Swap, 3),
    (Sound::Coin, 2),
    (Sound::Check, 1),
    (Sound::Reveal, 1),
    (Sound::LowTime, 1),
    (Sound::Win, 1),
    (Sound::Loss, 1),
    (Sound::Draw, 1),
];

/// What each take multiplies its pitches by: within about a semitone.
const DETUNINGS: [f32; 5] = [1.0, 0.95, 1.05, 0.975, 1.025];
/// quad-snd resamples any other rate crudely.
const SAMPLE_RATE: u32 = 44_100;

/// One rendering of a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Take {
    pub sound: Sound,
    pub number: u8,
}

pub(super) fn takes() -> impl Iterator<Item = Take> {
    ALL.into_iter().flat_map(|(sound, count)| (0..count).map(move |number| Take { sound, number }))
}

/// Picks takes at random, but never the one that a sound had last.
pub(super) struct Variety {
    latest: [u8; ALL.len()],
    random: WyRand,
}

impl Default for Variety {
    fn default() -> Variety {
        Variety { latest: [0; ALL.len()], random: WyRand::new_seed(1) }
    }
}

impl Variety {
    pub fn next(&mut self, sound: Sound) -> Take {
        let index = ALL.iter().position(|&(known, _)| known == sound).expect("every sound is listed");
        let count = ALL[index].1;
        let skip = self.random.generate::<u8>() % (count - 1).max(1);
        self.latest[index] = (self.latest[index] + 1 + skip) % count;
        Take { sound, number: self.latest[index] }
    }
}

/// A sound's strikes, and the peak that their sum is scaled to.
fn score(sound: Sound) -> (Vec<Strike>, f32) {
    let [wood, stone, bar, drum] =
        [&WOOD, &STONE, &BAR, &DRUM].map(|timbre| move |start, pitch, level| Strike { timbre, start, pitch, level });
    let [g3, c4, e4, g4, c5, e5, g5, c6] = [196.0, 261.6, 329.6, 392.0, 523.3, 659.3, 784.0, 1046.5];
    match sound {
        Sound::Move => (vec![wood(0.0, 480.0, 1.0)], 0.6),
        Sound::Capture => (vec![stone(0.0, 1900.0, 0.9), wood(0.035, 390.0, 1.0), stone(0.09, 2300.0, 0.25)], 0.8),
        Sound::Swap => (vec![wood(0.0, 460.0, 0.85), wood(0.095, 615.0, 1.0)], 0.55),
        Sound::Coin => (vec![wood(0.0, 480.0, 1.0), bar(0.05, 2.0 * g5, 0.3), bar(0.11, 2.0 * c6, 0.35)], 0.55),
        Sound::Check => (vec![stone(0.0, 1500.0, 1.0), bar(0.06, g5, 0.6), bar(0.16, g5, 0.5)], 0.6),
        Sound::Reveal => {
            (vec![wood(0.0, 300.0, 1.0), bar(0.08, g5, 0.5), bar(0.15, c6, 0.55), bar(0.22, 2.0 * e5, 0.6)], 0.6)
        }
        Sound::LowTime => ([0.0, 0.14, 0.28].map(|start| bar(start, 2.0 * e5, 0.8)).into(), 0.6),
        Sound::Win => {
            let roll = [drum(0.0, g3, 0.6), drum(0.1, g3, 0.5), drum(0.2, c4, 0.7), drum(0.3, e4, 0.75)];
            let arrival = [drum(0.46, g4, 0.9), drum(0.46, g3, 0.6), bar(0.47, c5, 0.4), bar(0.47, c6, 0.4)];
            (roll.into_iter().chain(arrival).collect(), 0.7)
        }
        Sound::Loss => (vec![drum(0.0, c4, 0.8), drum(0.24, 207.7, 0.75), drum(0.56, 155.6, 0.9)], 0.6),
        Sound::Draw => (vec![drum(0.0, 220.0, 0.8), drum(0.26, 220.0, 0.8), wood(0.26, 440.0, 0.3)], 0.55),
    }
}

impl Take {
    pub fn samples(self) -> Vec<f32> {
        let (strikes, peak) = score(self.sound);
        let mut random = WyRand::new_seed(self.number.into());
        let mut mix: Vec<f32> = Vec::new();
        for mut strike in strikes {
            strike.pitch *= DETUNINGS[usize::from(self.number)];
            let start = sample_count(strike.start / DETUNINGS[usize::from(self.number)]);
            let voice = strike.samples(&mut random);
            mix.resize(mix.len().max(start + voice.len()), 0.0);
            mix[start..].iter_mut().zip(voice).for_each(|(sum, sample)| *sum += sample);
        }
        scale_to(&mut mix, peak * (1.0 - 0.04 * f32::from(self.number)));
        mix
    }
}

/// A 16-bit mono WAV file. Android's Water.java counts on its header of 44 bytes.
pub(super) fn wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<[u8; 2]> =
        samples.iter().map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()).collect();
    let (uncompressed, channels, bytes_per_sample) = (1u16, 1u16, 2u16);
    let format = [
        &uncompressed.to_le_bytes()[..],
        &channels.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * u32::from(bytes_per_sample)).to_le_bytes(),
        &bytes_per_sample.to_le_bytes(),
        &(8 * bytes_per_sample).to_le_bytes(),
    ];
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format.concat()), chunk(b"data", data.as_flattened())].concat())
}

fn loudest(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest))
}

fn scale_to(samples: &mut [f32], peak: f32) {
    let gain = peak / loudest(samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
}

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

/// From -1 to 1.
fn noise(random: &mut WyRand) -> f32 {
    2.0 * random.generate::<f32>() - 1.0
}

#[cfg(test)]
mod tests;
