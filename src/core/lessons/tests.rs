use super::*;
use crate::core::play::Command;

/// What the moral of each step claims: words that the game's result and the step's events must hold.
const CLAIMS: &[(&str, &[&str])] = &[
    ("swap", &["Swapped", "Crossed", "Swapped|outcome: None"]),
    ("pie", &["Taken", "Declined"]),
    ("repetition", &["stood: 2", "Some(White), reason: RepetitionMaterial", "outcome: None"]),
    ("river", &["Moved", "Moved", "Crossed"]),
    ("bluff", &["Moved", "Captured"]),
    ("marsh", &["Moved", "Moved", "Moved", "Captured"]),
    ("fire", &["Moved", "Moved", "Burned"]),
    ("flood", &["SweptAway", "[Moved|WaterRose]]"]),
    ("chess-gold", &["Placed", "Earned", "Placed"]),
    ("loot-boxes", &["hits_left: 1", "BoxOpened", "Equipped"]),
    ("gold-mine", &["Placed", "AllEliminated"]),
    ("conqueror", &["Converted", "AllConverted"]),
    ("kings-chess", &["Placed", "Moved", "Converted"]),
    ("siege", &["Pulsed", "Captured", "CentreOccupied"]),
    ("flashlight", &["Moved", "Moved", "KingCaptured"]),
    ("flashlight-gold", &["Placed", "Placed", "KingCaptured"]),
    ("standard", &["Moved", "Checkmate"]),
];

fn play_script<G: Viewable>(class: &mut Class<G>) {
    while matches!(class.phase(), Phase::Before | Phase::After) {
        class.play_on();
    }
}

/// Tries every answer to this step, and goes on from each.
fn check<G: Viewable>(mut class: Class<G>, claims: &[&str]) {
    play_script(&mut class);
    let (asked, answers) = (class.view(), class.answers());
    assert!(!answers.is_empty() && asked.viewer == Some(asked.turn), "{}", class.step().ask);
    let accepted = asked.legal.iter().filter(|&&action| class.clone().answer(Command::Act(action))).count();
    assert!(accepted <= answers.len());
    for answer in answers {
        let mut class = class.clone();
        assert!(class.answer(answer), "{answer:?}: {}", class.step().ask);
        play_script(&mut class);
        let view = class.view();
        let events: Vec<_> = view.plies[asked.plies.len()..].iter().map(|ply| &ply.events).collect();
        let shown = format!("{events:?} {:?} stood: {} outcome: {:?}", view.pie, view.times_stood, view.outcome);
        assert!(claims[0].split('|').all(|claim| shown.contains(claim)), "{}: {shown}", class.step().moral);
        assert_eq!(class.is_over(), claims.len() == 1);
        if !class.is_over() {
            class.advance();
            check(class, &claims[1..]);
        }
    }
}

#[test]
fn every_answer_in_every_lesson_is_legal_and_shows_what_is_claimed() {
    assert_eq!(CLAIMS.len(), Lesson::all().len());
    for (id, claims) in CLAIMS {
        println!("{id}");
        match Lesson::named(id).unwrap() {
            lesson if lesson.is_chess_gold() => check(Class::<chess_gold::Rules>::new(lesson), claims),
            lesson => check(Class::<wachesaw::Rules>::new(lesson), claims),
        }
    }
}

#[test]
fn what_a_lesson_says_cannot_be_done_is_refused() {
    fn refuses<G: Viewable>(id: &str, steps: usize, is_after_the_script: bool, action: &str) -> String {
        let mut class = Class::<G>::new(Lesson::named(id).unwrap());
        for step in 1..=steps {
            play_script(&mut class);
            class.answer(class.answers()[0]);
            if step < steps || is_after_the_script {
                play_script(&mut class);
            }
            if step < steps {
                class.advance();
            }
        }
        let mut timeline = class.view().record().unwrap().timeline;
        timeline.play(timeline.rules().read_action(action).unwrap()).err().unwrap().to_string()
    }
    assert!(refuses::<wachesaw::Rules>("river", 2, false, "d5c4").contains("river"));
    assert!(refuses::<wachesaw::Rules>("bluff", 1, false, "e4d4").contains("bluff"));
    assert!(refuses::<wachesaw::Rules>("marsh", 1, true, "c3c4").contains("marsh"));
    assert!(refuses::<wachesaw::Rules>("marsh", 3, false, "d4d3").contains("marsh"));
    assert!(!refuses::<chess_gold::Rules>("kings-chess", 1, true, "P@a2").is_empty());
}

#[test]
fn every_terrain_and_every_mode_has_its_lesson() {
    let ids = |lessons: Vec<&'static Lesson>| lessons.into_iter().map(|lesson| lesson.id.as_str()).collect::<Vec<_>>();
    for (map, terrain) in
        [("river-crossing", "river"), ("bluffs", "bluff"), ("marshlands", "marsh"), ("great-hunt", "fire")]
    {
        assert_eq!(ids(wachesaw::Rules::built_in(map).unwrap().lessons()), [terrain, "swap"]);
    }
    assert!(Effect::NAMES[1..].iter().all(|(name, _)| Lesson::named(name).is_some()));
    assert!(Preset::all().iter().all(|preset| preset.rules.lessons().len() == 1));
    assert!(wachesaw::Rules::built_in("classic-noswap").unwrap().lessons().is_empty());
}
