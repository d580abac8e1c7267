//! Which screen opens a file, pasted text, a link or a save.

use crate::app::host::OpenedFile;
use crate::app::kit::context::Context;
use crate::app::kit::online::{Invitation, Link, Place};
use crate::app::saves::backup::Import;
use crate::app::saves::games::{self, Details};
use crate::app::saves::shelves;
use crate::app::screens::game;
use crate::app::screens::story;
use crate::app::screens::{Importing, NewGame};
use crate::core::content::Content;
use crate::core::play::AnyLetter;
use crate::core::problem::{Problem, Refusal, excerpt};
use crate::core::story::daily::Day;
use crate::core::{json, workshop};

const SHOWN_WARNINGS: usize = 5;

pub(super) fn saved(cx: &mut Context, id: &str) {
    let Some(stored) = games::find(&mut cx.store, id) else { return cx.notify(text!("game.it_was_deleted")) };
    let step = stored.details.origin.as_ref().filter(|origin| origin.week().is_none());
    game::reopen(&stored, step.map(story::opener_of), cx);
}

pub(super) fn pasted(cx: &mut Context, text: &str) {
    // Unlike a file, it has nowhere else to be found again.
    if let Ok(work) = workshop::read(text.as_bytes())
        && Content::read(text.as_bytes()).is_ok_and(|loaded| matches!(loaded.value, Content::Chapter(_)))
    {
        shelves::shelve_once(cx, &work);
    }
    file(cx, &OpenedFile { name: text!("store.pasted_text").to_owned(), bytes: text.as_bytes().to_vec(), step: None });
}

pub(super) fn file(cx: &mut Context, launch: &OpenedFile) {
    match Import::of_file(&launch.bytes) {
        Some(Ok(import)) => return cx.open(Importing::new(import)),
        Some(Err(cause)) => return cx.alert(&text!("store.cannot_be_opened", file = excerpt(&launch.name)), cause),
        None => {}
    }
    let text = json::decode(&launch.bytes).unwrap_or_default();
    if let Some(invitation) = Invitation::find(&text) {
        return cx.go_online(Place::Invitation(invitation));
    }
    if let Some(link) = Link::find(&text) {
        return cx.go_online(Place::Link(link));
    }
    if let Some(found) = AnyLetter::find(&text) {
        return letter(cx, found);
    }
    if let Some(found) = json::decode(&launch.bytes).ok().and_then(|text| Day::find(&text)) {
        return story::open_shared_daily(found, cx);
    }
    let content = Content::read(&launch.bytes).map(|loaded| {
        warn(cx, &launch.name, &loaded.warnings);
        loaded.value
    });
    if crate::app::screens::workshop::open_code(&launch.bytes, cx) {
        return;
    }
    match content {
        Ok(Content::Rules(rules)) => {
            let screen = NewGame::with_either_opponent(rules, cx);
            cx.open(screen);
        }
        Ok(Content::Record(record)) => game::play(*record, Details::pasted(), cx),
        Ok(Content::Chapter(chapter)) => {
            let file = json::decode(&launch.bytes).unwrap_or_default();
            story::open_chapter(chapter, &file, launch.step.as_deref(), cx);
        }
        Ok(Content::ChessGold(file)) => crate::app::screens::chess_gold::open(cx, file),
        Err(refusal) => cx.alert(&text!("store.cannot_be_opened", file = excerpt(&launch.name)), refusal.to_string()),
    }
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
