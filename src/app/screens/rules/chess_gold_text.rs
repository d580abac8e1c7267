//! A mode's rules in full, worded from its flags and numbers.

use crate::app::variants::chess_gold::{art, words};
use crate::core::Side;
use crate::core::chess_gold::{Flag, Item, Piece, Prize, Role, Rules, Start};
use crate::ui::board::Figure;

pub(in crate::app) enum Block {
    Heading(&'static str),
    Text(String),
    /// Pictures, each with a line or two beneath it.
    Tiles(Vec<(Figure, Vec<String>)>),
    /// A picture beside a title and a text.
    Note(Figure, String, String),
}

use Block::{Heading, Note, Text, Tiles};

fn text(words: &str) -> Block {
    Text(words.to_owned())
}

pub(in crate::app) fn blocks(rules: &Rules) -> Vec<Block> {
    let mut blocks = winning(rules);
    type Section = fn(&Rules) -> Vec<Block>;
    let sections: [(Flag, Section); 6] = [
        (Flag::Gold, placing),
        (Flag::Loot, loot),
        (Flag::Conversion, conversion),
        (Flag::Pulse, pulse),
        (Flag::Fog, fog),
        (Flag::NoCheck, no_check),
    ];
    blocks.extend(sections.into_iter().filter(|&(flag, _)| rules.has(flag)).flat_map(|(_, section)| section(rules)));
    blocks.extend(basics(rules));
    blocks
}

fn winning(rules: &Rules) -> Vec<Block> {
    let mut blocks = vec![Heading(text!("common.to_win")), Text(words::aim(rules))];
    match (rules.captures_to_conquer(), rules.start) {
        (0, _) => {}
        (_, Start::Standard) => blocks.push(text(text!("gold_rules.capture_that_leaves_enemy"))),
        (captures, Start::Kings) => blocks.push(Text(text!("gold_rules.capture_that_leaves_enemy_bare", captures))),
    }
    blocks
}

fn placing(rules: &Rules) -> Vec<Block> {
    let tuning = &rules.tuning;
    let mut blocks = if rules.has(Flag::Free) {
        let mut blocks = vec![Heading(text!("common.free_pieces")), text(text!("gold_rules.on_your_turn"))];
        if !rules.has(Flag::NoCheck) && !tuning.free_placement_may_check {
            blocks.push(text(text!("gold_rules.placement_may_block_check")));
        }
        blocks
    } else {
        let tile = |role: Role| {
            let lines = vec![rules.price(role).to_string(), format!("+{}", rules.reward(role))];
            (art::piece(Piece { side: Side::White, role }), lines)
        };
        let mut blocks = vec![
            Heading(text!("common.gold")),
            Text(text!("gold_rules.you_start_with_gold", starting_gold = tuning.starting_gold, income = tuning.income)),
            Tiles(Role::FOR_SALE.map(tile).into()),
            Text(text!("gold_rules.on_your_turn_move_piece", placement_ranks = tuning.placement_ranks)),
            Text(text!("gold_rules.promotion_costs_gold", gold = tuning.promotion_cost)),
        ];
        if tuning.black_bonus.halves > 0 {
            blocks.insert(2, Text(text!("fair.gold_for_black", amount = tuning.black_bonus)));
        }
        if !rules.has(Flag::NoCheck) {
            blocks.push(text(text!("gold_rules.new_piece_may_block")));
        }
        blocks
    };
    blocks.push(text(text!("gold_rules.pawn_on_its_second")));
    if rules.has(Flag::Throttle) {
        blocks.push(text(text!("gold_rules.you_cannot_place_piece")));
    }
    blocks
}

fn loot(rules: &Rules) -> Vec<Block> {
    let tuning = &rules.tuning;
    let ranks = tuning.box_ranks().iter().map(usize::to_string).collect::<Vec<_>>().join(text!("gold_rules.or"));
    let total: u32 = tuning.contents.iter().map(|(_, weight)| weight).sum();
    let chance = |weight: u32| format!("{}%", (f64::from(weight) * 10_000.0 / f64::from(total)).round() / 100.0);
    let tile = |&(prize, weight)| {
        // A tile has room for one word.
        let name = if prize == Prize::Item(Item::Shell) {
            text!("gold_rules.shell").to_owned()
        } else {
            words::prize_name(prize)
        };
        (art::prize(prize, Side::White), vec![name, chance(weight)])
    };
    let item = |item: Item, effect: &str| {
        Note(
            art::item(item),
            text!("gold_rules.item_gold", item = art::item_name(item), gold = tuning.item_costs[item.index()]),
            effect.to_owned(),
        )
    };
    vec![
        Heading(text!("gold_rules.boxes")),
        Text(text!("gold_rules.every_rounds_box_lands", box_every_rounds = tuning.box_every_rounds, ranks)),
        Text(text!("gold_rules.any_piece_but_king", box_hits = tuning.box_hits, queen_hits = tuning.queen_hits)),
        text(text!("gold_rules.last_hitter_collects")),
        Tiles(tuning.contents.iter().map(tile).collect()),
        Heading(text!("common.items")),
        text(text!("gold_rules.equipping_costs_gold")),
        item(Item::Crossbow, text!("gold_rules.capture_also_removes_next")),
        item(Item::Shell, text!("gold_rules.first_capture_or_crossbow")),
        item(Item::Crown, text!("gold_rules.turns_piece_into_any")),
        Heading(text!("gold_rules.two_kings")),
        text(text!("gold_rules.while_you_have_two")),
    ]
}

fn conversion(_: &Rules) -> Vec<Block> {
    vec![
        Heading(text!("common.conversion")),
        text(text!("gold_rules.captured_piece_changes_colour")),
        text(text!("gold_rules.kings_never_convert")),
    ]
}

fn pulse(rules: &Rules) -> Vec<Block> {
    let tuning = &rules.tuning;
    let squares = tuning.centre.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ");
    let lapse = if tuning.upgrades_lapse { text!("gold_rules.unused_upgrade_lapses") } else { "" };
    let upgraded = |role, title: &str, effect: &str| {
        Note(art::piece(Piece { side: Side::White, role }), title.to_owned(), effect.to_owned())
    };
    vec![
        Heading(text!("gold_rules.pulse")),
        Text(text!("gold_rules.centre_is", squares, pulse_every_plies = tuning.pulse_every_plies, lapse)),
        upgraded(Role::Pawn, text!("common.pawn"), text!("gold_rules.steps_or_captures_one")),
        upgraded(Role::Knight, text!("common.knight"), text!("gold_rules.may_jump_twice")),
        upgraded(Role::Queen, text!("gold_rules.rook_bishop_and_queen"), text!("gold_rules.may_pass_through_one")),
        text(text!("gold_rules.extra_reach_never_checks")),
    ]
}

fn fog(rules: &Rules) -> Vec<Block> {
    let mut blocks = vec![
        Heading(text!("common.fog")),
        text(text!("gold_rules.you_see_your_own")),
        text(text!("gold_rules.what_enemy_does_out")),
        text(text!("gold_rules.two_players_pass_device")),
    ];
    if rules.has(Flag::Gold) {
        blocks.push(text(text!("gold_rules.you_may_place_only")));
    }
    if rules.has(Flag::Loot) {
        blocks.push(text(text!("gold_rules.both_sides_always_see")));
    }
    blocks
}

fn no_check(_: &Rules) -> Vec<Block> {
    vec![Heading(text!("common.no_check")), text(text!("gold_rules.king_may_walk"))]
}

fn basics(rules: &Rules) -> Vec<Block> {
    let start = match rules.start {
        Start::Kings => text!("gold_rules.each_side_starts"),
        Start::Standard => text!("gold_rules.pieces_start_and_move"),
    };
    let progress = match (rules.has(Flag::Gold), rules.has(Flag::Loot)) {
        (_, true) => text!("gold_rules.capture_pawn_move_placement"),
        (true, false) => text!("gold_rules.capture_pawn_move"),
        (false, false) => text!("gold_rules.capture_or_pawn_move"),
    };
    let mut blocks = vec![
        Heading(text!("common.pieces")),
        Text(text!("gold_rules.tap_any_piece_during", start)),
        Heading(text!("gold_rules.draws")),
        Text(text!(
            "gold_rules.nobody_passes_times",
            times = rules.tuning.repetitions,
            quiet_plies = rules.tuning.quiet_plies,
            progress
        )),
    ];
    if rules.tuning.has_decider {
        blocks.push(text(text!("fair.decider")));
    }
    if rules.is_standard() {
        blocks.push(text(text!("gold_rules.game_is_also_drawn")));
    } else if rules.has_purses() || rules.has(Flag::Pulse) {
        blocks.push(text(text!("gold_rules.position_repeats_only")));
    }
    blocks
}
