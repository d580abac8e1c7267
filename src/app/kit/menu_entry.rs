//! How a feature offers itself on the menu.

use super::context::Context;
use crate::ui::Label;
use crate::ui::widgets::Lead;

pub(in crate::app) struct MenuEntry {
    pub lead: Lead,
    pub title: Label<'static>,
    pub detail: String,
    /// Smaller than the others, and listed after them.
    pub is_tile: bool,
    /// The Unix time at which `detail` stops being true.
    pub good_until: Option<i64>,
    /// The first entry that has this is shown large, as the thing to do next.
    pub may_lead: bool,
    pub open: Box<dyn Fn(&mut Context)>,
}

impl MenuEntry {
    pub fn row(
        lead: Lead,
        title: Label<'static>,
        detail: impl Into<String>,
        open: impl Fn(&mut Context) + 'static,
    ) -> MenuEntry {
        MenuEntry {
            lead,
            title,
            detail: detail.into(),
            is_tile: false,
            may_lead: true,
            good_until: None,
            open: Box::new(open),
        }
    }

    pub fn tile(
        lead: Lead,
        title: Label<'static>,
        detail: impl Into<String>,
        open: impl Fn(&mut Context) + 'static,
    ) -> MenuEntry {
        MenuEntry { is_tile: true, may_lead: false, ..MenuEntry::row(lead, title, detail, open) }
    }
}
