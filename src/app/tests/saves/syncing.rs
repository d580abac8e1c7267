//! What an account carries between devices. `properties` mixes it with every kind of trouble.

use super::account::{Account, Network, sign_in};
use super::*;
use crate::app::saves::shelves::Library;
use crate::app::saves::sync::{self, Syncer};
use crate::core::challenges::journal::Journal;
use crate::core::rivals::{Bout, Ladder, Rival};
use crate::core::story::daily::Day;
use crate::core::story::pool;
use crate::core::story::progress::{Mark, Progress};

struct Phone {
    device: Device,
    cx: Context,
    syncer: Syncer,
}

impl Phone {
    fn new(number: u64) -> Phone {
        let device = Device::default();
        device.starts.set(number << 32);
        let mut cx = window(&device);
        sign_in(&mut cx, "1");
        Phone { device, cx, syncer: Syncer::default() }
    }

    fn restart(&mut self) {
        (self.cx, self.syncer) = (window(&self.device), Syncer::default());
    }

    #[track_caller]
    fn sync(&mut self, account: &mut Account) -> usize {
        account.sync(&mut self.syncer, &mut self.cx)
    }

    fn play(&mut self, seed: u64, line: &str) {
        let begun = games::unfinished(&mut self.cx.store)
            .into_iter()
            .find(|game| game.record["seed"].as_str() == Some(&seed.to_string()));
        let mut slot = match begun {
            Some(game) => Slot::reopen(&game, &mut self.cx),
            None => Slot::new(Details::default(), &mut self.cx),
        };
        slot.save(&record(seed, line), &mut self.cx);
    }

    fn save_work(&mut self, id: &str, work: &str) {
        self.cx.store.update(|library: &mut Library| library.put(id, json!(work)));
    }

    /// Its games' lines, and its works.
    fn holds(&mut self) -> Vec<String> {
        let works =
            self.cx.store.load::<Library>().items.into_iter().map(|item| item.work.as_str().unwrap().to_owned());
        let mut all = [lines(&mut self.cx), works.collect()].concat();
        all.sort();
        all
    }

    fn delete_everything(&mut self) {
        all_games(&mut self.cx).iter().for_each(|game| sync::delete_game(&mut self.cx.store, game));
        self.cx.store.update(|library: &mut Library| library.items.clear());
    }
}

const ALL: [&str; 3] = ["a1a2", "d1d2 resigns", "map"];

/// Two devices that both hold `ALL`.
fn pair() -> (Account, [Phone; 2]) {
    let (mut account, mut phones) = (Account::new(), [1, 2].map(Phone::new));
    phones[0].play(1, ALL[0]);
    phones[0].play(2, ALL[1]);
    phones[0].save_work("id", ALL[2]);
    phones[0].cx.store.update(|progress: &mut Progress| progress.solve("hunter"));
    expect_on_both(&mut account, &mut phones, &ALL);
    (account, phones)
}

/// And on a device that is new to the account.
#[track_caller]
fn expect_on_both(account: &mut Account, phones: &mut [Phone; 2], expected: &[&str]) {
    [0, 1, 0].into_iter().for_each(|index| _ = phones[index].sync(account));
    let sent = account.sent;
    for phone in phones.iter_mut().chain([&mut Phone::new(9)]) {
        phone.sync(account);
        assert_eq!(phone.holds(), expected);
    }
    assert_eq!(account.sent, sent, "devices that agree send nothing");
}

#[test]
fn puzzles_solved_offline_on_two_devices_merge_each_counted_once() {
    let (mut account, mut phones) = (Account::new(), [1, 2].map(Phone::new));
    let today = Day::at(0, 0);
    for (phone, solved) in phones.iter_mut().zip([0..3, 2..6]) {
        for number in solved {
            phone.cx.store.update(|progress: &mut Progress| {
                progress.endless.record(&pool::entries()[number], true);
                progress.daily.solve(today.plus(-(number as i32)));
                progress.solve(&number.to_string());
            });
            phone.cx.store.update(|journal: &mut Journal| _ = journal.achievements.insert(number.to_string(), today));
            let (rival, player) = (&Rival::ladder()[number], Side::White);
            let bout = Bout { game: number.to_string(), time: 0, rival, player, winner: Some(player), is_aided: false };
            phone.cx.store.update(|ladder: &mut Ladder| ladder.record(bout));
        }
        account.frame(&mut phone.syncer, &mut phone.cx, Network::Down);
    }
    expect_on_both(&mut account, &mut phones, &[]);
    for Phone { cx, .. } in &mut phones {
        let (progress, ladder) = (cx.store.load::<Progress>(), cx.store.load::<Ladder>());
        assert_eq!((progress.endless.played(), progress.daily.streak(today)), (6, 6));
        assert!((0..6).all(|number| progress.mark(&number.to_string()) == Mark::Unaided));
        assert!(Rival::ladder()[..6].iter().all(|rival| ladder.marks(rival).won));
        assert_eq!(cx.store.load::<Journal>().achievements.len(), 6);
    }
}

#[test]
fn a_game_goes_on_from_device_to_device_through_an_undo_to_its_end() {
    let (mut account, mut phones) = pair();
    for (turn, line) in ["a1a2 e5e4 a2a3", "a1a2", "a1a2 b5b4", "a1a2 b5b4 resigns"].into_iter().enumerate() {
        phones[turn % 2].play(1, line);
        expect_on_both(&mut account, &mut phones, &[line, ALL[1], ALL[2]]);
    }
    assert!(phones.iter_mut().all(|phone| History::open(&mut phone.cx.store).results(Level::Medium) == [0, 0, 2]));
}

#[test]
fn a_line_played_on_a_full_disk_does_not_hide_the_ending_that_comes_from_another_device() {
    let (mut account, mut phones) = pair();
    let mut open = window(&phones[1].device);
    let mut slot = Slot::reopen(&games::unfinished(&mut open.store)[0], &mut open);
    phones[0].play(1, "a1a2 resigns");
    phones[0].sync(&mut account);
    let Phone { device, cx, syncer } = &mut phones[1];
    device.room.set(Some(0));
    syncer.hurry();
    (0..3).for_each(|_| account.frame(syncer, cx, Network::Up));
    slot.save(&record(1, "a1a2 e5e4"), &mut open);
    device.room.set(None);
    account.sync(syncer, cx);
    open.store.catch_up(0.0, true);
    expect_on_both(&mut account, &mut phones, &["a1a2 e5e4", "a1a2 resigns", ALL[1], ALL[2]]);
}

#[test]
fn an_edit_replaces_a_work_and_changes_on_both_devices_are_both_kept() {
    let (mut account, mut phones) = pair();
    phones[1].save_work("id", "map 2");
    expect_on_both(&mut account, &mut phones, &[ALL[0], ALL[1], "map 2"]);
    for (phone, (line, work)) in phones.iter_mut().zip([("a1a2 b5b4", "map 3"), ("a1a2 e5e4", "map 4")]) {
        phone.play(1, line);
        phone.save_work("id", work);
    }
    expect_on_both(&mut account, &mut phones, &["a1a2 b5b4", "a1a2 e5e4", ALL[1], "map 3", "map 4"]);
}

#[test]
fn a_deletion_reaches_the_other_device_but_spares_what_was_changed_there() {
    let (mut account, mut phones) = pair();
    phones[0].delete_everything();
    phones[1].play(1, "a1a2 e5e4");
    expect_on_both(&mut account, &mut phones, &["a1a2 e5e4"]);
}

#[test]
fn what_was_deleted_comes_back_everywhere_with_a_backup() {
    for syncs_between in [false, true] {
        let (mut account, mut phones) = pair();
        let file = export(&mut phones[0].cx);
        phones[0].delete_everything();
        if syncs_between {
            expect_on_both(&mut account, &mut phones, &[]);
        }
        import(&mut phones[0].cx, &file);
        expect_on_both(&mut account, &mut phones, &ALL);
    }
}

#[test]
fn signing_out_and_in_loses_nothing_on_the_device() {
    let (mut account, [mut one, mut other]) = pair();
    other.cx.online.sign_out(&mut other.cx.store);
    account.frame(&mut other.syncer, &mut other.cx, Network::Up);
    one.delete_everything();
    one.sync(&mut account);
    assert_eq!(other.holds(), ALL);
    for (id, mut account) in [("1", account), ("2", Account::new())] {
        sign_in(&mut other.cx, id);
        let mut phones = [other, Phone::new(3)];
        expect_on_both(&mut account, &mut phones, &ALL);
        [other, _] = phones;
    }
}

#[test]
fn what_is_damaged_or_missing_comes_back_from_the_account() {
    for (part, is_damaged) in
        [("library", true), ("library", false), ("story", true), ("story", false), ("game-", true), ("page-0", true)]
    {
        let (mut account, mut phones) = pair();
        let device = phones[0].device.clone();
        for file in device.files_like(part) {
            match is_damaged {
                true => device.put(&file, b"{\"vers"),
                false => drop(device.files.borrow_mut().remove(&file)),
            }
        }
        phones[0].restart();
        phones[0].sync(&mut account);
        assert!(account.text("story").unwrap().contains("hunter"), "{part}");
        expect_on_both(&mut account, &mut phones, &ALL);
    }
}

#[test]
fn a_server_that_is_back_from_an_old_backup_is_sent_everything_again() {
    let (_, mut phones) = pair();
    expect_on_both(&mut Account::new(), &mut phones, &ALL);
}

#[test]
fn what_this_release_cannot_read_or_send_is_counted_and_left_alone() {
    let (mut account, mut phones) = pair();
    let newer = r#"{"version": 99, "saved": {"id": "later"}}"#;
    let keys = ["story", "later", "work/1", "game/later/1", "history/later/1"];
    keys.into_iter().for_each(|key| account.put(key, Some(newer.to_owned())));
    phones[0].cx.store.update(|progress: &mut Progress| progress.solve("more"));
    phones[0].save_work("id", &"x".repeat(1 << 20));
    assert_eq!(phones.each_mut().map(|phone| phone.sync(&mut account)), [6, 5]);
    assert!(keys.into_iter().all(|key| account.text(key) == Some(newer)));
    assert_eq!(phones[1].holds(), ALL);
}

#[test]
fn a_long_history_is_sent_once_and_a_later_round_reads_no_more_of_it() {
    let [short, long] = [30, 430].map(|count| {
        let (mut account, mut phones) = (Account::new(), [1, 2].map(Phone::new));
        import(&mut phones[0].cx, &backup_of(count, true));
        phones.iter_mut().for_each(|phone| _ = phone.sync(&mut account));
        let before = phones[1].device.traffic.get();
        phones[1].play(1, "a1a2 resigns");
        phones[1].sync(&mut account);
        assert_eq!((account.sent, History::open(&mut phones[1].cx.store).len()), (count + 1, count + 1));
        phones[1].device.traffic.get() - before
    });
    assert!(long <= short + short / 10, "{short} and {long} bytes");
}

#[test]
fn the_ledgers_first_version_is_still_believed() {
    let mut phone = Phone::new(1);
    sign_in(&mut phone.cx, "1885910380365695208");
    phone.cx.store.update(|progress: &mut Progress| progress.solve("hunter"));
    phone.save_work("id", "map");
    phone.device.put("device/sync.json", include_bytes!("../../../../tests/fixtures/saves/sync-v1.json"));
    phone.syncer.update(&mut phone.cx);
    phone.cx.tend_connection();
    assert!(format!("{:?}", phone.cx.requests).contains("/me/sync?after=1798544389626"));
}
