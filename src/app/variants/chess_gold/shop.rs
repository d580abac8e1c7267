//! What a side can buy, and what it owns.

use super::{art, words};
use crate::app::table::{Badge, Card, Mood, Standing, Ware};
use crate::core::Side;
use crate::core::chess_gold::{Flag, Gold, Item, Piece, Role, Rules, Start, View, Win};

pub(super) fn piece_slot(role: Role) -> u8 {
    role.index() as u8
}

pub(super) fn item_slot(item: Item) -> u8 {
    (Role::ALL.len() + item.index()) as u8
}

fn gold(amount: Gold) -> Badge {
    Badge { figure: Some(art::coin()), text: amount.to_string(), spoken: text!("gold_play.amount_gold", amount) }
}

fn price_tag(price: Gold) -> Badge {
    if price == Gold::NONE {
        Badge {
            figure: None,
            text: text!("gold_play.free").to_owned(),
            spoken: text!("gold_play.free_spoken").to_owned(),
        }
    } else {
        gold(price)
    }
}

pub(super) fn wares(rules: &Rules, view: &View, side: Side) -> Vec<Ware> {
    if !rules.has(Flag::Gold) {
        return Vec::new();
    }
    let holdings = view.holdings(side);
    let too_dear =
        |price: Gold| (price > holdings.gold).then(|| text!("gold_play.it_costs_gold", price, gold = holdings.gold));
    let card = |figure, title: String, obstacle: Option<String>, usage: String| match obstacle {
        Some(obstacle) => Card::about(figure, text!("gold_play.not_this_turn"), obstacle).mood(Mood::Caution),
        None => Card::about(figure, title, usage),
    };
    let pieces =
        Role::ALL.into_iter().filter(|&role| role != Role::King || holdings.pieces[role.index()] > 0).map(|role| {
            let (figure, held) = (art::piece(Piece { side, role }), holdings.pieces[role.index()]);
            let price = if held > 0 { Gold::NONE } else { rules.price(role) };
            let verb = if price == Gold::NONE { text!("gold_play.place") } else { text!("gold_play.buy") };
            let throttled = holdings.is_throttled.then(|| text!("gold_play.you_placed_piece_last").to_owned());
            let card = card(
                figure.clone(),
                text!("gold_play.verb_piece", verb, piece = role),
                throttled.or(too_dear(price)),
                words::placing(rules, view, role),
            );
            Ware { slot: piece_slot(role), figure, price: price_tag(price), held, is_extra: role == Role::King, card }
        });
    let items = Item::ALL.into_iter().filter(|item| holdings.items[item.index()] > 0).map(|item| {
        let (figure, price) = (art::item(item), rules.tuning.item_costs[item.index()]);
        let usage = text!("gold_play.tap_piece_to_equip", effect = words::item_effect(item));
        let card = card(figure.clone(), figure.name.clone(), too_dear(price), usage);
        Ware {
            slot: item_slot(item),
            figure,
            price: price_tag(price),
            held: holdings.items[item.index()],
            is_extra: true,
            card,
        }
    });
    pieces.chain(items).collect()
}

pub(super) fn standing(rules: &Rules, view: &View, side: Side) -> Standing {
    let holdings = view.holdings(side);
    let purse = if view.hides(side) {
        (Badge { text: "?".to_owned(), spoken: text!("gold_play.gold_hidden").to_owned(), ..gold(Gold::NONE) }, None)
    } else {
        (gold(holdings.gold), Some(f32::from(holdings.gold.halves) / 2.0))
    };
    let tally = |figure, count: u32, goal: u32, what: &str| Badge {
        figure: Some(figure),
        text: format!("{}/{goal}", count.min(goal)),
        spoken: text!("gold_play.count_of_goal_what", count = count.min(goal), goal, what),
    };
    let tally = if rules.wins.contains(&Win::Boxes) {
        Some(tally(art::loot_box(), holdings.boxes.into(), rules.tuning.boxes_to_win.into(), text!("gold_play.boxes")))
    } else {
        let needed = rules.captures_to_conquer();
        (rules.start == Start::Kings && needed > 0)
            .then(|| tally(art::banner(), holdings.captures(), needed, text!("gold_play.captures")))
    };
    let pieces = Role::ALL.map(|role| (art::piece(Piece { side, role }), holdings.pieces[role.index()]));
    let items = Item::ALL.map(|item| (art::item(item), holdings.items[item.index()]));
    let inventory =
        pieces.into_iter().chain(items).flat_map(|(figure, count)| std::iter::repeat_n(figure, count.into()));
    Standing { purse: rules.has_purses().then_some(purse), tally, inventory: inventory.collect() }
}
