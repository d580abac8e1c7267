//! Four slow waltzes on one theme, for something like a music box. They are our own, and imitate no people's music.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use super::strike::fading;
use super::{SAMPLE_RATE, sample_count};

const BEAT: f32 = 0.8;
/// Sixteen bars, and three of weather alone.
pub(super) const PERIOD: f32 = 19.0 * 3.0 * BEAT;
/// Each partial's frequency over the pitch, its level, and the seconds in which it falls to 1/e.
const PARTIALS: [(f32, f32, f32); 3] = [(1.0, 1.0, 0.6), (2.0, 0.3, 0.28), (4.01, 0.07, 0.08)];
const ATTACK: f32 = 0.012;

/// Each voice is bars of three beats. A beat is a note such as `F#4`, or `.` to let the last one ring.
pub(super) struct Tune {
    melody: &'static str,
    bass: &'static str,
}

pub(super) const DOWNSTREAM: Tune = Tune {
    melody: "F#5 . A5 | E5 . .  | D5 . F#5 | B4 . . | B4 D5 G5 | F#5 . D5 | E5 . . | . . . |
             F#5 . A5 | C#6 . B5 | A5 . F#5 | D5 . . | G5 F#5 D5 | E5 . C#5 | D5 . . | . . .",
    bass: "D3 A3 F#4 | C#3 A3 E4 | B2 F#3 D4 | G3 D4 F#4 | E3 B3 G4 | D3 A3 F#4 | A3 D4 G4 | A3 C#4 E4 |
           D3 A3 F#4 | F#3 C#4 A4 | B2 F#3 D4 | G3 D4 B4 | E3 B3 G4 | A3 E4 G4 | D3 A3 F#4 | D4 . .",
};

pub(super) const EMBERS: Tune = Tune {
    melody: "B4 . D5 | A4 . . | G4 . B4 | E4 . . | . . . | B4 . G4 | A4 . . | . . . |
             B4 . D5 | F#5 . E5 | D5 . B4 | G4 . . | . . . | A4 . F#4 | G4 . . | . . .",
    bass: "G3 . . | F#3 . D4 | E3 . . | C3 . G3 | A3 . E4 | G3 . . | D3 . A3 | F#3 . . |
           G3 . . | B2 . F#3 | E3 . . | C3 . G3 | A3 . E4 | D3 . . | G3 . D4 | . . .",
};

pub(super) const TWO_NAMES: Tune = Tune {
    melody: "D5 . F#5 | C#5 . . | B4 . D5 | G4 . . | G4 B4 E5 | D5 . B4 | C#5 . . | . . . |
             D5 . F#5 | A5 . G5 | F#5 . D5 | B4 . . | E5 D5 B4 | C#5 . A#4 | B4 . . | . . .",
    bass: "B2 F#3 . | A3 E4 . | G3 D4 . | E3 B3 . | C#3 G3 . | B2 F#3 . | F#3 B3 . | F#3 A#3 . |
           B2 F#3 . | D3 A3 . | G3 D4 . | E3 G4 . | C#3 G3 . | F#3 E4 . | B2 F#3 D4 | . . .",
};

pub(super) const HIGH_WATER: Tune = Tune {
    melody: "G4 . B4 | F#4 . . | . . . | . . . | E4 G4 C5 | B4 . . | . . . | . . . |
             G4 . B4 | D5 . C5 | B4 . . | . . . | A4 G4 E4 | F#4 . . | . . . | . . .",
    bass: "E3 B3 E3 | D3 B3 D3 | C3 G3 E4 | C3 G3 D4 | A2 E3 A3 | E3 B3 G4 | B2 F#3 E4 | B2 F#3 D#4 |
           E3 B3 E3 | G3 D4 G3 | C3 G3 E4 | C3 G3 D4 | A2 E3 C4 | B2 A3 D#4 | E3 B3 F#4 | E3 . .",
};

impl Tune {
    pub fn add_to(&self, samples: &mut [f32]) {
        let mut tones = BTreeMap::new();
        // As under a pianist's hands, the melody comes a moment after the bass.
        for (voice, level, start) in [(self.bass, 0.06, 0.3), (self.melody, 0.1, 0.32)] {
            for (beat, note) in beats(voice).enumerate().filter(|&(_, note)| note != ".") {
                let level = if beat % 3 == 0 { level } else { 0.72 * level };
                let from = sample_count(start + beat as f32 * BEAT);
                let tone = tones.entry(note).or_insert_with(|| tone(hertz(note)));
                samples[from..].iter_mut().zip(tone.iter()).for_each(|(sum, sample)| *sum += level * sample);
            }
        }
    }
}

fn beats(voice: &str) -> impl Iterator<Item = &str> {
    voice.split_whitespace().filter(|&word| word != "|")
}

fn hertz(note: &str) -> f32 {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (name, octave) = note.split_at(note.len() - 1);
    let place = NAMES.iter().position(|known| *known == name).zip(octave.parse::<usize>().ok());
    let (semitone, octave) = place.expect("the tunes are checked by tests");
    440.0 * (((12 * octave + semitone) as f32 - 57.0) / 12.0).exp2()
}

fn tone(hertz: f32) -> Vec<f32> {
    let mut samples: Vec<f32> = Vec::new();
    for (ratio, level, decay) in PARTIALS {
        // A point turned a little at each sample draws a sine, many times faster than `sin`.
        let (turn_sin, turn_cos) = (TAU * hertz * ratio / SAMPLE_RATE as f32).sin_cos();
        let (mut sin, mut cos) = (0.0, 1.0);
        for (index, level) in fading(level, decay).enumerate() {
            match samples.get_mut(index) {
                Some(sample) => *sample += level * sin,
                None => samples.push(level * sin),
            }
            (sin, cos) = (sin * turn_cos + cos * turn_sin, cos * turn_cos - sin * turn_sin);
        }
    }
    let attack = sample_count(ATTACK);
    samples.iter_mut().take(attack).enumerate().for_each(|(index, sample)| *sample *= index as f32 / attack as f32);
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_voice_has_sixteen_bars_of_three_beats() {
        for voice in [DOWNSTREAM, EMBERS, TWO_NAMES, HIGH_WATER].iter().flat_map(|tune| [tune.melody, tune.bass]) {
            assert_eq!(voice.split('|').map(|bar| beats(bar).count()).collect::<Vec<_>>(), [3; 16], "{voice}");
        }
    }

    #[test]
    fn a_note_is_in_tune() {
        assert!((hertz("C4") - 261.63).abs() < 0.01);
        let rises =
            tone(hertz("A4"))[..sample_count(1.0)].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((439..=441).contains(&rises), "{rises}");
    }
}
