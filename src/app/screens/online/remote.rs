//! One thing that a screen reads from the server, and one that it writes.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::parts;
use crate::app::kit::context::Context;
use crate::app::kit::online::{Failure, Fetch};
use crate::core::online::Done;
use crate::ui::geometry::Rect;
use crate::ui::theme::BODY;
use crate::ui::{Align, Ui};

/// Where something is on the server, and whether what a screen holds of it is still good.
#[derive(Default)]
pub(super) struct Source {
    pub path: String,
    pub topic: Option<String>,
    pub failure: Option<Failure>,
    /// The revision that was last asked for.
    asked: Option<u32>,
}

impl Source {
    pub fn new(path: String) -> Source {
        Source { path, ..Source::default() }
    }

    pub fn doubt(&mut self) {
        self.asked = None;
    }

    /// Says so once each time that it needs fetching.
    pub fn is_due(&mut self, cx: &Context) -> bool {
        let revision = self.topic.as_deref().map_or(0, |topic| cx.online.revision(topic));
        self.asked.replace(revision) != Some(revision)
    }

    /// Says what went wrong, or else that the screen is waiting.
    pub fn explain(&mut self, ui: &mut Ui, column: &mut Rect, is_awaited: bool, cx: &mut Context) {
        match &self.failure {
            Some(failure) if parts::failed(ui, column, failure, cx) => (self.failure, self.asked) = (None, None),
            None if is_awaited => parts::say(ui, column, text!("online.connecting"), BODY, Align::Center),
            _ => {}
        }
    }
}

/// What it holds stays in view while it is fetched again.
pub(super) struct Remote<T> {
    source: Source,
    fetch: Option<Fetch<T>>,
    value: Option<T>,
}

impl<T: DeserializeOwned> Remote<T> {
    pub fn new(path: impl Into<String>) -> Remote<T> {
        Remote { source: Source::new(path.into()), fetch: None, value: None }
    }

    /// It is fetched again whenever the server says that this has changed.
    pub fn on(mut self, topic: impl Into<String>) -> Remote<T> {
        self.source.topic = Some(topic.into());
        self
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn reload(&mut self) {
        self.source.doubt();
    }

    /// Like `show`, for what a screen can do without.
    pub fn poll(&mut self, cx: &mut Context) -> Option<&T> {
        if let Some(reply) = Fetch::finish(&mut self.fetch) {
            self.source.failure = reply.as_ref().err().cloned();
            if !self.source.failure.as_ref().is_some_and(Failure::is_passing) {
                self.value = reply.ok();
            }
            // The screen may have laid out some of this frame already.
            cx.wake_by(cx.now);
        }
        if self.fetch.is_none() && self.source.is_due(cx) {
            self.fetch = Some(cx.online.calls.get(&self.source.path));
        }
        self.get()
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) -> Option<&T> {
        let is_awaited = self.poll(cx).is_none();
        self.source.explain(ui, column, is_awaited, cx);
        self.get()
    }
}

/// A write. A second is not sent before the first is answered.
#[derive(Default)]
pub(super) struct Errand(Option<Fetch<Done>>);

impl Errand {
    pub fn send(&mut self, cx: &mut Context, path: &str, body: &impl Serialize) {
        self.0.get_or_insert_with(|| cx.online.calls.post(path, body));
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Says so once. The player is told of a failure.
    pub fn succeeded(&mut self, cx: &mut Context) -> bool {
        let reply = Fetch::finish(&mut self.0);
        if let Some(Err(failure)) = &reply {
            cx.alert(text!("account.that_did_not_work"), failure.words());
        }
        matches!(reply, Some(Ok(_)))
    }
}
