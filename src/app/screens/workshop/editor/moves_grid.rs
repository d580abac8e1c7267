//! A piece's movement, drawn on a grid around it.

use super::controls::stepper;
use crate::ui::board::Figure;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Role;
use crate::ui::{Id, Ui};

type Step = (i8, i8);

const USUAL_REACH: i8 = 3;

/// Which other squares follow a tapped one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Symmetry {
    None,
    #[default]
    LeftAndRight,
    AllWays,
}

#[derive(Debug, Default)]
pub(super) struct MovesGrid {
    symmetry: Symmetry,
    /// It never shrinks by itself, so that squares stay under the finger.
    reach: i8,
}

fn furthest(moves: &[Step]) -> i8 {
    moves.iter().map(|(files, ranks)| files.abs().max(ranks.abs())).max().unwrap_or(0).max(USUAL_REACH)
}

fn label((files, ranks): Step) -> String {
    let part = |count: i8, more, less| {
        (count != 0).then(|| format!("{} {}", count.abs(), if count > 0 { more } else { less }))
    };
    [
        part(ranks, text!("edit_piece.forward"), text!("edit_piece.back")),
        part(files, text!("edit_piece.right"), text!("edit_piece.left")),
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>()
    .join(" ")
}

impl MovesGrid {
    /// Gives the new moves when a square is tapped.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, figure: &Figure, moves: &[Step]) -> Option<Vec<Step>> {
        self.reach = self.reach.max(furthest(moves));
        let (reach, colors) = (self.reach, &ui.theme.board);
        let side = (area.w.min(area.h) / f32::from(2 * reach + 1)).floor();
        let center = point(area.center().x.round(), area.center().y.round());
        let mut tapped = None;
        for step in (-reach..=reach).rev().flat_map(|ranks| (-reach..=reach).map(move |files| (files, ranks))) {
            let cell = Rect::around(center + point(f32::from(step.0), -f32::from(step.1)) * side, side, side);
            ui.fill(cell, 0.0, if (step.0 + step.1) % 2 == 0 { colors.dark } else { colors.light });
            if step == (0, 0) {
                ui.fill(cell, 0.0, ui.theme.panel);
                figure.draw_on_panel(ui, cell);
                continue;
            }
            let is_on = moves.contains(&step);
            let label = format!(
                "{}, {}",
                label(step),
                if is_on { text!("edit_piece.reached") } else { text!("edit_piece.not_reached") }
            );
            let label = Id::new("step").keyed(step).saying(&label);
            tapped = tapped.or(ui.region(cell, label, Role::Square, true).clicked.then_some(step));
            if is_on {
                ui.disc(cell.center(), side * 0.62, ui.theme.panel);
                ui.disc(cell.center(), side * 0.5, ui.theme.good);
            }
        }
        tapped.map(|step| self.toggled(moves, step))
    }

    fn toggled(&self, moves: &[Step], (x, y): Step) -> Vec<Step> {
        let images = [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)];
        let images = match self.symmetry {
            Symmetry::None => &images[..1],
            Symmetry::LeftAndRight => &images[..2],
            Symmetry::AllWays => &images[..],
        };
        let mut toggled: Vec<Step> = moves.iter().copied().filter(|step| !images.contains(step)).collect();
        for &image in images.iter().filter(|_| !moves.contains(&(x, y))) {
            toggled.extend(Some(image).filter(|image| !toggled.contains(image)));
        }
        toggled
    }

    pub fn controls(&mut self, ui: &mut Ui, column: &mut Rect, moves: &[Step]) {
        let symmetries = [
            (label!("edit_piece.single"), Symmetry::None),
            (label!("edit_piece.mirrored"), Symmetry::LeftAndRight),
            (label!("common.all_ways"), Symmetry::AllWays),
        ];
        ui.choices(column, &symmetries, 3, &mut self.symmetry);
        let least = furthest(moves);
        let reach =
            stepper(ui, column, label!("edit_piece.grid_reach"), self.reach.max(least) as u32, least as u32..=8);
        self.reach = reach.map_or(self.reach, |reach| reach as i8);
    }
}
