use super::*;

#[test]
fn sounds_are_audible_and_neither_clip_nor_click() {
    for sound in ALL {
        let samples = samples(sound);
        let loudest = samples.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
        assert!((0.4..0.9).contains(&loudest), "{sound:?}");
        assert_eq!(samples[0], 0.0, "{sound:?}");
        assert!(samples.last().unwrap().abs() < 0.001, "{sound:?}");
    }
}

#[test]
fn actions_sound_at_once_and_briefly() {
    for sound in [Sound::Move, Sound::Capture, Sound::Swap] {
        let samples = samples(sound);
        assert!(samples[..sample_count(0.005)].iter().any(|sample| sample.abs() > 0.25), "{sound:?}");
        assert!(samples.len() < sample_count(0.3), "{sound:?}");
    }
}

#[test]
fn the_file_is_a_plain_wav() {
    let file = wav(Sound::Move);
    let number = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&file[..4], &file[8..16], &file[36..40]), (&b"RIFF"[..], &b"WAVEfmt "[..], &b"data"[..]));
    assert_eq!([number(4), number(24), number(40)], [file.len() - 8, 44_100, 2 * samples(Sound::Move).len()]);
}
