//! A match as a code that is short enough for a chat message. Each letter holds the whole game so far.
//!
//! The payload is the game's id (8 bytes), a byte of flags, a byte for how it stands, the rules and perhaps a
//! start (each after its length, in two bytes), and then the actions: two squares, or a length and the text.

use std::sync::Arc;

use super::{Match, Seat, Secrecy, Viewable};
use crate::core::game::{Recordable, Side};
use crate::core::problem::{Problem, Refusal};
use crate::core::record::{Pie, Record, play_written};
use crate::core::square::Square;
use crate::core::timeline::Timeline;
use crate::core::{chess_gold, code, json, wachesaw};

const PREFIX: &str = "wzg1.";

const FROM_SECOND_SEAT: u8 = 1;
const CHESS_GOLD: u8 = 2;
const OWN_RULES: u8 = 4;
const OWN_START: u8 = 8;
const PIE_SHIFT: u8 = 4;
const PIES: [Pie; 4] = [Pie::Off, Pie::Open, Pie::Declined, Pie::Taken];
/// Added to the length of an action that is spelt out. A square is always less.
const SPELT: u8 = 128;

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    OnTheBoard,
    Resigned(Side),
    DrawOffered(Side),
    DrawAgreed,
}

const STANDINGS: [Standing; 6] = [
    Standing::OnTheBoard,
    Standing::Resigned(Side::White),
    Standing::Resigned(Side::Black),
    Standing::DrawOffered(Side::White),
    Standing::DrawOffered(Side::Black),
    Standing::DrawAgreed,
];

#[derive(Debug)]
pub(crate) struct Letter<G: Viewable> {
    /// The same in every letter of one game.
    pub id: u64,
    pub sender: Seat,
    pub game: Match<G>,
}

pub(crate) enum AnyLetter {
    Wachesaw(Box<Letter<wachesaw::Rules>>),
    ChessGold(Box<Letter<chess_gold::Rules>>),
}

impl AnyLetter {
    /// The letter in a link or a message; `None` if there is none.
    pub fn find(text: &str) -> Option<Result<AnyLetter, Refusal>> {
        Some(code::find(text, PREFIX)?.and_then(|payload| {
            Ok(match payload.get(8).is_some_and(|flags| flags & CHESS_GOLD != 0) {
                true => AnyLetter::ChessGold(Box::new(Letter::read(&payload)?)),
                false => AnyLetter::Wachesaw(Box::new(Letter::read(&payload)?)),
            })
        }))
    }
}

impl<G: Viewable> Letter<G> {
    /// `None` if it is too long for a code.
    pub fn write(id: u64, sender: Seat, record: &Record<G>) -> Option<String> {
        let (rules, start) = (record.timeline.rules(), record.timeline.position_after(0));
        let (name, has_own_start) = (rules.known_name(), *start != rules.start());
        let flags = [
            (FROM_SECOND_SEAT, sender == Seat::Second),
            (CHESS_GOLD, G::GAME_NAME == chess_gold::Rules::GAME_NAME),
            (OWN_RULES, name.is_none()),
            (OWN_START, has_own_start),
        ];
        let flags: u8 = flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).sum();
        let standing = match (record.resigned(), record.draw_offered) {
            (Some(side), _) => Standing::Resigned(side),
            _ if record.is_agreed_draw() => Standing::DrawAgreed,
            (None, offer) => offer.map_or(Standing::OnTheBoard, Standing::DrawOffered),
        };
        let mut bytes = id.to_be_bytes().to_vec();
        bytes.extend([flags | place_in(&PIES, record.pie) << PIE_SHIFT, place_in(&STANDINGS, standing)]);
        let packed = || miniz_oxide::deflate::compress_to_vec(rules.embed().to_string().as_bytes(), 9);
        let start = has_own_start.then(|| rules.write_position(start).into_bytes());
        for part in [Some(name.map_or_else(packed, String::into_bytes)), start].into_iter().flatten() {
            bytes.extend(u16::try_from(part.len()).ok()?.to_be_bytes());
            bytes.extend(part);
        }
        for action in record.written_actions() {
            match two_squares(&action) {
                Some(squares) => bytes.extend(squares.map(|square| square.index() as u8)),
                None => bytes.extend([SPELT + action.len() as u8].into_iter().chain(action.into_bytes())),
            }
        }
        Some(code::seal(PREFIX, &bytes)).filter(|code| code.len() <= code::LONGEST)
    }

    fn read(mut bytes: &[u8]) -> Result<Letter<G>, Refusal> {
        let [id @ .., flags, standing] = take::<10>(&mut bytes)?;
        let rules = read_rules::<G>(take_part(&mut bytes)?, flags & OWN_RULES != 0)?;
        if rules.secrecy() != Secrecy::None {
            return Err(refusal("its mode has secrets, which a link cannot keep"));
        }
        let start = match flags & OWN_START {
            0 => rules.start(),
            _ => rules.read_position(text_of(take_part(&mut bytes)?)?).map_err(|error| refusal(error.to_string()))?,
        };
        let mut record = Record::new(Timeline::from_position(rules, start));
        while !bytes.is_empty() {
            play_written(&mut record.timeline, &take_action(&mut bytes)?).map_err(refusal)?;
        }
        record.pie = *PIES.get(usize::from(flags >> PIE_SHIFT)).ok_or_else(malformed)?;
        let is_pie_in_step = match (record.pie, record.timeline.plies().len()) {
            (Pie::Open, plies) => plies <= 1,
            (Pie::Declined | Pie::Taken, plies) => plies >= 1,
            (Pie::Off, _) => true,
        };
        match *STANDINGS.get(usize::from(standing)).filter(|_| is_pie_in_step).ok_or_else(malformed)? {
            Standing::OnTheBoard => {}
            Standing::Resigned(side) => record.timeline.resign(side),
            Standing::DrawOffered(side) => record.draw_offered = record.timeline.rules().has_draws().then_some(side),
            Standing::DrawAgreed => record.timeline.agree_draw(),
        }
        let sender = if flags & FROM_SECOND_SEAT == 0 { Seat::First } else { Seat::Second };
        Ok(Letter { id: u64::from_be_bytes(id), sender, game: Match::new(record) })
    }
}

fn read_rules<G: Viewable>(part: &[u8], are_embedded: bool) -> Result<Arc<G>, Refusal> {
    if !are_embedded {
        return G::known_as(text_of(part)?).ok_or_else(|| refusal("its map or mode needs a newer Wachesaw"));
    }
    let file = miniz_oxide::inflate::decompress_to_vec_with_limit(part, json::MAX_BYTES).map_err(|_| malformed())?;
    Ok(Arc::new(json::read(&file, G::read_embedded)?.value))
}

fn place_in<T: PartialEq>(all: &[T], one: T) -> u8 {
    all.iter().position(|known| *known == one).expect("every value is listed") as u8
}

fn two_squares(action: &str) -> Option<[Square; 2]> {
    let (from, to) = action.split_at_checked(2).filter(|(_, to)| to.len() == 2)?;
    Some([from.parse().ok()?, to.parse().ok()?])
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Refusal> {
    bytes.split_off(..N).and_then(|taken| taken.try_into().ok()).ok_or_else(malformed)
}

fn take_part<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Refusal> {
    let length = u16::from_be_bytes(take(bytes)?);
    bytes.split_off(..usize::from(length)).ok_or_else(malformed)
}

fn take_action(bytes: &mut &[u8]) -> Result<String, Refusal> {
    let square =
        |byte: u8| (usize::from(byte) < Square::COUNT).then(|| Square::from_index(byte.into())).ok_or_else(malformed);
    let [first] = take(bytes)?;
    match first.checked_sub(SPELT) {
        Some(length) => Ok(text_of(bytes.split_off(..usize::from(length)).ok_or_else(malformed)?)?.to_owned()),
        None => Ok(format!("{}{}", square(first)?, square(take::<1>(bytes)?[0])?)),
    }
}

fn text_of(bytes: &[u8]) -> Result<&str, Refusal> {
    str::from_utf8(bytes).map_err(|_| malformed())
}

fn malformed() -> Refusal {
    refusal("it holds no game that Wachesaw wrote")
}

fn refusal(cause: impl Into<String>) -> Refusal {
    Problem::new("", cause).into()
}
