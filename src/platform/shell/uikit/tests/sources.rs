//! No compiler sees both sides, so the names that they share are compared as text.

use std::collections::BTreeSet;
use std::fs;

use super::super::reports::Report;
use super::at_the_board;
use crate::app::host::{NoticeWish, Request, Sound, Track, TurnNotices};
use crate::platform::shell::protocol::Message;

fn objective_c() -> String {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/ios/Sources")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

/// The string literals that follow `lead`.
fn literals<'a>(source: &'a str, lead: &str) -> BTreeSet<&'a str> {
    source.split(lead).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn the_game_knows_every_report_that_the_objective_c_sends() {
    let source = objective_c();
    let kinds = literals(&source, r#"@"type" : @""#);
    assert!(kinds.len() > 10);
    for kind in kinds {
        let json = format!(r#"{{"type": "{kind}"}}"#);
        let is_report = !matches!(serde_json::from_str(&json), Ok(Report::Message));
        let refusal = serde_json::from_str::<Message>(&json).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(is_report || !refusal.starts_with("unknown variant"), "{kind}");
    }
}

#[test]
fn the_objective_c_knows_every_order_and_reads_each_of_its_fields() {
    let (mut phone, _folder) = at_the_board();
    let words = String::new;
    for request in [
        Request::Play { sound: Sound::Move, volume: 1.0 },
        Request::Haptic,
        Request::Copy(words()),
        Request::CopyLink(words()),
        Request::Share { message: words(), code: words() },
        Request::Secret(true),
        Request::Paste,
        Request::SaveFile { name: words(), contents: words() },
        Request::OpenFile,
        Request::Keyboard(true),
        Request::Announce(words()),
        Request::Ambience(Track::Water, 1.0),
        Request::TurnNotices(TurnNotices { api: words(), token: words(), wish: NoticeWish::Ask }),
        Request::Leave,
    ] {
        phone.request(request);
    }
    phone.scene("inactive");
    let source = objective_c();
    let (kinds, fields) = (literals(&source, r#"isEqualToString:@""#), literals(&source, r#"order[@""#));
    for order in &phone.orders {
        assert!(kinds.contains(order["type"].as_str().unwrap()), "{order}");
        assert!(order.as_object().unwrap().keys().all(|field| fields.contains(field.as_str())), "{order}");
    }
}
