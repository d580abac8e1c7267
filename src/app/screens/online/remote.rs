//! One thing that a screen reads from the server, and one that it writes.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::parts;
use crate::app::kit::context::Context;
use crate::app::kit::online::{Failure, Fetch};
use crate::core::online::Done;
use crate::ui::geometry::Rect;
use crate::ui::theme::BODY;
use crate::ui::widgets::{Answer, Button, Dialog};
use crate::ui::{Align, Label, Ui};

/// Where something is on the server, and whether what a screen holds of it is still good.
#[derive(Default)]
pub(super) struct Source {
    pub path: String,
    pub topic: Option<String>,
    /// Seconds after which it is fetched again, while it is in view.
    pub good_for: Option<f64>,
    pub failure: Option<Failure>,
    /// The revision that was last asked for.
    asked: Option<u32>,
    asked_at: f64,
}

impl Source {
    pub fn new(path: String) -> Source {
        Source { path, ..Source::default() }
    }

    pub fn doubt(&mut self) {
        self.asked = None;
    }

    /// Says so once each time that it needs fetching.
    pub fn is_due(&mut self, cx: &mut Context) -> bool {
        let revision = self.topic.as_deref().map_or(0, |topic| cx.online.revision(topic));
        let good_for = self.good_for.filter(|_| !cx.is_paused);
        let is_old = good_for.is_some_and(|seconds| self.asked_at + seconds <= cx.now);
        let is_due = self.asked.replace(revision) != Some(revision) || is_old;
        if is_due {
            self.asked_at = cx.now;
        }
        good_for.into_iter().for_each(|seconds| cx.wake_by(self.asked_at + seconds));
        is_due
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

    /// For what changes without a word from the server.
    pub fn every(mut self, seconds: f64) -> Remote<T> {
        self.source.good_for = Some(seconds);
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
pub(super) struct Errand {
    fetch: Option<Fetch<Done>>,
    question: Option<Question>,
}

/// A title, what would happen, and the button that agrees.
type Words = (String, &'static str, Label<'static>);

struct Question {
    dialog: Dialog,
    words: Words,
    path: String,
    body: Value,
}

impl Errand {
    pub fn send(&mut self, cx: &mut Context, path: &str, body: &impl Serialize) {
        self.fetch.get_or_insert_with(|| cx.online.calls.post(path, body));
    }

    /// It is sent if the player agrees, in `show_question`.
    pub fn ask_first(&mut self, words: Words, path: String, body: &impl Serialize) {
        let body = serde_json::to_value(body).unwrap_or_default();
        self.question = Some(Question { dialog: Dialog::default(), words, path, body });
    }

    /// Call it after the rest of the screen.
    pub fn show_question(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(Question { dialog, words: (title, meaning, yes), .. }) = &mut self.question else { return };
        let answer = dialog.ask(ui, title, meaning, &[Button::new(label!("common.cancel")), Button::primary(*yes)]);
        if let Some(Question { path, body, .. }) = self.question.take_if(|_| answer.is_some())
            && answer == Some(Answer::Button(1))
        {
            self.send(cx, &path, &body);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.fetch.is_some()
    }

    /// Says once whether it worked. The player is told of a failure.
    pub fn finish(&mut self, cx: &mut Context) -> Option<bool> {
        let reply = Fetch::finish(&mut self.fetch)?;
        Some(reply.inspect_err(|failure| cx.alert(text!("account.that_did_not_work"), failure.words())).is_ok())
    }

    pub fn succeeded(&mut self, cx: &mut Context) -> bool {
        self.finish(cx) == Some(true)
    }
}
