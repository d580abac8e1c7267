//! Boxes and items.
//!
//! A box's contents follow from the seed and how many boxes came before it, so no undo, reload or
//! different choice of moves can roll them again.

use cozy_chess::Square;

use super::action::{Action, Illegal};
use super::event::Event;
use super::legal::Turn;
use super::piece::{Gold, Item, Piece, Prize, Role};
use super::position::{LootBox, Position};
use super::reach::attacks;
use super::reducer::Change;
use super::refusal::require;
use super::rules::Rules;
use crate::core::random::{Random, scramble};
use crate::core::sorting::Sorting;

impl Rules {
    pub(super) fn draw_prize(&self, seed: u64, boxes_opened: u64) -> Prize {
        let contents = &self.tuning.contents;
        let total: u32 = contents.iter().map(|&(_, weight)| weight).sum();
        let mut ticket = Random::new(scramble(seed) ^ boxes_opened).below(total as usize) as u32;
        for &(prize, weight) in contents {
            match ticket.checked_sub(weight) {
                Some(rest) => ticket = rest,
                None => return prize,
            }
        }
        unreachable!("the ticket is below the total weight")
    }

    /// What the computer takes a box to hold: the average worth of its contents.
    fn average_prize(&self) -> Prize {
        let worth = |prize| match prize {
            Prize::Gold(amount) => amount,
            Prize::Piece(role) => self.price(role),
            Prize::Item(item) => self.tuning.item_costs[item.index()],
        };
        let contents = self.tuning.contents.iter();
        let total: u64 = contents.clone().map(|&(_, weight)| u64::from(weight)).sum();
        let halves: u64 = contents.map(|&(prize, weight)| u64::from(worth(prize).halves) * u64::from(weight)).sum();
        Prize::Gold(Gold { halves: (halves / total) as u16 })
    }

    /// How many turns must end before the next round in which a box may appear.
    pub(super) fn plies_to_box(&self, position: &Position) -> u32 {
        let period = 2 * self.tuning.box_every_rounds;
        (period - (position.plies % period + 2) % period) % period
    }

    pub(super) fn equips(&self, position: &Position) -> impl Iterator<Item = Action> {
        let candidates = position.side(position.turn).iter().flat_map(|at| {
            let fittings = [Item::Crossbow, Item::Shell].map(|item| Action::Equip { item, at });
            fittings.into_iter().chain(Role::FOR_SALE.map(|role| Action::Crown { role, at }))
        });
        candidates.filter(|&action| self.check_equip(position, action).is_ok())
    }

    pub(super) fn check_equip(&self, position: &Position, action: Action) -> Result<(), Illegal> {
        let (side, at) = (position.turn, action.target());
        let item = if let Action::Equip { item, .. } = action { item } else { Item::Crown };
        require(position.holdings(side).items[item.index()] > 0, Illegal::NotInInventory(item))?;
        position.afford(self.tuning.item_costs[item.index()])?;
        let piece = position.own_piece(at)?;
        require(piece.role != Role::King, Illegal::KingCarriesNothing)?;
        require(position.item_at(at).is_none(), Illegal::AlreadyEquipped(at))?;
        if item == Item::Crown {
            let Action::Crown { role, .. } = action else { return Err(Illegal::CrownNeedsAnotherRole) };
            require(role != Role::King && role != piece.role, Illegal::CrownNeedsAnotherRole)?;
            let attacked = attacks(Piece { side, role }, at, position.obstacles());
            let king = self.bound_king(position, !side);
            require(king.is_none_or(|king| !attacked.has(king)), Illegal::CrownAttacksKing)?;
        }
        require(Turn::new(self, &self.board_after(position, action)).can_end(), Illegal::TurnCouldNotEnd)
    }
}

impl<Emit: FnMut(Event)> Change<'_, Emit> {
    pub fn hit_box(&mut self, hitter: Role) {
        let Some(LootBox { at, hits_left }) = self.position.loot_box else { return };
        let hits_left = hits_left.saturating_sub(if hitter == Role::Queen { self.rules.tuning.queen_hits } else { 1 });
        self.position.quiet_plies = 0;
        self.position.loot_box = (hits_left > 0).then_some(LootBox { at, hits_left });
        (self.emit)(Event::BoxHit { at, hits_left });
        if hits_left == 0 {
            self.open_box(at);
        }
    }

    fn open_box(&mut self, at: Square) {
        let opened = self.position.holdings.iter().map(|holdings| u64::from(holdings.boxes)).sum();
        let prize = match self.position.seed {
            Some(seed) => self.rules.draw_prize(seed, opened),
            None => self.rules.average_prize(),
        };
        (self.emit)(Event::BoxOpened { side: self.side, at, prize: Some(prize) });
        let add_one = |count: &mut u8| *count = count.saturating_add(1);
        let holdings = self.position.holdings_mut(self.side);
        add_one(&mut holdings.boxes);
        match prize {
            Prize::Gold(amount) => self.earn(self.side, amount),
            Prize::Piece(role) => add_one(&mut holdings.pieces[role.index()]),
            Prize::Item(item) => add_one(&mut holdings.items[item.index()]),
        }
    }

    /// A box neither saves a side whose game has ended, nor takes away its last action.
    pub fn spawn_box_if_due(&mut self) {
        let (rules, position) = (self.rules, &mut self.position);
        let Some(seed) = position.seed else { return };
        if position.loot_box.is_some() || rules.plies_to_box(position) > 0 || rules.result(position).is_some() {
            return;
        }
        let skipped = position.en_passant;
        let empty = (rules.tuning.box_squares - position.occupied()).iter().filter(|&square| Some(square) != skipped);
        let mut squares: Vec<Square> = empty.collect();
        // Ranking the squares, rather than picking among the empty ones, keeps the choice when pieces move.
        let round = scramble(!seed) ^ u64::from(position.plies) << 8;
        squares.order_by(|&square| scramble(round ^ square as u64));
        for at in squares {
            position.loot_box = Some(LootBox { at, hits_left: rules.tuning.box_hits });
            if Turn::new(rules, position).can_end() {
                return (self.emit)(Event::BoxAppeared { at });
            }
        }
        position.loot_box = None;
    }

    pub fn equip(&mut self, item: Item, at: Square) {
        let piece = self.position.piece_at(at).expect("an item goes on a piece");
        let wearers = if item == Item::Shell { &mut self.position.shells } else { &mut self.position.crossbows };
        *wearers |= at.bitboard();
        (self.emit)(Event::Equipped { piece, item, at });
        self.use_up(item);
    }

    pub fn crown(&mut self, role: Role, at: Square) {
        let was = self.position.role_at(at).expect("a crown goes on a piece");
        self.position.change_role(at, role);
        (self.emit)(Event::Crowned { piece: Piece { side: self.side, role }, was, at });
        self.use_up(Item::Crown);
    }

    fn use_up(&mut self, item: Item) {
        self.position.holdings_mut(self.side).items[item.index()] -= 1;
        self.spend(self.rules.tuning.item_costs[item.index()]);
    }

    pub fn break_shell(&mut self, at: Square) {
        let piece = self.position.piece_at(at).expect("a shell is on a piece");
        self.position.shells -= at.bitboard();
        (self.emit)(Event::ShellBroke { piece, at });
    }
}
