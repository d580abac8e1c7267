//! Opens a file or pasted text, whatever it holds.

use crate::app::OpenedFile;
use crate::app::kit::context::Context;
use crate::app::saves::backup;
use crate::app::saves::games::Details;
use crate::app::screens::NewGame;
use crate::app::screens::game::Contest;
use crate::app::screens::story;
use crate::core::content::Content;
use crate::core::problem::excerpt;

pub(super) fn pasted(cx: &mut Context, text: &str) {
    file(cx, &OpenedFile { name: text!("store.pasted_text").to_owned(), bytes: text.as_bytes().to_vec(), step: None });
}

pub(super) fn file(cx: &mut Context, launch: &OpenedFile) {
    if crate::app::screens::workshop::open_code(&launch.bytes, cx) {
        return;
    }
    if let Some(file) = backup::recognise(&launch.bytes) {
        return restore(cx, &file);
    }
    match Content::read(&launch.bytes).map(|loaded| loaded.value) {
        Ok(Content::Rules(rules)) => {
            let screen = NewGame::with_either_opponent(rules, cx);
            cx.open(screen);
        }
        Ok(Content::Record(record)) => {
            let screen = Contest::new(*record, Details::default(), cx);
            cx.open(screen);
        }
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
