//! A work in a list, and the few words that sum it up.

use std::cell::OnceCell;

use serde::Deserialize;

use crate::app::kit::context::Context;
use crate::app::screens::map_picker;
use crate::app::screens::online::parts;
use crate::app::session::online::name_of;
use crate::app::table::Present;
use crate::core::online::{WorkCard, WorkKind, WorkPreview, WorkState};
use crate::core::wachesaw::Rules;
use crate::core::{Game, Recordable, json};
use crate::ui::board::{Board, BoardModel};
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::{Align, Icon, Ui};

const HEIGHT: f32 = 100.0;

/// Its preview is read when it first comes into view.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Listing {
    pub card: WorkCard,
    #[serde(skip)]
    look: OnceCell<Look>,
}

pub(super) struct Look {
    board: Option<BoardModel>,
    /// "7×7 · bluff", or "5 puzzles · 1 match".
    pub outline: String,
}

impl Look {
    pub fn of(card: &WorkCard) -> Look {
        let read = |WorkPreview { rules, position }: &WorkPreview| {
            let rules = json::read(rules.to_string().as_bytes(), Rules::read_embedded).ok()?.value;
            Some((rules.board(&rules.read_position(position).ok()?), map_picker::outline(&rules)))
        };
        let (board, map) = card.preview.as_ref().and_then(read).unzip();
        let count =
            |count: u32, one: &str, many: String| (count > 0).then(|| if count == 1 { one.into() } else { many });
        let parts = match card.kind {
            WorkKind::Map => [Some(text!("works.map").to_owned()), map, None],
            WorkKind::Chapter => [
                Some(text!("works.chapter").to_owned()),
                count(card.puzzles, text!("works.one_puzzle"), text!("works.puzzles", count = card.puzzles)),
                count(card.matches, text!("works.one_match"), text!("works.matches", count = card.matches)),
            ],
        };
        Look { board, outline: parts.into_iter().flatten().collect::<Vec<String>>().join(" · ") }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, kind: WorkKind) {
        let icon = Icon(if kind == WorkKind::Map { "map" } else { "book" });
        match &self.board {
            Some(board) => Board::diagram(ui, area, board, None),
            None => ui.icon(icon, area.center(), 48.0, ui.theme.muted),
        }
    }
}

/// "4.5 stars (12) · 40 played".
pub(super) fn reception(card: &WorkCard) -> String {
    let tenths = (u64::from(card.stars) * 10 + u64::from(card.ratings) / 2) / u64::from(card.ratings.max(1));
    let stars = format!("{}.{}", tenths / 10, tenths % 10);
    match (card.ratings, card.plays) {
        (_, 0) => text!("works.not_played_yet").to_owned(),
        (0, plays) => text!("works.played_by", plays),
        (ratings, plays) => text!("works.rated_and_played", stars, ratings, plays),
    }
}

pub(super) fn show(ui: &mut Ui, column: &mut Rect, number: usize, Listing { card, look }: &Listing, cx: &mut Context) {
    let area = parts::next(column, HEIGHT);
    if !ui.is_visible(area) {
        return;
    }
    let (look, theme) = (look.get_or_init(|| Look::of(card)), ui.theme);
    let (standing, ink) = match card.state {
        WorkState::Published => (reception(card), theme.muted),
        WorkState::Checking => (text!("works.being_checked").to_owned(), theme.caution),
        WorkState::Refused => (text!("works.refused").to_owned(), theme.bad),
        WorkState::Hidden => (text!("works.hidden").to_owned(), theme.bad),
    };
    let author = text!("works.by", name = name_of(&card.author));
    let label = label!("workshop.work_number", number);
    let words = format!("{}, {}, {}, {author}, {standing}", label.words, card.title, look.outline);
    let touch = ui.region(area, label.keyed(number).saying(&words), Role::Button, true);
    ui.surface(area, Some(theme.panel), touch);
    let mut content = area.inset(GAP, GAP);
    look.draw(ui, content.cut_left(content.h), card.kind);
    content.cut_left(GAP + 2.0);
    let lines = [
        (&card.title, STRONG, theme.text),
        (&look.outline, SMALL, theme.good),
        (&author, SMALL, theme.muted),
        (&standing, SMALL, ink),
    ];
    for (words, font, ink) in lines {
        let line = content.cut_top(if font == STRONG { 26.0 } else { 19.0 });
        ui.text(line, &font.elide(words, line.w), font, ink, Align::Left);
    }
    if touch.clicked {
        super::open(card.id.clone(), cx);
    }
}
