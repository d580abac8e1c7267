use super::*;
use crate::ui::input::Event;

impl Visit<'_> {
    #[track_caller]
    fn recover(&mut self) {
        self.network = Network::Up;
        self.pass(11.0);
        assert!(!self.sees("Reconnecting"));
    }

    /// White's time, in whole seconds.
    fn shown_time(&self) -> u64 {
        let strip = self.labels().into_iter().find(|label| label.starts_with("White: ")).unwrap();
        let (minutes, seconds) = strip.split([' ', '.']).skip(1).find_map(|word| word.split_once(':')).unwrap();
        minutes.parse::<u64>().unwrap() * 60 + seconds.parse::<u64>().unwrap()
    }

    #[track_caller]
    fn expect_true_time(&mut self) {
        self.game.advance(std::time::Duration::from_secs_f64(self.device.seconds.get()));
        let truth = self.game.times().clocks_ms.unwrap()[0].div_ceil(1000);
        assert!(self.shown_time().abs_diff(truth) <= 1, "{} s are shown for {truth}", self.shown_time());
    }
}

#[test]
fn an_action_sent_into_a_dead_link_stays_on_the_board_and_is_played_once() {
    for network in [Network::Tunnel, Network::OneWay, Network::Down] {
        let mut driver = Driver::new();
        let mut visit = under_way(&mut driver);
        visit.network = network;
        visit.act("d2c3");
        visit.pass(1.5);
        visit.expect("Sending");
        visit.pass(3.25);
        visit.expect("Reconnecting. Your move is kept");
        visit.pass(20.0);
        assert_eq!(visit.on("d2"), "empty");
        visit.recover();
        assert_eq!((visit.on("d2"), visit.plies()), ("empty", 3));
        assert_eq!(visit.count(|ask| matches!(ask, Ask::Act { ply: 2, .. })), 1);
        visit.expect_true_time();
    }
}

#[test]
fn what_happened_during_an_outage_or_in_a_lost_message_is_caught_up_with() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.act("d2c3");
    visit.network = Network::Tunnel;
    visit.pass(6.0);
    visit.reply("e5e4");
    visit.recover();
    assert_eq!(visit.on("e5"), "empty");
    visit.expect_true_time();

    visit.network = Network::OneWay;
    visit.reply("a1a2");
    visit.network = Network::Up;
    visit.reply("e4e3");
    assert_eq!([visit.on("a1"), visit.on("e4")], ["empty"; 2]);
}

#[test]
fn back_from_the_background_the_game_is_asked_for_again() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.send(vec![Event::Paused]);
    // A sleeping phone's own clock may stand still.
    visit.game.advance(std::time::Duration::from_secs(60));
    visit.send(vec![Event::Resumed]);
    visit.pump();
    assert!(visit.shown_time() < 125);
}

#[test]
fn a_reload_leads_straight_back_into_a_live_game() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    let board = visit.board();
    visit.restart();
    visit.pump();
    assert_eq!(visit.board(), board);
    visit.act("d2c3");
    assert_eq!(visit.plies(), 3);
}

#[test]
fn a_game_that_ended_while_the_app_was_closed_joins_history() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.restart();
    visit.network = Network::OneWay;
    visit.apply(Seat::First, Command::Resign);
    visit.recover();
    visit.settle();
    visit.tap("History");
    visit.expect("Lost");
}

#[test]
fn time_that_is_given_back_is_explained() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.change(json!({"given_back": {"seq": 3, "side": "white", "ms": 12_000}}));
    visit.expect("The server was down. White got back 12 s");
    visit.pass(11.0);
    assert!(!visit.sees("got back"));
}

#[test]
fn an_action_that_the_server_could_not_save_is_sent_again() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.refusal = Some("unavailable");
    visit.act("d2c3");
    visit.expect("The server is busy");
    visit.pass(2.0);
    assert!(visit.plies() == 3 && !visit.sees("busy"));
}

#[test]
fn a_player_under_another_screen_stays_at_the_game() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.act("d2c3");
    visit.go(&["Options", "How to play"]);
    visit.reply("e5e4");
    visit.pass(20.0);
    visit.go(&["Back"]);
    assert_eq!((visit.on("e5"), visit.count(|ask| matches!(ask, Ask::Unwatch { .. }))), ("empty", 0));
    visit.expect_true_time();
}

#[test]
fn a_client_that_is_too_old_is_told_and_stops_trying() {
    let mut driver = Driver::new();
    let mut visit = under_way(&mut driver);
    visit.tell(json!({"type": "from a later server"}));
    visit.tell(json!({"type": "bye", "error": {"code": "too_old", "message": ""}}));
    visit.pass(20.0);
    visit.expect("needs a newer version");
    assert_eq!(visit.count(|ask| matches!(ask, Ask::Hello { .. })), 1);
}
