//! The `name=value` fields after a FEN. A value for both sides is `white/black`.

use cozy_chess::{BitBoard, Square};

use crate::core::chess_gold::mode::Flag;
use crate::core::chess_gold::piece::{Gold, Role};
use crate::core::chess_gold::position::{Holdings, LootBox, Position};
use crate::core::chess_gold::rules::Rules;
use crate::core::game::Side;
use crate::core::problem::quoted;

const ROLE_LETTERS: &str = "PNBRQK";
/// Crossbow, shell, crown.
const ITEM_LETTERS: &str = "XSC";
const NAMES: [&str; 11] =
    ["gold", "throttled", "taken", "pieces", "items", "boxes", "box", "crossbows", "shells", "upgraded", "seed"];

fn is_used(rules: &Rules, name: &str) -> bool {
    match name {
        "gold" => rules.has_purses(),
        "throttled" => rules.has(Flag::Throttle),
        // Standard keeps to ordinary FEN.
        "taken" => !rules.is_standard(),
        "upgraded" => rules.has(Flag::Pulse),
        _ => rules.has(Flag::Loot),
    }
}

pub(super) fn write(rules: &Rules, position: &Position) -> String {
    let both = |write: &dyn Fn(&Holdings) -> String| position.holdings.each_ref().map(write).join("/");
    let squares = |set: BitBoard| set.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(",");
    let value = |name| match name {
        "gold" => both(&|holdings| holdings.gold.to_string()),
        "throttled" => both(&|holdings| u8::from(holdings.is_throttled).to_string()),
        "taken" => both(&|holdings| write_counts(&holdings.taken, ROLE_LETTERS)),
        "pieces" => both(&|holdings| write_counts(&holdings.pieces, ROLE_LETTERS)),
        "items" => both(&|holdings| write_counts(&holdings.items, ITEM_LETTERS)),
        "boxes" => both(&|holdings| holdings.boxes.to_string()),
        "box" => position.loot_box.map_or(String::new(), |LootBox { at, hits_left }| format!("{at}:{hits_left}")),
        "crossbows" => squares(position.crossbows),
        "shells" => squares(position.shells),
        "upgraded" => squares(position.upgraded),
        _ => position.seed.unwrap_or(0).to_string(),
    };
    let fields = NAMES.into_iter().filter(|name| is_used(rules, name)).map(|name| (name, value(name)));
    let telling = fields.filter(|(name, value)| *name == "gold" || !["", "/", "0", "0/0"].contains(&value.as_str()));
    telling.map(|(name, value)| format!(" {name}={value}")).collect()
}

fn write_counts(counts: &[u8], letters: &str) -> String {
    letters.chars().zip(counts).flat_map(|(letter, &count)| std::iter::repeat_n(letter, count.into())).collect()
}

/// Without a `gold` field, each side has what it has on its first turn.
pub(super) fn read<'a>(
    rules: &Rules,
    position: &mut Position,
    fields: impl Iterator<Item = (&'a str, &'a str)>,
) -> Result<(), String> {
    for side in Side::BOTH {
        let income = if side == position.turn { rules.tuning.income } else { Gold::NONE };
        position.holdings_mut(side).gold = rules.in_gold(rules.tuning.starting_purse(side).plus(income));
    }
    let mut seen = Vec::new();
    for (name, value) in fields {
        if !NAMES.contains(&name) || !is_used(rules, name) {
            return Err(format!("{} has no field called {}", rules.name, quoted(name)));
        }
        if seen.contains(&name) {
            return Err(format!("the field {name} is given twice"));
        }
        seen.push(name);
        read_field(rules, position, name, value).ok_or_else(|| format!("{name} cannot be {} here", quoted(value)))?;
    }
    match (position.crossbows & position.shells).next_square() {
        Some(square) => Err(format!("the piece on {square} has two items")),
        None => Ok(()),
    }
}

fn read_field(rules: &Rules, position: &mut Position, name: &str, value: &str) -> Option<()> {
    let bearers = position.occupied() - position.role(Role::King);
    let squares = || {
        value
            .split(',')
            .map(|square| square.parse().ok().filter(|&square| bearers.has(square)))
            .collect::<Option<BitBoard>>()
    };
    match name {
        "crossbows" => position.crossbows = squares()?,
        "shells" => position.shells = squares()?,
        "upgraded" => position.upgraded = squares()?,
        "seed" => position.seed = Some(value.parse().ok()?),
        "box" => {
            let (at, hits_left) = value.split_once(':')?;
            let at = at
                .parse::<Square>()
                .ok()
                .filter(|&at| !position.occupied().has(at) && position.en_passant != Some(at))?;
            let hits_left = hits_left.parse().ok().filter(|hits| (1..=rules.tuning.box_hits).contains(hits))?;
            position.loot_box = Some(LootBox { at, hits_left });
        }
        _ => {
            let values: [&str; 2] = value.split_once('/')?.into();
            for (holdings, value) in position.holdings.iter_mut().zip(values) {
                match name {
                    "gold" => holdings.gold = Gold::parse(value)?,
                    "throttled" => holdings.is_throttled = ["0", "1"].contains(&value).then_some(value == "1")?,
                    "taken" => holdings.taken = read_counts(value, ROLE_LETTERS)?,
                    "pieces" => holdings.pieces = read_counts(value, ROLE_LETTERS)?,
                    "items" => holdings.items = read_counts(value, ITEM_LETTERS)?,
                    _ => holdings.boxes = value.parse().ok()?,
                }
            }
        }
    }
    Some(())
}

fn read_counts<const N: usize>(text: &str, letters: &str) -> Option<[u8; N]> {
    let mut counts = [0_u8; N];
    for letter in text.chars() {
        let count = &mut counts[letters.find(letter.to_ascii_uppercase())?];
        *count = count.checked_add(1)?;
    }
    Some(counts)
}
