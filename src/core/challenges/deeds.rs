//! What was notable about a won game, for the achievements.

use crate::core::play::Viewable;
use crate::core::{Ply, Reason, Side, Timeline, chess_gold, wachesaw};

/// In the winner's own actions.
const SWIFT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    RunnerCrossed,
    TraderTookChief,
    ChiefTookChief,
    /// The winner's action before the last was a swap of the piece that won.
    SwappedIntoPlace,
    Swift,
    /// The winner captured nothing.
    Bloodless,
    /// The winner captured at least three pieces, and lost none.
    Untouched,
    /// The winner had no more than two pieces left, and fewer than the loser.
    Outnumbered,
    EnemyBurned,
    MateByPlacement,
}

pub(crate) trait Deeds: Viewable {
    /// The built-in maps or modes.
    fn grounds() -> Vec<&'static str>;

    /// The one of them that these rules are, or are the fair version of.
    fn ground(&self) -> Option<&'static str> {
        let name = self.known_name()?;
        Self::grounds().into_iter().find(|&ground| ground == name.strip_suffix("-fair").unwrap_or(&name))
    }

    fn deeds(timeline: &Timeline<Self>, winner: Side) -> Vec<Deed>;
}

fn those_done<const N: usize>(deeds: [(Deed, bool); N]) -> Vec<Deed> {
    deeds.into_iter().filter_map(|(deed, is_done)| is_done.then_some(deed)).collect()
}

impl Deeds for wachesaw::Rules {
    fn grounds() -> Vec<&'static str> {
        wachesaw::Rules::map_names().collect()
    }

    fn deeds(timeline: &Timeline<Self>, winner: Side) -> Vec<Deed> {
        use wachesaw::Event;
        let own: Vec<&Ply<Self>> = timeline.plies().iter().filter(|ply| ply.side == winner).collect();
        let (reason, position) = (timeline.outcome().map(|outcome| outcome.reason), timeline.position());
        let [.., before, last] = own[..] else { return Vec::new() };
        let finisher = position.piece_at(last.action.to).map(|piece| piece.kind);
        let won_by = |ending, name| reason == Some(ending) && finisher == timeline.rules().setup.kind_named(name);
        let is_outright = matches!(reason, Some(Reason::Crossed | Reason::LeaderCaptured));
        let events = || timeline.plies().iter().flat_map(|ply| &ply.events);
        let taken_from = |side| {
            events().filter(|event| matches!(event, Event::Captured { piece, .. } if piece.side == side)).count()
        };
        let left = |side| position.pieces().filter(|(_, piece)| piece.side == side).count();
        let placed_it =
            |event: &Event| matches!(event, Event::Swapped { squares, .. } if squares.contains(&last.action.from));
        those_done([
            (Deed::RunnerCrossed, won_by(Reason::Crossed, "RIVER_RUNNER")),
            (Deed::TraderTookChief, won_by(Reason::LeaderCaptured, "TRADER")),
            (Deed::ChiefTookChief, won_by(Reason::LeaderCaptured, "CHIEF")),
            (Deed::SwappedIntoPlace, is_outright && before.events.iter().any(placed_it)),
            (Deed::Swift, is_outright && own.len() <= SWIFT),
            (Deed::Bloodless, is_outright && taken_from(!winner) == 0),
            (Deed::Untouched, taken_from(!winner) >= 3 && taken_from(winner) == 0),
            (Deed::Outnumbered, left(winner) <= 2 && left(winner) < left(!winner)),
            (
                Deed::EnemyBurned,
                events().any(|event| matches!(event, Event::Burned { piece, .. } if piece.side != winner)),
            ),
        ])
    }
}

impl Deeds for chess_gold::Rules {
    fn grounds() -> Vec<&'static str> {
        chess_gold::Preset::all().iter().map(|preset| preset.id.as_str()).collect()
    }

    fn deeds(timeline: &Timeline<Self>, _winner: Side) -> Vec<Deed> {
        let is_mate = timeline.outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate);
        let mut last_events = timeline.plies().last().into_iter().flat_map(|ply| &ply.events);
        let is_placement = last_events.any(|event| matches!(event, chess_gold::Event::Placed { .. }));
        those_done([(Deed::MateByPlacement, is_mate && is_placement)])
    }
}
