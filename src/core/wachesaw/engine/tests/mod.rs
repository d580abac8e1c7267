mod agreement;
mod levels;
mod master;
mod tuning;

use std::sync::Arc;

use crate::core::random::Random;
use crate::core::wachesaw::terrain::TerrainType;
use crate::core::wachesaw::{Effect, Kind, Piece, Position, Rules, SwapDirections};
use crate::core::{Game, Side, Timeline};

/// A map of any size up to `longest_side`, with random terrain, movement, armies and options.
pub(crate) fn random_map(seed: u64, longest_side: usize) -> Arc<Rules> {
    let mut random = Random::new(seed);
    let mut setup = Rules::classic().setup.clone();
    [setup.width, setup.height] = [(); 2].map(|()| 3 + random.below(longest_side - 2) as u8);
    setup.home_ranks = [0, setup.height - 1];
    setup.terrain_types = Effect::NAMES.map(|(_, effect)| TerrainType { effect, ..TerrainType::default() }).into();
    let flood = |round| TerrainType { effect: Effect::Flood, round: Some(round), ..TerrainType::default() };
    setup.terrain_types.splice(5.., [flood(2 + seed as u8 % 3), flood(5)]);
    let kinds_of_ground = if seed % 5 < 2 { 7 } else { 5 };
    let is_open = random.below(2) == 0;
    let mut ground = |_| if is_open || random.below(3) > 0 { 0 } else { random.below(kinds_of_ground) };
    setup.terrain = (0..setup.height).map(|_| (0..setup.width).map(&mut ground).collect()).collect();
    for piece in &mut setup.pieces {
        if random.below(4) == 0 {
            let steps = (0..random.below(7)).map(|_| (random.below(5) as i8 - 2, random.below(5) as i8 - 2));
            piece.moves = steps.filter(|&step| step != (0, 0)).collect();
            piece.can_jump = is_open || random.below(2) == 0;
            piece.can_cross_win = random.below(2) == 0;
            piece.material_value = [0, 500, 1_000_000][random.below(3)];
        }
    }
    setup.swap_enabled = random.below(4) > 0;
    setup.swap_range = 1 + random.below(2) as u8;
    setup.swap_directions = SwapDirections::NAMES[random.below(3)].1;
    (setup.win_by_capture, setup.win_by_crossing) = (random.below(6) > 0, random.below(6) > 0);
    setup.repetition_limit = 2 + random.below(2) as u32;
    let crowding = 2 + random.below(4);
    setup.start = setup
        .squares()
        .filter_map(|square| {
            let side = if square.rank() < setup.height / 2 { Side::White } else { Side::Black };
            let piece = Piece { side, kind: Kind(random.below(5) as u8) };
            let can_stand = setup.terrain_at(square).admits(&setup.pieces[piece.kind.index()].id);
            (can_stand && random.below(crowding) == 0).then_some((square, piece))
        })
        .collect();
    Arc::new(Rules::compile(setup))
}

/// Random actions that avoid ending the game while they can.
pub(crate) fn random_game(rules: &Arc<Rules>, plies: usize, seed: u64) -> Timeline<Rules> {
    let (mut game, mut random) = (Timeline::new(Arc::clone(rules)), Random::new(seed));
    for _ in 0..plies {
        let actions = game.actions();
        let picks: Vec<_> = (0..4).filter_map(|_| random.pick(&actions)).collect();
        let Some(&action) = picks.iter().find(|&&action| game.outcome_after(action).is_none()).or(picks.first()) else {
            break;
        };
        game.play(action).unwrap();
    }
    game
}

pub(crate) fn positions(game: &Timeline<Rules>) -> impl Iterator<Item = &Position> {
    (0..=game.plies().len()).map(|count| game.position_after(count))
}

/// A Classic game from `position`, after `actions`.
pub(crate) fn classic_game(position: &str, actions: &str) -> Timeline<Rules> {
    let rules = Rules::classic();
    let mut game = Timeline::from_position(Arc::clone(&rules), rules.read_position(position).unwrap());
    for action in actions.split_whitespace() {
        game.play(rules.read_action(action).unwrap()).unwrap();
    }
    game
}

/// The rows of forced-wins.tsv: a Classic position, the length of its win, and the first actions.
pub(crate) fn forced_wins() -> impl Iterator<Item = (&'static str, u32, &'static str)> {
    let rows = include_str!("../../../../../tests/vectors/forced-wins.tsv").lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| {
        let [position, length, actions] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        (position, length.parse().unwrap(), actions)
    })
}
