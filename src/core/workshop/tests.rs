use serde_json::{Value, json};

use super::map::Paint;
use super::*;
use crate::core::random::Random;
use crate::core::story::script::ScriptedReply;
use crate::core::story::testing::SAMPLE;
use crate::core::wachesaw::tests::reference::random_map;
use crate::core::wachesaw::{Effect, Piece, Rules};
use crate::core::{Game, Side, Timeline};

fn unpacked(text: &str) -> Result<Value, String> {
    let bytes = code::read(text).ok_or("no code")?.map_err(|refusal| refusal.to_string())?;
    Ok(serde_json::from_slice(&bytes).unwrap())
}

#[test]
fn the_first_releases_code_opens_however_it_was_passed_on() {
    let code = include_str!("../../../tests/fixtures/code-v1.txt").trim();
    let (head, tail) = code.split_at(60);
    let forms = [code.to_owned(), format!("<https://a.example/?x#{code}>"), format!("W{}\r\n {tail}.", &head[1..])];
    forms.iter().for_each(|text| assert_eq!(unpacked(text), Ok(serde_json::from_str(SAMPLE).unwrap())));
    assert_eq!(unpacked(r##"{"title": "#wz1.a"}"##), Err("no code".to_owned()));
}

#[test]
fn a_code_that_is_cut_or_changed_anywhere_never_opens_as_something_else() {
    let code = code::write(&map::blank()).unwrap();
    for at in 4..code.len() {
        assert!(unpacked(&code[..at]).is_err());
        let changed = format!("{}{}{}", &code[..at], if &code[at..=at] == "A" { "B" } else { "A" }, &code[at + 1..]);
        assert!(unpacked(&changed).ok().is_none_or(|work| work == map::blank()));
    }
}

#[test]
fn a_bad_code_is_refused_with_every_reason_and_its_place() {
    use base64::Engine;
    let refusal = unpacked(&format!("wz1.ab!c%{}", "A".repeat(code::LONGEST))).unwrap_err();
    for reason in ["the most is 65536", "character 7: \"!\"", "character 9: \"%\""] {
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert!(unpacked("wz2.abc").unwrap_err().contains("newer Wachesaw"));
    let bomb = [vec![0; 4], miniz_oxide::deflate::compress_to_vec(&vec![b' '; 5 << 20], 6)].concat();
    let bomb = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb);
    assert!(unpacked(&format!("wz1.{bomb}")).unwrap_err().contains("more than 4 MiB"));
}

#[test]
fn any_edit_of_any_map_reads_back_as_it_was_made() {
    let mut random = Random::new(6);
    for _ in 0..60 {
        let mut work = random_map(&mut random);
        (work["_note"], work["board"]["author"], work["layout"]["white"]["motto"]) = (1.into(), 2.into(), 3.into());
        for _ in 0..12 {
            let old = map::read_setup(work.to_string().as_bytes()).unwrap();
            let mut new = old.clone();
            let square = random.pick(&old.squares().collect::<Vec<_>>()).unwrap();
            let kind = random.pick(&old.kinds().collect::<Vec<_>>()).unwrap();
            match random.below(8) {
                0 => new.resize(3 + random.below(7) as u8, 3 + random.below(7) as u8),
                1 => new.paint(square, Paint::Effect(Effect::NAMES[random.below(5)].1)),
                2 => new.paint(square, Paint::Water),
                3 => new.place(square, Some(Piece { side: Side::BOTH[random.below(2)], kind })),
                4 => drop(new.add_piece_type()),
                5 if crate::core::wachesaw::Setup::can_remove(kind) => new.remove_piece_type(kind),
                6 => new.let_stop_in_rivers(kind, !old.stops_in_rivers(kind)),
                _ => new.mirror_white(),
            }
            map::record(&mut work, &old, &new);
            assert_eq!(map::read_setup(document::write(&work).as_bytes()), Ok(new), "{work}");
        }
        assert_eq!([&work["_note"], &work["board"]["author"], &work["layout"]["white"]["motto"]], [1, 2, 3]);
    }
}

#[test]
fn a_written_reply_names_the_action_that_was_played() {
    let (mut random, rules) = (Random::new(6), Rules::built_in("great-hunt").unwrap());
    for _ in 0..20 {
        let mut game = Timeline::<Rules>::new(rules.clone());
        while let Some(action) = random.pick(&game.actions()) {
            let text = lines::written(&rules, game.position(), action);
            let named = ScriptedReply::read(&text).and_then(|reply| reply.action(&rules, game.position()));
            assert_eq!(named, Some(action), "{text} in {}", rules.write_position(game.position()));
            game.play(action).unwrap();
        }
    }
}

#[test]
fn a_lone_puzzle_becomes_a_chapter_only_when_it_gains_a_step() {
    let mut work = read(SAMPLE.as_bytes()).unwrap()["steps"][1].take();
    assert_eq!((Genre::of(&work), chapter::steps(&work).len()), (Some(Genre::Chapter), 1));
    chapter::duplicate(&mut work, 0);
    let ids: Vec<String> = chapter::steps(&work).iter().map(|step| step.field("id").words()).collect();
    assert_eq!((title(&work).as_str(), ids), ("Two Steps", vec!["sample_cross".into(), "sample_cross_1".into()]));
}

#[test]
fn a_file_that_editing_would_lose_part_of_is_refused() {
    assert!(read(br#"{"steps": [], "a": 1, "a": 2}"#).unwrap_err().to_string().contains("column 23"));
    assert_eq!(read(br#"{"steps": [], "n": 123456789012345678901}"#).unwrap()["n"], json!("123456789012345678901"));
    assert!(document::has_comments(b"{} // note") && !document::has_comments(br#"{"a": "//",}"#));
}
