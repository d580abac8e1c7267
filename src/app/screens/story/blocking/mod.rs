//! Who stands where during a conversation, and in which scene.

use super::art::Portrait;
use crate::core::story::chapter::{Background, Line};

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// What is seen during one line.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub background: Background,
    /// On the left, then on the right.
    pub people: [Option<Portrait>; 2],
    /// The side of whoever speaks. Narration has the scene to itself.
    pub speaker: Option<usize>,
}

/// Whoever speaks faces whoever spoke before. The heroine keeps to the left, and others stay where they are.
pub(super) fn shots(lines: &[Line], mut background: Background) -> Vec<Shot> {
    let mut speakers = lines.iter().filter_map(speaker_of);
    let first = speakers.next();
    // The first to be spoken to is there from the start.
    let listener = speakers.find(|(name, _)| first.is_some_and(|(first, _)| first != *name));
    let mut stage = Stage::default();
    listener.into_iter().for_each(|(name, portrait)| stage.speak(name, portrait.at_rest()));
    let shot = |line| {
        let is_spoken = speaker_of(line).map(|(name, portrait)| stage.speak(name, portrait)).is_some();
        background = line.background.unwrap_or(background);
        let people = stage.people.map(|person| person.filter(|_| is_spoken).map(|(_, portrait)| portrait));
        Shot { background, people, speaker: is_spoken.then_some(stage.latest) }
    };
    lines.iter().map(shot).collect()
}

fn speaker_of(line: &Line) -> Option<(&str, Portrait)> {
    let portrait = line.portrait.as_ref().or(line.speaker.as_ref())?;
    Some((line.speaker.as_ref().unwrap_or(portrait), Portrait::named(portrait)))
}

#[derive(Default)]
struct Stage<'a> {
    people: [Option<(&'a str, Portrait)>; 2],
    /// The side that spoke last.
    latest: usize,
}

impl<'a> Stage<'a> {
    fn speak(&mut self, name: &'a str, portrait: Portrait) {
        let own_side = self.people.iter().position(|person| person.is_some_and(|(known, _)| known == name));
        if own_side.is_none() && portrait.is_the_heroine() && self.latest == LEFT {
            self.people.swap(LEFT, RIGHT);
            self.latest = RIGHT;
        }
        self.latest = own_side.unwrap_or(1 - self.latest);
        self.people[self.latest] = Some((name, portrait));
    }
}

#[cfg(test)]
mod tests;
