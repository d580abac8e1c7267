//! What the online screens are made of.

use crate::app::kit::context::Context;
use crate::app::kit::online::{Address, Condition, Failure, Place};
use crate::app::screens::story::art::Portrait;
use crate::app::session::online::{name_of, rating_words, terms_words};
use crate::core::online::{GameCard, Player, Seated};
use crate::core::{Reason, Side};
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, RADIUS, SMALL, STRONG};
use crate::ui::widgets::{Button, Lead, Row};
use crate::ui::{Align, Icon, Label, Ui};

/// What a row's picture and margins take from its width.
const ROW_FURNITURE: f32 = 38.0 + 3.0 * GAP;

/// Takes a place and the gap below it from the top of `column`.
pub(super) fn next(column: &mut Rect, height: f32) -> Rect {
    let area = column.cut_top(height);
    column.cut_top(GAP);
    area
}

pub(super) fn button(ui: &mut Ui, column: &mut Rect, label: Label, icon: &'static str) -> bool {
    Button::new(label).icon(Icon(icon)).show(ui, next(column, 48.0))
}

/// Shows them side by side, and gives the index of the one that was clicked.
pub(super) fn buttons(ui: &mut Ui, area: Rect, buttons: &[Button]) -> Option<usize> {
    let clicks: Vec<bool> =
        buttons.iter().zip(area.columns(buttons.len(), GAP)).map(|(button, area)| button.show(ui, area)).collect();
    clicks.iter().position(|&clicked| clicked)
}

/// Words that a screen reader can find too.
pub(super) fn say(ui: &mut Ui, column: &mut Rect, words: &str, font: Font, align: Align) {
    let (top, ink) = (*column, if font == BODY || font == SMALL { ui.theme.muted } else { ui.theme.text });
    ui.paragraph(column, words, font, ink, align);
    ui.status(Rect { h: column.y - top.y, ..top }, words);
    column.cut_top(GAP);
}

pub(super) fn warn(ui: &mut Ui, column: &mut Rect, words: &str) {
    let panel = next(column, BODY.height_of(words, column.w - 24.0) + 24.0);
    ui.fill(panel, RADIUS, ui.theme.panel);
    ui.outline(panel, RADIUS, 1.5, ui.theme.bad.faded(0.7));
    ui.paragraph(&mut panel.inset(12.0, 12.0), words, BODY, ui.theme.text, Align::Left);
    ui.status(panel, words);
    ui.announce(words);
}

/// Says what went wrong, and whether the player wants another try.
pub(super) fn failed(ui: &mut Ui, column: &mut Rect, failure: &Failure, cx: &mut Context) -> bool {
    warn(ui, column, &failure.words());
    let may_pass = failure.is_passing() || *failure == Failure::NotAServer;
    let tries_again = may_pass && button(ui, column, label!("online.try_again"), "retry");
    if tries_again {
        cx.online.try_again();
    }
    tries_again
}

/// Says so if the line is down.
pub(super) fn connection(ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
    match cx.online.condition() {
        Condition::Reconnecting => warn(ui, column, text!("online.still_trying")),
        Condition::Halted(failure) => drop(failed(ui, column, &failure, cx)),
        Condition::Connecting | Condition::Connected => {}
    }
}

/// A row whose words come from other people, and so may be of any length.
pub(super) fn row(ui: &mut Ui, column: &mut Rect, label: Label, row: Row) -> bool {
    let area = next(column, Row::HEIGHT);
    if !ui.is_visible(area) {
        return false;
    }
    let fit = |font: Font, words| Font { size: font.size - 2.0, ..font }.elide(words, area.w - ROW_FURNITURE);
    let (title, detail) = (fit(STRONG, row.title), fit(SMALL, row.detail));
    Row { title: &title, detail: &detail, ..row }.show(ui, area, label)
}

/// A row that leads with a picture of its own, in place of `look`'s.
pub(super) fn picture_row(
    ui: &mut Ui,
    column: &mut Rect,
    label: Label,
    look: Row,
    picture: &dyn Fn(&mut Ui, Rect),
) -> bool {
    let place = Rect { x: column.x + GAP - 2.0, y: column.y + 8.0, w: 42.0, h: Row::HEIGHT - 16.0 };
    let is_clicked = row(ui, column, label, Row { tint: Some(Color::BLACK.faded(0.0)), ..look });
    if ui.is_visible(place) {
        picture(ui, place);
    }
    is_clicked
}

/// Says whether it was clicked.
pub(super) fn portrait_row(ui: &mut Ui, column: &mut Rect, number: usize, player: &Player, detail: &str) -> bool {
    let name = name_of(player);
    let look = Row { enabled: !player.name.is_empty(), ..Row::new(Lead::Icon(Icon("person")), &name, detail) };
    let draw = |ui: &mut Ui, area| Portrait::named(&player.portrait).draw(ui, area);
    picture_row(ui, column, label!("community.player_number", number).keyed(&player.id), look, &draw)
}

/// Opens the profile, from where the player can be befriended, reported or blocked.
pub(super) fn player_row(
    ui: &mut Ui,
    column: &mut Rect,
    number: usize,
    player: &Player,
    detail: &str,
    cx: &mut Context,
) {
    if portrait_row(ui, column, number, player, detail) {
        cx.go_online(Place::Profile(player.id.clone()));
    }
}

/// Decline and `yes`, under the row of a player who asks for something. Says whether the answer is yes.
pub(super) fn answer(ui: &mut Ui, column: &mut Rect, player: &Player, yes: Label) -> Option<bool> {
    let (no, name) = (label!("friends.decline"), name_of(player));
    let spoken = [no, yes].map(|label| format!("{}, {name}", label.words));
    let decline = Button::new(no.keyed(&player.id).saying(&spoken[0])).caption(no.words);
    let agree = Button::primary(yes.keyed(&player.id).saying(&spoken[1])).caption(yes.words);
    buttons(ui, next(column, 48.0), &[decline, agree]).map(|index| index == 1)
}

pub(super) fn is_me(id: &str, cx: &Context) -> bool {
    cx.online.player().is_some_and(|me| me.id == id)
}

pub(super) fn ask_to_connect(ui: &mut Ui, column: &mut Rect, server: &Address) {
    say(ui, column, &text!("online.ask_to_connect", server = server.name()), STRONG, Align::Left);
    say(ui, column, text!("online.another_server"), BODY, Align::Left);
    if server.is_exposed() {
        warn(ui, column, text!("online.not_encrypted"));
    }
}

pub(super) fn with_rating(seated: &Seated) -> String {
    format!("{} {}", name_of(&seated.player), rating_words(seated.rating))
}

/// Opens the game when it is tapped. It is told from the side of the player whose list this is.
pub(super) fn game_row(ui: &mut Ui, column: &mut Rect, number: usize, game: &GameCard, cx: &mut Context) {
    let opponent = game.side.map(|side| if side == Side::White { &game.black } else { &game.white });
    let (icon, tint, state) = match game.outcome.map(|ending| (ending.winner, ending.reason)) {
        None if game.is_my_turn() => ("person", None, text!("common.your_turn")),
        None if game.side.is_some() => ("history", None, text!("online.their_turn")),
        None => ("eye", None, ""),
        Some((_, Reason::Aborted)) => ("close", None, text!("online.aborted")),
        Some((None, _)) => ("people", Some(ui.theme.caution), text!("common.draw")),
        Some((winner, _)) if winner == game.side => ("star", Some(ui.theme.good), text!("online.won")),
        Some(_) => ("flag", Some(ui.theme.bad), text!("online.lost")),
    };
    let title = match opponent {
        Some(opponent) => format!("{state} · {}", with_rating(opponent)),
        None => text!("online.against", white = with_rating(&game.white), black = with_rating(&game.black)),
    };
    let detail = terms_words(&game.terms);
    let look = Row { tint, is_primary: game.is_my_turn(), ..Row::new(Lead::Icon(Icon(icon)), &title, &detail) };
    if row(ui, column, label!("online.game_number", number).keyed(&game.id), look) {
        cx.go_online(Place::Game(game.id.clone()));
    }
}

pub(super) fn portrait(ui: &mut Ui, area: Rect, name: &str) {
    ui.fill(area, RADIUS, ui.theme.control);
    Portrait::named(name).draw(ui, area.inset(2.0, 0.0));
}

/// A portrait, with a name and a line beside it.
pub(super) fn introduce(ui: &mut Ui, column: &mut Rect, player: &Player, detail: &str) {
    let mut area = next(column, 84.0);
    let name = name_of(player);
    ui.status(area, &format!("{name}. {detail}"));
    portrait(ui, area.cut_left(80.0), &player.portrait);
    area.cut_left(12.0);
    let mut words = Rect::around(area.center(), area.w, 50.0);
    ui.fitted_text(
        words.cut_top(28.0),
        &Font::bold(18.0).elide(&name, area.w),
        Font::bold(21.0),
        ui.theme.text,
        Align::Left,
    );
    ui.fitted_text(words, detail, BODY, ui.theme.muted, Align::Left);
}

/// "ABCD 2345", to read out.
pub(super) fn spaced(code: &str) -> String {
    let letters: Vec<char> = code.chars().filter(char::is_ascii_alphanumeric).collect();
    letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join(" ")
}
