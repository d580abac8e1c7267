use super::*;
use crate::app::host::Request;
use crate::ui::input::{Event, Key};

fn register(visit: &mut Visit) {
    visit.go(&["Play online", "Profile", "Account", "Make an account"]);
    visit.fill("Name", "Wren ");
    visit.fill("Password", "correct horsé");
    visit.send(vec![Event::Key(Key::SelectAll), Event::Key(Key::Copy)]);
    assert!(!visit.sees("horsé") && visit.requests.iter().all(|request| !matches!(request, Request::Copy(_))));
    visit.send(vec![Event::Key(Key::Enter)]);
    visit.pump();
}

#[test]
fn a_guest_becomes_an_account_and_sees_the_recovery_code_until_it_is_kept() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    register(&mut visit);
    assert!(visit.called.iter().any(|(.., body)| *body == json!({"name": "Wren", "password": "correct horsé"})));
    visit.go(&["Back"]);
    visit.expect("AAAA BBBB CCCC DDDD EEEE");
    visit.go(&["I have kept it"]);
    visit.expect("Wren. Signed in");
    let stored: Vec<u8> = visit.device.files.borrow().values().flatten().copied().collect();
    assert!(["hors", "AAAA"].iter().all(|secret| !String::from_utf8_lossy(&stored).contains(secret)));
}

#[test]
fn a_form_names_what_is_wrong_and_keeps_what_was_typed() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "Profile", "Account", "Make an account"]);
    for (name, password, problem) in [
        ("two words", "long enough", "A name has 3 to 20"),
        ("Wren", "short", "A password has 8"),
        ("Wren", "long enough", "That name is taken"),
    ] {
        visit.refusal = Some("name_taken");
        visit.fill("Name", name);
        visit.fill("Password", password);
        visit.go(&["Create the account"]);
        visit.expect(problem);
        visit.expect(name);
    }
}

#[test]
fn a_revoked_token_is_forgotten_and_nobody_is_made_a_guest_unasked() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online"]);
    visit.tell(json!({"type": "bye", "error": {"code": "unauthorized", "message": ""}}));
    visit.pass(5.0);
    visit.expect("You are signed out");
    assert_eq!(visit.paths(), ["/guests", "/me/inbox"]);
    visit.go(&["Sign in"]);
    visit.fill("Name", "Wren");
    visit.fill("Password", "correct horse");
    visit.send(vec![Event::Key(Key::Enter)]);
    visit.pump();
    visit.expect("Online: 12");
}

#[test]
fn data_is_exported_and_deleted() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "Profile", "Account", "Export my data"]);
    assert!(visit.requests.iter().any(|request| matches!(request, Request::SaveFile { .. })));
    visit.go(&["Delete my data", "Delete for good"]);
    visit.expect("Play as a guest");
    assert!(visit.device.files.borrow().values().all(|file| !String::from_utf8_lossy(file).contains("token")));
}

#[test]
fn a_backup_holds_no_token() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "Back", "Settings", "Export"]);
    let Some(Request::SaveFile { contents, .. }) = visit.requests.last() else { panic!("nothing was exported") };
    assert!(!contents.contains("token"));
}

#[test]
fn a_sign_in_of_version_1_still_holds() {
    let mut driver = Driver::new();
    driver.device.put("device/online.json", include_bytes!("../../../../../tests/fixtures/saves/online-v1.json"));
    let mut visit = visit(&mut driver);
    visit.has_begun = true;
    visit.pump();
    visit.expect("You play White");
    visit.go(&["Back", "Play online"]);
    visit.expect("Siege");
    assert!(matches!(&visit.asked[0], Ask::Hello { token: Some(token), .. } if token == "kept"));
}
