use super::*;
use crate::core::code::{find, seal};

const EXAMPLE: Option<&str> = Some("https://wz1.example/play/");

#[test]
fn a_code_is_found_in_every_kind_of_link_and_message() {
    let code = seal("wz1.", b"a river");
    for text in [
        format!("wachesaw:{code}"),
        format!("wachesaw://{code}/"),
        format!("wachesaw://open#{code}"),
        format!("https://wz1.example/play/?from=chat#{code}"),
        format!("Your move. {}\n{}\n\nSent from my phone", &code[..9], &code[9..]),
        with_message("Your move.", &code),
    ] {
        assert!(!only_opens_the_game(&text, EXAMPLE), "{text}");
        let Some(Event::FileOpened { bytes, .. }) = received(&text) else { panic!("{text} is not opened") };
        assert_eq!(find(str::from_utf8(&bytes).unwrap(), "wz1."), Some(Ok(b"a river".to_vec())), "{text}");
    }
}

#[test]
fn a_link_without_a_code_only_opens_the_game() {
    for link in ["wachesaw:", "WACHESAW://", "https://wz1.example/play", "https://wz1.example/play/#top", " "] {
        assert!(only_opens_the_game(link, EXAMPLE), "{link}");
    }
}

#[test]
fn anything_else_reaches_the_game_whole() {
    for text in [r#"{"name": "é"}"#, "1. e4 e5 2. Nf3", "https://example.org"] {
        assert!(matches!(received(text), Some(Event::FileOpened { bytes, .. }) if bytes == text.as_bytes()));
    }
}
