//! A board that is set up by painting and dragging, and the tools for it.

use super::controls::{cells, stepper};
use crate::app::table::Present;
use crate::app::variants::wachesaw::figure;
use crate::core::wachesaw::{Effect, Piece, Rules, TerrainType};
use crate::core::workshop::map::Paint;
use crate::core::{Game, Side, Square};
use crate::ui::board::{Board, BoardModel, Grid, Ground, Mark, Tone, square_id};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::pointer::Gesture;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::TOUCH;
use crate::ui::{Align, Icon, Label, Ui};

const USUAL_FLOOD_ROUND: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Move,
    Erase,
    Piece(Piece),
    Ground(Paint),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Place(Square, Option<Piece>),
    Exchange(Square, Square),
    Paint(Square, Paint),
}

#[derive(Debug, Default)]
pub(super) struct Easel {
    tool: Tool,
    /// Tapped with the Move tool, and waiting for its new square.
    picked: Option<Square>,
    /// What a drag began as: the carrying of the piece on a square, or painting.
    carried: Option<Square>,
    dragged_to: Option<Point>,
    /// Stays the same from a press to its release.
    pub touches: u64,
}

/// These pieces on the ground of `rules`, whether or not they may stand there.
pub(super) fn model(rules: &Rules, pieces: &[(Square, Piece)]) -> BoardModel {
    let figures = pieces.iter().map(|&(square, piece)| (square, figure(rules, piece))).collect();
    BoardModel { figures, marks: Vec::new(), coordinates: true, ..rules.board(&rules.start()) }
}

impl Easel {
    /// Keeps only the count of touches, since piece types differ from board to board.
    pub fn reset(&mut self) {
        *self = Easel { touches: self.touches, ..Easel::default() };
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        rules: &Rules,
        pieces: &[(Square, Piece)],
        marks: Vec<Mark>,
    ) -> Vec<Stroke> {
        if matches!(self.tool, Tool::Piece(piece) if piece.kind.index() >= rules.setup.pieces.len()) {
            self.tool = Tool::Move;
        }
        let mut model = BoardModel { marks, ..model(rules, pieces) };
        let (grid, mut gesture) = (Grid::fit(area, &model, ui.scene.scale), None);
        for square in rules.setup.squares() {
            let mut label = match model.figure_at(square) {
                Some(figure) => {
                    format!("{square}, {}", text!("common.side_piece", side = figure.side, piece = figure.name))
                }
                None => text!("common.square_empty", square),
            };
            match model.ground_at(square) {
                Some(Ground::Flood(rounds)) => label = text!("edit_board.floods_in_round", label, round = rounds + 1),
                Some(_) => label = format!("{label}, {}", rules.setup.terrain_at(square).name),
                None => {}
            }
            gesture =
                gesture.or(ui.region(grid.cell(square), square_id(square).saying(&label), Role::Square, true).gesture);
        }
        let piece_at = |square| pieces.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece);
        self.picked = self.picked.filter(|&square| piece_at(square).is_some());
        let strokes = gesture.map_or(Vec::new(), |gesture| self.act(gesture, &grid, piece_at));

        let carried = self.carried.zip(self.dragged_to);
        let in_hand = carried.and_then(|(from, at)| Some((model.figure_at(from)?.clone(), at)));
        model.figures.retain(|(square, _)| carried.is_none_or(|(from, _)| from != *square));
        let ringed = carried.and_then(|(_, at)| grid.square_at(at)).or(self.picked);
        model.marks.extend(ringed.map(|square| Mark::Ring(square, Tone::Plan)));
        Board::diagram(ui, area, &model, None);
        if let Some((figure, at)) = in_hand {
            ui.disc(at, grid.side * 1.25, ui.theme.panel.faded(0.7));
            figure.draw_on_panel(ui, Rect::around(at, grid.side, grid.side));
            if grid.square_at(at).is_none() {
                ui.icon(Icon("bin"), at + point(0.4, -0.4) * grid.side, 24.0, ui.theme.bad);
            }
        }
        strokes
    }

    fn act(&mut self, gesture: Gesture, grid: &Grid, piece_at: impl Fn(Square) -> Option<Piece>) -> Vec<Stroke> {
        match gesture {
            Gesture::Press(at) => {
                self.touches += 1;
                let can_carry = matches!(self.tool, Tool::Move | Tool::Piece(_));
                self.carried = grid.square_at(at).filter(|&square| can_carry && piece_at(square).is_some());
                Vec::new()
            }
            Gesture::Tap(at) => grid.square_at(at).and_then(|at| self.tap(at, piece_at(at))).into_iter().collect(),
            Gesture::Drag { origin, at } => {
                self.picked = None;
                let from = self.dragged_to.replace(at).unwrap_or(origin);
                // A quick hand passes several squares between two events.
                let steps = (from.distance(at) / grid.side * 3.0).ceil().clamp(1.0, 100.0);
                let passed =
                    (0..=steps as u8).filter_map(|step| grid.square_at(from.lerp(at, f32::from(step) / steps)));
                passed.filter(|_| self.carried.is_none()).filter_map(|square| self.stroke(square)).collect()
            }
            Gesture::Drop { at, .. } => {
                self.dragged_to = None;
                let dropped =
                    |from| grid.square_at(at).map_or(Stroke::Place(from, None), |to| Stroke::Exchange(from, to));
                self.carried.take().map(dropped).into_iter().collect()
            }
            Gesture::Cancel | Gesture::Wheel { .. } => {
                (self.carried, self.dragged_to) = (None, None);
                Vec::new()
            }
        }
    }

    fn tap(&mut self, square: Square, piece: Option<Piece>) -> Option<Stroke> {
        match (self.tool, self.picked.take()) {
            (Tool::Move, Some(from)) => Some(Stroke::Exchange(from, square)),
            (Tool::Move, None) => {
                self.picked = piece.map(|_| square);
                None
            }
            (Tool::Piece(chosen), _) if piece == Some(chosen) => Some(Stroke::Place(square, None)),
            _ => self.stroke(square),
        }
    }

    fn stroke(&self, square: Square) -> Option<Stroke> {
        match self.tool {
            Tool::Move => None,
            Tool::Erase => Some(Stroke::Place(square, None)),
            Tool::Piece(piece) => Some(Stroke::Place(square, Some(piece))),
            Tool::Ground(paint) => Some(Stroke::Paint(square, paint)),
        }
    }

    fn tool_frame(&mut self, ui: &mut Ui, area: Rect, label: Label, tool: Tool) {
        if ui.choice_frame(area, label, self.tool == tool) {
            (self.tool, self.picked) = (tool, None);
        }
    }

    /// A row for each side, led by the Move and Erase tools.
    pub fn piece_tools(&mut self, ui: &mut Ui, column: &mut Rect, rules: &Rules) {
        let height = (column.w / 7.0).clamp(TOUCH, 56.0).round();
        for (side, label, icon, tool) in [
            (Side::White, label!("edit_board.move"), "swap", Tool::Move),
            (Side::Black, label!("edit_board.erase"), "bin", Tool::Erase),
        ] {
            let areas = cells(column, 1 + rules.setup.pieces.len(), TOUCH, height);
            self.tool_frame(ui, areas[0], label, tool);
            ui.icon(Icon(icon), areas[0].center() - point(0.0, 7.0), 18.0, ui.theme.text);
            caption(ui, areas[0], label.words);
            for (kind, &area) in rules.kinds().zip(&areas[1..]) {
                let piece = Piece { side, kind };
                let figure = figure(rules, piece);
                let is_first = rules.setup.pieces[..kind.index()].iter().all(|other| other.name != figure.name);
                let letter = if is_first { String::new() } else { format!(" {}", rules.piece_type(kind).letter) };
                self.tool_frame(
                    ui,
                    area,
                    label!("common.side_piece", side, piece = figure.name.clone() + &letter).keyed(piece),
                    Tool::Piece(piece),
                );
                figure.draw_on_panel(ui, Rect::around(area.center(), height - 6.0, height - 6.0));
            }
        }
    }

    pub fn ground_tools(&mut self, ui: &mut Ui, column: &mut Rect) {
        let colors = &ui.theme.board;
        let round = if let Tool::Ground(Paint::Flood(round)) = self.tool { Some(round) } else { None };
        let paints = [
            (label!("edit_board.ground"), Paint::Effect(Effect::None), colors.light, None),
            (label!("common.river"), Paint::Effect(Effect::River), colors.water[0], Some("waves")),
            (label!("edit_board.bluff"), Paint::Effect(Effect::Bluff), colors.bluff[0], Some("peak")),
            (label!("edit_board.marsh"), Paint::Effect(Effect::Marsh), colors.marsh[0], Some("reeds")),
            (label!("edit_board.fire"), Paint::Effect(Effect::Fire), colors.fire[0], Some("flame")),
            (label!("edit_board.flood"), Paint::Flood(round.unwrap_or(USUAL_FLOOD_ROUND)), colors.water[1], Some("up")),
            (label!("common.water"), Paint::Water, colors.water[0], None),
        ];
        let height = (column.w / 7.0).clamp(TOUCH + 4.0, 56.0).round();
        for ((label, paint, color, icon), area) in paints.into_iter().zip(cells(column, paints.len(), TOUCH, height)) {
            self.tool_frame(ui, area, label, Tool::Ground(paint));
            let swatch = Rect::around(area.center() - point(0.0, 7.0), 24.0, 24.0);
            ui.fill(swatch, 4.0, color);
            icon.into_iter().for_each(|icon| ui.icon(Icon(icon), swatch.center(), 17.0, ui.theme.panel));
            caption(ui, area, label.words);
        }
        let rounds = u32::from(*TerrainType::ROUNDS.start())..=u32::from(*TerrainType::ROUNDS.end());
        if let Some(round) =
            round.and_then(|round| stepper(ui, column, label!("edit_board.flood_round"), round.into(), rounds))
        {
            self.tool = Tool::Ground(Paint::Flood(round as u8));
        }
    }

    /// How the chosen tool works.
    pub fn advice(&self) -> &'static str {
        match self.tool {
            Tool::Move => text!("edit_board.drag_piece"),
            Tool::Erase => text!("edit_board.tap_or_sweep_over"),
            Tool::Piece(_) => text!("edit_board.tap_or_sweep_over_squares"),
            Tool::Ground(Paint::Effect(Effect::None)) => text!("edit_board.plain_ground"),
            Tool::Ground(Paint::Effect(Effect::River)) => {
                text!("edit_board.pieces_step_across_river")
            }
            Tool::Ground(Paint::Effect(Effect::Bluff)) => text!("edit_board.only_jumping_piece_can"),
            Tool::Ground(Paint::Effect(Effect::Marsh)) => text!("edit_board.piece_that_arrives"),
            Tool::Ground(Paint::Effect(Effect::Fire)) => text!("edit_board.piece_in_fire_burns"),
            Tool::Ground(Paint::Flood(_) | Paint::Effect(Effect::Flood)) => text!("edit_board.flood_is_dry_until"),
            Tool::Ground(Paint::Water) => text!("edit_board.water_is_scenery"),
        }
    }
}

fn caption(ui: &mut Ui, area: Rect, text: &str) {
    let line = Rect::around(area.center() + point(0.0, 13.0), area.w, 14.0);
    ui.fitted_text(line, text, Font::regular(11.0), ui.theme.muted, Align::Center);
}
