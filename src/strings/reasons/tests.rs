use std::collections::BTreeMap;

use super::*;
use crate::core::chess_gold::tests::game;
use crate::core::content::Content;
use crate::core::search::review::review_within;
use crate::core::search::review::tests::{careless_game, check_fault};
use crate::core::{chess_gold, wachesaw};

fn last_sentence<G: Told>(game: &Timeline<G>) -> String {
    let fault = review_within(game, 20_000).finish().faults.pop().unwrap().expect("the last action is a fault");
    about_fault(game, &fault, Some(fault.side))
}

fn classic(position: &str, actions: &str) -> String {
    let text = format!("[Wachesaw \"1\"] [Start \"{position}\"] {actions}");
    let Content::Record(record) = Content::read(text.as_bytes()).unwrap().value else { panic!("not a game") };
    last_sentence(&record.timeline)
}

#[test]
fn a_fault_gets_one_plain_sentence() {
    let chess = |mode, position, actions| last_sentence(&game(mode, position).play(actions).0);
    assert_eq!(classic("1qkbr/5/1n3/5/RBKQN w", "a1a2"), "This loses at once: the Trader takes your Chief on c1.");
    assert_eq!(
        classic("n1qk1/4r/R4/2BK1/4N w", "d2d3"),
        "This misses a forced win: first the Hunter goes to a4, and in the end the Hunter crosses on a5."
    );
    assert_eq!(chess("standard", "-", "f2f3 e7e5 g2g4"), "This loses at once: the queen mates on h4.");
    assert_eq!(
        chess("chess-gold", "4k3/3pp3/8/2b5/8/8/4PP2/4K3 w - - 0 9 gold=8/3", "Q@a3"),
        "Buying a queen for 8 gold leaves a3 unguarded: the bishop takes your queen on a3 and earns 4 gold."
    );
}

/// Holds each fault of a game to its point, and each sentence to its line. Counts them by the word before the colon.
fn check_game<G: Told>(game: &Timeline<G>, counts: &mut BTreeMap<String, u32>) {
    let review = review_within(game, 400).finish();
    for fault in review.all_faults() {
        check_fault(game, fault);
        let (sentence, sequel) = (about_fault(game, fault, None), fault.played_out(game));
        let named = match fault.point {
            Point::Ends { .. } => sequel.plies().last(),
            Point::Costs { ply } => sequel.plies().get(ply),
            Point::PassesUp | Point::Slides { .. } => None,
        };
        // The last square that it names is one on which that ply does something.
        let words = sentence.split([' ', '.', ',', ':']);
        let square = words.rev().find(|word| matches!(word.as_bytes(), [b'a'..=b'i', b'1'..=b'9']));
        if let Some((ply, square)) = named.zip(square).filter(|_| !sentence.contains("swaps")) {
            assert!(format!("{:?}", ply.events).to_lowercase().contains(square), "{sentence} {:?}", ply.events);
        }
        let opening = sentence.split(':').next().unwrap();
        *counts.entry(opening.rsplit(' ').next().unwrap().to_owned()).or_default() += 1;
    }
    review.finds.into_iter().flatten().for_each(|find| assert!(about_find(game, find, None).ends_with("%.")));
}

fn check_games(count: usize) -> BTreeMap<String, u32> {
    let names: Vec<_> = wachesaw::Rules::built_in_names().chain(chess_gold::Rules::built_in_names()).collect();
    let mut counts = BTreeMap::new();
    for (seed, name) in (0..).zip(names.into_iter().cycle().take(count)) {
        match wachesaw::Rules::built_in(name) {
            Some(rules) => check_game(&careless_game(rules, seed), &mut counts),
            None => check_game(&careless_game(chess_gold::Rules::built_in(name).unwrap(), seed), &mut counts),
        }
    }
    counts
}

#[test]
fn every_line_is_legal_and_does_what_its_sentence_says() {
    let counts = check_games(16);
    assert!(counts.len() >= 5, "{counts:?}");
}

#[test]
#[ignore = "it takes half a minute"]
fn a_thousand_reviews_are_true() {
    let counts = check_games(1000);
    println!("{} faults: {counts:?}", counts.values().sum::<u32>());
}
