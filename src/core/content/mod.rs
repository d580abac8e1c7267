//! Tells the kinds of file and of pasted text apart by what they hold.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::chess_gold::{self, pgn};
use super::json::{self, Field};
use super::problem::{Loaded, Problem, Refusal};
use super::record::{Record, text};
use super::story::chapter::Chapter;
use super::story::chapter_file;
use super::wachesaw::Rules;
use super::workshop::code;

pub(crate) enum Content {
    Rules(Arc<Rules>),
    Record(Box<Record<Rules>>),
    Chapter(Chapter),
    ChessGold(chess_gold::File),
}

impl Content {
    /// Reads whatever of ours the bytes hold, alone or inside a message.
    pub fn read(bytes: &[u8]) -> Result<Loaded<Content>, Refusal> {
        let (text, not_unicode) = json::decode_lossy(bytes)?;
        let is_tagged = pgn::starts_with_tag(&text);
        if let Some(unpacked) = code::read(&text).filter(|_| !is_tagged) {
            return json::read(&unpacked?, Content::read_json);
        }
        let object = json::find(&text).filter(|_| !is_tagged);
        if object.is_none()
            && let Some(game) = Content::read_game(&text)
        {
            // Chess programs still write Latin-1, and only names and comments suffer from it.
            let cause = "some letters are not UTF-8, and are lost; save the file as UTF-8 to keep them";
            let mut loaded = game?;
            loaded.warnings.extend(not_unicode.map(|problem| Problem::new(problem.place, cause)));
            return Ok(loaded);
        }
        match (object, not_unicode) {
            (None, _) if text.trim().is_empty() => Err(Problem::new("", "the file is empty").into()),
            (None, _) if !json::has_fields(&text) => {
                Err(Problem::new("", "there is no game, position, map, chapter or share code in this text").into())
            }
            (_, Some(problem)) => Err(problem.into()),
            (object, None) => json::read(object.unwrap_or(text).as_bytes(), Content::read_json),
        }
    }

    pub fn of_chess_gold(file: Loaded<chess_gold::File>) -> Loaded<Content> {
        file.map(Content::ChessGold)
    }

    fn read_game(text: &str) -> Option<Result<Loaded<Content>, Refusal>> {
        let of_chess = |record| Content::ChessGold(chess_gold::File::Record(Box::new(record)));
        let own_form = match text::find(text) {
            Some(tagged) => tagged,
            None => match pgn::find(text)? {
                moves if text::opens_legally(&*Rules::classic(), moves) => moves,
                _ => return Some(pgn::read(text).map(|loaded| loaded.map(of_chess))),
            },
        };
        Some(match text::rules_name(own_form).and_then(chess_gold::Rules::built_in) {
            Some(_) => text::read(own_form, chess_gold::Rules::built_in).map(|loaded| loaded.map(of_chess)),
            None => text::read(own_form, Rules::built_in).map(|loaded| loaded.map(Box::new).map(Content::Record)),
        })
    }

    fn read_json(file: &Field) -> Option<Content> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| file.peek(key).is_some());
        if chess_gold::File::is_meant(file) {
            chess_gold::File::read(file).map(Content::ChessGold)
        } else if chapter_file::is_meant(file) {
            chapter_file::read(file).map(Content::Chapter)
        } else if has_any(&["format", "actions"]) {
            Record::read(file).map(|record| Content::Record(Box::new(record)))
        } else if has_any(&["board", "terrain_types", "pieces", "layout", "rules"]) || !file.is_object() {
            Rules::read(file).map(|rules| Content::Rules(Arc::new(rules)))
        } else {
            // Its warnings name a misspelt section.
            Rules::read(file);
            file.refuse("this is not a rule file, a map, a chapter or a game record: it has none of their sections")
        }
    }
}
