//! A tournament in words. `age` is the seconds since the server was heard.

use crate::app::kit::forms::clock_name;
use crate::app::session::online::name_of;
use crate::core::online::{Format, Pairing, Phase, TournamentCard, TournamentView, Verdict};

pub(super) fn format(format: Format) -> &'static str {
    if format == Format::Knockout { text!("tournaments.knockout") } else { text!("tournaments.swiss") }
}

pub(super) fn how_it_works(format: Format) -> &'static str {
    if format == Format::Knockout { text!("tournaments.about_knockout") } else { text!("tournaments.about_swiss") }
}

pub(super) fn round(card: &TournamentCard, round: u32) -> String {
    match (card.format, card.rounds.saturating_sub(round)) {
        (Format::Swiss, _) => text!("tournaments.round_of", round, rounds = card.rounds),
        (_, 0) => text!("tournaments.final").to_owned(),
        (_, 1) => text!("tournaments.semifinals").to_owned(),
        (_, 2) => text!("tournaments.quarterfinals").to_owned(),
        _ => text!("tournaments.round", round),
    }
}

pub(super) fn seconds_left(card: &TournamentCard, age: f64) -> Option<u64> {
    card.next_in_ms.map(|wait| (wait as f64 / 1000.0 - age).ceil().max(0.0) as u64)
}

fn span(seconds: u64, is_exact: bool) -> String {
    match seconds.div_ceil(60) {
        ..60 if is_exact => format!("{}:{:02}", seconds / 60, seconds % 60),
        minutes @ ..60 => text!("tournaments.minutes", minutes),
        minutes @ ..2_880 => text!("tournaments.hours", hours = minutes / 60, minutes = minutes % 60),
        minutes => text!("clock.days", days = minutes / 1_440),
    }
}

/// Where it has got to.
pub(super) fn state(card: &TournamentCard, age: f64, is_exact: bool) -> String {
    match (card.phase, seconds_left(card, age), &card.winner) {
        (Phase::Open, None, _) => text!("tournaments.waits_for_host").to_owned(),
        (Phase::Open, Some(0), _) => text!("tournaments.starting").to_owned(),
        (Phase::Open, Some(left), _) if is_exact => text!("tournaments.starts_in", time = span(left, true)),
        (Phase::Open, Some(left), _) => text!("tournaments.in", time = span(left, false)),
        (Phase::Playing, Some(left @ 1..), _) if is_exact => {
            text!("tournaments.round_in", round = round(card, card.round + 1), time = span(left, true))
        }
        (Phase::Playing, left, _) => round(card, card.round + u32::from(left.is_some())),
        (Phase::Finished, _, Some(winner)) => text!("tournaments.won_by", name = name_of(winner)),
        (Phase::Finished | Phase::Cancelled, ..) => text!("tournaments.cancelled").to_owned(),
    }
}

pub(super) fn players(count: u32) -> String {
    if count == 1 { text!("tournaments.one_player").to_owned() } else { text!("tournaments.players_count", count) }
}

/// For a list.
pub(super) fn summary(card: &TournamentCard, age: f64) -> String {
    let parts = [Some(state(card, age, false)), card.terms.clock.map(clock_name), Some(players(card.entrants))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// "3½".
pub(super) fn points(points: f32) -> String {
    let quarters = (points * 4.0) as u32;
    let (whole, part) = (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]);
    if whole == 0 && !part.is_empty() { part.to_owned() } else { format!("{whole}{part}") }
}

/// What each side got from a pairing.
pub(super) fn marks(pairing: &Pairing) -> [&'static str; 2] {
    match pairing.verdict {
        None | Some(Verdict::Bye) => ["", ""],
        Some(Verdict::First) => ["1", "0"],
        Some(Verdict::Second) => ["0", "1"],
        Some(Verdict::Draw) => ["½", "½"],
        Some(Verdict::FirstByForfeit) => ["1", text!("tournaments.absent")],
        Some(Verdict::SecondByForfeit) => [text!("tournaments.absent"), "1"],
        Some(Verdict::Neither) => [text!("tournaments.absent"); 2],
    }
}

/// What it means for the player, whose index in the standings is `own`.
pub(super) fn outlook(view: &TournamentView, own: Option<usize>) -> String {
    let (card, is_swiss) = (&view.card, view.card.format == Format::Swiss);
    let (place, count, me) = match (card.phase, own) {
        (Phase::Cancelled, _) => return text!("tournaments.was_called_off").to_owned(),
        (Phase::Open, None) => return text!("tournaments.join_to_play").to_owned(),
        (Phase::Open, Some(_)) if !card.terms.is_live() => return text!("tournaments.games_will_be_listed").to_owned(),
        (Phase::Open, Some(_)) => return text!("tournaments.you_are_in").to_owned(),
        (Phase::Playing, None) if is_swiss => return text!("tournaments.join_late").to_owned(),
        (_, None) => return players(card.entrants),
        (_, Some(own)) => (own + 1, card.entrants, &view.standings[own]),
    };
    let latest = view.pairings.iter().rfind(|pairing| pairing.has(me.seed));
    let is_out = |pairing: &Pairing| pairing.verdict.is_some() && pairing.winner(card.format) != Some(me.seed);
    let words = match latest.filter(|pairing| pairing.round == card.round) {
        _ if card.phase == Phase::Finished && place == 1 => text!("tournaments.you_won"),
        _ if card.phase == Phase::Finished => return text!("tournaments.you_placed", place, count),
        Some(Pairing { verdict: None, game: Some(_), .. }) => text!("tournaments.your_game_is_on"),
        _ if me.withdrawn && is_swiss => text!("tournaments.you_sit_out"),
        _ if me.withdrawn || !is_swiss && latest.is_some_and(is_out) => text!("tournaments.you_are_out"),
        Some(Pairing { verdict: None, .. }) => text!("tournaments.game_is_coming"),
        Some(Pairing { verdict: Some(Verdict::Bye), .. }) => text!("tournaments.you_have_a_bye"),
        _ if card.round == card.rounds => text!("tournaments.last_games"),
        _ if card.terms.is_live() => text!("tournaments.next_game_opens"),
        _ => text!("tournaments.games_will_be_listed"),
    };
    words.to_owned()
}
