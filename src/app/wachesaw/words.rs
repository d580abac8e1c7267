//! The rules in plain words. They are worked out from the rule file, so they hold for any map.

use super::present::captured;
use crate::core::wachesaw::{Effect, Event, Kind, Piece, PieceType, Rules, SwapDirections};
use crate::core::{Outcome, Reason, Side, Square, Timeline};

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|first| first.to_uppercase().chain(characters).collect()).unwrap_or_default()
}

/// "A, B or C".
pub fn any_of(names: &[&str]) -> String {
    match names {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}

pub fn movement(piece: &PieceType) -> String {
    const KNIGHT: [(i8, i8); 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    let is =
        |steps: &[(i8, i8)]| piece.moves.len() == steps.len() && steps.iter().all(|step| piece.moves.contains(step));
    if is(&KNIGHT) {
        return if piece.can_jump {
            "Jumps in an L, like a chess knight."
        } else {
            "Moves in an L, like a chess knight."
        }
        .to_owned();
    }
    let ways = [
        (SwapDirections::AllAdjacent, "in any direction"),
        (SwapDirections::Orthogonal, "up, down or sideways"),
        (SwapDirections::Diagonal, "diagonally"),
    ];
    for (directions, way) in ways {
        let up_to = |far: i8| -> Vec<(i8, i8)> {
            (1..=far).flat_map(|length| directions.steps().iter().map(move |(x, y)| (x * length, y * length))).collect()
        };
        match (1..=8).find(|&far| is(&up_to(far))) {
            Some(1) => return format!("Steps one square {way}."),
            Some(far) if piece.can_jump => return format!("Jumps up to {far} squares {way}."),
            Some(far) => return format!("Slides up to {far} squares {way}."),
            None => {}
        }
    }
    match piece.moves.len() {
        0 => "Cannot move by itself.".to_owned(),
        _ if piece.can_jump => "Jumps in a pattern of its own.".to_owned(),
        _ => "Moves in a pattern of its own.".to_owned(),
    }
}

/// What a piece means for winning and losing.
pub fn purpose(rules: &Rules, kind: Kind) -> &'static str {
    match (rules.setup.win_by_capture && rules.piece_type(kind).is_leader, rules.can_cross(kind)) {
        (true, true) => "Wins by reaching the far row, and loses if captured.",
        (true, false) => "If it is captured, its side loses.",
        (false, true) => "Wins by reaching the far row.",
        (false, false) if rules.setup.win_by_crossing => "Cannot win by crossing.",
        (false, false) => "",
    }
}

/// Completes "Two of your pieces…".
pub fn swap_partners(rules: &Rules) -> String {
    match (rules.setup.swap_range, rules.setup.swap_directions) {
        (1, SwapDirections::AllAdjacent) => "that touch, even at a corner,".to_owned(),
        (1, SwapDirections::Orthogonal) => "that share an edge".to_owned(),
        (1, SwapDirections::Diagonal) => "that touch at a corner".to_owned(),
        (range, SwapDirections::AllAdjacent) => format!("up to {range} squares apart in any line"),
        (range, SwapDirections::Orthogonal) => format!("up to {range} squares apart on a rank or file"),
        (range, SwapDirections::Diagonal) => format!("up to {range} squares apart on a diagonal"),
    }
}

/// What the ground is doing to the piece on it.
pub fn footing(effect: Effect, timer: u8) -> Option<&'static str> {
    match (effect, timer) {
        (Effect::Bluff, _) => Some("On this bluff, only a jumper can capture it."),
        (Effect::Marsh, 1..) => Some("It is stuck in the marsh for one turn."),
        (Effect::Fire, 1) => Some("It burns unless it leaves on its next turn."),
        (Effect::Fire, _) => Some("It burns unless it leaves within two turns."),
        _ => None,
    }
}

pub fn terrain(rules: &Rules, square: Square) -> String {
    let terrain = rules.setup.terrain_at(square);
    match terrain.effect {
        Effect::None => "It is scenery here, and changes nothing.".to_owned(),
        Effect::River => {
            let admitted = rules.setup.pieces.iter().filter(|piece| terrain.admits(&piece.id));
            match &admitted.map(|piece| piece.name.as_str()).collect::<Vec<_>>()[..] {
                [] => "No piece may stop here. One that steps in goes one step further.".to_owned(),
                names => format!("Only a {} may stop here. Others that step in go one step further.", any_of(names)),
            }
        }
        Effect::Bluff => "Only a jumping piece can capture a piece that stands here.".to_owned(),
        Effect::Marsh => "A piece that arrives here cannot move or swap on its next turn.".to_owned(),
        Effect::Fire => "A piece that arrives here burns unless it leaves within two turns.".to_owned(),
    }
}

/// The name of the piece whose capture wins, if `side` starts with one.
pub fn leader_of(rules: &Rules, side: Side) -> Option<&str> {
    let mut army =
        rules.setup.start.iter().filter(|(_, piece)| piece.side == side).map(|(_, piece)| rules.piece_type(piece.kind));
    army.find(|piece| rules.setup.win_by_capture && piece.is_leader).map(|piece| piece.name.as_str())
}

/// The names of `side`'s starting pieces that win by crossing.
pub fn crossers_of(rules: &Rules, side: Side) -> Vec<&str> {
    let fielded = |kind: &Kind| rules.setup.start.iter().any(|(_, piece)| *piece == Piece { side, kind: *kind });
    rules
        .kinds()
        .filter(fielded)
        .filter(|&kind| rules.can_cross(kind))
        .map(|kind| rules.piece_type(kind).name.as_str())
        .collect()
}

pub fn aim(rules: &Rules, side: Side) -> String {
    match (leader_of(rules, !side), any_of(&crossers_of(rules, side)).as_str()) {
        (None, "") => "Leave the enemy without a move.".to_owned(),
        (None, crossers) => format!("Get a {crossers} to the far row."),
        (Some(leader), "") => format!("Capture the enemy {leader}."),
        (Some(leader), crossers) => format!("Capture the {leader}, or get a {crossers} to the far row."),
    }
}

pub fn spoken(rules: &Rules, events: &[Event]) -> String {
    let name = |piece: Piece| &rules.piece_type(piece.kind).name;
    let of_event = |event: &Event| match *event {
        Event::Moved { piece, from, to } => format!("{} {} from {from} to {to}", piece.side, name(piece)),
        Event::Captured { piece, .. } => format!("capturing the {}", name(piece)),
        Event::Swapped { pieces: [one, other], squares: [from, to] } => {
            format!("{} {} on {from} swaps with the {} on {to}", one.side, name(one), name(other))
        }
        Event::Burned { piece, at } => format!("and the {} on {at} burns", name(piece)),
    };
    events.iter().map(of_event).collect::<Vec<_>>().join(", ")
}

pub fn ending(timeline: &Timeline<Rules>, outcome: Outcome) -> String {
    let (rules, last) = (timeline.rules(), timeline.plies().last());
    let Some(winner) = outcome.winner else { return String::new() };
    let loser = !winner;
    let name = |piece: Option<Piece>| piece.map_or("Chief", |piece| &rules.piece_type(piece.kind).name);
    let mover = name(last.and_then(|ply| ply.position.piece_at(ply.action.to)));
    let repeated = format!("The position stood {} times", rules.setup.repetition_limit);
    match outcome.reason {
        Reason::LeaderCaptured => format!("{winner}'s {mover} captured the {}.", name(last.and_then(captured))),
        Reason::LeaderBurned => format!("{loser}'s {} burned in the fire.", leader_of(rules, loser).unwrap_or("Chief")),
        Reason::Crossed => format!("{winner}'s {mover} crossed to the far row."),
        Reason::NoActions => format!("{loser} had no move left."),
        Reason::RepetitionMaterial => format!("{repeated}, and {winner}'s pieces are worth more."),
        Reason::RepetitionLastCapture => format!("{repeated}, and {winner} captured last."),
        Reason::RepetitionCaused => format!("{repeated}, and {loser} was the one to repeat it."),
        Reason::TimedOut => format!("{loser} ran out of time."),
        _ => format!("{loser} resigned."),
    }
}
