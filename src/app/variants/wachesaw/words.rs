//! The rules in plain words. They are worked out from the rule file, so they hold for any map.

use crate::core::wachesaw::{Effect, Event, Kind, Piece, PieceType, Position, Rules, SwapDirections};
use crate::core::{Outcome, Reason, Side, Square};

/// "A, B or C".
pub fn any_of(names: &[&str]) -> String {
    match names {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] => text!("wachesaw.others_or_last", others = others.join(", "), last),
    }
}

pub fn movement(piece: &PieceType) -> String {
    const KNIGHT: [(i8, i8); 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    let is =
        |steps: &[(i8, i8)]| piece.moves.len() == steps.len() && steps.iter().all(|step| piece.moves.contains(step));
    if is(&KNIGHT) {
        return if piece.can_jump { text!("wachesaw.jumps_in_l") } else { text!("wachesaw.moves_in_l") }.to_owned();
    }
    let ways = [
        (SwapDirections::AllAdjacent, text!("wachesaw.in_any_direction")),
        (SwapDirections::Orthogonal, text!("wachesaw.up_down_or_sideways")),
        (SwapDirections::Diagonal, text!("wachesaw.diagonally")),
    ];
    for (directions, way) in ways {
        let up_to = |far: i8| -> Vec<(i8, i8)> {
            (1..=far).flat_map(|length| directions.steps().iter().map(move |(x, y)| (x * length, y * length))).collect()
        };
        match (1..=8).find(|&far| is(&up_to(far))) {
            Some(1) => return text!("wachesaw.steps_one_square", way),
            Some(far) if piece.can_jump => return text!("wachesaw.jumps_up_to_squares", far, way),
            Some(far) => return text!("wachesaw.slides_up_to_squares", far, way),
            None => {}
        }
    }
    match piece.moves.len() {
        0 => text!("wachesaw.cannot_move_by_itself").to_owned(),
        _ if piece.can_jump => text!("wachesaw.jumps_in_pattern").to_owned(),
        _ => text!("wachesaw.moves_in_pattern").to_owned(),
    }
}

/// What a piece means for winning and losing.
pub fn purpose(rules: &Rules, kind: Kind) -> &'static str {
    match (rules.setup.win_by_capture && rules.piece_type(kind).is_leader, rules.can_cross(kind)) {
        (true, true) => text!("wachesaw.wins_by_reaching_far"),
        (true, false) => text!("wachesaw.if_it_is_captured"),
        (false, true) => text!("wachesaw.wins_by_reaching_far_row"),
        (false, false) if rules.setup.win_by_crossing => text!("wachesaw.cannot_win_by_crossing"),
        (false, false) => "",
    }
}

/// Completes "Two of your pieces…".
pub fn swap_partners(rules: &Rules) -> String {
    match (rules.setup.swap_range, rules.setup.swap_directions) {
        (1, SwapDirections::AllAdjacent) => text!("wachesaw.that_touch").to_owned(),
        (1, SwapDirections::Orthogonal) => text!("wachesaw.that_share_edge").to_owned(),
        (1, SwapDirections::Diagonal) => text!("wachesaw.that_touch_at_corner").to_owned(),
        (range, SwapDirections::AllAdjacent) => text!("wachesaw.up_to_squares_apart", range),
        (range, SwapDirections::Orthogonal) => text!("wachesaw.up_to_squares_apart_on_rank", range),
        (range, SwapDirections::Diagonal) => text!("wachesaw.up_to_squares_apart_on_diagonal", range),
    }
}

/// What the ground is doing to the piece on it.
pub fn footing(rules: &Rules, position: &Position, square: Square) -> Option<String> {
    Some(match (rules.terrain_in(position, square).effect, position.timer_at(square)) {
        (Effect::Flood, _) if rules.will_sweep_away(position, square) => {
            text!("wachesaw.it_is_swept_away_unless", when = water_rises(rules.rounds_dry(position, square)?))
        }
        (Effect::River, _) => text!("wachesaw.in_this_river", pieces = any_of(&admitted(rules, square))),
        (Effect::Bluff, _) => text!("wachesaw.on_this_bluff").to_owned(),
        (Effect::Marsh, 1..) => text!("wachesaw.it_is_stuck").to_owned(),
        (Effect::Fire, 1) => text!("wachesaw.it_burns_unless").to_owned(),
        (Effect::Fire, _) => text!("wachesaw.it_burns_unless_it_leaves").to_owned(),
        _ => return None,
    })
}

/// The name of a square's terrain, unless that is only scenery.
pub fn effect(rules: &Rules, position: &Position, square: Square) -> Option<String> {
    let terrain = rules.setup.terrain_at(square);
    let name = match (terrain.effect, rules.rounds_dry(position, square)) {
        (Effect::None, _) => return None,
        (Effect::Flood, Some(1)) => text!("wachesaw.floods_after_this_round"),
        (Effect::Flood, Some(rounds)) => return Some(text!("wachesaw.floods_after_rounds", rounds)),
        (Effect::River, _) if terrain.visual.as_deref() == Some("stakes") => text!("wachesaw.stakes"),
        (Effect::River | Effect::Flood, _) => text!("in_a_sentence.river"),
        (Effect::Bluff, _) => text!("in_a_sentence.bluff"),
        (Effect::Marsh, _) => text!("in_a_sentence.marsh"),
        (Effect::Fire, _) => text!("in_a_sentence.fire"),
    };
    Some(name.to_owned())
}

pub fn water_rises(rounds: u8) -> String {
    match rounds {
        1 => text!("wachesaw.water_rises_after_this_round").to_owned(),
        _ => text!("wachesaw.water_rises_after_rounds", rounds),
    }
}

/// The names of the pieces that may stop on a square once it is river.
fn admitted(rules: &Rules, square: Square) -> Vec<&str> {
    let terrain = rules.setup.terrain_at(square).after(u8::MAX);
    rules.setup.pieces.iter().filter(|piece| terrain.admits(&piece.id)).map(|piece| piece.name.as_str()).collect()
}

pub fn terrain(rules: &Rules, position: &Position, square: Square) -> String {
    match rules.terrain_in(position, square).effect {
        Effect::Flood => {
            let when = rules.rounds_dry(position, square).map(water_rises).unwrap_or_default();
            match &admitted(rules, square)[..] {
                [] => text!("wachesaw.then_it_sweeps_all", when),
                names => text!("wachesaw.then_it_sweeps_all_but", when, pieces = any_of(names)),
            }
        }
        Effect::None => text!("wachesaw.it_is_scenery_here").to_owned(),
        Effect::River => match &admitted(rules, square)[..] {
            [] => text!("wachesaw.no_piece_may_stop").to_owned(),
            names => text!("wachesaw.only_may_stop_here", pieces = any_of(names)),
        },
        Effect::Bluff => text!("wachesaw.only_jumping_piece_can").to_owned(),
        Effect::Marsh => text!("wachesaw.piece_that_arrives_here").to_owned(),
        Effect::Fire => text!("wachesaw.piece_that_arrives_here_burns").to_owned(),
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
        (None, "") => text!("wachesaw.leave_enemy_without_move").to_owned(),
        (None, crossers) => text!("wachesaw.get_to_far_row", crossers),
        (Some(leader), "") => text!("wachesaw.capture_enemy", leader),
        (Some(leader), crossers) => text!("wachesaw.capture_or_get", leader, crossers),
    }
}

pub fn spoken(rules: &Rules, events: &[Event]) -> String {
    let name = |piece: Piece| &rules.piece_type(piece.kind).name;
    let of_event = |event: &Event| match *event {
        Event::Moved { piece, from, to } => {
            text!("wachesaw.side_piece_from_to", side = piece.side, piece = name(piece), from, to)
        }
        Event::Captured { piece, .. } => text!("wachesaw.capturing_piece", piece = name(piece)),
        Event::Swapped { pieces: [one, other], squares: [from, to] } => {
            text!("wachesaw.on_swaps_with_on", side = one.side, one = name(one), from, other = name(other), to)
        }
        Event::Burned { piece, at } => text!("wachesaw.and_on_burns", piece = name(piece), at),
        Event::WaterRose => text!("wachesaw.and_water_rises").to_owned(),
        Event::SweptAway { piece, at } => text!("wachesaw.sweeping_away", side = piece.side, piece = name(piece), at),
    };
    events.iter().map(of_event).collect::<Vec<_>>().join(", ")
}

/// `last` is what the last action did.
pub fn ending(rules: &Rules, last: &[Event], outcome: Outcome) -> String {
    let Some(winner) = outcome.winner else { return String::new() };
    let loser = !winner;
    let name = |piece: Option<Piece>| piece.map_or(text!("wachesaw.chief"), |piece| &rules.piece_type(piece.kind).name);
    let mover = name(if let [Event::Moved { piece, .. }, ..] = *last { Some(piece) } else { None });
    let repeated = text!("wachesaw.position_stood_times", times = rules.setup.repetition_limit);
    match outcome.reason {
        Reason::LeaderCaptured => {
            text!("wachesaw.winner_mover_captured_leader", winner, mover, leader = name(captured(last)))
        }
        Reason::LeaderBurned => {
            text!("wachesaw.burned_in_fire", loser, leader = leader_of(rules, loser).unwrap_or(text!("wachesaw.chief")))
        }
        Reason::LeaderSweptAway => {
            text!(
                "wachesaw.leader_was_swept_away",
                loser,
                leader = leader_of(rules, loser).unwrap_or(text!("wachesaw.chief"))
            )
        }
        Reason::Crossed => text!("wachesaw.crossed_to_far_row", winner, mover),
        Reason::NoActions => text!("wachesaw.had_no_move_left", loser),
        Reason::RepetitionMaterial => text!("wachesaw.and_pieces_are_worth", repeated, winner),
        Reason::RepetitionLastCapture => text!("wachesaw.and_captured_last", repeated, winner),
        Reason::RepetitionCaused => text!("wachesaw.and_was_one", repeated, loser),
        Reason::TimedOut => text!("wachesaw.ran_out_of_time", loser),
        _ => text!("common.loser_resigned", loser),
    }
}

pub(super) fn captured(events: &[Event]) -> Option<Piece> {
    events.iter().find_map(|event| match event {
        Event::Captured { piece, .. } => Some(*piece),
        _ => None,
    })
}
