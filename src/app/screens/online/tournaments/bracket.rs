//! A knockout, drawn as a bracket. It shows as many rounds as fit, and draws closer together as it moves on.

use super::tables::{self, CARD_HEIGHT};
use super::words;
use crate::app::kit::context::Context;
use crate::app::session::online::name_of;
use crate::core::online::{Format, Phase, TournamentView};
use crate::ui::geometry::{Rect, rect};
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, TOUCH};
use crate::ui::widgets::Button;
use crate::ui::{Align, Icon, Ui};

const NARROWEST: f32 = 130.0;
/// Between two rounds, where the lines run.
const GUTTER: f32 = 20.0;
const LINE: f32 = 1.5;
/// No server sends a larger bracket, so a reply that claims one is not drawn in full.
const MOST_ROUNDS: u32 = 8;

/// `first` is the leftmost round. Until the player moves it, it follows the play.
pub(super) fn show(ui: &mut Ui, column: &mut Rect, view: &TournamentView, first: &mut Option<u32>, cx: &mut Context) {
    let rounds = Format::Knockout.rounds(view.card.entrants, 0).min(MOST_ROUNDS);
    let count = (((column.w + GUTTER) / (NARROWEST + GUTTER)) as u32).clamp(1, rounds);
    let leftmost = first.unwrap_or(view.card.round).clamp(1, rounds - count + 1);
    let heading = column.cut_top(TOUCH);
    let arrows = [
        (leftmost > 1, label!("tournaments.round_before"), "previous", heading.x, leftmost - 1),
        (leftmost + count <= rounds, label!("tournaments.round_after"), "next", heading.right() - TOUCH, leftmost + 1),
    ];
    let mut titles: Vec<Rect> = heading.columns(count as usize, GUTTER).collect();
    for (_, label, icon, x, round) in arrows.into_iter().filter(|arrow| arrow.0) {
        if Button::icon_only(label, Icon(icon)).show(ui, rect(x, heading.y, TOUCH, TOUCH)) {
            *first = Some(round);
        }
        let _ = if round < leftmost { titles[0].cut_left(32.0) } else { titles[count as usize - 1].cut_right(32.0) };
    }
    let field = column.cut_top((1 << (rounds - leftmost)) as f32 * (CARD_HEIGHT + GAP));
    for ((round, lane), title) in (leftmost..).zip(field.columns(count as usize, GUTTER)).zip(titles) {
        ui.fitted_text(title, &words::round(&view.card, round), Font::bold(14.0), ui.theme.muted, Align::Center);
        let boards = 1 << (rounds - round);
        let pitch = field.h / boards as f32;
        for board in 0..boards {
            let area = rect(lane.x, lane.y + (board as f32 + 0.5) * pitch - CARD_HEIGHT / 2.0, lane.w, CARD_HEIGHT);
            if round > leftmost {
                fork(ui, area, pitch / 2.0);
            }
            match view.pairings.iter().find(|pairing| (pairing.round, pairing.board) == (round, board)) {
                Some(pairing) => tables::card(ui, area, view, pairing, cx),
                None => to_come(ui, area, view, round, board),
            }
        }
    }
}

/// Joins a card to the two that feed it, which are `spread` apart.
fn fork(ui: &mut Ui, card: Rect, spread: f32) {
    let (x, y, ink) =
        (card.x - GUTTER / 2.0, card.center().y - LINE / 2.0, ui.theme.muted.mix(ui.theme.background, 0.4));
    let arm = |y| rect(card.x - GUTTER, y, GUTTER / 2.0, LINE);
    let spine = rect(x - LINE / 2.0, y - spread / 2.0, LINE, spread + LINE);
    if ui.is_visible(spine) {
        let lines = [arm(y - spread / 2.0), arm(y + spread / 2.0), spine, rect(x, y, GUTTER / 2.0, LINE)];
        lines.into_iter().for_each(|line| ui.fill(line, 0.0, ink));
    }
}

/// A board that is not paired yet, with whoever has won a place at it.
fn to_come(ui: &mut Ui, area: Rect, view: &TournamentView, round: u32, board: u32) {
    if !ui.is_visible(area) {
        return;
    }
    ui.outline(area, RADIUS, 1.0, ui.theme.muted.faded(0.4));
    let (mut content, font) = (area.inset(GAP, 4.0), Font::regular(14.0));
    for feeder in [2 * board, 2 * board + 1] {
        let line = content.cut_top(CARD_HEIGHT / 2.0 - 4.0);
        let fed = view.pairings.iter().find(|pairing| (pairing.round + 1, pairing.board) == (round, feeder));
        let winner = tables::entrant(view, fed.and_then(|pairing| pairing.winner(Format::Knockout)));
        if let Some(winner) = winner.filter(|winner| !winner.withdrawn && view.card.phase == Phase::Playing) {
            ui.text(line, &font.elide(&name_of(&winner.player), line.w), font, ui.theme.text, Align::Left);
        }
    }
}
