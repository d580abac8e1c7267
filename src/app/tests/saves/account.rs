//! A pretend account that keeps parts as the server does. tests/online meets the real one.

use std::collections::BTreeMap;

use super::*;
use crate::app::host::Outgoing;
use crate::app::kit::online::{Address, SyncState};
use crate::app::saves::sync::Syncer;
use crate::core::online::{LARGEST_SYNC_PART, MOST_SYNC_PARTS, SyncChanges, SyncPart};
use crate::ui::input::Incoming;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Network {
    Up,
    Down,
    LosesReplies,
}

#[derive(Clone)]
pub(in crate::app) struct Account {
    /// Each part as it last changed, by the revision of that change.
    changes: BTreeMap<u64, SyncPart>,
    pub(super) page_size: usize,
    /// How many parts it has been sent.
    pub(super) sent: usize,
}

impl Account {
    pub fn new() -> Account {
        Account { changes: BTreeMap::new(), page_size: MOST_SYNC_PARTS, sent: 0 }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.changes.values().find(|part| part.key == key)?.text.as_deref()
    }

    fn revision(&self) -> u64 {
        self.changes.keys().last().copied().unwrap_or(0)
    }

    pub fn put(&mut self, key: &str, text: Option<String>) {
        let revision = self.revision() + 1;
        self.changes.retain(|_, part| part.key != key);
        self.changes.insert(revision, SyncPart { key: key.to_owned(), text });
    }

    /// `body` is null for a GET.
    pub fn answer(&mut self, query: &str, body: &Value) -> Value {
        let Ok(SyncChanges { after, parts }) = serde_json::from_value(body.clone()) else {
            let after: u64 = query.rsplit('=').next().unwrap().parse().unwrap();
            let (revisions, parts): (Vec<u64>, Vec<_>) = self.changes.range(after + 1..).take(self.page_size).unzip();
            let revision = revisions.last().copied().unwrap_or(self.revision());
            let next = (revision < self.revision()).then(|| revision.to_string());
            return json!({"parts": parts, "revision": revision, "next": next});
        };
        if after != self.revision() {
            return json!({"error": {"code": "not_now", "message": "merge first"}});
        }
        assert!(parts.len() <= MOST_SYNC_PARTS);
        for SyncPart { key, text } in parts {
            assert!(text.as_ref().is_none_or(|text| text.len() <= LARGEST_SYNC_PART));
            self.sent += 1;
            self.put(&key, text);
        }
        json!({"revision": self.revision()})
    }

    /// One frame of a window, and the answers to its calls.
    pub(super) fn frame(&mut self, syncer: &mut Syncer, cx: &mut Context, network: Network) {
        syncer.update(cx);
        cx.tend_connection();
        for request in std::mem::take(&mut cx.requests) {
            let Request::Network(Outgoing::Call { call, url, body, .. }) = request else { continue };
            let body = body.map_or(Value::Null, |body| serde_json::from_str(&body).unwrap());
            let reply = (network != Network::Down).then(|| self.answer(&url, &body)).filter(|_| network == Network::Up);
            let status = reply.as_ref().map_or(0, |reply| if reply["error"].is_null() { 200 } else { 409 });
            cx.online.hear(Incoming::Reply { call, status, body: json!(reply).to_string() }, &mut cx.store, cx.now);
        }
    }

    /// Runs a whole round, and gives how many parts it left out.
    #[track_caller]
    pub(super) fn sync(&mut self, syncer: &mut Syncer, cx: &mut Context) -> usize {
        for _ in 0..2 {
            // The first may be one that was under way.
            syncer.hurry();
            for _ in 0..1000 {
                Leftovers::default().look(cx);
                self.frame(syncer, cx, Network::Up);
                if matches!(cx.online.sync, SyncState::Done { .. }) {
                    break;
                }
                cx.now += 100.0;
            }
        }
        let SyncState::Done { left_out } = cx.online.sync else { panic!("the round ended as {:?}", cx.online.sync) };
        left_out
    }
}

pub(super) fn sign_in(cx: &mut Context, id: &str) {
    let player = json!({"id": id, "name": "Wren", "portrait": "otter", "guest": false, "bot": false});
    cx.online.choose_server(Address::parse("https://play.example"), &mut cx.store);
    cx.online.sign_in(serde_json::from_value(json!({"token": id, "player": player})).unwrap(), &mut cx.store);
}
