//! A list from the server, which grows by a page as its end scrolls into view.

use serde::de::DeserializeOwned;

use super::parts;
use super::remote::Source;
use crate::app::kit::context::Context;
use crate::app::kit::online::{Fetch, escaped};
use crate::core::online::Paged;
use crate::ui::geometry::Rect;
use crate::ui::theme::BODY;
use crate::ui::{Align, Ui};

/// How far below the screen the list's end may be when its next page is asked for.
const LOOK_AHEAD: f32 = 400.0;

pub(super) struct PagedList<T> {
    pub items: Vec<T>,
    source: Source,
    fetch: Option<Fetch<Paged<T>>>,
    /// The list as it is fetched anew. It takes the place of `items` once it is as long, so that nothing jumps.
    fresh: Option<Vec<T>>,
    next: Option<String>,
    has_loaded: bool,
}

impl<T: DeserializeOwned> PagedList<T> {
    pub fn new(path: impl Into<String>) -> PagedList<T> {
        let source = Source::new(path.into());
        PagedList { items: Vec::new(), source, fetch: None, fresh: None, next: None, has_loaded: false }
    }

    /// It is fetched again whenever the server says that this has changed.
    pub fn on(mut self, topic: impl Into<String>) -> PagedList<T> {
        self.source.topic = Some(topic.into());
        self
    }

    /// For what changes without a word from the server.
    pub fn every(mut self, seconds: f64) -> PagedList<T> {
        self.source.good_for = Some(seconds);
        self
    }

    pub fn reload(&mut self) {
        self.source.doubt();
    }

    /// `row` gets each item with its number, from 1.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        cx: &mut Context,
        if_empty: &str,
        mut row: impl FnMut(&mut Ui, &mut Rect, usize, &T, &mut Context),
    ) {
        self.poll(cx);
        (1..).zip(&self.items).for_each(|(number, item)| row(ui, column, number, item, cx));
        let is_idle = self.fetch.is_none() && self.source.failure.is_none();
        if is_idle && self.next.is_some() && column.y < ui.screen.bottom() + LOOK_AHEAD {
            self.fetch_next(cx);
        }
        self.source.explain(ui, column, !self.has_loaded || self.next.is_some(), cx);
        if self.has_loaded && self.items.is_empty() && self.next.is_none() {
            parts::say(ui, column, if_empty, BODY, Align::Left);
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(page)) => self.take_in(page, cx),
            Some(Err(failure)) => self.source.failure = Some(failure),
            None => {}
        }
        if self.fetch.is_none() && self.source.is_due(cx) {
            self.fresh = Some(Vec::new());
            self.fetch = Some(cx.online.calls.get(&self.source.path));
        }
    }

    fn take_in(&mut self, Paged { items, next }: Paged<T>, cx: &mut Context) {
        (self.next, self.source.failure, self.has_loaded) = (next, None, true);
        self.fresh.as_mut().unwrap_or(&mut self.items).extend(items);
        match self.fresh.take_if(|fresh| self.next.is_none() || fresh.len() >= self.items.len()) {
            Some(fresh) => self.items = fresh,
            None if self.fresh.is_some() => self.fetch_next(cx),
            None => {}
        }
        // The screen may have laid out some of this frame already.
        cx.wake_by(cx.now);
    }

    fn fetch_next(&mut self, cx: &mut Context) {
        let (path, before) = (&self.source.path, escaped(self.next.as_deref().unwrap_or_default()));
        let joint = if path.contains('?') { '&' } else { '?' };
        self.fetch = Some(cx.online.calls.get(&format!("{path}{joint}before={before}")));
    }
}
