//! Turns data/strings into the macros behind `text!`, so that the compiler checks every key and blank.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

type Sections = BTreeMap<String, BTreeMap<String, String>>;

const LANGUAGE: &str = "WACHESAW_LANGUAGE";

pub fn write_macros(out_dir: &Path) -> Result<(), String> {
    println!("cargo::rerun-if-changed=data/strings");
    println!("cargo::rerun-if-env-changed={LANGUAGE}");
    let mut strings = read("en")?;
    if let Ok(language) = env::var(LANGUAGE) {
        for (key, translation) in read(&language)? {
            let known = strings.get_mut(&key);
            *known.ok_or_else(|| format!("data/strings/{language}.json: en.json has no {key}"))? = translation;
        }
    }
    let (mut plain, mut templates) = (String::new(), String::new());
    for (key, text) in &strings {
        let arms = if text.contains('{') { &mut templates } else { &mut plain };
        writeln!(arms, "({key:?}) => {{ {text:?} }};").expect("a string takes any text");
    }
    let macros = format!("macro_rules! plain_text {{ {plain} }}\nmacro_rules! template {{ {templates} }}\n");
    fs::write(out_dir.join("strings.rs"), macros).map_err(|error| error.to_string())
}

fn read(language: &str) -> Result<BTreeMap<String, String>, String> {
    let path = format!("data/strings/{language}.json");
    let json = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let sections: Sections =
        serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| format!("{path}: {error}"))?;
    let keyed = |(section, strings): (String, BTreeMap<String, String>)| {
        strings.into_iter().map(move |(name, text)| (format!("{section}.{name}"), text))
    };
    Ok(sections.into_iter().flat_map(keyed).collect())
}
