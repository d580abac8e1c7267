use serde_json::{from_str, json, to_value};

use super::*;
use crate::core::play::TimeControl;

#[test]
fn a_challenge_needs_only_its_rules() {
    let challenge: NewChallenge = from_str(r#"{"rules": "classic"}"#).unwrap();
    assert_eq!((challenge.side, challenge.clock, challenge.rated), (SideChoice::Random, None, false));
    let timed: NewChallenge = from_str(r#"{"rules": {}, "clock": {"seconds": 180, "increment": 2}}"#).unwrap();
    assert_eq!(timed.clock, Some(TimeControl::LIVE[1]));
}

#[test]
fn a_request_is_one_flat_object() {
    let request = Request { id: Some(3), ask: Ask::Act { game: "7".into(), ply: 0, action: "a1a2".into() } };
    let written = json!({ "id": 3, "type": "act", "game": "7", "ply": 0, "action": "a1a2" });
    assert_eq!(to_value(&request).unwrap(), written);
    assert_eq!(from_str::<Request>(&written.to_string()).unwrap(), request);
}

#[test]
fn what_a_later_server_adds_is_passed_over() {
    assert_eq!(from_str::<News>(r#"{"type": "friend_online", "name": "x"}"#).unwrap(), News::Other);
    let bye = from_str::<News>(r#"{"type": "bye", "error": {"code": "moved", "message": "no", "until": 1}}"#);
    assert_eq!(bye.unwrap(), News::Bye { error: ErrorCode::Other.because("no") });
}
