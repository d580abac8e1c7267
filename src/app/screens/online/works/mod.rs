//! Maps and chapters that players publish: finding one, playing and rating it, and publishing one's own.

mod browse;
mod card;
mod page;
mod playing;
mod publish;

pub(super) use browse::open as browse;
pub(super) use page::open;
pub(super) use publish::open as publish;

use crate::app::kit::context::Context;
use crate::app::kit::menu_entry::MenuEntry;
use crate::ui::Icon;
use crate::ui::widgets::Lead;

pub(super) fn entry(_: &Context) -> MenuEntry {
    MenuEntry::row(Lead::Icon(Icon("map")), label!("works.maps_and_chapters"), text!("works.made_by_players"), browse)
}
