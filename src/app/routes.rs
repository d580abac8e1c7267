//! Which screen opens a file, pasted text, a link or a save.

use crate::app::host::OpenedFile;
use crate::app::kit::context::Context;
use crate::app::saves::backup;
use crate::app::saves::games::{self, Details};
use crate::app::screens::NewGame;
use crate::app::screens::game;
use crate::app::screens::story;
use crate::core::content::Content;
use crate::core::json;
use crate::core::play::AnyLetter;
use crate::core::problem::{Problem, Refusal, excerpt};

const SHOWN_WARNINGS: usize = 5;

pub(super) fn saved(cx: &mut Context, id: &str) {
    let Some(stored) = games::find(&mut cx.store, id) else { return cx.notify(text!("game.it_was_deleted")) };
    game::reopen(&stored, stored.details.origin.as_ref().map(story::opener_of), cx);
}

pub(super) fn pasted(cx: &mut Context, text: &str) {
    file(cx, &OpenedFile { name: text!("store.pasted_text").to_owned(), bytes: text.as_bytes().to_vec(), step: None });
}

pub(super) fn file(cx: &mut Context, launch: &OpenedFile) {
    if let Some(found) = json::decode(&launch.bytes).ok().and_then(|text| AnyLetter::find(&text)) {
        return letter(cx, found);
    }
    let content = Content::read(&launch.bytes).map(|loaded| {
        warn(cx, &launch.name, &loaded.warnings);
        loaded.value
    });
    if crate::app::screens::workshop::open_code(&launch.bytes, cx) {
        return;
    }
    if let Some(file) = backup::recognise(&launch.bytes) {
        return restore(cx, &file);
    }
    match content {
        Ok(Content::Rules(rules)) => {
            let screen = NewGame::with_either_opponent(rules, cx);
            cx.open(screen);
        }
        Ok(Content::Record(record)) => game::play(*record, Details::pasted(), cx),
        Ok(Content::Chapter(chapter)) => story::open_chapter(chapter, launch.step.as_deref(), cx),
        Ok(Content::ChessGold(file)) => crate::app::screens::chess_gold::open(cx, file),
        Err(refusal) => cx.alert(&text!("store.cannot_be_opened", file = excerpt(&launch.name)), refusal.to_string()),
    }
}

fn restore(cx: &mut Context, file: &serde_json::Value) {
    let faults = backup::import(&mut cx.store, file);
    if faults.is_empty() {
        cx.notify(text!("store.your_progress_was_imported"));
    } else {
        cx.alert(text!("store.not_all_of_backup"), faults.join("\n"));
    }
    cx.go_home();
}

fn letter(cx: &mut Context, found: Result<AnyLetter, Refusal>) {
    match found {
        Ok(AnyLetter::Wachesaw(letter)) => game::receive(*letter, cx),
        Ok(AnyLetter::ChessGold(letter)) => game::receive(*letter, cx),
        Err(refusal) => cx.alert(text!("link.cannot_be_opened"), refusal.to_string()),
    }
}

fn warn(cx: &mut Context, name: &str, warnings: &[Problem]) {
    let shown: Vec<String> = warnings.iter().take(SHOWN_WARNINGS).map(ToString::to_string).collect();
    let text = match warnings.len() - shown.len() {
        _ if shown.is_empty() => return,
        0 => shown.join("\n"),
        count => text!("workshop.and_more", text = shown.join("\n"), count),
    };
    cx.alert(&text!("store.opened_with_warnings", file = excerpt(name)), text);
}
