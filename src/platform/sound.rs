//! Synthesises the game's sounds. Each is a few strikes on wood, and a strike is a sum of decaying
//! partials with a burst of noise for the moment of contact.

use std::f32::consts::TAU;

use nanorand::{Rng, WyRand};

use crate::app::host::Sound;

pub(super) const ALL: [Sound; 9] = [
    Sound::Move,
    Sound::Capture,
    Sound::Swap,
    Sound::Coin,
    Sound::Check,
    Sound::Reveal,
    Sound::Win,
    Sound::Loss,
    Sound::Draw,
];

/// quad-snd resamples any other rate crudely.
const SAMPLE_RATE: u32 = 44_100;
/// After this many time constants a partial is 60 dB down.
const AUDIBLE_DECAYS: f32 = 7.0;

struct Timbre {
    /// Each partial's frequency over the pitch, its level, and the seconds in which it falls to 1/e.
    partials: &'static [(f32, f32, f32)],
    /// Seconds to reach full level: short for a hard contact, longer for a soft mallet.
    attack: f32,
    noise: f32,
}

/// A piece set down on a board: close, unrelated partials that die at once.
const KNOCK: Timbre = Timbre {
    partials: &[(0.47, 0.55, 0.022), (1.0, 1.0, 0.016), (1.58, 0.7, 0.011), (2.43, 0.5, 0.008), (3.9, 0.25, 0.005)],
    attack: 0.0006,
    noise: 0.5,
};

/// A tuned wooden bar, whose overtones lie near four and ten times its pitch.
const BAR: Timbre =
    Timbre { partials: &[(1.0, 1.0, 0.15), (3.97, 0.22, 0.045), (9.9, 0.04, 0.015)], attack: 0.003, noise: 0.05 };

struct Strike {
    timbre: &'static Timbre,
    start: f32,
    pitch: f32,
    level: f32,
}

/// A sound's strikes, and the peak that their sum is scaled to.
fn score(sound: Sound) -> (Vec<Strike>, f32) {
    let knock = |start, pitch, level| Strike { timbre: &KNOCK, start, pitch, level };
    let bar = |start, pitch, level| Strike { timbre: &BAR, start, pitch, level };
    let [a3, e4, g4, a4, c5, e5, g5, c6] = [220.0, 329.6, 392.0, 440.0, 523.3, 659.3, 784.0, 1046.5];
    match sound {
        Sound::Move => (vec![knock(0.0, 480.0, 1.0)], 0.6),
        Sound::Capture => (vec![knock(0.0, 1050.0, 0.8), knock(0.035, 390.0, 1.0), knock(0.085, 820.0, 0.2)], 0.8),
        Sound::Swap => (vec![knock(0.0, 460.0, 0.85), knock(0.095, 615.0, 1.0)], 0.55),
        Sound::Coin => (vec![knock(0.0, 480.0, 1.0), bar(0.05, 2.0 * g5, 0.3), bar(0.11, 2.0 * c6, 0.35)], 0.55),
        Sound::Check => (vec![knock(0.0, 520.0, 1.0), bar(0.06, g5, 0.6), bar(0.16, g5, 0.5)], 0.6),
        Sound::Reveal => {
            (vec![knock(0.0, 300.0, 1.0), bar(0.08, g5, 0.5), bar(0.15, c6, 0.55), bar(0.22, 2.0 * e5, 0.6)], 0.6)
        }
        Sound::Draw => (vec![bar(0.0, g4, 0.8), bar(0.22, g4, 0.7), bar(0.22, c5, 0.5)], 0.45),
        Sound::Win => {
            let rise = [bar(0.0, c5, 0.7), bar(0.11, e5, 0.75), bar(0.22, g5, 0.8)];
            (rise.into_iter().chain([bar(0.36, c6, 0.9), bar(0.36, c5, 0.5)]).collect(), 0.55)
        }
        Sound::Loss => (vec![bar(0.0, a4, 0.8), bar(0.18, g4, 0.75), bar(0.4, e4, 0.8), bar(0.4, a3, 0.5)], 0.45),
    }
}

/// A 16-bit mono WAV file.
pub(super) fn wav(sound: Sound) -> Vec<u8> {
    let data: Vec<u8> =
        samples(sound).into_iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()).collect();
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
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format.concat()), chunk(b"data", &data)].concat())
}

fn samples(sound: Sound) -> Vec<f32> {
    let (strikes, peak) = score(sound);
    let mut mix: Vec<f32> = Vec::new();
    for strike in &strikes {
        let start = sample_count(strike.start);
        let voice = strike.samples();
        mix.resize(mix.len().max(start + voice.len()), 0.0);
        mix[start..].iter_mut().zip(voice).for_each(|(sum, sample)| *sum += sample);
    }
    let loudest = mix.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
    mix.into_iter().map(|sample| sample * peak / loudest).collect()
}

impl Strike {
    fn samples(&self) -> Vec<f32> {
        const NOISE_DECAY: f32 = 0.0025;
        let Timbre { partials, attack, noise } = *self.timbre;
        let longest = partials.iter().fold(0.0, |longest, &(_, _, decay)| decay.max(longest));
        let mut voice = vec![0.0; sample_count(AUDIBLE_DECAYS * longest)];
        let times = || (0..).map(|index| index as f32 / SAMPLE_RATE as f32);
        for &(ratio, level, decay) in partials {
            for (sample, time) in voice.iter_mut().zip(times()).take(sample_count(AUDIBLE_DECAYS * decay)) {
                *sample += level * (TAU * self.pitch * ratio * time).sin() * (-time / decay).exp();
            }
        }
        let mut random = WyRand::new_seed(self.pitch as u64);
        let mut muffled = 0.0;
        for (sample, time) in voice.iter_mut().zip(times()).take(sample_count(AUDIBLE_DECAYS * NOISE_DECAY)) {
            muffled += 0.4 * (2.0 * random.generate::<f32>() - 1.0 - muffled);
            *sample += 3.0 * noise * muffled * (-time / NOISE_DECAY).exp();
        }
        voice.iter_mut().zip(times()).for_each(|(sample, time)| *sample *= self.level * (time / attack).min(1.0));
        voice
    }
}

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

#[cfg(test)]
mod tests;
