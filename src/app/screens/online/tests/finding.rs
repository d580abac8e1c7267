use super::*;
use crate::app::host::Request;
use crate::core::online::Seek;
use crate::ui::input::Event;

fn is_silent(driver: &Driver) -> bool {
    driver.requests.iter().all(|request| !matches!(request, Request::Network(_)))
}

#[test]
fn nothing_is_sent_until_something_online_is_chosen_or_left_open() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.taps(&["Settings", "Back", "Two players", "Start"]);
    visit.play("d1d2");
    visit.tap("Back");
    assert!(is_silent(&visit));
    visit.go(&["Play online", "Back"]);
    visit.settle();
    visit.restart();
    visit.settle();
    assert!(is_silent(&visit));
    visit.go(&["Play online"]);
    assert_eq!(visit.paths(), ["/guests", "/me/inbox", "/me/inbox"], "the guest is remembered");
}

#[test]
fn a_rated_game_is_three_taps_from_the_menu() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "Rated", "3+2"]);
    assert!(visit.asked.contains(&Ask::Seek(Seek { rules: "classic".to_owned(), clock: BLITZ, rated: true })));
    visit.expect("Nobody else is waiting for this game yet. Other players online: 11.");
    visit.begin();
    visit.expect("You play White");
    visit.go(&["Back"]);
    visit.expect("Game 1, Your turn");
    assert_eq!(visit.count(|ask| matches!(ask, Ask::Seek(_))), 1);
}

#[test]
fn a_search_lasts_through_practice_and_a_lost_socket_until_it_is_cancelled() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "3+2", "Cancel"]);
    assert_eq!(visit.count(|ask| *ask == Ask::Unseek), 1);
    visit.go(&["5+5", "Practise"]);
    visit.expect("Computer");
    visit.network = Network::Tunnel;
    visit.pass(6.0);
    visit.network = Network::Up;
    visit.pass(8.0);
    assert_eq!(visit.count(|ask| matches!(ask, Ask::Seek(_))), 3);
    visit.begin();
    visit.expect("Quiet Kingfisher 27");
}

#[test]
fn a_refused_search_says_why() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online"]);
    visit.refusal = Some("already_playing");
    visit.go(&["3+2"]);
    visit.expect("You are in a live game");
}

#[test]
fn a_challenge_gives_a_link_and_opens_its_game_from_any_screen() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "Challenge", "Chess Gold", "Custom", "Pulse", "3+2", "Start", "Send link"]);
    let wish = json!({"rules": "standard+gold+pulse", "side": "white", "clock": BLITZ});
    assert_eq!(visit.called.last().unwrap().2, wish);
    visit.expect("ABCD 2345");
    let link = format!("{HOME}/#wzc1.{CODE}");
    assert!(visit.requests.iter().any(|request| matches!(request, Request::Share { code, .. } if *code == link)));
    visit.go(&["Back", "Settings"]);
    visit.begin();
    visit.expect("You play White");
}

#[test]
fn a_casual_challenge_may_be_made_fair_and_a_rated_one_has_no_such_switch() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "Challenge", "Chess Gold", "Gold Mine", "Rated", "Open to anyone"]);
    assert!(!visit.sees("Fair game"));
    visit.go(&["Rated", "Fair game", "Start"]);
    let wish = &visit.called.last().unwrap().2;
    assert_eq!((&wish["rules"], &wish["pie"]), (&json!("gold-mine-fair"), &json!(true)));
}

#[test]
fn a_code_is_taken_as_people_type_it() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    visit.go(&["Play online", "Enter a code"]);
    visit.fill("Code or link", "abcd-234");
    visit.go(&["Continue"]);
    visit.expect("has 8 letters and digits");
    visit.fill("Code or link", " abcd 2345 ");
    visit.go(&["Continue", "Accept"]);
    assert!(visit.called.last().unwrap().0.ends_with("/challenges/ABCD2345/accept"));
    visit.expect("You play White");
    visit.go(&["Back"]);
    visit.expect("Quick game");
}

#[test]
fn another_server_is_asked_about_first_and_never_gets_the_first_ones_token() {
    let mut driver = Driver::new();
    let mut visit = visit(&mut driver);
    let invitation = || vec![Event::Pasted("Play me! https://other.example/#wzc1.ABCD2345".to_owned())];
    visit.go(&["Play online", "Back"]);
    visit.send(invitation());
    visit.expect("Connect to other.example?");
    visit.go(&["Not now"]);
    assert_eq!(visit.paths(), ["/guests", "/me/inbox"]);
    visit.send(invitation());
    visit.go(&["Connect"]);
    visit.expect("Burr");
    visit.go(&["Not now", "Settings", "Online server", "Use the game’s own server", "Back", "Play online", "Watch"]);
    for (url, token, _) in &visit.called {
        assert!(token.as_ref().is_none_or(|token| url.starts_with(token.trim_start_matches("Bearer of "))), "{url}");
    }
    assert_eq!(visit.called.iter().filter(|(url, ..)| url.ends_with("/guests")).count(), 2);
}

#[test]
fn with_no_server_in_reach_the_screen_says_so_and_offers_play_by_link() {
    let mut driver = Driver::new();
    driver.tap("Play online");
    driver.expect("has no server");
    driver.tap("Play by link");
    driver.expect("Paste a link");
    assert!(is_silent(&driver));

    let mut visit = visit(&mut driver);
    visit.network = Network::Down;
    visit.go(&["Play online"]);
    visit.expect("cannot be reached");
    visit.settle();
    visit.tap("Try again");
    let page = crate::ui::input::Incoming::Reply { call: 2, status: 200, body: "<html>Hotel Wi-Fi".to_owned() };
    visit.send(vec![Event::Network(page)]);
    visit.expect("no Wachesaw server at this address");
    visit.requests.clear();
    visit.network = Network::Up;
    visit.go(&["Try again"]);
    visit.expect("Online: 12");
    visit.find("Offer 2");
    visit.expect("BOT Burr");
}

#[test]
fn the_menu_says_where_it_is_my_turn_in_a_slow_game() {
    let mut driver = Driver::new();
    let mut visit = Visit::new(&mut driver, Rules::classic(), TimeControl::Slow { days: 3 });
    visit.go(&["Play online", "Offer 2", "Accept"]);
    visit.act("d1d2");
    visit.go(&["Back", "Back"]);
    assert!(!visit.sees("Your turn in"));
    visit.restart();
    visit.reply("b5b4");
    visit.pass(1.0);
    visit.expect("Play online, Your turn in 1 game");
    visit.go(&["Play online", "Game 1"]);
    assert_eq!(visit.on("b4"), "Black Keeper");
}
