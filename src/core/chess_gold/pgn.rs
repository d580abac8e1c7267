//! Standard games as PGN, to exchange with other chess programs.

use std::sync::Arc;

use super::action::Action;
use super::rules::Rules;
use crate::core::game::{Game, Side};
use crate::core::problem::{Loaded, Problem, Refusal, quoted};
use crate::core::record::{MAX_ACTIONS, Player, Record};
use crate::core::square::Square;
use crate::core::timeline::Timeline;

const LINE_LENGTH: usize = 79;
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

fn standard() -> Arc<Rules> {
    Rules::built_in("standard").expect("Standard is built in")
}

pub(crate) fn write(record: &Record<Rules>) -> String {
    let (timeline, rules) = (&record.timeline, record.timeline.rules());
    let result = match timeline.outcome().map(|outcome| outcome.winner) {
        Some(Some(winner)) => RESULTS[winner.index()],
        Some(None) => "1/2-1/2",
        None => "*",
    };
    let name = |player| match player {
        Player::Human => "?".to_owned(),
        Player::Computer(level) => format!("Wachesaw {}", level.name()),
    };
    let (white, black) = (name(record.white), name(record.black));
    let mut text = format!(
        "[Event \"Casual game\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"-\"]\n\
         [White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n"
    );
    if *timeline.position_after(0) != rules.start() {
        text += &format!("[SetUp \"1\"]\n[FEN \"{}\"]\n", rules.write_position(timeline.position_after(0)));
    }
    let moves = timeline.plies().iter().enumerate().map(|(index, ply)| {
        let before = timeline.position_after(index);
        let (round, written) = (before.plies / 2 + 1, rules.algebraic(before, ply.action));
        match ply.side {
            Side::White => format!("{round}. {written}"),
            Side::Black if index == 0 => format!("{round}... {written}"),
            Side::Black => written,
        }
    });
    let mut column = LINE_LENGTH;
    for word in moves.chain([result.to_owned()]) {
        let fits = column + 1 + word.len() <= LINE_LENGTH;
        column = word.len() + if fits { column + 1 } else { 0 };
        text.push(if fits { ' ' } else { '\n' });
        text += &word;
    }
    text + "\n"
}

/// Reads the first game of a PGN text, or a lone FEN. Comments and variations are skipped.
pub(crate) fn read(text: &str) -> Result<Loaded<Record<Rules>>, Refusal> {
    let rules = standard();
    let from_fen = |fen: &str| match rules.read_position(fen) {
        Ok(start) => Ok(Timeline::<Rules>::from_position(Arc::clone(&rules), start)),
        Err(error) => Err(Problem::new("the FEN", error.to_string())),
    };
    if is_fen(text) {
        return Ok(Loaded { value: Record::new(from_fen(text)?), warnings: Vec::new() });
    }
    let mut timeline = Timeline::<Rules>::new(Arc::clone(&rules));
    let mut tokens = Tokens(text);
    let (mut result, mut is_empty) = ("*", true);
    while let Some(token) = tokens.next()? {
        is_empty = false;
        match token {
            Token::Tag(..) if !timeline.plies().is_empty() => break,
            Token::Tag("FEN", fen) => timeline = from_fen(fen)?,
            Token::Tag("Result", value) => result = value,
            Token::Tag("Variant", name) if !["standard", "chess", "from position"].contains(&&*name.to_lowercase()) => {
                return Err(Problem::new("", format!("this is {}, not standard chess", quoted(name))).into());
            }
            Token::Tag(..) => {}
            Token::Word(word) if RESULTS.contains(&word) => {
                result = word;
                break;
            }
            // Over the board, play goes on past a repetition that nobody claims.
            Token::Word(word) if timeline.outcome().is_some_and(|outcome| outcome.winner.is_none()) => {
                let cause = format!("the game is drawn here, so the moves from {} on are left out", quoted(word));
                return Ok(Loaded { value: Record::new(timeline), warnings: vec![Problem::new("", cause)] });
            }
            Token::Word(word) => {
                let place = format!("move {}", timeline.position().plies / 2 + 1);
                play(&mut timeline, word).map_err(|cause| Problem::new(place, cause))?;
            }
        }
    }
    if is_empty {
        return Err(Problem::new("", "there is no game in this text").into());
    }
    match result {
        "1-0" => timeline.resign(Side::Black),
        "0-1" => timeline.resign(Side::White),
        "1/2-1/2" => timeline.agree_draw(),
        _ => {}
    }
    let more = tokens.next().is_ok_and(|token| token.is_some());
    let warnings = more.then(|| Problem::new("", "only the first game is read")).into_iter().collect();
    Ok(Loaded { value: Record::new(timeline), warnings })
}

fn is_fen(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|first| first.matches('/').count() > 4)
}

/// Whether `text` is meant as FEN or PGN, rather than as a game in this program's own form.
pub(crate) fn is_meant(text: &str) -> bool {
    let is_plain_action = |word: &str| {
        word.get(2..4).is_some_and(|target| target.parse::<Square>().is_ok()) && word.starts_with(char::is_lowercase)
    };
    match Tokens(text).next() {
        Ok(Some(Token::Tag(name, _))) => name.starts_with(char::is_uppercase) && !name.eq_ignore_ascii_case("wachesaw"),
        Ok(Some(Token::Word(word))) if text.trim_start().starts_with("1.") => !is_plain_action(word),
        _ => is_fen(text) && text.trim_start().starts_with(char::is_alphanumeric),
    }
}

fn play(timeline: &mut Timeline<Rules>, word: &str) -> Result<(), String> {
    if timeline.plies().len() == MAX_ACTIONS {
        return Err(format!("a record holds at most {MAX_ACTIONS} actions"));
    }
    let (rules, position, legal) = (timeline.rules(), timeline.position(), timeline.actions());
    let plain = |written: &str| written.replace('0', "O").replace(['+', '#', '!', '?', '=', 'x', '-', ':'], "");
    let wanted = plain(word);
    let is_meant = |&&action: &&Action| {
        let Action::Move { from, to, promotion } = action else { return false };
        let letter = position.role_at(from).map(|role| role.letter()).filter(|&letter| letter != 'P');
        let (letter, promotion) = (String::from_iter(letter), String::from_iter(promotion.map(|role| role.letter())));
        // Some programs name the origin where they need not.
        let origins = [from.file().to_string(), from.rank().to_string(), from.to_string()];
        origins.iter().any(|origin| wanted == format!("{letter}{origin}{to}{promotion}"))
            || wanted == plain(&rules.bare_algebraic(position, action, &legal))
    };
    let near = legal.iter().filter(|action| wanted.starts_with('O') || wanted.contains(&action.target().to_string()));
    match near.filter(is_meant).collect::<Vec<_>>()[..] {
        [&action] => timeline.play(action).map(drop).map_err(|error| error.to_string()),
        _ => Err(format!("{} does not name one legal move for {}", quoted(word), position.turn)),
    }
}

enum Token<'a> {
    Tag(&'a str, &'a str),
    Word(&'a str),
}

struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    fn next(&mut self) -> Result<Option<Token<'a>>, Problem> {
        let mut variations = 0_usize;
        loop {
            self.0 = self.0.trim_start_matches(|letter: char| letter.is_whitespace() || matches!(letter, '.' | '…'));
            match self.0.chars().next() {
                None if variations > 0 => return Err(Problem::new("", "a variation lacks its closing )")),
                None => return Ok(None),
                Some('{') => drop(self.through("}")?),
                Some(';' | '%') => self.0 = self.0.split_once('\n').map_or("", |(_, rest)| rest),
                Some('[') => {
                    let is_quoted = self.0.split(']').next().is_some_and(|tag| tag.matches('"').count() == 1);
                    let tag = self.through(if is_quoted { "\"]" } else { "]" })?[1..].trim();
                    let (name, value) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
                    return Ok(Some(Token::Tag(name, value.trim().trim_matches(['"', '“', '”']))));
                }
                Some(bracket @ ('(' | ')')) => {
                    variations = if bracket == '(' { variations + 1 } else { variations.saturating_sub(1) };
                    self.0 = &self.0[1..];
                }
                Some(_) => {
                    let end = self.0.find(|letter: char| letter.is_whitespace() || "{;[().…".contains(letter));
                    let word;
                    (word, self.0) = self.0.split_at(end.unwrap_or(self.0.len()));
                    let is_remark = word.starts_with(['$', '!', '?']) || ["e", "p", "ep"].contains(&word);
                    if variations == 0 && !is_remark && !word.bytes().all(|byte| byte.is_ascii_digit()) {
                        return Ok(Some(Token::Word(word)));
                    }
                }
            }
        }
    }

    fn through(&mut self, closing: &str) -> Result<&'a str, Problem> {
        let inside;
        (inside, self.0) =
            self.0.split_once(closing).ok_or_else(|| Problem::new("", format!("a closing {closing} is missing")))?;
        Ok(inside)
    }
}
