//! The coach's sentences. Each is read off a line that is replayed here, so it says only what happens.

mod chess_gold;
#[cfg(test)]
mod tests;
mod wachesaw;

use crate::core::search::{Fault, Find, Judgement, Point, Reviewable};
use crate::core::{Outcome, Ply, Reason, Side, Timeline};

/// A game whose plies can be put into words.
pub(crate) trait Told: Reviewable {
    /// Who acts in a ply, and on which square: "the Trader", "c1".
    fn actor(&self, before: &Self::Position, ply: &Ply<Self>) -> (String, String);

    /// What `actor` does in a ply, told by `spoil` if one of its events is given: "the Trader takes your Chief on c1".
    fn deed(&self, actor: String, ply: &Ply<Self>, spoil: Option<&Self::Event>, reader: Option<Side>) -> String;

    /// The square of a capture that cannot be answered there.
    fn unguarded(&self, ply: &Ply<Self>) -> Option<String>;

    /// What a sentence calls a faulty action.
    fn subject(&self, _ply: &Ply<Self>) -> String {
        text!("reasons.this").to_owned()
    }
}

/// One sentence on a fault of `game`. The pieces of `reader` are "yours".
pub(crate) fn about_fault<G: Told>(game: &Timeline<G>, fault: &Fault<G::Action>, reader: Option<Side>) -> String {
    let (sequel, side) = (fault.played_out(game), fault.side);
    let teller = Teller { game: &sequel, reader };
    let (subject, reply) = (game.rules().subject(&game.plies()[fault.ply]), fault.ply + 1);
    match (fault.judgement, fault.point) {
        (Judgement::MissedWin(_), _) if fault.line.len() == 1 => {
            text!("reasons.misses_win", subject, blow = teller.end())
        }
        (Judgement::MissedWin(_), _) => {
            text!("reasons.misses_forced_win", subject, first = teller.ply(fault.ply, side), blow = teller.end())
        }
        (_, Point::Ends { is_forced }) => match (sequel.outcome().and_then(|outcome| outcome.winner), fault.line.len())
        {
            (None, 0) => text!("reasons.only_draws", subject, blow = teller.end()),
            (None, _) => text!("reasons.leads_to_draw", subject, blow = teller.end()),
            (Some(_), 0 | 1) => about_loss(&sequel, fault.ply, reader),
            (Some(winner), _) if is_forced => text!("reasons.allows_forced_win", subject, winner, blow = teller.end()),
            (Some(_), _) => text!("reasons.leads_to_loss", subject, blow = teller.end()),
        },
        (_, Point::Costs { ply }) => {
            let blow = teller.ply(ply, !side);
            match game.rules().unguarded(&sequel.plies()[ply]) {
                Some(square) if ply == reply => text!("reasons.leaves_unguarded", subject, square, blow),
                _ if ply <= reply => text!("reasons.loses_material", subject, blow),
                _ => text!("reasons.loses_material_later", subject, first = teller.ply(reply, !side), blow),
            }
        }
        (_, Point::PassesUp) => {
            let mut instead = game.cut_at(fault.ply);
            instead.waive_draw();
            instead.play(fault.better).expect("the better action is legal");
            text!("reasons.passes_up", subject, blow = Teller { game: &instead, reader }.ply(fault.ply, side))
        }
        (_, Point::Slides { from, to }) => {
            let (first, whose) = (teller.ply(reply, !side), whose(side, reader));
            text!("reasons.gives_ground", subject, first, whose, from = from * 100.0, to = to * 100.0)
        }
    }
}

/// One sentence on the action at `ply`, which `game` ends with or straight after.
pub(crate) fn about_loss<G: Told>(game: &Timeline<G>, ply: usize, reader: Option<Side>) -> String {
    let subject = game.rules().subject(&game.plies()[ply]);
    text!("reasons.loses_at_once", subject, blow = Teller { game, reader }.end())
}

pub(crate) fn about_find<G: Told>(game: &Timeline<G>, find: Find, reader: Option<Side>) -> String {
    let side = game.plies()[find.ply].side;
    let (deed, whose) = (Teller { game, reader }.ply(find.ply, side), whose(side, reader));
    text!("reasons.find", deed, whose, chance = find.chance * 100.0, otherwise = find.otherwise * 100.0)
}

fn whose(side: Side, reader: Option<Side>) -> String {
    if reader == Some(side) { text!("reasons.your").to_owned() } else { text!("reasons.sides", side) }
}

struct Teller<'a, G: Told> {
    game: &'a Timeline<G>,
    reader: Option<Side>,
}

impl<G: Told> Teller<'_, G> {
    fn actor(&self, index: usize) -> (String, String) {
        self.game.rules().actor(self.game.position_after(index), &self.game.plies()[index])
    }

    /// A ply, told by the most that it wins for `gainer`.
    fn ply(&self, index: usize, gainer: Side) -> String {
        let (rules, ply) = (self.game.rules(), &self.game.plies()[index]);
        let spoils = ply.events.iter().filter_map(|event| Some((event, rules.spoil(ply.side, event)?)));
        let dearest = spoils.max_by_key(|(_, spoil)| (spoil.gainer == gainer, spoil.worth));
        rules.deed(self.actor(index).0, ply, dearest.map(|(event, _)| event), self.reader)
    }

    /// The last ply of a game that it ended.
    fn end(&self) -> String {
        let index = self.game.plies().len() - 1;
        let Outcome { winner, reason } = self.game.outcome().expect("the line ends the game");
        let winner = winner.unwrap_or(self.game.plies()[index].side);
        let ((actor, square), deed) = (self.actor(index), self.ply(index, winner));
        match reason {
            Reason::Crossed => text!("reasons.crosses", actor, square),
            Reason::Checkmate => text!("reasons.mates", actor, square),
            Reason::NoActions => text!("reasons.no_actions", deed, loser = !winner),
            Reason::AllConverted | Reason::AllEliminated => text!("reasons.bare_king", deed, loser = !winner),
            Reason::BoxesCollected => text!("reasons.enough_boxes", deed, winner),
            Reason::CentreOccupied => text!("reasons.whole_centre", deed, winner),
            Reason::Stalemate => text!("reasons.stalemate", deed),
            Reason::NoProgress => text!("reasons.no_progress", deed),
            Reason::InsufficientMaterial => text!("reasons.nobody_can_mate", deed),
            Reason::MorePieces => text!("reasons.more_pieces", deed, winner),
            _ if reason.is_repetition() || reason == Reason::RepetitionDrawn => text!("reasons.repeats", deed),
            _ => deed,
        }
    }
}
