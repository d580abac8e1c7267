//! Each type's traits, fields and variants. A pattern without `..` or `_` holds it to having no others.

#![allow(clippy::unneeded_field_pattern, clippy::single_match, reason = "each variant and field is named on purpose")]

use super::*;

// These have no public names, but a program reaches them all the same.
type GoldAction = <chess_gold::Rules as Game>::Action;
type GoldEvent = <chess_gold::Rules as Game>::Event;
type GoldIllegal = <chess_gold::Rules as Game>::Illegal;
type GoldPosition = <chess_gold::Rules as Game>::Position;

/// What a type gets from its fields, and so can lose unnoticed.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

fn is<T>(_: T) {}

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            holds::<$type>()
        };
    };
}

/// What `as` gives for each variant.
macro_rules! numbered_from {
    ($first:literal, $type:ty: $($variant:ident)+) => {
        const _: () = {
            let (numbers, mut index) = ([$(<$type>::$variant as usize),+], 0);
            while index < numbers.len() {
                assert!(numbers[index] == $first + index);
                index += 1;
            }
        };
    };
}

implements!(chess_gold::Rules: Auto + Game + Clone + Debug + Eq);

implements!(GoldAction: Send + Sync + Copy + Debug + Eq + Hash);
fn gold_action(value: GoldAction) {
    match value {
        GoldAction::Move { from: _, to: _, promotion: _ } => {}
        GoldAction::Place { role: _, at: _ } => {}
        GoldAction::Promote { role: _, at: _ } => {}
        GoldAction::Equip { item: _, at: _ } => {}
        GoldAction::Crown { role: _, at: _ } => {}
    }
}

implements!(GoldEvent: Send + Sync + Copy + Debug + Eq);
fn gold_event(value: GoldEvent) {
    match value {
        GoldEvent::Moved { piece: _, from: _, to: _ } => {}
        GoldEvent::Captured { piece: _, at: _ } => {}
        GoldEvent::Pierced { piece: _, at: _ } => {}
        GoldEvent::Converted { piece: _, from: _, to: _ } => {}
        GoldEvent::Struck { piece: _, from: _, to: _ } => {}
        GoldEvent::ShellBroke { piece: _, at: _ } => {}
        GoldEvent::Placed { piece: _, at: _ } => {}
        GoldEvent::Promoted { piece: _, at: _ } => {}
        GoldEvent::Equipped { piece: _, item: _, at: _ } => {}
        GoldEvent::Crowned { piece: _, was: _, at: _ } => {}
        GoldEvent::Earned { side, amount } => is::<(Side, _)>((side, amount)),
        GoldEvent::Spent { side, amount } => is::<(Side, _)>((side, amount)),
        GoldEvent::BoxAppeared { at: _ } => {}
        GoldEvent::BoxHit { at, hits_left } => is::<(_, u8)>((at, hits_left)),
        GoldEvent::BoxOpened { side, at, prize } => is::<(Side, _, _)>((side, at, prize)),
        GoldEvent::Pulsed { upgraded: _ } => {}
        GoldEvent::Checked { side, king } => is::<(Side, _)>((side, king)),
        GoldEvent::Emerged { piece: _, at: _ } => {}
        GoldEvent::Vanished { piece: _, at: _ } => {}
        _ => {}
    }
}

implements!(GoldIllegal: Send + Sync + Copy + Eq + Error);
fn gold_illegal(value: GoldIllegal) {
    match value {
        GoldIllegal::NoOwnPiece(_) => {}
        GoldIllegal::OutOfReach(_, _) => {}
        GoldIllegal::PathIsBlocked(_, _) => {}
        GoldIllegal::SquareIsTaken(_) => {}
        GoldIllegal::BoxIsInTheWay(_) => {}
        GoldIllegal::TooDear { price: _, purse: _ } => {}
        GoldIllegal::OutsidePlacementZone(_, _) => {}
        GoldIllegal::SquareIsUnseen(_) => {}
        GoldIllegal::NotInInventory(_) => {}
        GoldIllegal::AlreadyEquipped(_) => {}
        GoldIllegal::GameIsOver => {}
        GoldIllegal::KingWouldBeInCheck => {}
        GoldIllegal::ShellKeepsTheCheck => {}
        GoldIllegal::NoCastlingRight => {}
        GoldIllegal::CastlingThroughCheck => {}
        GoldIllegal::UpgradeCannotTakeKing => {}
        GoldIllegal::PromotionIsNeeded => {}
        GoldIllegal::NothingToPromote => {}
        GoldIllegal::PlacementsAreOff => {}
        GoldIllegal::KingIsNotForSale => {}
        GoldIllegal::Throttled => {}
        GoldIllegal::PlacementGivesCheck => {}
        GoldIllegal::KingCarriesNothing => {}
        GoldIllegal::CrownNeedsAnotherRole => {}
        GoldIllegal::CrownAttacksKing => {}
        GoldIllegal::TurnCouldNotEnd => {}
        _ => {}
    }
}

implements!(GoldPosition: Send + Sync + Clone + Debug + Eq);

implements!(Loaded<wachesaw::Rules>: Auto + Clone + Debug);
fn loaded<T>(value: Loaded<T>) {
    let Loaded { value, warnings, .. } = value;
    is::<(T, Vec<Problem>)>((value, warnings));
}

implements!(NotationError: Auto + Clone + Eq + Error);

implements!(Outcome: Auto + Copy + Debug + Eq + Hash);
fn outcome(value: Outcome) {
    let Outcome { winner, reason, .. } = value;
    is::<(Option<Side>, Reason)>((winner, reason));
}

implements!(Pie: Auto + Copy + Debug + Eq);
numbered_from!(0, Pie: Off Open Declined Taken);
fn pie(value: Pie) {
    match value {
        Pie::Off | Pie::Open | Pie::Declined | Pie::Taken => {}
    }
}

implements!(Player: Auto + Copy + Debug + Eq);
fn player(value: Player) {
    match value {
        Player::Computer(a) => is::<search::Level>(a),
        Player::Human => {}
        _ => {}
    }
}

implements!(PlayError<wachesaw::Illegal>: Auto + Clone + Eq + Error);
fn play_error<I>(value: PlayError<I>) {
    match value {
        PlayError::Illegal(a) => is::<I>(a),
        PlayError::GameIsOver => {}
        _ => {}
    }
}

implements!(Ply<wachesaw::Rules>: Auto + Debug + Clone);
implements!(Ply<chess_gold::Rules>: Auto + Debug + Clone);
fn ply<G: Game>(value: Ply<G>) {
    let Ply { side, action, events, position, .. } = value;
    is::<(Side, G::Action, Vec<G::Event>, G::Position)>((side, action, events, position));
}

implements!(Problem: Auto + Clone + Debug + Eq + Display);
fn problem(value: Problem) {
    let Problem { place, cause, .. } = value;
    is::<(String, String)>((place, cause));
}

implements!(Reason: Auto + Copy + Debug + Hash + Ord + Serialize + DeserializeOwned);
numbered_from!(0, Reason:
    LeaderCaptured LeaderBurned Crossed NoActions RepetitionMaterial RepetitionLastCapture
    RepetitionCaused Resigned TimedOut Checkmate KingCaptured AllConverted
    AllEliminated BoxesCollected CentreOccupied Stalemate RepetitionDrawn NoProgress
    InsufficientMaterial DrawAgreed
);

implements!(Record<wachesaw::Rules>: Auto + Debug + Clone);
implements!(Record<chess_gold::Rules>: Auto + Debug + Clone);
fn record<G: Game>(value: Record<G>) {
    let Record { timeline, white, black, pie, seed, .. } = value;
    is::<(Timeline<G>, Player, Player, Pie, u64)>((timeline, white, black, pie, seed));
}

implements!(Refusal: Auto + Clone + Eq + From<Problem> + Error);
fn refusal(value: Refusal) {
    let Refusal { errors, warnings, .. } = value;
    is::<(Vec<Problem>, Vec<Problem>)>((errors, warnings));
}

implements!(search::Level: Auto + Copy + Debug + Default + Hash + Ord);
numbered_from!(1, search::Level: Beginner Easy Medium Hard Expert Master);

implements!(search::Thinker<wachesaw::Rules>: Send + Unpin);
implements!(search::Thinker<chess_gold::Rules>: Send + Unpin);

implements!(Side: Auto + Copy + Debug + Eq + Hash + Serialize + DeserializeOwned + Not<Output = Side> + Display);
numbered_from!(0, Side: White Black);
fn side(value: Side) {
    match value {
        Side::White | Side::Black => {}
    }
}

implements!(Square: Auto + Copy + Hash + Ord + Display + Debug + FromStr<Err = NotationError>);

implements!(Timeline<wachesaw::Rules>: Auto + Debug + Clone);
implements!(Timeline<chess_gold::Rules>: Auto + Debug + Clone);

implements!(wachesaw::Action: Auto + Copy + Debug + Hash + Ord);
fn wachesaw_action(value: wachesaw::Action) {
    let wachesaw::Action { from, to } = value;
    is::<(Square, Square)>((from, to));
}

implements!(wachesaw::Event: Auto + Copy + Debug + Eq);
fn wachesaw_event(value: wachesaw::Event) {
    match value {
        wachesaw::Event::Moved { piece, from, to } => is::<(wachesaw::Piece, Square, Square)>((piece, from, to)),
        wachesaw::Event::Captured { piece, at } => is::<(wachesaw::Piece, Square)>((piece, at)),
        wachesaw::Event::Swapped { pieces, squares } => is::<([wachesaw::Piece; 2], [Square; 2])>((pieces, squares)),
        wachesaw::Event::Burned { piece, at } => is::<(wachesaw::Piece, Square)>((piece, at)),
        _ => {}
    }
}

implements!(wachesaw::Illegal: Auto + Copy + Eq + Error);
fn wachesaw_illegal(value: wachesaw::Illegal) {
    match value {
        wachesaw::Illegal::OffTheBoard(a) => is::<Square>(a),
        wachesaw::Illegal::NoPiece(a) => is::<Square>(a),
        wachesaw::Illegal::NotYourPiece(a) => is::<Square>(a),
        wachesaw::Illegal::OutOfReach(a, b) => is::<(Square, Square)>((a, b)),
        wachesaw::Illegal::PathIsBlocked(a, b) => is::<(Square, Square)>((a, b)),
        wachesaw::Illegal::NotSwapPartners(a, b) => is::<(Square, Square)>((a, b)),
        wachesaw::Illegal::StuckInMarsh(a) => is::<Square>(a),
        wachesaw::Illegal::CannotStopInRiver(a) => is::<Square>(a),
        wachesaw::Illegal::ShelteredByBluff(a) => is::<Square>(a),
        wachesaw::Illegal::GameIsOver | wachesaw::Illegal::SwapsAreOff => {}
        _ => {}
    }
}

implements!(wachesaw::Kind: Auto + Copy + Debug + Hash + Ord);

implements!(wachesaw::Piece: Auto + Copy + Debug + Eq + Hash);
fn wachesaw_piece(value: wachesaw::Piece) {
    let wachesaw::Piece { side, kind, .. } = value;
    is::<(Side, wachesaw::Kind)>((side, kind));
}

implements!(wachesaw::PieceType: Auto + Clone + Debug + Eq);
fn wachesaw_piece_type(value: wachesaw::PieceType) {
    let wachesaw::PieceType {
        id, name, letter, symbol, moves, can_jump, can_cross_win, material_value, is_leader, ..
    } = value;
    is::<(String, String, char, Option<char>, Vec<(i8, i8)>, bool, bool, i32, bool)>((
        id,
        name,
        letter,
        symbol,
        moves,
        can_jump,
        can_cross_win,
        material_value,
        is_leader,
    ));
}

implements!(wachesaw::Position: Auto + Copy + Debug + Eq);

implements!(wachesaw::Rules: Auto + Game + Clone + Debug + PartialEq);
