mod accounts;
mod clubs;
mod community;
mod finding;
mod friends;
mod leaderboards;
mod outages;
mod playing;
mod pretend;
mod replays;
pub(super) mod syncing;
mod tournaments;
mod turn_notices;
mod works;

use serde_json::json;

use crate::app::tests::Driver;
use crate::app::tests::tour::Visitor;
use crate::app::variants::Playable;
use crate::core::online::Ask;
use crate::core::play::{Command, Seat, TimeControl};
use crate::core::wachesaw::Rules;
use crate::core::{Side, chess_gold};
use pretend::{CODE, HOME, Network, Visit};

const BLITZ: TimeControl = TimeControl::LIVE[1];

fn visit(driver: &mut Driver) -> Visit<'_> {
    Visit::new(driver, Rules::classic(), BLITZ)
}

/// As White, with a move made by each side and the clock running.
fn under_way(driver: &mut Driver) -> Visit<'_> {
    let mut visit = visit(driver);
    visit.go(&["Play online", "3+2"]);
    visit.begin();
    visit.act("d1d2");
    visit.reply("b5b4");
    visit.pass(1.0);
    visit
}

impl<G: Playable> Visit<'_, G> {
    fn count(&self, is_meant: fn(&Ask) -> bool) -> usize {
        self.asked.iter().filter(|ask| is_meant(ask)).count()
    }

    fn was_told(&self, words: &str) -> bool {
        self.announced.iter().any(|said| said.contains(words))
    }

    fn plies(&self) -> usize {
        self.game.timeline().plies().len()
    }
}

pub(in crate::app) fn tour(driver: &mut Driver, look: Visitor) {
    works::tour(&mut Driver::start(&Default::default(), driver.viewport, None), look);
    driver.tap("Play online");
    look("online-no-server", driver);
    let mut visit = visit(driver);
    visit.is_rated = true;
    for (names, stop) in [
        (&["Play online"][..], "online-lobby"),
        (&["Map or mode"], "online-modes"),
        (&["Cancel", "Challenge"], "online-which-game"),
        (&["Wachesaw"], "online-new-challenge"),
        (&["Start"], "online-hosting"),
        (&["Back", "Offer 2"], "online-invitation"),
        (&["Not now", "Enter a code", "Code or link"], "online-code-typing"),
        (&["Back", "3+2"], "online-searching"),
    ] {
        visit.go(names);
        look(stop, &mut visit);
    }
    visit.begin();
    look("online-start", &mut visit);
    visit.act("d1d2");
    visit.reply("b5b4");
    visit.go(&["Say"]);
    look("online-emotes", &mut visit);
    visit.go(&["Cancel"]);
    visit.network = Network::Tunnel;
    visit.act("d2c3");
    visit.pass(5.0);
    look("online-reconnecting", &mut visit);
    visit.network = Network::Up;
    visit.pass(8.0);
    visit.change(json!({"away": [{"side": "black", "claim_in_ms": 0}]}));
    look("online-claim", &mut visit);
    visit.extras = json!({"offer": {"kind": "rematch", "by": "black"}});
    visit.apply(Seat::Second, Command::Resign);
    visit.pump();
    look("online-won", &mut visit);
    for (names, stop) in [
        (&["Back", "Watch"][..], "online-watch"),
        (&["Back", "Profile"], "online-profile"),
        (&["Account"], "online-account"),
        (&["Make an account", "Create the account"], "online-register"),
    ] {
        visit.go(names);
        look(stop, &mut visit);
    }
    visit.fill("Name", "Wren");
    visit.fill("Password", "correct horse");
    visit.go(&["Create the account"]);
    look("online-recovery-code", &mut visit);
    visit.open("http://games.example/#wzc1.ABCD2345");
    look("online-another-server", &mut visit);

    friends::tour(driver, look);
    clubs::tour(driver, look);

    let mut visit = Visit::new(driver, chess_gold::Rules::built_in("flashlight-gold").unwrap(), BLITZ);
    visit.side = Some(Side::Black);
    visit.go(&["Play online"]);
    visit.begin();
    visit.reply("e1e2");
    look("online-fog", &mut visit);
    replays::tour(driver, look);
    turn_notices::tour(driver, look);
    tournaments::tour(driver, look);
    leaderboards::tour(driver, look);
}
