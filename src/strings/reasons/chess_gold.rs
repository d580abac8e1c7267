//! A ply of Chess Gold in words, with what it costs and earns.

use super::{Told, whose};
use crate::core::chess_gold::{Action, Event, Gold, Position, Role, Rules};
use crate::core::{Game, Ply, Side};

/// What a placement bought, and its price.
fn purchase(ply: &Ply<Rules>) -> Option<(Role, Gold)> {
    let [Event::Placed { piece, .. }, Event::Spent { amount, .. }, ..] = ply.events[..] else { return None };
    Some((piece.role, amount))
}

impl Told for Rules {
    fn actor(&self, _: &Position, ply: &Ply<Rules>) -> (String, String) {
        let role = ply.events.iter().find_map(|event| match *event {
            Event::Moved { piece, .. } | Event::Struck { piece, .. } | Event::Equipped { piece, .. } => {
                Some(piece.role)
            }
            Event::Crowned { was, .. } => Some(was),
            _ => None,
        });
        let actor = match (ply.action, purchase(ply)) {
            (_, Some((piece, price))) => text!("reasons.bought_piece", piece, price),
            (Action::Place { role, .. }, None) => text!("reasons.new_piece", piece = role),
            _ => text!("reasons.the", piece = role.unwrap_or(Role::Pawn)),
        };
        (actor, ply.action.target().to_string())
    }

    fn deed(&self, actor: String, ply: &Ply<Rules>, spoil: Option<&Event>, reader: Option<Side>) -> String {
        let reward = ply.events.iter().find_map(|event| match *event {
            Event::Earned { side, amount } if side == ply.side => Some(amount),
            _ => None,
        });
        match spoil.or(ply.events.first()) {
            Some(&(Event::Captured { piece, at } | Event::Pierced { piece, at })) => {
                let deed = text!("reasons.takes", actor, whose = whose(piece.side, reader), piece = piece.role, at);
                reward.map_or(deed.clone(), |amount| text!("reasons.and_earns", deed, amount))
            }
            Some(&Event::Promoted { piece, at }) => text!("reasons.promotes", piece = piece.role, at),
            Some(&Event::Crowned { piece, at, .. }) => text!("reasons.is_crowned", actor, piece = piece.role, at),
            Some(&Event::BoxOpened { at, .. }) => text!("reasons.opens_box", actor, at),
            Some(&Event::Struck { to, .. }) => text!("reasons.strikes", actor, at = to),
            Some(&Event::Equipped { item, at, .. }) => text!("reasons.is_equipped", actor, item, at),
            Some(&Event::Placed { at, .. }) => text!("reasons.lands_on", actor, at),
            _ => text!("reasons.goes_to", actor, at = ply.action.target()),
        }
    }

    fn unguarded(&self, ply: &Ply<Rules>) -> Option<String> {
        let target = ply.action.target();
        let captures = ply.events.iter().any(|event| matches!(event, Event::Captured { at, .. } if *at == target));
        let is_answered = self.actions(&ply.position).iter().any(|answer| answer.target() == target);
        (captures && !is_answered).then(|| target.to_string())
    }

    fn subject(&self, ply: &Ply<Rules>) -> String {
        purchase(ply).map_or(text!("reasons.this").to_owned(), |(piece, price)| text!("reasons.buying", piece, price))
    }
}
