//! The compiler finds a key that is missing. These find one that is spare, and words that bypass the file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(_) => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    };
    paths.filter(|path| path.file_stem().unwrap() != "tests").flat_map(read).collect()
}

#[test]
fn every_string_is_used() {
    let code: String = sources(Path::new("src")).into_iter().map(|(_, code)| code).collect();
    let sections: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(include_str!("../../data/strings/en.json")).unwrap();
    let keys =
        sections.iter().flat_map(|(section, names)| names.keys().map(move |name| format!("\"{section}.{name}\"")));
    assert_eq!(keys.filter(|key| !code.contains(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_screen_has_words_of_its_own() {
    let is_capitalised = |literal: &&str| matches!(literal.as_bytes(), [b'A'..=b'Z', b'a'..=b'z' | b' ', ..]);
    let mut found = Vec::new();
    for (path, code) in ["src/app", "src/ui"].into_iter().flat_map(|folder| sources(Path::new(folder))) {
        // The cast's names are the story's, and `Puzzle "this"` matches a file check's message.
        let is_exempt =
            |line: &&str| ["//", "#[", "const CAST", "Puzzle \\\"this"].iter().any(|mark| line.contains(mark));
        for line in code.lines().filter(|line| !is_exempt(line)) {
            let literals = line.split('"').skip(1).step_by(2);
            found.extend(literals.filter(is_capitalised).map(|literal| format!("{}: {literal}", path.display())));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn blanks_are_filled_by_name() {
    let side = crate::core::Side::Black;
    assert_eq!(text!("game.resign_as", side), "Resign as Black?");
    assert_eq!(text!("game.turn_with_timer", activity = "Your turn", seconds = 5, minutes = 1), "Your turn · 1:05");
}
