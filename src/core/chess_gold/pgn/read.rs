//! Reads the first game or position of a text, and says what it leaves out.

use super::Score;
use super::locate::{Start, locate, opens_with_moves};
use super::moves::Written;
use super::tags::{self, Tag};
use super::tokens::{Token, Tokens};
use crate::core::chess_gold::fen;
use crate::core::chess_gold::rules::Rules;
use crate::core::game::{Game, Outcome, Reason};
use crate::core::json::normal_name;
use crate::core::problem::{Loaded, Problem, Refusal, quoted};
use crate::core::record::text::{left_out, looks_like_action};
use crate::core::record::{MAX_ACTIONS, Record};
use crate::core::timeline::Timeline;

const MOST_TAGS: usize = 64;
/// How many tokens ahead a game may pick up again after words that are no moves.
const LOOKAHEAD: usize = 40;
const STANDARD_CHESS: [&str; 7] = ["", "?", "standard", "normal", "chess", "orthodox", "from_position"];

pub(crate) fn read(text: &str) -> Result<Loaded<Record<Rules>>, Refusal> {
    let rules = Rules::built_in("standard").expect("Standard is built in");
    let mut reader =
        Reader { record: Record::new(Timeline::new(rules)), tokens: Tokens::new(""), warnings: Vec::new() };
    match locate(text).ok_or_else(|| Problem::new("", "there is no game in this text"))? {
        Start::Game(game) => reader.game(game)?,
        Start::Position(position) => match reader.set_up(position)? {
            moves if opens_with_moves(moves) => reader.game(moves)?,
            rest => {
                reader.conclude(Close::Unmarked, Score::Open, false);
                if fen::find(rest).is_some() {
                    reader.warn("only the first position is read");
                }
            }
        },
    }
    Ok(Loaded { value: reader.record, warnings: reader.warnings })
}

struct Reader<'a> {
    record: Record<Rules>,
    tokens: Tokens<'a>,
    warnings: Vec<Problem>,
}

/// How a game's moves came to an end.
enum Close {
    Marked(Score),
    Unmarked,
    /// Before the game did, so its result does not belong to the last position.
    Early,
}

impl<'a> Reader<'a> {
    fn warn(&mut self, cause: impl Into<String>) {
        self.warnings.push(Problem::new("", cause));
    }

    fn here(&self, cause: String) -> Problem {
        let timeline = &self.record.timeline;
        Problem::new(format!("move {}", timeline.rules().round(timeline.position())), cause)
    }

    /// Starts the game from a FEN, and gives the text after it.
    fn set_up<'t>(&mut self, text: &'t str) -> Result<&'t str, Problem> {
        let rules = self.record.timeline.rules().clone();
        let found = fen::read_foreign(&rules, text).map_err(|cause| Problem::new("the FEN", cause))?;
        self.warnings.extend(found.slips.into_iter().map(|slip| Problem::new("the FEN", slip)));
        self.record.timeline = Timeline::from_position(rules, found.position);
        Ok(found.rest)
    }

    fn game(&mut self, text: &'a str) -> Result<(), Problem> {
        self.tokens = Tokens::new(text);
        let tags = self.tags()?;
        let value = |name: &str| tags.iter().find(|tag| tag.name == name).map(|tag| tag.value.as_str());
        check_variant(value("Variant").unwrap_or_default())?;
        if let Some(fen) = value("FEN").filter(|fen| !fen.is_empty()) {
            self.set_up(fen)?;
        }
        let tagged = value("Result").and_then(Score::split_off).map_or(Score::Open, |(score, _)| score);
        let close = self.moves()?;
        let on_time = [value("Termination").unwrap_or_default(), self.tokens.comment].map(tags::tells_of_time);
        self.conclude(close, tagged, on_time.contains(&true));
        if matches!(locate(self.tokens.rest), Some(Start::Game(_))) {
            self.warn("only the first game is read");
        }
        let kept = tags.into_iter().filter(|tag| !tags::DERIVED.contains(&tag.name.as_str()));
        self.record.tags = kept.filter(|tag| !is_placeholder(tag)).map(|tag| (tag.name, tag.value)).collect();
        Ok(())
    }

    /// A second Event tag starts another game, after one without moves.
    fn tags(&mut self) -> Result<Vec<Tag>, Problem> {
        let mut tags: Vec<Tag> = Vec::new();
        loop {
            let mut after = self.tokens.clone();
            let Some(Token::Tag(mut tag)) = after.next()? else { return Ok(tags) };
            if tag.name.len() > tags::LONGEST || tag.value.chars().count() > tags::LONGEST {
                self.warn(format!("the tag {} is cut to {} characters", quoted(&tag.name), tags::LONGEST));
                [&mut tag.name, &mut tag.value]
                    .into_iter()
                    .for_each(|text| *text = text.chars().take(tags::LONGEST).collect());
            }
            match tags.iter().find(|earlier| earlier.name == tag.name) {
                Some(_) if tag.name == "Event" => return Ok(tags),
                Some(earlier) if *earlier != tag && tags::DERIVED.contains(&tag.name.as_str()) => {
                    return Err(Problem::new(
                        "",
                        format!("the tag {} is given twice, with different values", tag.name),
                    ));
                }
                _ if tags.len() == MOST_TAGS => {
                    return Err(Problem::new("", format!("a game has at most {MOST_TAGS} tags")));
                }
                _ => tags.push(tag),
            }
            self.tokens = after;
        }
    }

    fn moves(&mut self) -> Result<Close, Problem> {
        let (mut number, mut has_skipped) = (0, false);
        loop {
            let before = self.tokens.clone();
            match self.tokens.next()? {
                None => return Ok(Close::Unmarked),
                Some(Token::End(score)) => return Ok(Close::Marked(score)),
                Some(Token::Tag(_)) => {
                    self.tokens = before;
                    return Ok(Close::Unmarked);
                }
                Some(Token::Number(written)) => number = written,
                Some(Token::Move(word, written)) => self.play(word, written).map_err(|cause| self.here(cause))?,
                Some(Token::NullMove(word)) => {
                    let cause =
                        format!("{} is a null move, which passes the turn, so the game is cut here", quoted(word));
                    self.warnings.push(self.here(cause));
                    self.skip_to_next_game();
                    return Ok(Close::Early);
                }
                Some(Token::Word(word)) if looks_like_action(word) => {
                    let cause = format!("{} is not a move such as e4, Nf3 or O-O, in English letters", quoted(word));
                    return Err(self.here(cause));
                }
                Some(Token::Word(word)) if self.goes_on_after(number) => {
                    if !std::mem::replace(&mut has_skipped, true) {
                        self.warnings.push(self.here(format!("{} is not a move, and is skipped", quoted(word))));
                    }
                }
                // The rest is a message about the game.
                Some(Token::Word(word)) => {
                    let untagged = self.tokens.ahead().take_while(|token| !matches!(token, Token::Tag(_)));
                    if untagged.take(LOOKAHEAD).any(|token| matches!(token, Token::Move(..))) {
                        self.warnings.push(left_out(word));
                        self.skip_to_next_game();
                    }
                    return Ok(Close::Unmarked);
                }
            }
        }
    }

    /// Whether the next move's number or the game's result is still to come.
    fn goes_on_after(&self, number: u32) -> bool {
        let mut ahead = self.tokens.ahead().take(LOOKAHEAD).take_while(|token| !matches!(token, Token::Tag(_)));
        ahead.any(|token| matches!(token, Token::End(_)) || token == Token::Number(number.saturating_add(1)))
    }

    fn skip_to_next_game(&mut self) {
        let mut ahead = self.tokens.clone();
        while !matches!(ahead.next(), Ok(None | Some(Token::Tag(_))) | Err(_)) {
            self.tokens = ahead.clone();
        }
    }

    fn play(&mut self, word: &str, written: Written) -> Result<(), String> {
        let timeline = &mut self.record.timeline;
        if timeline.plies().len() == MAX_ACTIONS {
            return Err(format!("a record holds at most {MAX_ACTIONS} actions"));
        }
        timeline.waive_draw();
        self.tokens.comment = "";
        match written.candidates(timeline.position(), &timeline.actions())[..] {
            [action] => timeline.play(action).map(drop).map_err(|error| error.to_string()),
            _ if timeline.outcome().is_some() => Err(format!("{} comes after the end of the game", quoted(word))),
            _ => Err(format!("{} does not name one legal move for {}", quoted(word), timeline.side_to_move())),
        }
    }

    fn conclude(&mut self, close: Close, tagged: Score, is_on_time: bool) {
        let score = match close {
            Close::Marked(Score::Open) | Close::Unmarked => tagged,
            Close::Marked(marked) => marked,
            Close::Early => Score::Open,
        };
        let timeline = &mut self.record.timeline;
        // A draw that was there to be claimed stands only if the result says so.
        if score != Score::Draw && timeline.outcome().is_some_and(|draw| draw.reason != Reason::InsufficientMaterial) {
            timeline.waive_draw();
        }
        let is_decided_on_the_board = timeline.outcome().is_some();
        match score {
            Score::Win(winner) if is_on_time => timeline.end(Outcome::win(winner, Reason::TimedOut)),
            Score::Win(winner) => timeline.resign(!winner),
            Score::Draw if is_on_time => timeline.end(Outcome::draw(Reason::TimedOut)),
            Score::Draw => timeline.agree_draw(),
            Score::Open => {}
        }
        let (real, has_moves) = (Score::of(timeline.outcome()), !timeline.plies().is_empty());
        if let Some(other) = [score, tagged].into_iter().find(|&other| other != real && other != Score::Open)
            && !matches!(close, Close::Early)
        {
            self.warn(format!(
                "the text also gives the result {}, but the game ends {}",
                other.marker(),
                real.marker()
            ));
        } else if matches!(close, Close::Unmarked) && score != Score::Open && has_moves && !is_decided_on_the_board {
            self.warn("the moves stop without a result after them, so the game may be cut short");
        }
    }
}

fn check_variant(name: &str) -> Result<(), Problem> {
    match normal_name(name) {
        plain if STANDARD_CHESS.contains(&plain.as_str()) => Ok(()),
        plain if plain.contains("960") || plain.starts_with("fischer") => Err(Problem::new("", fen::CHESS960)),
        _ => Err(Problem::new("", format!("this is {}, not standard chess", quoted(name)))),
    }
}

/// A player called "?" has no name to show.
fn is_placeholder(tag: &Tag) -> bool {
    matches!(tag.name.as_str(), "White" | "Black") && matches!(tag.value.as_str(), "" | "?")
}
