//! An import only adds: the same in either order, and twice is the same as once.

use super::*;
use crate::app::saves::games::Correspondence;
use crate::core::play::Seat;

/// Devices that each hold their own version of one game.
fn versions<const N: usize>(lines: [&str; N]) -> [Context; N] {
    let mut first = window(&Device::default());
    Slot::new(Details::default(), &mut first).save(&record(7, "a1a2"), &mut first);
    let start = export(&mut first);
    lines.map(|line| {
        let mut cx = window(&Device::default());
        import(&mut cx, &start);
        let game = all_games(&mut cx).remove(0);
        Slot::reopen(&game, &mut cx).save(&record(7, line), &mut cx);
        cx
    })
}

/// Each imports the other's backup, and then the result. Gives what both then hold.
#[track_caller]
fn exchange([one, other]: &mut [Context; 2]) -> Vec<String> {
    let files = [export(one), export(other)];
    import(one, &files[1]);
    import(other, &files[0]);
    let merged = lines(one);
    assert_eq!(merged, lines(other));
    for file in [&files[0], &files[1], &export(one), &export(other)] {
        assert_eq!((import(one, file).games, import(other, file).games), (0, 0));
        assert_eq!((&lines(one), &lines(other)), (&merged, &merged));
    }
    merged
}

#[test]
fn the_longer_of_two_versions_stays() {
    for longer in ["a1a2 e5e4 a2a3", "a1a2 resigns", "a1a2 e5e4 a2a3 resigns"] {
        assert_eq!(exchange(&mut versions(["a1a2", longer])), [longer]);
    }
}

#[test]
fn versions_that_part_both_stay() {
    for parted in [
        ["a1a2 b5b4", "a1a2 e5e4"],
        ["a1a2 b5b4 resigns", "a1a2 e5e4"],
        ["a1a2 b5b4 resigns", "a1a2 e5e4 resigns"],
        ["a1a2 e5e4", "a1a2 resigns"],
    ] {
        assert_eq!(exchange(&mut versions(parted)), parted);
    }
}

#[test]
fn two_games_with_the_same_actions_are_two_games() {
    let mut devices = [Device::default(), Device::default()].map(|device| window(&device));
    for (seed, cx) in (1..).zip(&mut devices) {
        cx.random = Random::new(seed);
        Slot::new(Details::default(), cx).save(&record(seed, "a1a2 resigns"), cx);
    }
    assert_eq!(exchange(&mut devices).len(), 2);
}

/// A device with a game by link, of which `shared` actions have travelled.
fn by_link(seat: Seat, line: &str, shared: usize) -> Context {
    let mut cx = window(&Device::default());
    let record = record(0, line);
    let post = Correspondence { shared, is_owed: shared < record.timeline.plies().len(), ..Correspondence::new(seat) };
    Slot::fixed("link-7", Details { link: Some(post), ..Details::default() }, &mut cx).save(&record, &mut cx);
    cx
}

/// The line that the friend's next link would meet, with its seat and what it has shared.
fn live(cx: &mut Context) -> (String, Seat, usize) {
    assert_eq!(all_games(cx).iter().filter_map(StoredGame::post).count(), 1);
    let game = games::find(&mut cx.store, "link-7").unwrap();
    game.post().map(|post| (line_of(&game), post.seat, post.shared)).unwrap()
}

#[test]
fn a_game_by_link_goes_on_from_what_the_friend_has_seen() {
    for (behind, (sent, shared), kept) in [
        (("a1a2", 1), ("a1a2 e5e4 a2a3", 3), 1),
        (("a1a2", 0), ("a1a2", 1), 1),
        (("a1a2", 1), ("a1a2 e5e4 resigns", 2), 1),
        (("a1a2 e5e4 d1d2", 2), ("a1a2 e5e4 a2a3", 3), 2),
        (("a1a2 e5e4 d1d2", 2), ("a1a2 e5e4 resigns", 2), 2),
    ] {
        let mut devices = [by_link(Seat::First, behind.0, behind.1), by_link(Seat::First, sent, shared)];
        assert_eq!(exchange(&mut devices).len(), kept);
        devices.iter_mut().for_each(|cx| assert_eq!(live(cx), (sent.to_owned(), Seat::First, shared)));
    }
}

#[test]
fn a_friends_backup_does_not_put_the_player_in_their_seat() {
    let mut devices = [by_link(Seat::First, "a1a2", 1), by_link(Seat::Second, "a1a2 e5e4", 2)];
    assert_eq!(exchange(&mut devices).len(), 2);
    assert_eq!(devices.each_mut().map(|cx| live(cx).1), [Seat::First, Seat::Second]);
}

#[test]
fn importing_keeps_the_settings_that_were_changed_here() {
    let (mut there, mut here) = (Driver::new(), Driver::new());
    there.taps(&["Settings", "Expert", "Confirm each move", "Back"]);
    here.taps(&["Settings", "Easy", "Back"]);
    here.import(&there.export());
    let settings = window(&here.device).settings().clone();
    assert_eq!((settings.level(), settings.confirm_moves), (Level::Easy, true));
}

#[test]
fn a_backup_is_read_as_editors_and_chats_pass_it_on() {
    let file = backup_of(3, true);
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&file).unwrap()).unwrap();
    let utf16: Vec<u8> = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let commented = format!("// My phone\n{},}}", &file[..file.len() - 1]);
    let texts = [format!("\u{feff}{file}\n"), pretty.replace('\n', "\r\n"), format!("```json\n{file}\n```"), commented];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let (mut cx, mut import) = (window(&Device::default()), Import::of_file(&bytes).unwrap().unwrap());
        assert_eq!(std::iter::repeat_with(|| import.advance(&mut cx)).flatten().next().unwrap().games, 3);
    }
    for cut in [&file[..file.len() / 2], &pretty[..pretty.len() / 2], &file.replacen(":1,", ":\"1\",", 1)] {
        assert!(matches!(Import::of_file(cut.as_bytes()), Some(Err(cause)) if cause.contains("cut short")));
    }
}

#[test]
fn a_long_import_shows_its_progress_and_can_be_stopped_and_taken_up() {
    let (mut driver, file) = (Driver::new(), backup_of(350, true));
    driver.device.extra_slowness.set(0.01);
    driver.open(&file);
    driver.wait_until("some progress", |driver| driver.sees("% is done") && !driver.sees("0% is done"));
    driver.send(vec![crate::ui::input::Event::Back]);
    driver.expect("The import was stopped");
    assert!((1..350).contains(&History::open(&mut window(&driver.device).store).len()));
    driver.import(&file);
    driver.tap("History");
    assert!(driver.sees("Game 350") && driver.sees("350 lost"));
}
