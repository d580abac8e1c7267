//! The rules said a second time, plainly and slowly, and played against the real ones on random maps.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::core::random::Random;
use crate::core::wachesaw::{Action, Effect, Piece, PieceType, Rules, Setup, SwapDirections};
use crate::core::{Game, Side, Square, Timeline};

type Spot = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Man {
    piece: Piece,
    /// The owner's turns that have ended since it arrived, counted only where that matters.
    turns_here: u8,
}

struct Plain<'a> {
    setup: &'a Setup,
    men: BTreeMap<Spot, Man>,
    mover: Side,
    winner: Option<Side>,
    last_capturer: Option<Side>,
    actions_played: usize,
    seen: Vec<(BTreeMap<Spot, Man>, Side)>,
}

fn spot(square: Square) -> Spot {
    (square.file() as i8, square.rank() as i8)
}

fn square((file, rank): Spot) -> Square {
    Square::new(file as u8, rank as u8).unwrap()
}

impl<'a> Plain<'a> {
    fn new(setup: &'a Setup) -> Plain<'a> {
        let man = |at, piece| Man { piece, turns_here: u8::from(setup.terrain_at(at).effect == Effect::Marsh) };
        let men: BTreeMap<Spot, Man> = setup.start.iter().map(|&(at, piece)| (spot(at), man(at, piece))).collect();
        Plain {
            setup,
            seen: vec![(men.clone(), Side::White)],
            men,
            mover: Side::White,
            winner: None,
            last_capturer: None,
            actions_played: 0,
        }
    }

    fn kind(&self, man: Man) -> &'a PieceType {
        &self.setup.pieces[man.piece.kind.index()]
    }

    fn ground(&self, (file, rank): Spot) -> Option<Effect> {
        let is_on_board = (0..self.setup.width as i8).contains(&file) && (0..self.setup.height as i8).contains(&rank);
        let terrain = is_on_board.then(|| self.setup.terrain_at(square((file, rank))))?;
        let has_risen = terrain.round.is_some_and(|round| self.actions_played / 2 + 1 >= round.into());
        Some(if has_risen { Effect::River } else { terrain.effect })
    }

    fn may_stop(&self, man: Man, at: Spot) -> bool {
        let listed = self.setup.terrain_at(square(at)).allowed_pieces.clone();
        self.ground(at) != Some(Effect::River)
            || listed.unwrap_or(vec!["RIVER_RUNNER".into()]).contains(&self.kind(man).id)
    }

    /// One step, if it stays on the board and nothing is in its way.
    fn step(&self, man: Man, from: Spot, (dx, dy): Spot) -> Option<Spot> {
        let is_in_line = dx == 0 || dy == 0 || dx.abs() == dy.abs();
        let passed = (1..dx.abs().max(dy.abs())).map(|n| (from.0 + n * dx.signum(), from.1 + n * dy.signum()));
        let is_blocked = is_in_line && !self.kind(man).can_jump && { passed }.any(|at| self.men.contains_key(&at));
        Some((from.0 + dx, from.1 + dy)).filter(|&to| self.ground(to).is_some() && !is_blocked)
    }

    fn destination(&self, man: Man, from: Spot, step: Spot) -> Option<Spot> {
        let (mut to, jumps) = (self.step(man, from, step)?, self.kind(man).can_jump);
        if !self.may_stop(man, to) {
            if jumps || self.men.contains_key(&to) {
                return None;
            }
            to = self.step(man, to, step).filter(|&beyond| self.ground(beyond) != Some(Effect::River))?;
        }
        let is_sheltered = self.ground(to) == Some(Effect::Bluff) && !jumps;
        self.men.get(&to).is_none_or(|other| other.piece.side != self.mover && !is_sheltered).then_some(to)
    }

    fn can_swap(&self, (one, first): (Spot, Man), (other, second): (Spot, Man)) -> bool {
        let (dx, dy) = ((one.0 - other.0).abs(), (one.1 - other.1).abs());
        let is_in_line = match self.setup.swap_directions {
            SwapDirections::Orthogonal => dx == 0 || dy == 0,
            SwapDirections::Diagonal => dx == dy,
            SwapDirections::AllAdjacent => dx == 0 || dy == 0 || dx == dy,
        };
        let is_near = dx.max(dy) <= self.setup.swap_range as i8;
        self.setup.swap_enabled && is_in_line && is_near && self.may_stop(first, other) && self.may_stop(second, one)
    }

    fn actions(&self) -> Vec<Action> {
        let is_stuck = |&(at, man): &(Spot, Man)| self.ground(at) == Some(Effect::Marsh) && man.turns_here == 0;
        let own = self.men.iter().map(|(&at, &man)| (at, man)).filter(|(_, man)| man.piece.side == self.mover);
        let free: Vec<(Spot, Man)> = own.filter(|entry| !is_stuck(entry) && self.winner.is_none()).collect();
        let turn = if self.mover == Side::White { 1 } else { -1 };
        let mut actions = Vec::new();
        for &(from, man) in &free {
            let steps = self.kind(man).moves.iter().map(|(dx, dy)| (dx * turn, dy * turn));
            let moves = steps.filter_map(|step| self.destination(man, from, step));
            let swaps =
                free.iter().filter(|&&other| square(from) < square(other.0) && self.can_swap((from, man), other));
            actions
                .extend(moves.chain(swaps.map(|&(to, _)| to)).map(|to| Action { from: square(from), to: square(to) }));
        }
        actions.sort();
        actions.dedup();
        actions
    }

    fn play(&mut self, action: Action) {
        let (from, to, mover) = (spot(action.from), spot(action.to), self.mover);
        let man = self.men.remove(&from).unwrap();
        match self.men.insert(to, Man { turns_here: 0, ..man }) {
            Some(friend) if friend.piece.side == mover => drop(self.men.insert(from, Man { turns_here: 0, ..friend })),
            victim => {
                self.last_capturer = victim.map(|_| mover).or(self.last_capturer);
                let takes_leader =
                    self.setup.win_by_capture && victim.is_some_and(|victim| self.kind(victim).is_leader);
                let is_across = action.to.rank() == self.setup.home_ranks[(!mover).index()];
                if takes_leader || self.setup.win_by_crossing && self.kind(man).can_cross_win && is_across {
                    return self.winner = Some(mover);
                }
            }
        }
        for (at, man) in self.men.clone() {
            match (self.ground(at), man.turns_here) {
                _ if man.piece.side != mover || at == from || at == to => {}
                (Some(Effect::Fire), 1) => {
                    self.men.remove(&at);
                    self.winner = self.winner.or(self.kind(man).is_leader.then_some(!mover));
                }
                (Some(Effect::Fire | Effect::Marsh), _) => drop(self.men.insert(at, Man { turns_here: 1, ..man })),
                _ => {}
            }
        }
        if self.winner.is_none() {
            // No position from before the water's last rise can come again.
            if self.setup.squares().any(|at| self.ground(spot(at)) == Some(Effect::Flood)) {
                self.seen.clear();
            }
            self.actions_played += 1;
            let (swept, kept) = self.men.clone().into_iter().partition(|&(at, man)| !self.may_stop(man, at));
            self.men = kept;
            let swept: BTreeMap<Spot, Man> = swept;
            let has_lost = |side: &Side| swept.values().any(|man| man.piece.side == *side && self.kind(*man).is_leader);
            self.winner = [mover, !mover].into_iter().find(has_lost).map(|loser| !loser);
        }
        self.mover = !mover;
        self.seen.push((self.men.clone(), self.mover));
        let stood = self.seen.iter().filter(|&earlier| Some(earlier) == self.seen.last()).count();
        if self.winner.is_none() && self.actions().is_empty() {
            self.winner = Some(mover);
        } else if self.winner.is_none() && stood >= self.setup.repetition_limit as usize {
            let worth = |man: &Man| self.kind(*man).material_value * if man.piece.side == Side::White { 1 } else { -1 };
            self.winner = Some(match self.men.values().map(worth).sum::<i32>() {
                1.. => Side::White,
                ..0 => Side::Black,
                0 => self.last_capturer.unwrap_or(!mover),
            });
        }
    }
}

/// A map file, which is often unplayable.
pub(crate) fn random_map(random: &mut Random) -> Value {
    const KINDS: [&str; 7] = ["CHIEF", "KEEPER", "HUNTER", "RIVER_RUNNER", "TRADER", "ODD", "ODDER"];
    let mut below = |bound: usize| random.below(bound);
    let (width, height) = (3 + below(7), 3 + below(7));
    let mut piece = || {
        let steps = (0..2 + below(8)).map(|_| [below(7) as i8 - 3, below(7) as i8 - 3]);
        json!({
            "moves": steps.filter(|&step| step != [0, 0]).collect::<Vec<_>>(),
            "can_jump": below(3) == 0, "can_cross_win": below(3) == 0, "is_leader": below(8) == 0,
            "material_value": 100 * below(4),
        })
    };
    let pieces = json!({ "ODD": piece(), "ODDER": piece() });
    let grounds = if below(3) == 0 { 13 } else { 11 };
    let terrain: Vec<Vec<usize>> =
        (0..height).map(|_| (0..width).map(|_| below(grounds).saturating_sub(5)).collect()).collect();
    let rows = if below(2) == 0 { [0, height - 1] } else { [height - 1, 0] };
    let armies = rows.map(|row| {
        let cell =
            |file: usize| (below(5) > 0 && !matches!(terrain[row][file], 4 | 5)).then(|| KINDS[below(KINDS.len())]);
        json!({ "row": row, "pieces": (0..width).map(cell).collect::<Vec<_>>() })
    });
    let wins = [vec!["capture_leader", "cross_back_row"], vec!["capture_leader"], vec!["cross_back_row"], vec![]];
    let directions = SwapDirections::NAMES[below(3)].0;
    json!({
        "board": { "width": width, "height": height, "terrain": terrain },
        "terrain_types": {
            "1": { "effect": "bluff" }, "2": { "effect": "marsh" }, "3": { "effect": "fire" }, "4": { "effect": "river" },
            "5": { "effect": "river", "allowed_pieces": [KINDS[below(7)], KINDS[below(7)]] },
            "6": { "effect": "flood", "round": 2 + below(4) },
            "7": { "effect": "flood", "round": 2 + below(12), "allowed_pieces": [KINDS[below(7)]] },
        },
        "pieces": pieces,
        "layout": { "white": armies[0], "black": armies[1] },
        "rules": {
            "swap_enabled": below(5) > 0, "swap_range": below(4), "swap_directions": directions,
            "win_conditions": wins[below(4)], "repetition_limit": 2 + below(2),
        },
    })
}

#[test]
fn random_maps_play_as_the_plain_statement_says() {
    let (mut random, mut reasons, mut maps) = (Random::new(6), std::collections::BTreeSet::new(), 0);
    while maps < 400 {
        let file = random_map(&mut random);
        let Ok(loaded) = Rules::from_json(file.to_string().as_bytes()) else { continue };
        let (setup, mut game) = (loaded.value.setup.clone(), Timeline::<Rules>::new(loaded.value.into()));
        let mut plain = Plain::new(&setup);
        while game.plies().len() < 120 {
            let context = || format!("{} in {file}", game.rules().write_position(game.position()));
            let mut actions = game.actions();
            actions.sort();
            let men: BTreeMap<Square, Piece> = plain.men.iter().map(|(&at, man)| (square(at), man.piece)).collect();
            assert_eq!(game.position().pieces().collect::<BTreeMap<_, _>>(), men, "{}", context());
            assert_eq!(game.outcome().and_then(|outcome| outcome.winner), plain.winner, "{}", context());
            assert_eq!(actions, plain.actions(), "{}", context());
            let Some(action) = random.pick(&actions) else { break };
            game.play(action).unwrap();
            plain.play(action);
        }
        reasons.extend(game.outcome().map(|outcome| outcome.reason));
        maps += 1;
    }
    assert_eq!(reasons.len(), 8, "the games should end in every way, but ended by {reasons:?}");
}
