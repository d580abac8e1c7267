//! Sync as the player meets it. `tests::saves::syncing` has the merging.

use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::app::tests::saves::account::Account;
use crate::ui::input::Event;

/// Ends on the account's page.
fn signed_in<'a>(driver: &'a mut Driver, account: &Rc<RefCell<Account>>) -> Visit<'a> {
    let (mut visit, account) = (visit(driver), Rc::clone(account));
    visit
        .serve_too(move |path, query, body| (path == ["me", "sync"]).then(|| account.borrow_mut().answer(query, body)));
    visit.go(&["Play online", "Profile", "Account"]);
    visit.pass(3.0);
    assert_eq!(visit.syncs(), 0, "a guest's progress stays on the device");
    visit.go(&["Make an account"]);
    visit.fill("Name", "Wren");
    visit.fill("Password", "correct horse");
    visit.go(&["Create the account", "I have kept it"]);
    visit
}

impl Visit<'_> {
    fn syncs(&self) -> usize {
        self.called.iter().filter(|(url, ..)| url.contains("/me/sync")).count()
    }
}

#[test]
fn play_is_sent_unasked_once_the_network_is_back_and_shows_on_the_other_devices_menu() {
    let (account, mut drivers) = (Rc::new(RefCell::new(Account::new())), [Driver::two_players(), Driver::new()]);
    drivers[0].play("e1d3");
    drivers[0].taps(&["Resign", "Resign"]);
    drivers[1].device.starts.set(1 << 32);
    let [mut phone, mut laptop] = drivers.each_mut().map(|driver| signed_in(driver, &account));
    laptop.expect("Up to date");
    laptop.go(&["Back", "Back", "Back", "History"]);
    laptop.expect("Game 1");
    laptop.go(&["Back"]);

    phone.network = Network::Down;
    phone.go(&["Sync now"]);
    phone.expect("is kept on this device");
    phone.go(&["Back", "Back", "Back", "Two players", "Start"]);
    phone.act("a1a2");
    phone.network = Network::Up;
    phone.pass(65.0);
    laptop.send(vec![Event::Paused, Event::Resumed]);
    laptop.pump();
    laptop.expect("Continue, Two players");
}

#[test]
fn an_idle_game_makes_no_calls() {
    let mut driver = Driver::new();
    let mut visit = signed_in(&mut driver, &Rc::new(RefCell::new(Account::new())));
    visit.go(&["Back", "Back", "Back"]);
    visit.pass(62.0);
    let calls = visit.syncs();
    visit.wait(3600.0);
    visit.pass(1.0);
    assert_eq!(visit.syncs(), calls);
}

pub(in crate::app) fn tour(driver: &mut Driver, look: Visitor) {
    let mut visit = signed_in(driver, &Rc::new(RefCell::new(Account::new())));
    look("online-sync", &mut visit);
    visit.network = Network::Down;
    visit.go(&["Sync now"]);
    look("online-sync-waiting", &mut visit);
}
