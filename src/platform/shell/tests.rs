use std::cell::RefCell;

use serde_json::{Value, json};

use super::*;
use crate::app::host::Sound;
use crate::ui::Id;
use crate::ui::geometry::{point, rect};
use crate::ui::input::{Insets, Key, Phase, Pointer};
use crate::ui::scene::{Overflow, Region, Role, Stop};

thread_local! {
    static SENT: RefCell<Vec<(Value, Vec<u8>)>> = RefCell::default();
}

fn shell_after(messages: &[Value]) -> Shell {
    let inbox = SharedInbox::default();
    for message in messages {
        inbox.lock().receive(message.to_string().as_bytes(), Vec::new());
    }
    Shell::new(inbox, |command, bytes| {
        SENT.with_borrow_mut(|sent| sent.push((serde_json::from_slice(&to_json(command)).unwrap(), bytes.to_vec())));
    })
}

fn events_after(messages: &[Value]) -> Vec<Event> {
    shell_after(messages).events().unwrap()
}

#[test]
fn touches_keep_their_order_fingers_and_phases() {
    let touch =
        |finger: Value, phase: &str| json!({"type": "pointer", "finger": finger, "phase": phase, "x": 1, "y": 2.5});
    let address = 0x1_0250_4000_u64;
    let events = events_after(&[touch(json!(address), "down"), touch(json!(0), "cancel"), touch(json!(null), "move")]);
    let expected =
        [(Pointer::Finger(address), Phase::Down), (Pointer::Finger(0), Phase::Cancel), (Pointer::Mouse, Phase::Move)];
    assert_eq!(events, expected.map(|(pointer, phase)| Event::Pointer { pointer, phase, at: point(1.0, 2.5) }));
}

#[test]
fn a_notched_screen_is_reported_and_an_empty_one_ignored() {
    let shell = shell_after(&[
        json!({"type": "viewport", "width": 2532, "height": 1169.9, "density": 3, "insets": [141, 0, 140, 63]}),
        json!({"type": "viewport", "width": 0, "height": 0, "density": 3, "insets": [0, 0, 0, 0]}),
    ]);
    let insets = Insets { left: 141.0, top: 0.0, right: 140.0, bottom: 63.0 };
    assert_eq!(shell.viewport(), Viewport { width: 2532.0, height: 1170.0, density: 3.0, insets });
}

#[test]
fn a_pause_is_reported_once() {
    let messages = ["resumed", "paused", "paused", "tick", "resumed", "back"].map(|kind| json!({"type": kind}));
    assert_eq!(events_after(&messages), [Event::Paused, Event::Resumed, Event::Back]);
}

#[test]
fn soft_keyboards_type_text_and_keys() {
    let events = events_after(&[
        json!({"type": "typed", "text": "é\u{7}🙂\n"}),
        json!({"type": "key", "name": "Backspace"}),
        json!({"type": "key", "name": "AudioVolumeUp"}),
    ]);
    assert_eq!(events, [Event::Typed('é'), Event::Typed('🙂'), Event::Key(Key::Enter), Event::Key(Key::Backspace)]);
}

#[test]
fn an_empty_clipboard_a_huge_file_and_nonsense_become_notices() {
    let mut shell = shell_after(&[json!({"type": "pasted", "text": ""}), json!({"type": "wheel"})]);
    shell.inbox.lock().receive(br#"{"type": "file", "name": "film.mp4"}"#, vec![0; MOST_FILE_BYTES + 1]);
    let notices = [
        "There is no text on the clipboard.",
        "The game could not read an input: missing field `x`",
        "film.mp4 is over 128 MiB, too large to be a Wachesaw file.",
    ];
    assert_eq!(shell.events().unwrap(), notices.map(|text| Event::Notice(text.to_owned())));
}

#[test]
fn lost_graphics_are_rebuilt_once() {
    let mut shell = shell_after(&[json!({"type": "graphicsLost"})]);
    assert_eq!([shell.lost_graphics(), shell.lost_graphics()], [true, false]);
}

#[test]
fn the_setup_names_the_save_folder_and_the_abilities() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = shell_after(&[json!({"type": "setup", "folder": folder.path(), "haptics": true})]).phone_host();
    host.storage.write("game", b"saved").unwrap();
    assert_eq!(std::fs::read(folder.path().join("game")).unwrap(), b"saved");
    assert!(host.abilities.haptics && host.abilities.files && !host.abilities.full_screen);
}

#[test]
fn requests_become_the_commands_that_the_shells_read() {
    let mut shell = shell_after(&[json!({"type": "setup", "probe": true})]);
    let loaded = SENT.take();
    let file = sound::wav(&sound::Take { sound: Sound::Win, number: 0 }.samples());
    assert!(loaded.contains(&(json!({"type": "loadSound", "name": "win-0"}), file)));

    shell.perform(Request::Play { sound: Sound::Win, volume: 0.5 });
    shell.perform(Request::SaveFile { name: "progress.json".to_owned(), contents: "{}".to_owned() });
    shell.perform(Request::Keyboard(true));
    shell.schedule(None);
    shell.probe().unwrap().report(&Scene::default(), 0.0);
    let sent = SENT.take();
    assert_eq!(sent[0].0, json!({"type": "play", "name": "win-0", "volume": 0.5}));
    assert_eq!(sent[1], (json!({"type": "saveFile", "name": "progress.json"}), b"{}".to_vec()));
    assert_eq!(sent[2].0, json!({"type": "keyboard", "shown": true}));
    assert_eq!(sent[3].0, json!({"type": "wake", "seconds": null}));
    assert_eq!(sent[4].0, json!({"type": "probe"}));
}

#[test]
fn a_phone_is_given_whole_links_and_a_page_makes_its_own() {
    let code = "wzg1.AbC";
    let shared = |is_page: bool| {
        let mut shell = shell_after(&[json!({"type": "setup", "links": is_page})]);
        SENT.take();
        shell.perform(Request::CopyLink(code.to_owned()));
        shell.perform(Request::Share { message: "Your move.".to_owned(), code: code.to_owned() });
        SENT.take().into_iter().map(|(command, _)| command).collect::<Value>()
    };
    let link = links::to(code);
    let message = format!("Your move. {link}");
    assert_eq!(shared(false), json!([{"type": "copy", "text": link}, {"type": "shareText", "text": message}]));
    let on_a_page =
        json!([{"type": "copyLink", "code": code}, {"type": "share", "message": "Your move.", "code": code}]);
    assert_eq!(shared(true), on_a_page);
}

#[test]
fn a_screen_reader_and_the_system_reach_the_game() {
    let events = events_after(&[
        json!({"type": "focus", "id": "c1"}),
        json!({"type": "activate", "id": "c1"}),
        json!({"type": "reducedMotion", "reduced": true}),
    ]);
    assert_eq!(events, [Event::Focus("c1".to_owned()), Event::Activate("c1".to_owned()), Event::ReducedMotion(true)]);
}

#[test]
fn a_gamepad_does_nothing_during_a_pause() {
    let pad = |buttons: u32| json!({"type": "gamepads", "pads": [{"buttons": buttons, "stick": [0, 0]}], "seconds": 1});
    let events = events_after(&[json!({"type": "paused"}), pad(1), json!({"type": "resumed"}), pad(1), pad(2)]);
    assert_eq!(events, [Event::Paused, Event::Resumed, Event::Back]);
}

#[test]
fn the_water_is_sent_once_and_words_each_time() {
    let mut shell = shell_after(&[]);
    SENT.take();
    [
        Request::Ambience(Track::Water, 0.5),
        Request::Ambience(Track::Water, 0.0),
        Request::Announce("Check.".to_owned()),
    ]
    .into_iter()
    .for_each(|request| shell.perform(request));
    let sent = SENT.take();
    assert!(sent[0] == (json!({"type": "ambience", "volume": 0.5}), sound::wav(&sound::track::looped(Track::Water))));
    assert_eq!(sent[1], (json!({"type": "ambience", "volume": 0.0}), Vec::new()));
    assert_eq!(sent[2].0, json!({"type": "announce", "text": "Check."}));
    shell.perform(Request::Ambience(Track::Night, 0.5));
    assert!(SENT.take()[0].1 == sound::wav(&sound::track::looped(Track::Night)));
}

#[test]
fn the_mirror_hears_only_of_changes() {
    let region = |id, label: &str, role| Region {
        id: Id::new(id),
        label: label.to_owned(),
        rect: rect(1.0, 2.0, 3.0, 4.0),
        role,
        enabled: true,
    };
    let overflow = |id| Overflow { id: Id::new(id), has_earlier: false, has_later: true, page: 5.0 };
    let mut scene = Scene {
        scale: 2.0,
        regions: vec![region("page", "Page", Role::Scroll), region("volume", "Volume, 80%", Role::Slider)],
        overflows: vec![overflow("behind a dialog"), overflow("page")],
        ..Scene::default()
    };
    let mut shell = shell_after(&[json!({"type": "setup", "mirror": true})]);
    SENT.take();
    shell.mirror(&scene);
    shell.mirror(&scene);
    let Region { id, label, rect, role, .. } = scene.regions[1].clone();
    scene.focus = Some(Stop { id, label, rect, role, clip: None, is_preferred: false, tilted: None });
    shell.mirror(&scene);
    let sent: Vec<Value> = SENT.take().iter().map(|(_, bytes)| serde_json::from_slice(bytes).unwrap()).collect();
    assert_eq!(sent.iter().map(|sent| sent["focus"].as_str()).collect::<Vec<_>>(), [None, Some("volume")]);
    let slider =
        json!({"id": "volume", "label": "Volume, 80%", "role": "slider", "enabled": true, "rect": [2, 4, 6, 8]});
    assert_eq!(sent[0]["regions"][1], slider);
    assert_eq!(sent[0]["pages"], json!([["page", 0.0, 5.0]]));
}
