//! A work being edited, with undo and redo of every change.

use serde_json::Value;

/// A change as the stretch of the work's JSON that it replaced, so that a long chapter's history stays small.
#[derive(Debug)]
struct Change<P> {
    at: usize,
    before: String,
    after: String,
    /// Where the author was.
    place: P,
}

impl<P> Change<P> {
    fn between(old: &str, new: &str, place: P) -> Change<P> {
        let same = |pair: &(char, char)| pair.0 == pair.1;
        let at = old.chars().zip(new.chars()).take_while(same).map(|(c, _)| c.len_utf8()).sum();
        let (old, new) = (&old[at..], &new[at..]);
        let tail: usize = old.chars().rev().zip(new.chars().rev()).take_while(same).map(|(c, _)| c.len_utf8()).sum();
        Change { at, before: old[..old.len() - tail].to_owned(), after: new[..new.len() - tail].to_owned(), place }
    }
}

/// `P` says where in the editor a change was made, so that undoing it can show it.
#[derive(Debug)]
pub(crate) struct Draft<P> {
    work: Value,
    text: String,
    done: Vec<Change<P>>,
    undone: Vec<Change<P>>,
    /// The run of typing or the stroke that the last change belongs to.
    open_run: Option<u64>,
    revision: u64,
}

impl<P: Clone> Draft<P> {
    pub fn new(work: Value) -> Draft<P> {
        Draft { text: work.to_string(), work, done: Vec::new(), undone: Vec::new(), open_run: None, revision: 0 }
    }

    pub fn work(&self) -> &Value {
        &self.work
    }

    /// The work as compact JSON.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Grows whenever the work changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Changes the work. Changes that follow each other with the same `run` are undone together.
    pub fn edit(&mut self, place: P, run: Option<u64>, change: impl FnOnce(&mut Value)) {
        change(&mut self.work);
        let text = self.work.to_string();
        if text == self.text {
            return;
        }
        if run.is_some()
            && run == self.open_run
            && let Some(last) = self.done.pop()
        {
            self.text.replace_range(last.at..last.at + last.after.len(), &last.before);
        }
        self.open_run = run.filter(|_| text != self.text);
        if text != self.text {
            self.done.push(Change::between(&self.text, &text, place));
        }
        self.undone.clear();
        self.text = text;
        self.revision += 1;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Gives the place of the change that it took back.
    pub fn undo(&mut self) -> Option<P> {
        let change = self.done.pop()?;
        let (place, reverse) = (change.place.clone(), self.revert(change));
        self.undone.push(reverse);
        Some(place)
    }

    pub fn redo(&mut self) -> Option<P> {
        let change = self.undone.pop()?;
        let (place, reverse) = (change.place.clone(), self.revert(change));
        self.done.push(reverse);
        Some(place)
    }

    fn revert(&mut self, Change { at, before, after, place }: Change<P>) -> Change<P> {
        self.text.replace_range(at..at + after.len(), &before);
        self.work = serde_json::from_str(&self.text).expect("this text was written from a JSON tree");
        self.open_run = None;
        self.revision += 1;
        Change { at, before: after, after: before, place }
    }
}
