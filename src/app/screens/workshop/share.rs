//! Giving a work to someone else, as a code, a link or a file.

use serde_json::Value;

use super::editor::controls::button_row;
use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::core::content::Content;
use crate::core::json::document;
use crate::core::workshop::{self, code};
use crate::ui::geometry::Rect;
use crate::ui::theme::RADIUS;
use crate::ui::widgets::Button;
use crate::ui::{Icon, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    Link,
    Code,
    File,
}

/// Gives the work if it has just been handed out, so that its author can be told of its faults.
pub(super) fn controls(
    ui: &mut Ui,
    column: &mut Rect,
    heading: &str,
    cx: &mut Context,
    work: impl FnOnce() -> Value,
) -> Option<Value> {
    ui.heading(column, heading);
    let all = [
        (cx.abilities.links, Means::Link, Button::tool(label!("workshop.copy_link"), Icon("share"))),
        (true, Means::Code, Button::tool(label!("workshop.copy_code"), Icon("copy"))),
        (cx.abilities.files, Means::File, Button::tool(label!("workshop.export_file"), Icon("export"))),
    ];
    let (means, buttons): (Vec<Means>, Vec<Button>) =
        all.into_iter().filter(|(is_able, ..)| *is_able).map(|(_, means, button)| (means, button)).unzip();
    ui.fill(Rect { h: 48.0, ..*column }, RADIUS, ui.theme.panel);
    let means = means[button_row(ui, column, &buttons)?];
    Some(work()).filter(|work| share(work, means, cx))
}

/// Says whether it was handed out.
fn share(work: &Value, means: Means, cx: &mut Context) -> bool {
    // A file may be unfinished work on its way to another device. A code is for playing.
    if means == Means::File {
        cx.request(Request::SaveFile { name: workshop::file_name(work), contents: document::write(work) });
        return true;
    }
    let reading = Content::read(work.to_string().as_bytes());
    let code = code::write(work);
    let is_shared = reading.is_ok() && code.is_some();
    match code {
        _ if reading.is_err() => super::editor::refuse(cx, &reading),
        None => cx.alert(text!("workshop.it_is_too_long"), text!("workshop.export_it_as_file")),
        Some(code) if means == Means::Link => {
            cx.request(Request::CopyLink(code));
            cx.notify(text!("workshop.link_is_copied"));
        }
        Some(code) => {
            cx.request(Request::Copy(code));
            cx.notify(text!("workshop.code_is_copied"));
        }
    }
    is_shared
}
