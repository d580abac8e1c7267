//! Saves, restarts and the window's changes, with player checks 16 to 19.

use super::play::WHITE_CROSSES;
use super::{Device, Driver, PHONE, viewport};
use crate::app::host::{Request, StorageError};
use crate::ui::input::Event;

fn saved_game(device: &Device) -> String {
    device.files_like("game-").into_iter().find(|name| name.ends_with(".json")).expect("a game is saved")
}

fn one_action_played() -> Driver {
    let mut driver = Driver::two_players();
    driver.play("a1a2");
    driver
}

#[test]
fn a_restart_after_any_action_offers_the_same_game_with_its_undo_history() {
    let mut driver = Driver::two_players();
    let mut boards = vec![driver.board()];
    for action in WHITE_CROSSES.split(' ').take(10) {
        driver.drag(&action[..2], &action[2..]);
        boards.push(driver.board());
        driver.restart();
        driver.tap("Continue");
        assert_eq!(Some(&driver.board()), boards.last());
    }
    while let Some(board) = boards.pop() {
        assert_eq!(driver.board(), board);
        if !boards.is_empty() {
            driver.tap("Undo");
        }
    }
}

#[test]
fn master_uses_its_800_ms_and_no_more() {
    let mut driver = Driver::against("Master", "White");
    driver.taps(&["a1", "a2"]);
    // Its thought starts in the next frame.
    driver.send(Vec::new());
    let asked = driver.device.seconds.get();
    driver.wait_until("the reply", |driver| driver.sees("Action 2, Black"));
    let waited = driver.device.seconds.get() - asked;
    assert!((0.7..=0.8).contains(&waited), "{waited} s on the pretend clock");
}

#[test]
fn the_computer_takes_up_its_turn_after_a_restart() {
    let mut driver = Driver::against("Hard", "White");
    driver.taps(&["a1", "a2"]);
    driver.restart();
    driver.tap("Continue");
    driver.wait_until("the reply", |driver| driver.sees("Action 2, Black"));
}

#[test]
fn rotating_even_while_paused_gives_the_right_layout_and_keeps_the_game() {
    let sideways = viewport(844.0, 390.0, 3.0);
    let mut driver = one_action_played();
    driver.send(vec![Event::Paused]);
    for size in [viewport(0.0, 0.0, 1.0), viewport(1.0, 5000.0, 1.0), sideways] {
        driver.resize(size);
    }
    driver.send(vec![Event::Resumed]);
    let mut fresh = Driver::start(&driver.device, sideways, None);
    fresh.tap("Continue");
    assert_eq!(driver.scene.regions, fresh.scene.regions);
    driver.play("e5e4");
    assert_eq!((driver.on("a2"), driver.on("e4")), ("White Hunter", "Black Hunter"));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_copy_loads() {
    type Damage = fn(&[u8]) -> Vec<u8>;
    let damages: [Damage; 4] = [
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |_| Vec::new(),
        |bytes| vec![0; bytes.len()],
        |bytes| String::from_utf8_lossy(bytes).replace("a1a2", "a1a5").into_bytes(),
    ];
    for damage in damages {
        let mut driver = one_action_played();
        let file = saved_game(&driver.device);
        let damaged = damage(&driver.device.file(&file));
        driver.device.put(&file, &damaged);
        driver.restart();
        driver.expect("the last good copy was loaded");
        driver.taps(&["OK", "Continue"]);
        driver.play("e5e4");
        assert_eq!(driver.on("a2"), "White Hunter");
        assert_eq!(driver.device.file(&driver.device.files_like("damaged")[0]), damaged);
        driver.restart();
        assert!(!driver.sees("damaged"));
    }
}

#[test]
fn a_history_with_a_damaged_record_gives_way_to_its_copy() {
    let good = include_bytes!("../../../tests/fixtures/saves/history-v1.json");
    let mut damaged: serde_json::Value = serde_json::from_slice(good).unwrap();
    damaged["games"][0]["record"] = 7.into();
    let mut driver = Driver::new();
    driver.device.put("history.json", damaged.to_string().as_bytes());
    driver.device.put("history.bak", good);
    driver.tap("History");
    driver.expect("the last good copy was loaded");
    driver.taps(&["OK", "Game 1"]);
    driver.expect("White's Keeper crossed");
}

#[test]
fn a_save_with_no_good_copy_is_kept_too() {
    let mut driver = Driver::new();
    for round in 1..=2 {
        ["settings.json", "settings.bak"].into_iter().for_each(|file| driver.device.put(file, b"{ broken"));
        driver.restart();
        driver.expect("there is no good copy");
        driver.taps(&["OK", "Settings", "Hard"]);
        assert_eq!(driver.device.files_like("settings.damaged").len(), 2 * round);
    }
}

#[test]
fn damage_is_not_overwritten_when_it_cannot_be_set_aside() {
    let device = Device::default();
    device.put("settings.json", b"{ broken");
    device.fault.replace(Some(StorageError::Full));
    let mut driver = Driver::start(&device, PHONE, None);
    driver.taps(&["OK", "OK", "Settings", "Hard"]);
    device.fault.replace(None);
    driver.tap("Easy");
    let kept: Vec<Vec<u8>> = device.files_like("settings").iter().map(|file| device.file(file)).collect();
    assert!(kept.contains(&b"{ broken".to_vec()));
}

#[test]
fn a_player_whose_storage_fails_is_told_once_and_plays_on() {
    for (fault, words) in [(StorageError::Full, "storage is full"), (StorageError::Forbidden, "storage is not allowed")]
    {
        let mut driver = Driver::two_players();
        driver.device.fault.replace(Some(fault));
        driver.play("a1a2");
        driver.expect(words);
        driver.tap("OK");
        driver.play("e5e4");
        driver.taps(&["Back", "Continue"]);
        assert_eq!(driver.on("e4"), "Black Hunter");

        driver.device.fault.replace(None);
        driver.play("a2a3");
        driver.restart();
        driver.tap("Continue");
        assert_eq!(driver.on("a3"), "White Hunter");
    }
}

#[test]
fn saves_from_a_newer_version_are_left_untouched() {
    let device = Device::default();
    let newer = br#"{"version":99,"of":"the future"}"#;
    let files = ["settings.json", "history.json", "game-0123.json"];
    files.into_iter().for_each(|file| device.put(file, newer));
    let mut driver = Driver::start(&device, PHONE, None);
    driver.expect("A newer Wachesaw");
    driver.taps(&["OK", "OK", "OK", "Settings", "Hard", "Back", "Two players", "Start"]);
    driver.play(WHITE_CROSSES);
    assert!(files.into_iter().all(|file| device.file(file) == newer));
    assert!(device.files_like("damaged").is_empty());
}

#[test]
fn two_windows_keep_each_others_games_settings_and_history() {
    let mut first = one_action_played();
    let mut second = Driver::start(&first.device, PHONE, None);
    second.tap("Continue");
    first.play("e5e4");
    second.play("b5b4");
    first.taps(&["Options", "Show threats", "Done"]);
    second.taps(&["Options", "Confirm each move", "Done"]);

    let mut third = Driver::start(&first.device, PHONE, None);
    third.tap("History");
    third.expect("Game in progress 2");
    first.taps(&["Resign", "Resign"]);
    second.taps(&["Resign", "Resign"]);
    third.restart();
    third.tap("History");
    assert!(third.sees("Game 2") && !third.sees("in progress"));
    let settings = String::from_utf8(first.device.file("settings.json")).unwrap();
    assert!(settings.contains(r#""show_threats":true"#) && settings.contains(r#""confirm_moves":true"#));
}

#[test]
fn an_old_menu_does_not_erase_what_another_window_played_since() {
    let mut first = one_action_played();
    let mut second = Driver::start(&first.device, PHONE, None);
    first.play("e5e4 a2a3");
    second.tap("Continue");
    second.play("b5b4");
    let has =
        |action: &str| first.device.files.borrow().values().any(|file| String::from_utf8_lossy(file).contains(action));
    assert!(has("a2a3") && has("b5b4"));
}

#[test]
fn exported_progress_is_added_to_another_device_once() {
    let mut old = Driver::two_players();
    old.play(WHITE_CROSSES);
    old.tap("Rematch");
    old.play("e1d3");
    old.taps(&["Back", "Settings", "Expert", "Export"]);
    let Some(Request::SaveFile { contents, .. }) = old.requests.last() else { panic!("nothing was exported") };

    let mut new = one_action_played();
    new.taps(&["Back", "Settings", "Import"]);
    assert_eq!(new.requests.last(), Some(&Request::OpenFile));
    new.open(contents);
    new.open(contents);
    new.expect("Your progress was imported");
    new.tap("History");
    assert!(new.sees("Game 1") && !new.sees("Game 2"));
    assert!(new.sees("Game in progress 2") && !new.sees("Game in progress 3"));
    new.taps(&["Back", "Play the computer", "Start"]);
    new.expect("Computer · Expert");
}

#[test]
fn a_faulty_backup_says_why_and_changes_nothing() {
    let mut driver = one_action_played();
    let files = driver.device.files.borrow().clone();
    driver.open(r#"{"format":"wachesaw-backup","version":99,"documents":{}}"#);
    driver.expect("needs a newer Wachesaw");
    driver.tap("OK");
    driver.open(
        r#"{"format":"wachesaw-backup","version":1,"documents":{"history":{"version":1,"games":7},"game-../x":{}}}"#,
    );
    driver.expect("The game history in it cannot be read");
    assert_eq!(*driver.device.files.borrow(), files);
}

#[test]
fn version_1_saves_open_whole() {
    let device = Device::default();
    device.put("settings.json", include_bytes!("../../../tests/fixtures/saves/settings-v1.json"));
    device.put("history.json", include_bytes!("../../../tests/fixtures/saves/history-v1.json"));
    device.put("game-1.json", include_bytes!("../../../tests/fixtures/saves/game-v1.json"));
    let from_files = Driver::start(&device, PHONE, None);
    let mut from_backup = Driver::new();
    from_backup.open(include_str!("../../../tests/fixtures/saves/backup-v1.json"));
    for mut driver in [from_files, from_backup] {
        driver.tap("Continue");
        driver.expect("Computer · Expert");
        driver.expect("Action 1, White Trader from e1 to d3");
        driver.taps(&["Back", "History", "Game 1"]);
        driver.expect("White's Keeper crossed");
        driver.taps(&["Back", "Back", "Play the computer", "Start"]);
        driver.expect("Computer · Expert");
    }
}
