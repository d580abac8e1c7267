use super::*;
use crate::app::host::Track;

fn first(sound: Sound) -> Vec<f32> {
    Take { sound, number: 0 }.samples()
}

fn power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

/// The frequency of a sine that changes as quickly for its level, in hertz.
fn brightness(samples: &[f32]) -> f32 {
    let steps: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (power(&steps) / power(samples)).sqrt() * SAMPLE_RATE as f32 / std::f32::consts::TAU
}

fn during(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[sample_count(from)..sample_count(to)]
}

#[test]
fn sounds_are_audible_and_neither_clip_nor_click() {
    for take in takes() {
        let samples = take.samples();
        assert!((0.4..0.9).contains(&loudest(&samples)), "{take:?}");
        assert_eq!(samples[0], 0.0, "{take:?}");
        assert!(samples.last().unwrap().abs() < 0.001, "{take:?}");
    }
}

#[test]
fn actions_sound_at_once_and_briefly() {
    for take in takes().filter(|take| matches!(take.sound, Sound::Move | Sound::Capture | Sound::Swap)) {
        let samples = take.samples();
        assert!(loudest(during(&samples, 0.0, 0.005)) > 0.25, "{take:?}");
        assert!(samples.len() < sample_count(0.3), "{take:?}");
    }
}

#[test]
fn stone_is_brighter_than_wood_and_a_drum_is_deeper() {
    let [stone, wood, drum] =
        [Sound::Capture, Sound::Move, Sound::Draw].map(|sound| brightness(during(&first(sound), 0.01, 0.03)));
    assert!(stone > 2.0 * wood && wood > 1.1 * drum, "{stone}, {wood} and {drum} Hz");
}

#[test]
fn a_win_rises_and_a_loss_falls() {
    let rise = |sound, last: f32| {
        let samples = first(sound);
        brightness(during(&samples, last + 0.03, last + 0.09)) / brightness(during(&samples, 0.03, 0.09))
    };
    assert!(rise(Sound::Win, 0.47) > 1.5);
    assert!(rise(Sound::Loss, 0.56) < 0.75);
}

#[test]
fn a_move_never_sounds_the_same_twice_running_nor_very_different() {
    let mut variety = Variety::default();
    let played: Vec<Take> = (0..60).map(|_| variety.next(Sound::Move)).collect();
    assert!(played.windows(2).all(|pair| pair[0] != pair[1]));
    let usual = first(Sound::Move);
    for take in takes().filter(|take| take.sound == Sound::Move && take.number > 0) {
        assert!(played.contains(&take));
        let samples = take.samples();
        assert_ne!(samples, usual);
        let [this, that] = [&samples, &usual].map(|samples| brightness(during(samples, 0.01, 0.05)));
        assert!((0.8..1.25).contains(&(this / that)), "{take:?}");
    }
}

#[test]
fn every_take_that_is_picked_exists() {
    let mut variety = Variety::default();
    for (sound, _) in ALL.repeat(10) {
        let picked = variety.next(sound);
        assert!(takes().any(|take| take == picked && take.sound == sound), "{picked:?}");
    }
}

#[test]
fn the_water_is_quiet_and_level_and_has_no_seam() {
    let once = track::looped(Track::Water);
    assert!(loudest(&once) < 0.25);
    let twice = once.repeat(2);
    for (index, part) in twice.chunks(sample_count(0.5)).enumerate() {
        let decibels = 10.0 * (power(part) / power(&once)).log10();
        assert!(decibels.abs() < 3.0, "{decibels} dB in part {index}");
    }
    let steps: Vec<f32> = twice.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(steps[once.len() - 1].abs() < 3.0 * power(&steps).sqrt());
}

#[test]
fn music_is_quieter_than_a_move_never_stops_and_has_no_seam() {
    for music in [Track::Calm, Track::Night, Track::Wind, Track::Storm] {
        let once = track::looped(music);
        assert!(once.len().abs_diff(sample_count(track::period(music))) <= 1, "{music:?}");
        assert!((0.1..0.4).contains(&loudest(&once)), "{music:?}: {}", loudest(&once));
        assert!(once.chunks_exact(sample_count(0.5)).all(|part| loudest(part) > 0.003), "{music:?}");
        let steps: Vec<f32> = during(&once, 0.0, 0.2).windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!((once[0] - once[once.len() - 1]).abs() <= loudest(&steps), "{music:?}");
    }
}

#[test]
fn the_file_is_a_plain_wav() {
    let file = wav(&[0.0, 1.0, -1.0]);
    let number = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&file[..4], &file[8..16], &file[36..40]), (&b"RIFF"[..], &b"WAVEfmt "[..], &b"data"[..]));
    assert_eq!([number(4), number(24), number(40)], [file.len() - 8, 44_100, 6]);
    assert_eq!(file[44..], [0x00, 0x00, 0xff, 0x7f, 0x01, 0x80]);
}
