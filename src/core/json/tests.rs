//! Files as people save them, shown on the rule file.

use crate::core::wachesaw::Rules;

const CLEAN: &str = include_str!("../../../data/rules/classic.json");

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Rules::from_json(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn other_encodings_and_spellings_give_the_same_rules() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{CLEAN}");
    let texts = [
        marked.clone(),
        format!("\n```json\n{CLEAN}\n```\n"),
        format!("```{CLEAN}```"),
        CLEAN.replace('\n', "\r\n"),
        format!("// mine\n/* and more */{CLEAN}").replace('\n', "\r"),
        CLEAN.replace("0\n  }", "0,\n  },").replace("]]", "],]"),
        CLEAN
            .replace("\"KEEPER\"", "\" keeper \"")
            .replace("\"white\"", "\"White\"")
            .replace("\"width\"", "\"Width \""),
        CLEAN.replace("\"RIVER_RUNNER\",", "\"River Runner\",").replace("all_adjacent", "All Adjacent"),
        CLEAN.replace(": 5,", ": 5.0,").replace("[0,0,1,0,0]", "[0.0,0,1.0,0,0]").replace("900", "9e2"),
    ];
    let wide = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), utf16(CLEAN, u16::to_le_bytes)];
    for bytes in texts.map(String::into_bytes).into_iter().chain(wide) {
        assert_ne!(bytes, CLEAN.as_bytes());
        let loaded = Rules::from_json(&bytes).unwrap();
        assert_eq!((&loaded.value, loaded.warnings), (&*Rules::classic(), Vec::new()));
    }
}

#[test]
fn a_misspelt_field_gets_a_warning_that_names_it() {
    let warnings = Rules::from_json(b"{\n \"rules\": { \"swap_enabeld\": false } }").unwrap().warnings;
    assert_eq!(
        warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "line 2, column 29, rules.swap_enabeld: unknown field \"swap_enabeld\" is ignored; did you mean \"swap_enabled\"?"
        ]
    );
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    assert!(
        refusal(r#"{ "board": { "width": 5, "Width": 6 } }"#)
            .ends_with("\"Width\" is given twice, with different values")
    );
    assert!(refusal(r#"{ "board": { "width": 5.5 } }"#).ends_with("expected a whole number from 3 to 9, found 5.5"));
    assert!(refusal(r#"{ "pieces": { "CHIEF": { "moves": [[1 1]] } } }"#).contains("not valid JSON"));
    assert!(refusal(b"{\n\"name\": \"Caf\xe9\" }").starts_with("line 2, column 13: this is not UTF-8"));
    assert!(refusal("{ “name”: 1 }").contains("straight quotes"));
    assert_eq!(refusal(" // nothing\n"), "the file is empty");
}

#[test]
fn every_error_is_listed() {
    let errors = refusal(
        r#"{ "pieces": { "CHIEF": { "can_jump": 3 } }, "rules": { "swap_range": -1, "win_conditions": ["luck"] } }"#,
    );
    assert_eq!(errors.lines().count(), 3, "{errors}");
}

#[test]
fn huge_and_deep_files_are_refused_at_once() {
    assert_eq!(refusal(vec![b' '; super::MAX_BYTES + 1]), "the file is larger than 4 MiB");
    let nested = |depth: usize| format!("{{ \"_note\": {}{} }}", "[".repeat(depth - 1), "]".repeat(depth - 1));
    assert!(Rules::from_json(nested(64).as_bytes()).is_ok());
    for depth in [65, 100_000] {
        assert_eq!(refusal(nested(depth)), "the file is nested deeper than 64 levels");
    }
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let errors = refusal(format!(r#"{{ "rules": {{ "win_conditions": [{}] }} }}"#, "0,".repeat(5000)));
    assert_eq!(errors.lines().last(), Some("and 4900 more errors"));
}
