use super::*;
use crate::app::screens::story::art::CAST;

fn line(speaker: &str) -> Line {
    Line { speaker: Some(speaker.to_owned()).filter(|name| !name.is_empty()), ..Line::default() }
}

#[test]
fn each_speaker_faces_the_one_before() {
    let lines = ["", "Burr", "Wren", "Otter", "Tupelo", "Tupelo", "Wren", "", "Heron"].map(line);
    let name = |person| CAST.into_iter().find(|name| Some(Portrait::named(name)) == person).unwrap_or("");
    let seen: Vec<String> =
        shots(&lines, Background::Weir).iter().map(|shot| shot.people.map(name).join("/")).collect();
    let pairs = ["Wren/Burr", "Wren/Burr", "Wren/Otter", "Tupelo/Otter", "Tupelo/Otter", "Wren/Tupelo"];
    assert_eq!(seen, [&["/"], &pairs[..], &["/", "Wren/Heron"]].concat());
}

#[test]
fn a_line_changes_the_scene_for_those_after_it() {
    let lines = [line(""), Line { background: Some(Background::Ladder), ..line("") }, line("Wren")];
    let scenes: Vec<Background> = shots(&lines, Background::Bluff).iter().map(|shot| shot.background).collect();
    assert_eq!(scenes, [Background::Bluff, Background::Ladder, Background::Ladder]);
}
