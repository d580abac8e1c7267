//! The editor's parts, for an upright screen and a wide one.

use super::place::Place;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, MARGIN, TOUCH};
use crate::ui::widgets::HEADER;

const WIDEST: f32 = 1080.0;
const WIDEST_FORM: f32 = 560.0;
/// Below a board there is room for two rows of tools and the start of a third.
const LEAST_FORM: f32 = 132.0;
/// With a phone's keyboard up and less height than this, only the form and the clipboard's buttons stay.
const LEAST_FOR_TYPING: f32 = 420.0;
/// With this much height, a line of dialog is previewed above its form.
const TALL: f32 = 620.0;

pub(super) struct Panes {
    pub header: Option<Rect>,
    pub tabs: Option<Rect>,
    pub picture: Option<Rect>,
    pub form: Rect,
    pub footer: Rect,
}

impl Panes {
    /// `shape` is the picture's height over its width.
    pub fn new(safe: Rect, place: Place, shape: f32, is_typing: bool) -> Panes {
        let is_wide = place.has_picture() && safe.w >= 540.0 && safe.w > safe.h * 1.15;
        let is_cramped = is_typing && safe.h < LEAST_FOR_TYPING;
        let mut area = safe.narrowed_to(if is_wide { WIDEST } else { WIDEST_FORM });
        let header = (!is_typing || safe.h > 240.0).then(|| area.cut_top(HEADER));
        let mut picture = is_wide.then(|| {
            let width = (area.w - 320.0).min(area.w * 0.56).min(area.h + GAP);
            let mut pane = area.cut_left(width);
            pane.cut_left(GAP);
            pane.cut_bottom(GAP);
            pane
        });
        area = area.narrowed_to(WIDEST_FORM);
        let padding = if area.h < 480.0 { GAP / 2.0 } else { GAP };
        let footer = area.cut_bottom(48.0 + 2.0 * padding).inset(MARGIN, padding);
        let has_tabs = !place.tabs().is_empty() && !is_cramped;
        let tabs = has_tabs.then(|| area.cut_top(TOUCH + padding).inset(GAP, 0.0).cut_top(TOUCH));
        let is_tall = area.h >= TALL && matches!(place, Place::Line(..));
        if !is_wide && (place.needs_picture() && !is_typing || is_tall) {
            let height = ((area.w - 2.0 * MARGIN) * shape).min(area.h - LEAST_FORM).min(area.h * 0.66).max(0.0);
            picture = Some(area.cut_top(height).inset(MARGIN, 0.0));
            area.cut_top(GAP);
        }
        Panes { header, tabs, picture, form: area, footer }
    }
}
