//! Tells the kinds of file apart by what they hold.

use std::sync::Arc;

use super::chess_gold;
use super::json::{self, Field};
use super::problem::{Loaded, Refusal};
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
    pub fn read(bytes: &[u8]) -> Result<Loaded<Content>, Refusal> {
        if let Some(read) = chess_gold::File::read(bytes) {
            return read.map(Content::of_chess_gold);
        }
        let decoded = json::decode(bytes)?;
        if let Some(unpacked) = code::read(&decoded) {
            return json::read(&unpacked?, Content::read_json);
        }
        if !text::is_meant(&decoded) {
            return json::read(bytes, Content::read_json);
        }
        let Loaded { value, warnings } = text::read(&decoded, Rules::built_in)?;
        Ok(Loaded { value: Content::Record(Box::new(value)), warnings })
    }

    pub fn of_chess_gold(Loaded { value, warnings }: Loaded<chess_gold::File>) -> Loaded<Content> {
        Loaded { value: Content::ChessGold(value), warnings }
    }

    fn read_json(file: &Field) -> Option<Content> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| file.peek(key).is_some());
        if chapter_file::is_meant(file) {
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
