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

pub(super) fn controls(ui: &mut Ui, column: &mut Rect, heading: &str, cx: &mut Context, work: impl FnOnce() -> Value) {
    ui.heading(column, heading);
    let all = [
        (cx.abilities.links, Means::Link, Button::tool(label!("workshop.copy_link"), Icon("share"))),
        (true, Means::Code, Button::tool(label!("workshop.copy_code"), Icon("copy"))),
        (cx.abilities.files, Means::File, Button::tool(label!("workshop.export_file"), Icon("export"))),
    ];
    let (means, buttons): (Vec<Means>, Vec<Button>) =
        all.into_iter().filter(|(is_able, ..)| *is_able).map(|(_, means, button)| (means, button)).unzip();
    ui.fill(Rect { h: 48.0, ..*column }, RADIUS, ui.theme.panel);
    if let Some(index) = button_row(ui, column, &buttons) {
        share(&work(), means[index], cx);
    }
}

fn share(work: &Value, means: Means, cx: &mut Context) {
    // A file may be unfinished work on its way to another device. A code is for playing.
    if means == Means::File {
        return cx.request(Request::SaveFile { name: workshop::file_name(work), contents: document::write(work) });
    }
    let reading = Content::read(work.to_string().as_bytes());
    match code::write(work) {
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
}
