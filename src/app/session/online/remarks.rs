//! What an online game says beside the board, and its words for players and terms.

use super::OnlineSession;
use crate::app::kit::forms::clock_name;
use crate::app::kit::online::Condition;
use crate::app::session::{Prompt, Step};
use crate::app::table::{Card, Mood, Tool};
use crate::app::variants::Playable;
use crate::core::Side;
use crate::core::online::{Emote, OfferKind, Player, Rating, Say, Terms};
use crate::ui::Icon;

/// An answer that takes less than this many seconds is not worth a word.
const LATE: f64 = 1.0;
const GIVEN_BACK_SHOWS_FOR: f64 = 10.0;
/// A wait that ends later than this is not counted down.
const COUNTDOWN_MS: u64 = 60_000;

pub(in crate::app) fn name_of(player: &Player) -> String {
    match &player.name {
        name if name.is_empty() => text!("online.former_player").to_owned(),
        name if player.bot => text!("online.bot", name),
        name => name.clone(),
    }
}

pub(in crate::app) fn rating_words(Rating { value, provisional }: Rating) -> String {
    if provisional { text!("online.provisional", value) } else { value.to_string() }
}

/// "3+2 · Rated · Classic". The title comes last, since it may be long.
pub(in crate::app) fn terms_words(terms: &Terms) -> String {
    let clock = terms.clock.map_or(text!("online.no_clock").to_owned(), clock_name);
    format!("{clock} · {} · {}", if terms.rated { text!("online.rated") } else { text!("online.casual") }, terms.title)
}

pub(in crate::app) fn emote_words(emote: Emote) -> &'static str {
    match emote {
        Emote::Hello => text!("emotes.hello"),
        Emote::GoodLuck => text!("emotes.good_luck"),
        Emote::NiceMove => text!("emotes.nice_move"),
        Emote::Thinking => text!("emotes.thinking"),
        Emote::Oops => text!("emotes.oops"),
        Emote::Wow => text!("emotes.wow"),
        Emote::Thanks => text!("emotes.thanks"),
        Emote::GoodGame => text!("emotes.good_game"),
    }
}

impl<G: Playable> OnlineSession<G> {
    pub(super) fn about_the_connection(&self) -> Option<Card> {
        let is_late = |since: f64| self.now - since >= LATE;
        let (title, body) = match &self.condition {
            _ if self.confirmed.outcome.is_some() && self.errands.is_empty() => return None,
            Condition::Halted(failure) => (text!("online.not_connected"), failure.words()),
            condition if *condition == Condition::Reconnecting || is_late(self.in_step_at) => {
                let body = match self.errands.action() {
                    Some(_) => text!("online.move_is_kept"),
                    None => text!("online.game_is_safe"),
                };
                (text!("online.reconnecting"), body.to_owned())
            }
            _ if self.errands.is_put_off() => {
                (text!("online.server_is_busy"), text!("online.sent_until_saved").to_owned())
            }
            _ if self.errands.waiting_since().is_some_and(is_late) => {
                (text!("online.sending"), text!("online.connection_is_slow").to_owned())
            }
            _ => return None,
        };
        Some(Card::new(Icon("warning"), title, body).mood(Mood::Bad))
    }

    pub(super) fn about_the_game(&self) -> Option<Card> {
        if let Some(offer) = self.game.state.offer.filter(|offer| offer.kind == OfferKind::Rematch) {
            let words = match self.game.side == Some(offer.by) {
                true => text!("online.you_offer_rematch").to_owned(),
                false => text!("online.offers_rematch", side = offer.by),
            };
            return Some(Card::new(Icon("retry"), words, ""));
        }
        if self.confirmed.outcome.is_some() {
            return None;
        }
        self.time_given_back().or_else(|| self.absence()).or_else(|| self.first_moves()).or_else(|| self.spectating())
    }

    fn time_given_back(&self) -> Option<Card> {
        let (given, _) = self.given_back.filter(|&(_, at)| self.now < at + GIVEN_BACK_SHOWS_FOR)?;
        let body = text!("online.time_given_back", side = given.side, seconds = given.ms.div_ceil(1000));
        Some(Card::new(Icon("history"), text!("online.server_was_down"), body).mood(Mood::Good))
    }

    /// Who is away, and how long until the game can be claimed from them.
    fn absent(&self) -> Option<(Side, Option<u64>)> {
        let absence = self.game.state.away.iter().find(|absence| Some(absence.side) != self.game.side)?;
        Some((absence.side, absence.claim_in_ms.map(|wait| self.left_of(wait))))
    }

    fn absence(&self) -> Option<Card> {
        let (side, claim_in) =
            self.absent().filter(|_| self.game.terms.is_live() && self.game.state.abort_in_ms.is_none())?;
        let body = match claim_in {
            Some(0) => text!("online.can_be_claimed", side = !side),
            Some(wait) => text!("online.claim_in", seconds = wait.div_ceil(1000)),
            None => text!("online.they_may_return").to_owned(),
        };
        Some(Card::new(Icon("person"), text!("online.is_away", side), body).mood(Mood::Caution))
    }

    pub(super) fn claim(&self) -> Option<Prompt> {
        let (side, _) = self.absent().filter(|&(_, claim_in)| claim_in == Some(0) && self.game.side.is_some())?;
        let card = Card::new(Icon("person"), text!("online.has_left", side), text!("online.claim_or_wait"))
            .mood(Mood::Caution);
        Some(Prompt::Only(card, vec![Tool::primary(label!("online.claim_win"), Icon("star"), Step::Claim)]))
    }

    fn first_moves(&self) -> Option<Card> {
        let left = self.left_of(self.game.state.abort_in_ms?);
        let title = match self.game.side {
            Some(side) if side == self.view.turn => text!("online.make_first_move", side),
            _ => text!("online.waiting_for_first_move", side = self.view.turn),
        };
        let body = match self.game.terms.clock {
            _ if left <= COUNTDOWN_MS && self.game.terms.tournament.is_some() => {
                text!("tournaments.forfeited_in", seconds = left.div_ceil(1000))
            }
            _ if left < COUNTDOWN_MS => text!("online.aborted_in", seconds = left.div_ceil(1000)),
            Some(_) => text!("online.clocks_start_after").to_owned(),
            None => text!("online.either_may_abort").to_owned(),
        };
        let body = if self.game.terms.rated { text!("online.rated_game", body) } else { body };
        Some(Card::new(Icon("play"), title, body))
    }

    fn spectating(&self) -> Option<Card> {
        let body = if self.view.is_fogged() {
            text!("online.fog_hides_all").to_owned()
        } else {
            terms_words(&self.game.terms)
        };
        self.game.side.is_none().then(|| Card::new(Icon("eye"), text!("online.you_are_watching"), body))
    }

    pub(super) fn rematch_tool(&self) -> Option<Tool<Step>> {
        let state = &self.game.state;
        let tool = |label, say| Tool::primary(label, Icon("retry"), Step::Rematch(say));
        state.outcome?;
        if self.game.terms.tournament.is_some() {
            return Some(Tool::primary(label!("tournaments.tournament"), Icon("bracket"), Step::GoOn));
        }
        if state.rematch.is_some() {
            return Some(tool(label!("online.next_game"), Say::Accept));
        }
        let side = self.game.side?;
        Some(match state.offer.map(|offer| offer.by == side) {
            Some(true) => Tool::plain(label!("online.withdraw"), Icon("close"), Step::Rematch(Say::Decline)),
            // Offering what is on offer accepts it, so a tap that crosses the other's offer does no harm.
            Some(false) => tool(label!("game.rematch").saying(text!("game.accept")), Say::Offer),
            None => tool(label!("game.rematch"), Say::Offer),
        })
    }

    pub(super) fn seconds_to_next_remark(&self, is_in_step: bool) -> Option<f64> {
        let is_waiting = !is_in_step || !self.errands.is_empty();
        let waits = [
            self.game.state.abort_in_ms.map(|wait| self.left_of(wait)),
            self.absent().and_then(|(_, claim_in)| claim_in),
        ];
        let ticks = waits.into_iter().flatten().filter(|&left| left > 0);
        let ticks = ticks.map(|left| left.saturating_sub(COUNTDOWN_MS).max(left % 1000 + 1) as f64 / 1000.0);
        let given_back = self.given_back.map(|(_, at)| at + GIVEN_BACK_SHOWS_FOR - self.now).filter(|&wait| wait > 0.0);
        let waiting = (is_waiting && !matches!(self.condition, Condition::Halted(_))).then_some(LATE / 4.0);
        ticks.chain(given_back).chain(waiting).min_by(f64::total_cmp)
    }
}
