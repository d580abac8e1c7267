//! A ply of Wachesaw in words.

use super::{Told, whose};
use crate::core::wachesaw::{Event, Piece, Position, Rules};
use crate::core::{Game, Ply, Side};

fn name(rules: &Rules, piece: Option<Piece>) -> &str {
    piece.map_or(text!("common.some_piece"), |piece| &rules.piece_type(piece.kind).name)
}

impl Told for Rules {
    fn actor(&self, before: &Position, ply: &Ply<Rules>) -> (String, String) {
        (text!("reasons.the", piece = name(self, before.piece_at(ply.action.from))), ply.action.to.to_string())
    }

    fn deed(&self, actor: String, ply: &Ply<Rules>, spoil: Option<&Event>, reader: Option<Side>) -> String {
        match spoil.or(ply.events.first()) {
            Some(&Event::Captured { piece, at }) => {
                text!("reasons.takes", actor, whose = whose(piece.side, reader), piece = name(self, Some(piece)), at)
            }
            Some(&Event::Burned { piece, at }) => {
                text!("reasons.burns", whose = whose(piece.side, reader), piece = name(self, Some(piece)), at)
            }
            Some(&Event::SweptAway { piece, at }) => {
                text!("reasons.is_swept_away", whose = whose(piece.side, reader), piece = name(self, Some(piece)), at)
            }
            Some(&Event::Swapped { pieces, .. }) => text!("reasons.swaps", actor, piece = name(self, Some(pieces[1]))),
            _ => text!("reasons.goes_to", actor, at = ply.action.to),
        }
    }

    fn unguarded(&self, ply: &Ply<Rules>) -> Option<String> {
        let captures = ply.events.iter().any(|event| matches!(event, Event::Captured { .. }));
        let is_answered = self.actions(&ply.position).iter().any(|answer| answer.to == ply.action.to);
        (captures && !is_answered).then(|| ply.action.to.to_string())
    }
}
