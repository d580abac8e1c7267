//! The part of the account's page that says how its sync stands.

use super::parts;
use crate::app::kit::context::Context;
use crate::app::kit::online::SyncState;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, STRONG};
use crate::ui::{Align, Ui};

pub(super) fn section(ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
    ui.heading(column, text!("sync.sync"));
    parts::say(ui, column, text!("sync.what_is_carried"), BODY, Align::Left);
    let (standing, trouble) = match &cx.online.sync {
        SyncState::Wanted | SyncState::UnderWay => (text!("sync.under_way"), None),
        SyncState::Done { left_out: 0 } => (text!("sync.up_to_date"), None),
        &SyncState::Done { left_out: count } => (text!("sync.partly"), Some(text!("sync.left_out", count))),
        SyncState::Held(cause) => (text!("sync.waiting"), Some(text!("sync.nothing_is_lost", cause))),
    };
    parts::say(ui, column, standing, STRONG, Align::Left);
    if parts::button(ui, column, label!("sync.sync_now"), "retry") {
        cx.online.sync = SyncState::Wanted;
        cx.wake_by(cx.now);
    }
    trouble.iter().for_each(|words| parts::warn(ui, column, words));
}
