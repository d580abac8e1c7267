//! The standings, and a pairing's card.

use super::words;
use crate::app::kit::context::Context;
use crate::app::kit::online::Place;
use crate::app::screens::online::parts;
use crate::app::screens::online::ranked::Ranked;
use crate::app::session::online::name_of;
use crate::core::online::{Entrant, Format, Pairing, Phase, TournamentView};
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, SMALL};
use crate::ui::{Align, Icon, Ui};

pub(super) const CARD_HEIGHT: f32 = 54.0;

pub(super) fn standings(ui: &mut Ui, column: &mut Rect, view: &TournamentView, cx: &mut Context) {
    let has_points = view.card.format == Format::Swiss && view.card.round > 0;
    for (place, entrant) in (1..).zip(&view.standings) {
        let detail = match words::points(entrant.buchholz) {
            _ if entrant.withdrawn && view.card.phase == Phase::Playing => text!("tournaments.withdrawn").to_owned(),
            buchholz if has_points => {
                text!("tournaments.tie_breaks", buchholz, berger = words::points(entrant.sonneborn_berger))
            }
            _ => String::new(),
        };
        let score = if has_points { words::points(entrant.points) } else { entrant.rating.to_string() };
        Ranked { place, player: &entrant.player, detail: &detail, score: &score }.show_in(
            ui,
            column,
            place as usize,
            cx,
        );
    }
    if has_points {
        column.cut_top(GAP);
        parts::say(ui, column, text!("tournaments.about_tie_breaks"), SMALL, Align::Left);
    }
}

/// A round of a Swiss.
pub(super) fn games(ui: &mut Ui, column: &mut Rect, view: &TournamentView, cx: &mut Context) {
    for pairing in &view.pairings {
        card(ui, parts::next(column, CARD_HEIGHT), view, pairing, cx);
    }
}

pub(super) fn entrant(view: &TournamentView, seed: Option<u32>) -> Option<&Entrant> {
    view.standings.iter().find(|entrant| Some(entrant.seed) == seed)
}

/// A tap opens its game.
pub(super) fn card(ui: &mut Ui, area: Rect, view: &TournamentView, pairing: &Pairing, cx: &mut Context) {
    if !ui.is_visible(area) {
        return;
    }
    let both = [Some(pairing.first), pairing.second].map(|seed| entrant(view, seed));
    let names =
        both.map(|entrant| entrant.map_or(text!("tournaments.bye").to_owned(), |entrant| name_of(&entrant.player)));
    let (marks, is_live) = (words::marks(pairing), pairing.game.is_some() && pairing.verdict.is_none());
    let label = label!("tournaments.board", round = pairing.round, board = pairing.board + 1);
    let words = format!("{}, {} {}, {} {}", label.words, names[0], marks[0], names[1], marks[1]);
    let label = label.keyed((pairing.round, pairing.board)).saying(&words);
    let touch = ui.region(area, label, if pairing.game.is_some() { Role::Button } else { Role::Status }, true);
    let theme = ui.theme;
    ui.surface(area, Some(if pairing.game.is_some() { theme.control } else { theme.panel }), touch);
    if both.iter().flatten().any(|entrant| parts::is_me(&entrant.player.id, cx)) {
        ui.outline(area, RADIUS, 2.0, theme.good);
    }
    let (mut content, winner) = (area.inset(GAP, 4.0), pairing.winner(view.card.format));
    if is_live {
        ui.icon(Icon("eye"), content.cut_right(20.0).center(), 18.0, theme.good);
    }
    for ((entrant, name), mark) in both.iter().zip(&names).zip(marks) {
        let has_won = entrant.is_some_and(|entrant| Some(entrant.seed) == winner);
        let ink = if has_won || winner.is_none() && entrant.is_some() { theme.text } else { theme.muted };
        let font = if has_won { Font::bold(14.0) } else { Font::regular(14.0) };
        let mut line = content.cut_top(CARD_HEIGHT / 2.0 - 4.0);
        ui.text(line.cut_right(font.width(mark) + 4.0), mark, font, ink, Align::Right);
        ui.text(line, &font.elide(name, line.w), font, ink, Align::Left);
    }
    if let Some(game) = pairing.game.clone().filter(|_| touch.clicked) {
        cx.go_online(Place::Game(game));
    }
}
