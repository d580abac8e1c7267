//! Counts how often the server has said that something has changed.

use crate::core::online::News;

#[derive(Default)]
pub(super) struct Revisions {
    /// Anything may have changed between two sockets.
    sockets: u32,
    topics: Vec<(String, u32)>,
}

impl Revisions {
    pub fn of(&self, topic: &str) -> u32 {
        self.sockets + self.topics.iter().find(|(name, _)| name == topic).map_or(0, |&(_, count)| count)
    }

    pub fn hear(&mut self, news: &News) {
        match news {
            News::Welcome(_) => self.sockets += 1,
            News::Changed { topic } => match self.topics.iter_mut().find(|(name, _)| name == topic) {
                Some((_, count)) => *count += 1,
                None => self.topics.push((topic.clone(), 1)),
            },
            _ => {}
        }
    }
}
