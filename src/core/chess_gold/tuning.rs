//! Prices, tables and the rulings that are numbers, as `data/chess-gold/tuning.json` gives them.

use std::sync::LazyLock;

use cozy_chess::{BitBoard, Rank, Square};
use serde_json::{Map, Value, json};

use super::piece::{Gold, Item, Prize, Role};
use crate::core::game::Side;
use crate::core::json::{self, Field};

/// Weights count in hundredths, so that every platform draws the same prize.
const WEIGHT_UNIT: f64 = 100.0;
const MOST_GOLD: Gold = Gold { halves: 200 };
const MOST_PRIZES: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tuning {
    pub starting_gold: Gold,
    /// What Black starts with besides.
    pub black_bonus: Gold,
    pub income: Gold,
    /// By role. A king has neither a price nor a reward.
    pub prices: [Gold; 6],
    pub rewards: [Gold; 6],
    pub promotion_cost: Gold,
    pub placement_ranks: u8,
    pub free_placement_may_check: bool,
    pub box_every_rounds: u32,
    pub box_squares: BitBoard,
    pub box_hits: u8,
    pub queen_hits: u8,
    pub boxes_to_win: u8,
    pub item_costs: [Gold; 3],
    /// Each prize with its weight.
    pub contents: Vec<(Prize, u32)>,
    /// From a kings-only start, a bare king loses only to this many captures.
    pub captures_from_kings: u8,
    pub pulse_every_plies: u32,
    pub centre: BitBoard,
    pub upgrades_lapse: bool,
    pub repetitions: u32,
    pub quiet_plies: u16,
    /// In place of those two draws, the side with more pieces wins.
    pub has_decider: bool,
}

impl Tuning {
    pub fn built_in() -> &'static Tuning {
        static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
            let file = include_bytes!("../../../data/chess-gold/tuning.json");
            json::read(file, |field| Tuning::default().overridden(field)).expect("the built-in tuning is valid").value
        });
        &TUNING
    }

    /// Replaces the numbers that `field` gives.
    pub fn overridden(mut self, field: &Field) -> Option<Tuning> {
        let file = field.object(&["gold", "free", "loot", "conquest", "pulse", "draws"])?;
        let section = |name, keys: &[&str]| file.optional(name).and_then(|section| section.object(keys));
        let gold_keys = ["start", "black_bonus", "income", "prices", "rewards", "promotion", "placement_ranks"];
        if let Some(gold) = section("gold", &gold_keys) {
            gold.update("black_bonus", &mut self.black_bonus, read_gold);
            gold.update("start", &mut self.starting_gold, read_gold);
            gold.update("income", &mut self.income, read_gold);
            update_amounts(gold.optional("prices"), &Role::FOR_SALE.map(Role::name), &mut self.prices);
            update_amounts(gold.optional("rewards"), &Role::FOR_SALE.map(Role::name), &mut self.rewards);
            gold.update("promotion", &mut self.promotion_cost, read_gold);
            gold.update("placement_ranks", &mut self.placement_ranks, |ranks| ranks.integer(2..=8));
        }
        if let Some(free) = section("free", &["placement_may_check"]) {
            free.update("placement_may_check", &mut self.free_placement_may_check, Field::boolean);
        }
        let loot_keys = ["every_rounds", "ranks", "hits", "queen_hits", "boxes_to_win", "item_costs", "contents"];
        if let Some(loot) = section("loot", &loot_keys) {
            loot.update("every_rounds", &mut self.box_every_rounds, |rounds| rounds.integer(1..=100));
            loot.update("ranks", &mut self.box_squares, |ranks| read_squares(ranks, read_box_rank));
            loot.update("hits", &mut self.box_hits, |hits| hits.integer(1..=9));
            loot.update("queen_hits", &mut self.queen_hits, |hits| hits.integer(1..=9));
            loot.update("boxes_to_win", &mut self.boxes_to_win, |boxes| boxes.integer(1..=99));
            update_amounts(loot.optional("item_costs"), &Item::ALL.map(Item::name), &mut self.item_costs);
            loot.update("contents", &mut self.contents, read_contents);
        }
        if let Some(conquest) = section("conquest", &["captures_from_kings"]) {
            conquest.update("captures_from_kings", &mut self.captures_from_kings, |count| count.integer(1..=99));
        }
        if let Some(pulse) = section("pulse", &["every_plies", "squares", "upgrades_lapse"]) {
            pulse.update("every_plies", &mut self.pulse_every_plies, |plies| plies.integer(1..=100));
            pulse.update("squares", &mut self.centre, |squares| read_squares(squares, read_centre_square));
            pulse.update("upgrades_lapse", &mut self.upgrades_lapse, Field::boolean);
        }
        if let Some(draws) = section("draws", &["repetitions", "quiet_plies", "decider"]) {
            draws.update("decider", &mut self.has_decider, Field::boolean);
            draws.update("repetitions", &mut self.repetitions, |count| count.integer(2..=9));
            draws.update("quiet_plies", &mut self.quiet_plies, |plies| plies.integer(2..=1000));
        }
        Some(self)
    }

    pub fn starting_purse(&self, side: Side) -> Gold {
        self.starting_gold.plus(if side == Side::Black { self.black_bonus } else { Gold::NONE })
    }

    /// The ranks on which a box may appear, counted from 1.
    pub fn box_ranks(&self) -> Vec<usize> {
        (1..=8).filter(|&rank| !self.box_squares.is_disjoint(Rank::index(rank - 1).bitboard())).collect()
    }

    pub fn to_value(&self) -> Value {
        let number = |amount: Gold| json!(f64::from(amount.halves) / 2.0);
        let table = |names: &[&str], amounts: &[Gold]| -> Map<String, Value> {
            names.iter().zip(amounts).map(|(&name, &amount)| (name.to_owned(), number(amount))).collect()
        };
        let content = |&(prize, weight): &(Prize, u32)| {
            let (kind, what) = match prize {
                Prize::Gold(amount) => ("gold", number(amount)),
                Prize::Piece(role) => ("piece", json!(role.name())),
                Prize::Item(item) => ("item", json!(item.name())),
            };
            json!({ kind: what, "weight": f64::from(weight) / WEIGHT_UNIT })
        };
        let mut value = json!({
            "gold": {
                "start": number(self.starting_gold),
                "income": number(self.income),
                "prices": table(&Role::FOR_SALE.map(Role::name), &self.prices),
                "rewards": table(&Role::FOR_SALE.map(Role::name), &self.rewards),
                "promotion": number(self.promotion_cost),
                "placement_ranks": self.placement_ranks,
            },
            "free": { "placement_may_check": self.free_placement_may_check },
            "loot": {
                "every_rounds": self.box_every_rounds,
                "ranks": self.box_ranks(),
                "hits": self.box_hits,
                "queen_hits": self.queen_hits,
                "boxes_to_win": self.boxes_to_win,
                "item_costs": table(&Item::ALL.map(Item::name), &self.item_costs),
                "contents": self.contents.iter().map(content).collect::<Vec<_>>(),
            },
            "conquest": { "captures_from_kings": self.captures_from_kings },
            "pulse": {
                "every_plies": self.pulse_every_plies,
                "squares": self.centre.iter().map(|square| square.to_string()).collect::<Vec<_>>(),
                "upgrades_lapse": self.upgrades_lapse,
            },
            "draws": { "repetitions": self.repetitions, "quiet_plies": self.quiet_plies },
        });
        // The first release knows neither, so they are written only when they count.
        if self.black_bonus != Gold::NONE {
            value["gold"]["black_bonus"] = number(self.black_bonus);
        }
        if self.has_decider {
            value["draws"]["decider"] = json!(true);
        }
        value
    }
}

fn read_gold(field: &Field) -> Option<Gold> {
    let amount = Gold::parse(field.text()?).filter(|&amount| amount <= MOST_GOLD);
    amount.or_else(|| field.refuse(format_args!("expected gold from 0 to {MOST_GOLD}, in steps of 0.5")))
}

fn update_amounts(field: Option<&Field>, names: &[&str], amounts: &mut [Gold]) {
    let Some(table) = field.and_then(|field| field.object(names)) else { return };
    for (name, amount) in names.iter().zip(amounts) {
        table.update(name, amount, read_gold);
    }
}

fn read_squares(field: &Field, read: fn(&Field) -> Option<BitBoard>) -> Option<BitBoard> {
    let squares = field.list()?.iter().try_fold(BitBoard::EMPTY, |all, entry| Some(all | read(entry)?))?;
    if squares.is_empty() { field.refuse("the list is empty") } else { Some(squares) }
}

fn read_box_rank(field: &Field) -> Option<BitBoard> {
    field.integer(3..=6_usize).map(|rank| Rank::index(rank - 1).bitboard())
}

fn read_centre_square(field: &Field) -> Option<BitBoard> {
    let square = field.name()?.parse::<Square>().ok().filter(|square| (2..6).contains(&(square.rank() as u8)));
    square.map(Square::bitboard).or_else(|| field.refuse("expected a square on ranks 3 to 6, such as d4"))
}

fn read_contents(field: &Field) -> Option<Vec<(Prize, u32)>> {
    let entries = field.list()?;
    if !(1..=MOST_PRIZES).contains(&entries.len()) {
        return field.refuse(format_args!("a box has from 1 to {MOST_PRIZES} possible contents"));
    }
    entries.iter().map(read_content).collect()
}

fn read_content(field: &Field) -> Option<(Prize, u32)> {
    let entry = field.object(&["gold", "piece", "item", "weight"])?;
    let prize = match (entry.optional("gold"), entry.optional("piece"), entry.optional("item")) {
        (Some(gold), None, None) => Prize::Gold(read_gold(gold)?),
        (None, Some(piece), None) => Prize::Piece(piece.choice(&Role::NAMES)?),
        (None, None, Some(item)) => Prize::Item(item.choice(&Item::NAMES)?),
        _ => return field.refuse("give exactly one of \"gold\", \"piece\" and \"item\""),
    };
    let weight = entry.required("weight")?;
    match weight.text()?.trim().parse::<f64>() {
        Ok(number) if (0.01..=1000.0).contains(&number) => Some((prize, (number * WEIGHT_UNIT).round() as u32)),
        _ => weight.refuse("expected a weight from 0.01 to 1000"),
    }
}
