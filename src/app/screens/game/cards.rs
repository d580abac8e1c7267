//! What the table shows around the board during a game.

use super::signals::clock_of;
use super::{Choice, GameScreen};
use crate::app::kit::context::Context;
use crate::app::screens::rules::Explained;
use crate::app::session::{Allowed, Prompt, Warning};
use crate::app::table::{Card, Mood, Nameplate, Spec, Strips};
use crate::core::play::Proposal;
use crate::core::{Outcome, Pie, Reason, Side};
use crate::ui::Icon;
use crate::ui::board::{Mark, Tone};

impl<G: Explained> GameScreen<G> {
    pub(super) fn spec(&self, prompt: Option<Prompt>, cx: &Context) -> Spec<Choice<G::Action>> {
        let allowed = self.session.allows();
        let tools = self.tools(prompt.as_ref(), allowed);
        let (marks, card) = match (self.view().outcome, self.view().proposal, prompt) {
            (Some(outcome), ..) => (self.last_blow(outcome), self.with_last_word(self.result(outcome), cx)),
            (_, Some((proposal, asker)), _) if allowed.answer => (Vec::new(), self.proposal(proposal, asker)),
            (.., Some(Prompt::Only(card, _))) => (Vec::new(), card),
            _ if self.offers_pie(allowed) => {
                (Vec::new(), Card::new(Icon("swap"), text!("game.take_over_white"), text!("game.pie_rule")))
            }
            _ => self.warning.as_ref().map_or_else(|| self.guidance(allowed, cx), |warning| self.caution(warning)),
        };
        let trouble = self.session.trouble();
        Spec {
            is_urgent: trouble.is_some(),
            // Only this device's own clocks wait for a lesson.
            aside: self
                .lessons
                .aside(Choice::Lesson)
                .filter(|_| allowed.coach || self.view().times.clocks_ms.is_none()),
            marks,
            can_act: allowed.play,
            strips: Strips::Seats(Side::BOTH.map(|side| self.nameplate(side))),
            tools,
            options: Some(Choice::Options),
            move_list: true,
            across_table: allowed.across_table == Some(true),
            is_overheard: allowed.is_overheard,
            ..Spec::new(self.session.title(), trouble.unwrap_or(card))
        }
    }

    pub(super) fn is_to_move(&self, allowed: Allowed) -> bool {
        allowed.play && self.view().outcome.is_none() && self.view().viewer == Some(self.view().turn)
    }

    pub(super) fn offers_pie(&self, allowed: Allowed) -> bool {
        self.view().pie_is_on_offer() && self.is_to_move(allowed)
    }

    /// A hint, or else the news and the threats, or else a tip.
    fn guidance(&self, allowed: Allowed, cx: &Context) -> (Vec<Mark>, Card) {
        let view = self.view();
        let is_coached = allowed.coach && self.is_to_move(allowed) && self.table.shown(view) == view.plies.len();
        if let Some(hint) = self.hint.as_ref().filter(|_| is_coached) {
            return (hint.mark().into_iter().collect(), hint.card());
        }
        let threats = (is_coached && cx.settings().show_threats).then(|| view.rules.threats(view.position())).flatten();
        let news = self.takeover().or_else(|| self.session.remark()).or_else(|| G::news(view));
        match (news.or_else(|| self.own_proposal()), threats) {
            (Some(news), Some((marks, threat))) => {
                (marks, Card { body: format!("{}. {}", threat.title, news.body), ..news })
            }
            (None, Some(threats)) => threats,
            (news, None) => (Vec::new(), news.or_else(|| self.remark(cx)).unwrap_or_else(|| G::tip(view))),
        }
    }

    fn caution(&self, warning: &Warning<G::Action>) -> (Vec<Mark>, Card) {
        let card = Card::new(Icon("warning"), text!("game.this_would_lose_game"), &warning.sentence);
        let is_latest = self.table.shown(self.view()) == self.view().plies.len();
        (if is_latest { warning.marks.clone() } else { Vec::new() }, card.mood(Mood::Bad))
    }

    fn nameplate(&self, side: Side) -> Nameplate {
        let view = self.view();
        let turn = (view.outcome.is_none() && view.turn == side).then(|| match view.times.turn_ms {
            Some(left_ms) => {
                let (activity, seconds) = (self.session.activity(), left_ms.div_ceil(1000));
                text!("game.turn_with_timer", activity, minutes = seconds / 60, seconds = seconds % 60)
            }
            None => self.session.activity().to_owned(),
        });
        Nameplate {
            name: self.session.name_of(side),
            is_any_length: self.session.is_name_given(side),
            rating: self.session.rating_of(side),
            turn,
            clock: clock_of(view, side),
        }
    }

    fn takeover(&self) -> Option<Card> {
        let body = match self.session.own_side() {
            _ if self.view().pie != Pie::Taken || self.view().plies.len() != 1 => return None,
            Some(Side::Black) => text!("game.opponent_liked_your_opening"),
            Some(Side::White) => text!("game.you_now_play_white"),
            None => text!("game.first_player_now"),
        };
        Some(Card::new(Icon("swap"), text!("game.white_was_taken_over"), body).mood(Mood::Caution))
    }

    fn proposal(&self, proposal: Proposal, side: Side) -> Card {
        let title = match proposal {
            Proposal::Draw => text!("game.offers_draw", side),
            Proposal::Takeback => text!("game.asks_takeback", side),
        };
        Card::new(Icon("people"), title, text!("game.does_accept", side = !side)).mood(Mood::Caution)
    }

    fn own_proposal(&self) -> Option<Card> {
        let (proposal, asker) = self.view().proposal.filter(|&(_, asker)| self.view().viewer == Some(asker))?;
        let title = match proposal {
            Proposal::Draw => text!("game.you_offer_draw"),
            Proposal::Takeback => text!("game.you_ask_takeback"),
        };
        Some(Card::new(Icon("people"), title, text!("game.stands_until_answered", side = !asker)))
    }

    /// The action that ended a game which someone at this device has lost.
    fn last_blow(&self, outcome: Outcome) -> Vec<Mark> {
        let (view, count) = (self.view(), self.view().plies.len());
        let is_lost = outcome.winner.is_some() && outcome.winner != self.session.own_side();
        let is_shown = is_lost && !outcome.reason.is_off_the_board() && self.table.shown(view) == count;
        let Some(action) = view.plies.last().and_then(|ply| ply.action).filter(|_| is_shown) else { return Vec::new() };
        let offers = view.rules.offers(view.position_after(count - 1), &[action]);
        offers.first().map(|&(offer, _)| Mark::Arrow(offer, Tone::Danger)).into_iter().collect()
    }

    fn result(&self, outcome: Outcome) -> Card {
        let mut reason = match (outcome.reason, outcome.winner) {
            (Reason::Aborted, _) => text!("online.no_result").to_owned(),
            (Reason::Abandoned, Some(winner)) => text!("online.left_the_game", loser = !winner),
            _ => G::explain(self.view(), outcome),
        };
        reason.extend(self.session.remark().map(|remark| format!(" {}", remark.title)));
        if self.session.is_aided() && outcome.winner.is_some() && outcome.winner == self.session.own_side() {
            reason = text!("guard.with_help", reason);
        }
        match (outcome.winner, self.session.own_side()) {
            _ if outcome.reason == Reason::Aborted => Card::new(Icon("close"), text!("online.aborted"), reason),
            (None, _) => Card::new(Icon("people"), text!("common.draw"), reason).mood(Mood::Caution),
            (Some(winner), None) => {
                Card::new(Icon("star"), text!("common.winner_wins", winner), reason).mood(Mood::Good)
            }
            (Some(winner), Some(own)) if winner == own => {
                Card::new(Icon("star"), text!("game.you_win_as", winner), reason).mood(Mood::Good)
            }
            (Some(winner), Some(_)) => {
                Card::new(Icon("flag"), text!("common.winner_wins", winner), reason).mood(Mood::Bad)
            }
        }
    }
}
