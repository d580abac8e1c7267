//! The figures of Chess Gold.

use std::sync::LazyLock;

use crate::core::Side;
use crate::core::chess_gold::{Flag, Item, Piece, Prize, Role, Rules, Sighting};
use crate::ui::board::Figure;
use crate::ui::picture::{Album, Picture};

fn picture(name: &str) -> &'static Picture {
    static ART: LazyLock<Album> =
        LazyLock::new(|| Album::parse(include_str!("../../../../assets/art/chess-gold.json")));
    ART.get(name).expect("the art is checked by tests")
}

pub(in crate::app) fn role_name(role: Role) -> &'static str {
    [
        text!("common.pawn"),
        text!("common.knight"),
        text!("common.bishop"),
        text!("common.rook"),
        text!("common.queen"),
        text!("common.king"),
    ][role.index()]
}

pub(in crate::app) fn item_name(item: Item) -> &'static str {
    [text!("gold_play.crossbow"), text!("gold_play.turtle_shell"), text!("gold_play.crown")][item.index()]
}

pub(in crate::app) fn piece(Piece { side, role }: Piece) -> Figure {
    Figure::new(side, role_name(role), ['♙', '♘', '♗', '♖', '♕', '♔'][role.index()])
}

/// A piece with its item and its upgrade.
pub(in crate::app) fn sighted(sighting: Sighting) -> Figure {
    let mut figure = piece(sighting.piece);
    figure.badges = [sighting.item.map(|item| picture(item.name())), sighting.is_upgraded.then(|| picture("bolt"))];
    if let Some(item) = sighting.item {
        figure.name = text!("gold_play.piece_with_item", piece = figure.name, item = item_name(item).to_lowercase());
    }
    if sighting.is_upgraded {
        figure.name += text!("gold_play.upgraded");
    }
    figure
}

pub(in crate::app) fn item(item: Item) -> Figure {
    Figure::prop(item_name(item), picture(item.name()))
}

pub(in crate::app) fn coin() -> Figure {
    Figure::prop(text!("common.gold"), picture("coin"))
}

pub(in crate::app) fn loot_box() -> Figure {
    Figure::prop(text!("gold_play.loot_box"), picture("box")).carved_as("box")
}

pub(in crate::app) fn bolt() -> Figure {
    Figure::prop(text!("common.pulse"), picture("bolt"))
}

pub(in crate::app) fn banner() -> Figure {
    Figure::prop(text!("gold_play.conquest"), picture("banner"))
}

pub(in crate::app) fn flashlight() -> Figure {
    Figure::prop(text!("common.fog"), picture("flashlight"))
}

pub(in crate::app) fn prize(prize: Prize, side: Side) -> Figure {
    match prize {
        Prize::Gold(_) => coin(),
        Prize::Piece(role) => piece(Piece { side, role }),
        Prize::Item(found) => item(found),
    }
}

/// The picture of a mode's most striking rule.
pub(in crate::app) fn emblem(rules: &Rules) -> Figure {
    if rules.has(Flag::Fog) {
        let mut figure = flashlight();
        figure.badges[0] = rules.has(Flag::Gold).then(|| picture("coin"));
        return figure;
    }
    let emblems = [
        (Flag::Loot, "box"),
        (Flag::Free, "pickaxe"),
        (Flag::Throttle, "crown"),
        (Flag::Conversion, "banner"),
        (Flag::Pulse, "bolt"),
        (Flag::Gold, "coin"),
    ];
    match emblems.into_iter().find(|&(flag, _)| rules.has(flag)) {
        Some((_, name)) => Figure::prop(&rules.name, picture(name)),
        None => piece(Piece { side: Side::White, role: Role::Knight }),
    }
}
