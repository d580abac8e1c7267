//! A chapter: dialog, puzzles and matches, in the order in which they are played.

use std::sync::Arc;

use super::chapter_file;
use super::puzzle::Puzzle;
use crate::core::Side;
use crate::core::json;
use crate::core::problem::{Loaded, Refusal};
use crate::core::rivals::Rival;
use crate::core::search::Level;
use crate::core::wachesaw::Rules;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter {
    /// Tells it from other chapters, whatever they are called. The editor gives one to each that it makes.
    pub id: Option<String>,
    pub number: Option<u32>,
    pub title: String,
    /// For the steps that name none.
    pub background: Background,
    /// At least one.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    /// No other step of the chapter has it. Progress is kept under it.
    pub id: String,
    /// Empty if the author gave none.
    pub title: String,
    pub background: Background,
    /// Off the way through the chapter. In the story it opens after the credits.
    pub is_optional: bool,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    Dialog(Vec<Line>),
    Puzzle(Arc<Puzzle>),
    Match(Match),
    /// A puzzle whose board the rules cannot play, with every reason. The steps around it still play.
    Unplayable(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line {
    /// `None` is narration.
    pub speaker: Option<String>,
    pub portrait: Option<String>,
    /// `None` is a silence.
    pub text: Option<String>,
    /// The scene from this line on.
    pub background: Option<Background>,
}

/// A whole game against the computer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    pub description: String,
    /// Who the computer plays as, if anyone.
    pub opponent: Option<String>,
    pub level: Level,
    pub player: Side,
    pub rules: Arc<Rules>,
}

impl Match {
    /// A rival plays in their own style, unless the author has set another level than theirs.
    pub fn rival(&self) -> Option<&'static Rival> {
        Rival::named(self.opponent.as_deref()?).filter(|rival| rival.level == self.level)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Background {
    #[default]
    Forest,
    River,
    Sky,
    Dark,
    Landing,
    Embers,
    SettingOut,
    Weir,
    LowSun,
    Gap,
    Marsh,
    Dusk,
    Hunt,
    SmallHours,
    YellowDawn,
    Afloat,
    Island,
    NineCanoes,
    Lending,
    Bluff,
    Lightning,
    Ladder,
    Crossing,
    Morning,
}

impl Background {
    pub const NAMES: [(&str, Background); 24] = [
        ("forest", Background::Forest),
        ("river", Background::River),
        ("sky", Background::Sky),
        ("dark", Background::Dark),
        ("landing", Background::Landing),
        ("embers", Background::Embers),
        ("setting_out", Background::SettingOut),
        ("weir", Background::Weir),
        ("low_sun", Background::LowSun),
        ("gap", Background::Gap),
        ("marsh", Background::Marsh),
        ("dusk", Background::Dusk),
        ("hunt", Background::Hunt),
        ("small_hours", Background::SmallHours),
        ("yellow_dawn", Background::YellowDawn),
        ("afloat", Background::Afloat),
        ("island", Background::Island),
        ("nine_canoes", Background::NineCanoes),
        ("lending", Background::Lending),
        ("bluff", Background::Bluff),
        ("lightning", Background::Lightning),
        ("ladder", Background::Ladder),
        ("crossing", Background::Crossing),
        ("morning", Background::Morning),
    ];
}

impl Chapter {
    /// Reads a chapter file, or a file that holds one puzzle.
    pub fn from_json(bytes: &[u8]) -> Result<Loaded<Chapter>, Refusal> {
        json::read(bytes, chapter_file::read)
    }

    /// Where the step with this id is, or a message that says which ids there are.
    pub fn find_step(&self, id: &str) -> Result<usize, String> {
        use crate::core::problem::{excerpt, quoted};
        const LISTED: usize = 20;
        let id = id.trim();
        let find = |same: fn(&str, &str) -> bool| self.steps.iter().position(|step| same(&step.id, id));
        find(str::eq).or_else(|| find(str::eq_ignore_ascii_case)).ok_or_else(|| {
            let known: Vec<String> = self.steps.iter().take(LISTED).map(|step| excerpt(&step.id)).collect();
            let more = if self.steps.len() > LISTED { ", …" } else { "" };
            format!("no step has the id {}; the ids are {}{more}", quoted(id), known.join(", "))
        })
    }
}

impl Step {
    /// A dialog in which nothing is said.
    pub fn is_blank(&self) -> bool {
        matches!(&self.activity, Activity::Dialog(lines) if lines.iter().all(|line| line.text.is_none()))
    }

    pub fn puzzle(&self) -> Option<&Arc<Puzzle>> {
        match &self.activity {
            Activity::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }
}
