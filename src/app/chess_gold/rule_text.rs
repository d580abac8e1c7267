//! A mode's rules in full, worded from its flags and numbers.

use super::{art, words};
use crate::core::Side;
use crate::core::chess_gold::{Flag, Item, Piece, Role, Rules, Start};
use crate::ui::board::Figure;

pub(super) enum Block {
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

pub(super) fn blocks(rules: &Rules) -> Vec<Block> {
    let mut blocks = winning(rules);
    let sections: [(Flag, fn(&Rules) -> Vec<Block>); 6] = [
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
    let mut blocks = vec![Heading("To win"), Text(words::aim(rules))];
    match (rules.captures_to_conquer(), rules.start) {
        (0, _) => {}
        (_, Start::Standard) => blocks.push(text("The capture that leaves the enemy a bare king wins.")),
        (captures, Start::Kings) => blocks.push(Text(format!(
            "A capture that leaves the enemy a bare king wins, once you have made {captures} captures. The flag by \
             your name counts them."
        ))),
    }
    blocks
}

fn placing(rules: &Rules) -> Vec<Block> {
    let tuning = &rules.tuning;
    let mut blocks = if rules.has(Flag::Free) {
        let mut blocks = vec![
            Heading("Free pieces"),
            text(
                "On your turn, move a piece or place a new one on any empty square. Kings cannot be placed, and \
                 pawns cannot go on the first or last rank. Promotion is free.",
            ),
        ];
        if !rules.has(Flag::NoCheck) && !tuning.free_placement_may_check {
            blocks.push(text("A placement may block a check, but may not give one."));
        }
        blocks
    } else {
        let tile = |role: Role| {
            let lines = vec![rules.price(role).to_string(), format!("+{}", rules.reward(role))];
            (art::piece(Piece { side: Side::White, role }), lines)
        };
        let mut blocks = vec![
            Heading("Gold"),
            Text(format!(
                "You start with {} gold and gain {} at the start of each turn, the first included. Under each piece \
                 is its price, and then the reward for capturing it.",
                tuning.starting_gold, tuning.income
            )),
            Tiles(Role::FOR_SALE.map(tile).into()),
            Text(format!(
                "On your turn, move a piece or buy one. It goes on an empty square of your first {} ranks, though \
                 never a pawn on the first.",
                tuning.placement_ranks
            )),
            Text(format!(
                "Promotion costs {} gold. A pawn that cannot pay waits on the last rank; promoting it later takes a turn.",
                tuning.promotion_cost
            )),
        ];
        if !rules.has(Flag::NoCheck) {
            blocks.push(text(
                "A new piece may block a check, give check or mate. It is not mate while you can afford a block.",
            ));
        }
        blocks
    };
    blocks.push(text("A pawn on its second rank may step twice. A placement ends the chance to capture en passant."));
    if rules.has(Flag::Throttle) {
        blocks.push(text("You cannot place a piece on two of your turns in a row."));
    }
    blocks
}

fn loot(rules: &Rules) -> Vec<Block> {
    let tuning = &rules.tuning;
    let ranks = tuning.box_ranks().iter().map(usize::to_string).collect::<Vec<_>>().join(" or ");
    let total: u32 = tuning.contents.iter().map(|(_, weight)| weight).sum();
    let chance = |weight: u32| format!("{}%", (f64::from(weight) * 10_000.0 / f64::from(total)).round() / 100.0);
    let tile = |&(prize, weight)| {
        (art::prize(prize, Side::White), vec![words::prize_name(prize).replace("Turtle s", "S"), chance(weight)])
    };
    let item = |item: Item, effect: &str| {
        Note(
            art::item(item),
            format!("{}: {} gold", art::item_name(item), tuning.item_costs[item.index()]),
            effect.to_owned(),
        )
    };
    vec![
        Heading("Boxes"),
        Text(format!(
            "Every {} rounds a box lands on a random empty square of rank {ranks}, unless one is still there. It never \
             causes stalemate. It blocks landing, sliding and check.",
            tuning.box_every_rounds
        )),
        Text(format!(
            "Any piece but a king hits the box by ending a move beside it. A pawn beside it may also hit without \
             moving: tap the pawn, then the box. It takes {} hits from either side, and a queen's counts as {}. A hit \
             must leave your king safe, and placements never hit.",
            tuning.box_hits, tuning.queen_hits
        )),
        text(
            "The last hitter collects. A piece waits in your shop, to be placed free as a turn. Undo never changes what a box holds.",
        ),
        Tiles(tuning.contents.iter().map(tile).collect()),
        Heading("Items"),
        text(
            "Equipping costs gold and does not end your turn. A piece carries one item and loses it when captured. \
             Kings carry none. Equipping cannot save you once you have no legal turn.",
        ),
        item(
            Item::Crossbow,
            "A capture also removes the next piece along the line, if that is an enemy other than a king, and pays for \
             both. The attacker stays on the first square. Pawns reach one square further; knights repeat the jump.",
        ),
        item(
            Item::Shell,
            "The first capture or crossbow bolt only breaks the shell: nobody moves, no gold is paid, and the turn \
             ends. Breaking a shell does not answer a check.",
        ),
        item(Item::Crown, "Turns a piece into any other but a king, and is used up. The new piece may not give check."),
        Heading("Two kings"),
        text("While you have two kings, check does not bind you, and either may be captured, for no gold."),
    ]
}

fn conversion(_: &Rules) -> Vec<Block> {
    vec![
        Heading("Conversion"),
        text(
            "A captured piece changes colour and appears on the square that its captor left. Your king must be safe \
             once it has, so a pinned piece can often capture.",
        ),
        text(
            "Kings never convert, and converted rooks cannot castle. A converted pawn on its first rank steps one \
             square; on its last rank it promotes.",
        ),
    ]
}

fn pulse(rules: &Rules) -> Vec<Block> {
    let tuning = &rules.tuning;
    let squares = tuning.centre.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ");
    let lapse = if tuning.upgrades_lapse { " An unused upgrade lapses at the next pulse." } else { "" };
    let upgraded = |role, title: &str, effect: &str| {
        Note(art::piece(Piece { side: Side::White, role }), title.to_owned(), effect.to_owned())
    };
    vec![
        Heading("The pulse"),
        Text(format!(
            "The centre is {squares}. It pulses after every {} turns, counting both sides', and each piece on it is \
             upgraded for its next move.{lapse}",
            tuning.pulse_every_plies
        )),
        upgraded(Role::Pawn, "Pawn", "Steps or captures one square in any direction."),
        upgraded(Role::Knight, "Knight", "May jump twice, through an empty square and not back to its start."),
        upgraded(Role::Queen, "Rook, bishop and queen", "May pass through one friendly piece."),
        text("An upgraded move never checks or captures a king."),
    ]
}

fn fog(rules: &Rules) -> Vec<Block> {
    let mut blocks = vec![
        Heading("Fog"),
        text(
            "You see your own pieces, every square that they can move to, the pieces that block them, your pawns' \
             diagonals, and a pawn that you can take en passant.",
        ),
        text(
            "What the enemy does out of sight stays hidden until the game ends. The computer sees no more than you would.",
        ),
        text("Two players pass the device between turns, and cannot undo."),
    ];
    if rules.has(Flag::Gold) {
        blocks.push(text("You may place only on squares that you see. The enemy's gold is hidden."));
    }
    if rules.has(Flag::Loot) {
        blocks.push(text("Both sides always see the box, but only its opener learns what it held."));
    }
    blocks
}

fn no_check(_: &Rules) -> Vec<Block> {
    vec![
        Heading("No check"),
        text("A king may walk or castle into danger, and nobody has to say so. Capturing it wins."),
    ]
}

fn basics(rules: &Rules) -> Vec<Block> {
    let start = match rules.start {
        Start::Kings => "Each side starts with only a king. Pieces move as in chess, and there is no castling.",
        Start::Standard => "The pieces start and move as in chess. To castle, move the king two squares.",
    };
    let progress = match (rules.has(Flag::Gold), rules.has(Flag::Loot)) {
        (_, true) => "a capture, pawn move, placement or box hit",
        (true, false) => "a capture, pawn move or placement",
        (false, false) => "a capture or pawn move",
    };
    let mut blocks = vec![
        Heading("The pieces"),
        Text(format!("{start} Tap any piece during a game to see how it moves.")),
        Heading("Draws"),
        Text(format!(
            "Nobody passes: having no legal turn is stalemate, a draw. So is a position that stands {} times, and {} \
             turns, counting both sides', without {progress}. You can offer a draw under Options.",
            rules.tuning.repetitions, rules.tuning.quiet_plies
        )),
    ];
    if rules.is_standard() {
        blocks.push(text("The game is also drawn when neither side has the pieces to mate."));
    } else if rules.has_purses() || rules.has(Flag::Pulse) {
        blocks.push(text(
            "A position repeats only if all else does too: gold up to the dearest price, items, upgrades and countdowns.",
        ));
    }
    blocks
}
