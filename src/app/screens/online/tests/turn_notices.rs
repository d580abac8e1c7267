use super::*;
use crate::app::host::{NoticeWish, Request};
use crate::ui::input::{Event, Permit};
use crate::ui::scene::Role;

/// In the lobby, as Black in a slow game.
fn waiting(driver: &mut Driver) -> Visit<'_> {
    let mut visit = Visit::new(driver, Rules::classic(), TimeControl::Slow { days: 3 });
    visit.side = Some(Side::Black);
    visit.go(&["Play online"]);
    visit.begin();
    visit
}

/// Those since the last call.
fn wishes(driver: &mut Driver) -> Vec<NoticeWish> {
    let asked = driver.requests.extract_if(.., |request| matches!(request, Request::TurnNotices(_)));
    let wish = |request| match request {
        Request::TurnNotices(notices) => {
            assert_eq!((notices.api, notices.token), (format!("{HOME}/api/v1"), format!("of {HOME}")));
            notices.wish
        }
        _ => unreachable!(),
    };
    asked.map(wish).collect()
}

#[test]
fn the_wish_is_asked_once_kept_through_a_restart_and_ended_with_the_sign_in() {
    let mut driver = Driver::new();
    let mut visit = waiting(&mut driver);
    assert_eq!(wishes(&mut visit), []);
    visit.go(&["Turn notices"]);
    assert_eq!(wishes(&mut visit), [NoticeWish::Ask]);
    visit.restart();
    assert_eq!(wishes(&mut visit), [NoticeWish::Keep]);
    visit.send(vec![Event::TurnNotices(Permit::Failed)]);
    visit.go(&["Play online"]);
    assert_eq!(visit.control("Turn notices").unwrap().role, Role::Choice(true));
    visit.tell(json!({"type": "bye", "error": {"code": "unauthorized", "message": "no"}}));
    visit.pump();
    assert_eq!(wishes(&mut visit), [NoticeWish::Stop]);
}

#[test]
fn a_wish_that_cannot_be_met_is_switched_off_with_the_cause() {
    for (permit, cause) in
        [(Permit::Forbidden, "does not allow"), (Permit::Unsupported, "Home Screen"), (Permit::Failed, "connection")]
    {
        let mut driver = Driver::new();
        let mut visit = waiting(&mut driver);
        visit.go(&["Turn notices"]);
        visit.send(vec![Event::TurnNotices(permit)]);
        visit.expect(cause);
        visit.send(vec![Event::Back]);
        assert_eq!(visit.control("Turn notices").unwrap().role, Role::Choice(false));
    }
}

#[test]
fn only_a_player_who_asked_and_is_in_another_window_is_nudged_and_once() {
    for (has_asked, is_away) in [(true, true), (true, false), (false, true)] {
        let mut driver = Driver::new();
        let mut visit = waiting(&mut driver);
        visit.go(&["Turn notices"][..usize::from(has_asked)]);
        visit.send(Vec::from_iter(is_away.then_some(Event::Paused)));
        visit.reply("d1d2");
        visit.begin();
        visit.pass(3.0);
        let nudges = visit.requests.iter().filter(|request| matches!(request, Request::Nudge(_))).count();
        assert_eq!(nudges, usize::from(has_asked && is_away));
    }
}

pub(super) fn tour(driver: &mut Driver, look: Visitor) {
    look("online-slow-game", &mut waiting(driver));
}
