//! What a control is, and what it says. The two are apart, so that no translation or title changes what a tap does.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

/// `label!("common.undo")` names a control: the words of `text!`, with their key as its id.
macro_rules! label {
    ($key:tt $($blanks:tt)*) => {
        $crate::ui::Label { id: $crate::ui::Id::new($key), words: &text!($key $($blanks)*) }
    };
}

/// Which control this is, from frame to frame. Ids differ within a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Id {
    name: &'static str,
    key: u64,
}

impl Id {
    pub const fn new(name: &'static str) -> Id {
        Id { name, key: 0 }
    }

    /// One of several of its kind, told apart by an index, a square or anything else that lasts.
    pub fn keyed(self, key: impl Hash) -> Id {
        let mut hasher = DefaultHasher::new();
        (self.key, key).hash(&mut hasher);
        Id { key: hasher.finish(), ..self }
    }

    pub const fn saying(self, words: &str) -> Label<'_> {
        Label { id: self, words }
    }
}

/// How a shell names a control for a screen reader. It holds for one run of the game.
impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.key {
            0 => formatter.write_str(self.name),
            key => write!(formatter, "{}#{key:x}", self.name),
        }
    }
}

/// Most come from `label!`, which takes the id from the key of the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label<'a> {
    pub id: Id,
    pub words: &'a str,
}

impl<'a> Label<'a> {
    pub fn keyed(self, key: impl Hash) -> Label<'a> {
        Label { id: self.id.keyed(key), ..self }
    }

    /// The same control in other words.
    pub const fn saying(self, words: &str) -> Label<'_> {
        self.id.saying(words)
    }
}
