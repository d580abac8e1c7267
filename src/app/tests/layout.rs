//! Every screen at every size: nothing is cut off, overlaps, or is too small to touch.

use super::{Driver, tour, viewport};
use crate::ui::geometry::Rect;
use crate::ui::input::{Insets, Viewport};
use crate::ui::scene::{Region, Role};
use crate::ui::theme::TOUCH;

const fn notched(viewport: Viewport, [left, top, right, bottom]: [f32; 4]) -> Viewport {
    let density = viewport.density;
    Viewport {
        insets: Insets { left: left * density, top: top * density, right: right * density, bottom: bottom * density },
        ..viewport
    }
}

pub(super) const SIZES: [(&str, Viewport); 10] = [
    ("320x568", viewport(320.0, 568.0, 2.0)),
    ("568x320", viewport(568.0, 320.0, 2.0)),
    ("390x844", viewport(390.0, 844.0, 3.0)),
    ("844x390", viewport(844.0, 390.0, 3.0)),
    ("notch-upright", notched(viewport(390.0, 844.0, 3.0), [0.0, 47.0, 0.0, 34.0])),
    ("notch-sideways", notched(viewport(844.0, 390.0, 3.0), [47.0, 0.0, 47.0, 21.0])),
    ("820x1180", viewport(820.0, 1180.0, 2.0)),
    ("1280x720", viewport(1280.0, 720.0, 1.0)),
    ("1920x1080", viewport(1920.0, 1080.0, 1.0)),
    ("3840x2160", viewport(3840.0, 2160.0, 1.0)),
];

fn overlap(one: Rect, other: Rect) -> bool {
    let common = one.intersection(other);
    common.w > 0.1 && common.h > 0.1
}

fn faults(driver: &Driver) -> Vec<String> {
    let (scene, safe) = (&driver.scene, driver.safe_area());
    let mut faults: Vec<String> = scene.cut_short.iter().map(|text| format!("\"{text}\" is cut short")).collect();
    let is_control =
        |region: &&Region| matches!(region.role, Role::Button | Role::Choice(_) | Role::Slider | Role::Square);
    let controls: Vec<&Region> = scene.regions.iter().filter(is_control).collect();
    let scrollers: Vec<Rect> =
        scene.regions.iter().filter(|region| region.role == Role::Scroll).map(|region| region.rect).collect();
    // Swap buttons lie between squares by design, and shrink with the squares of a large board.
    let is_on_board = |region: &Region| region.role == Role::Square || region.label.starts_with("Swap with");
    for (index, control) in controls.iter().enumerate() {
        let (label, rect) = (&control.label, control.rect);
        let is_scrolled_partly_out =
            scrollers.iter().any(|area| overlap(*area, rect) && rect.intersection(area.inset(0.01, 0.01)) != rect);
        if control.role != Role::Square && !is_scrolled_partly_out && rect.w.min(rect.h) < TOUCH - 0.1 {
            faults.push(format!("\"{label}\" is only {}×{}", rect.w, rect.h));
        }
        if !safe.inset(-0.1, -0.1).contains(rect.center())
            || rect.intersection(safe).w < rect.w - 0.1
            || rect.intersection(safe).h < rect.h - 0.1
        {
            faults.push(format!("\"{label}\" leaves the safe area"));
        }
        for other in &controls[..index] {
            if other.name() == control.name() {
                faults.push(format!("two controls are called \"{}\"", other.name()));
            } else if overlap(rect, other.rect) && !(is_on_board(control) && is_on_board(other)) {
                faults.push(format!("\"{label}\" overlaps \"{}\"", other.label));
            }
        }
    }
    let touchable: Vec<&Region> = scene.regions.iter().filter(|region| region.role != Role::Status).collect();
    for (index, region) in touchable.iter().enumerate() {
        let twins = touchable[..index].iter().filter(|other| other.id == region.id);
        faults.extend(twins.map(|twin| format!("\"{}\" has the id of \"{}\"", region.label, twin.label)));
    }
    faults
}

#[test]
fn every_screen_fits_every_size() {
    let mut found = Vec::new();
    tour::walk(&SIZES, |size, stop, driver| {
        found.extend(faults(driver).iter().map(|fault| format!("{size} {stop}: {fault}")))
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}
