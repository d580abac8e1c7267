//! Feeds damaged input to every parser. `FUZZ_ROUNDS` and `FUZZ_SEED` make the run longer or different.

use std::sync::Arc;

use super::reference::random_map;
use crate::core::content::Content;
use crate::core::json::document;
use crate::core::random::Random;
use crate::core::record::text;
use crate::core::search::{Level, Thinker};
use crate::core::story::script::ScriptedReply;
use crate::core::story::testing::SAMPLE;
use crate::core::story::verdict;
use crate::core::wachesaw::Rules;
use crate::core::workshop::{self, code};
use crate::core::{Game, Record, Timeline};

const WORDS: [&str; 30] = [
    "null",
    "[]",
    "{}",
    "-1",
    "0",
    "1",
    "2",
    "3",
    "8",
    "9",
    "255",
    "1e99",
    "4294967296",
    "true",
    "\"\"",
    "\"é\"",
    "\"i9\"",
    "\"black\"",
    "\"CHIEF\"",
    "\"fire\"",
    "\"river\"",
    "[[8,8]]",
    "\"\\ud800\"",
    "\"\\u0000\"",
    "/*",
    "川",
    "\u{feff}",
    "a1:1",
    "/",
    " ",
];

fn mutated(sample: &str, random: &mut Random) -> Vec<u8> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"\"_".contains(byte);
    let mut tokens: Vec<&[u8]> = sample.as_bytes().chunk_by(|a, b| is_in_word(a) && is_in_word(b)).collect();
    for _ in 0..=random.below(2) {
        // Changing words rather than punctuation gets past the JSON reader more often.
        let places = [0; 4].map(|_| random.below(tokens.len()));
        let at = places.into_iter().find(|&at| tokens[at].first().is_some_and(is_in_word)).unwrap_or(places[0]);
        tokens[at] = match random.below(8) {
            0 => b"",
            1..4 => tokens[random.below(tokens.len())],
            _ => WORDS[random.below(WORDS.len())].as_bytes(),
        };
    }
    let mut bytes = tokens.concat();
    match (random.below(12), random.below(bytes.len())) {
        (0, at) => bytes.truncate(at),
        (1, at) if at < bytes.len() => bytes[at] = random.next_u64() as u8,
        _ => {}
    }
    bytes
}

fn random_game(rules: Arc<Rules>, random: &mut Random) -> Timeline<Rules> {
    let mut game = Timeline::<Rules>::new(rules);
    while let Some(action) = random.pick(&game.actions()).filter(|_| game.plies().len() < 14) {
        game.play(action).unwrap();
    }
    game
}

fn samples(random: &mut Random) -> Vec<String> {
    let hunt = Rules::built_in("great-hunt").unwrap();
    let record = Record::new(random_game(hunt, random));
    let own = [
        SAMPLE,
        include_str!("../../../../tests/fixtures/chapter-v1.json"),
        include_str!("../../../../data/rules/classic.json"),
        include_str!("../../../../data/rules/great-hunt.json"),
        "nqkqn/5/1r3/2B2/5/3B1/RRKRR w c4:2,b5:1",
        "a1a2",
        "Qd4swc3",
    ];
    let map = random_map(random);
    let made = [record.to_json(), text::write(&record, "great-hunt"), code::write(&map).unwrap(), map.to_string()];
    own.map(str::to_owned).into_iter().chain(made).collect()
}

/// Whatever is accepted must also be safe to use. Says whether anything accepted it.
fn feed(bytes: &[u8], rules: &Rules, random: &mut Random) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let position = rules.read_position(&text);
    if let Ok(position) = &position {
        assert_eq!(rules.read_position(&rules.write_position(position)).as_ref(), Ok(position));
        rules.actions(position).into_iter().for_each(|action| assert!(rules.try_play(position, action).is_ok()));
    }
    let action = rules.read_action(&text).map(|action| rules.try_play(&rules.start(), action));
    let reply = ScriptedReply::read(&text).map(|reply| reply.action(rules, &rules.start()));
    let unpacked = code::read(&text).and_then(Result::ok);
    if let Ok(work) = workshop::read(bytes) {
        assert_eq!(document::read(document::write(&work).as_bytes()).as_ref(), Ok(&work));
    }
    match Content::read(unpacked.as_deref().unwrap_or(bytes)).map(|loaded| loaded.value) {
        Ok(Content::Rules(rules)) => {
            let written = Rules::from_json(rules.setup.to_json().to_string().as_bytes());
            assert_eq!(written.map(|loaded| loaded.value.setup), Ok(rules.setup.clone()));
            let game = random_game(rules, random);
            if game.outcome().is_none() {
                assert!(game.actions().contains(&Thinker::new(&game, Level::Master, 1).hurry()));
            }
        }
        Ok(Content::Chapter(chapter)) => drop(verdict::review(&chapter, 1000, |_, _| {})),
        Ok(Content::Record(record)) => assert!(Content::read(record.to_json().as_bytes()).is_ok()),
        Ok(_) => {}
        Err(refusal) => {
            assert!(refusal.errors.iter().any(|error| !error.cause.contains("cannot be understood")));
            return position.is_ok() || action.is_ok() || reply.is_some();
        }
    }
    true
}

#[test]
fn no_damaged_input_panics_and_what_is_accepted_can_be_played() {
    let setting = |name, usual| std::env::var(name).ok().and_then(|text| text.parse().ok()).unwrap_or(usual);
    let (rounds, mut random) = (setting("FUZZ_ROUNDS", 4000), Random::new(setting("FUZZ_SEED", 6)));
    let (rules, samples, mut accepted) = (Rules::built_in("great-hunt").unwrap(), samples(&mut random), 0);
    for round in 0..rounds {
        let bytes = mutated(&samples[round as usize % samples.len()], &mut random);
        let fed = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| feed(&bytes, &rules, &mut random)));
        accepted += u64::from(fed.unwrap_or_else(|_| panic!("round {round}: {:?}", String::from_utf8_lossy(&bytes))));
    }
    println!("{accepted} of {rounds} were accepted");
    assert!(accepted > rounds / 20, "too few inputs got past the readers to test anything: {accepted}");
}
