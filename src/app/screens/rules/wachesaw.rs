//! The rules, with a diagram for each. Every diagram is a real position of the rules explained.

use crate::app::kit::context::{Context, Screen};
use crate::app::screens::lessons::LessonList;
use crate::app::table::Present;
use crate::app::variants::wachesaw::{offer, words};
use crate::core::sorting::Sorting;
use crate::core::wachesaw::{Action, Effect, Kind, Piece, Position, Rules};
use crate::core::{Game, Reason, Side, Square};
use crate::strings::capitalised;
use crate::ui::board::{Board, BoardModel, Mark, Tone};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, RADIUS, STRONG};
use crate::ui::widgets::{Lead, Page, Row};
use crate::ui::{Align, Icon, Ui};

struct Lesson {
    /// Starts a new part of the page.
    heading: Option<&'static str>,
    title: String,
    text: String,
    diagram: Option<(BoardModel, Option<Square>)>,
}

pub(in crate::app) struct HowToPlay {
    page: Page,
    lessons: Vec<Lesson>,
}

impl HowToPlay {
    pub fn new(rules: &Rules) -> HowToPlay {
        let parts = [
            (text!("how_to_play.how_to_win"), wins(rules)),
            (text!("common.pieces"), pieces(rules)),
            (text!("common.your_turn"), turn(rules)),
            (text!("how_to_play.ground"), ground(rules)),
        ];
        let headed = |(heading, mut lessons): (&'static str, Vec<Lesson>)| {
            if let Some(first) = lessons.first_mut() {
                first.heading = Some(heading);
            }
            lessons
        };
        HowToPlay { page: Page::default(), lessons: parts.into_iter().flat_map(headed).collect() }
    }
}

fn lesson(title: &str, text: String, diagram: Option<(BoardModel, Option<Square>)>) -> Lesson {
    Lesson { heading: None, title: title.to_owned(), text, diagram }
}

/// The squares from the middle of the board outwards.
fn central_squares(rules: &Rules) -> Vec<Square> {
    let off_centre = |square: &Square| {
        (2 * square.file() + 1).abs_diff(rules.width()) + (2 * square.rank() + 1).abs_diff(rules.height())
    };
    let mut squares: Vec<Square> = rules.setup.squares().collect();
    squares.order_by(off_centre);
    squares
}

fn fielded_kinds(rules: &Rules) -> Vec<Kind> {
    rules.kinds().filter(|&kind| rules.setup.start.iter().any(|(_, piece)| piece.kind == kind)).collect()
}

fn white(kind: Kind) -> Piece {
    Piece { side: Side::White, kind }
}

fn with_offers(
    rules: &Rules,
    position: &Position,
    focus: Square,
    keep: impl Fn(Action) -> bool,
) -> (BoardModel, Option<Square>) {
    let offers = rules
        .offers(position, &rules.actions(position))
        .into_iter()
        .filter(|&(_, action)| keep(action))
        .map(|(offer, _)| offer)
        .collect();
    (BoardModel { offers, movable: Some(Side::White), ..rules.board(position) }, Some(focus))
}

/// A position, from those that `arrangements` gives, in which White wins at once for `reason`.
fn winning_diagram(
    rules: &Rules,
    reason: Reason,
    arrangements: impl Iterator<Item = Vec<(Square, Piece)>>,
) -> Option<(BoardModel, Option<Square>)> {
    arrangements.filter_map(|pieces| rules.position_of(&pieces, Side::White).ok()).find_map(|position| {
        let wins = |action: &Action| {
            rules.outcome(&rules.play(&position, *action)).is_some_and(|outcome| outcome.reason == reason)
        };
        let action = rules.actions(&position).into_iter().find(wins)?;
        let mut model = rules.board(&position);
        model.marks.push(Mark::Arrow(offer(&position, action), Tone::Advice));
        Some((model, None))
    })
}

fn wins(rules: &Rules) -> Vec<Lesson> {
    let (kinds, squares) = (fielded_kinds(rules), central_squares(rules));
    let mut lessons = Vec::new();
    let leader = kinds.iter().copied().find(|&kind| rules.setup.win_by_capture && rules.piece_type(kind).is_leader);
    if let Some(leader) = leader {
        let (name, victim) = (&rules.piece_type(leader).name, Piece { side: Side::Black, kind: leader });
        let attackers =
            kinds.iter().rev().flat_map(|&kind| squares[1..].iter().map(move |&square| (square, white(kind))));
        let diagram = winning_diagram(
            rules,
            Reason::LeaderCaptured,
            attackers.map(|attacker| vec![attacker, (squares[0], victim)]),
        );
        let text = text!("how_to_play.take_enemy", name);
        lessons.push(lesson(&text!("how_to_play.capture_name", name), text, diagram));
    }
    let crossers: Vec<Kind> = kinds.iter().copied().filter(|&kind| rules.can_cross(kind)).collect();
    if !crossers.is_empty() {
        let names: Vec<&str> = crossers.iter().map(|&kind| rules.piece_type(kind).name.as_str()).collect();
        let runners = crossers
            .iter()
            .cycle()
            .skip(1)
            .take(crossers.len())
            .flat_map(|&kind| squares.iter().map(move |&square| vec![(square, white(kind))]));
        let text = text!("how_to_play.move_onto_enemys_home", pieces = words::any_of(&names));
        lessons.push(lesson(text!("how_to_play.cross_board"), text, winning_diagram(rules, Reason::Crossed, runners)));
    }
    let text = text!("how_to_play.you_also_win", times = rules.repetition_limit());
    lessons.push(lesson(text!("how_to_play.there_are_no_draws"), text, None));
    lessons
}

fn pieces(rules: &Rules) -> Vec<Lesson> {
    let about = |kind: Kind| {
        let piece = rules.piece_type(kind);
        let alone = |square| Some((rules.position_of(&[(square, white(kind))], Side::White).ok()?, square));
        let diagram = central_squares(rules)
            .into_iter()
            .find_map(alone)
            .map(|(position, at)| with_offers(rules, &position, at, |_| true));
        let worth = if piece.material_value > 0 {
            text!("how_to_play.worth", worth = piece.material_value)
        } else {
            String::new()
        };
        lesson(&piece.name, format!("{} {}{worth}", words::movement(piece), words::purpose(rules, kind)), diagram)
    };
    fielded_kinds(rules).into_iter().map(about).collect()
}

fn turn(rules: &Rules) -> Vec<Lesson> {
    let timer = rules.turn_seconds().map(|seconds| text!("how_to_play.you_have_seconds", seconds)).unwrap_or_default();
    let text = text!("how_to_play.tap_piece_and_then", timer);
    let mut lessons = vec![lesson(text!("how_to_play.move_or_capture"), text, None)];
    if rules.setup.swap_enabled && rules.setup.swap_range > 0 {
        let start = rules.start();
        let swap = rules
            .actions(&start)
            .into_iter()
            .filter(|&action| start.is_swap(action))
            .min_by_key(|action| action.from.file().abs_diff(rules.width() / 2));
        let diagram = swap.map(|swap| with_offers(rules, &start, swap.from, |action| start.is_swap(action)));
        let text = text!("how_to_play.two_of_your_pieces", placed = words::swap_partners(rules));
        lessons.push(lesson(text!("how_to_play.or_swap"), text, diagram));
    }
    lessons
}

fn ground(rules: &Rules) -> Vec<Lesson> {
    let about = |&(name, effect): &(&str, Effect)| {
        let square = central_squares(rules)
            .into_iter()
            .find(|&square| effect != Effect::None && rules.setup.terrain_at(square).effect == effect)?;
        let model = BoardModel {
            figures: Vec::new(),
            marks: vec![Mark::Ring(square, Tone::Plan)],
            ..rules.board(&rules.start())
        };
        Some(lesson(&capitalised(name), words::terrain(rules, &rules.start(), square), Some((model, None))))
    };
    Effect::NAMES.iter().filter_map(about).collect()
}

impl Lesson {
    fn show(&self, ui: &mut Ui, column: &mut Rect) {
        const PADDING: f32 = 12.0;
        if let Some(heading) = self.heading {
            ui.heading(column, heading);
        }
        let side = if self.diagram.is_some() { (column.w * 0.42).min(180.0) } else { 0.0 };
        let text_width = column.w - 2.0 * PADDING - if self.diagram.is_some() { side + PADDING } else { 0.0 };
        let text_height = STRONG.height_of(&self.title, text_width) + 2.0 + BODY.height_of(&self.text, text_width);
        let panel = column.cut_top(side.max(text_height) + 2.0 * PADDING);
        column.cut_top(GAP);
        ui.fill(panel, RADIUS, ui.theme.panel);
        let mut content = panel.inset(PADDING, PADDING);
        if let Some((model, focus)) = &self.diagram {
            Board::diagram(ui, content.cut_left(side), model, *focus);
        }
        let mut words = Rect::around(content.cut_right(text_width).center(), text_width, text_height);
        ui.paragraph(&mut words, &self.title, STRONG, ui.theme.text, Align::Left);
        words.cut_top(2.0);
        ui.paragraph(&mut words, &self.text, BODY, ui.theme.muted, Align::Left);
    }
}

impl Screen for HowToPlay {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.page.show(ui, Page::area(ui), text!("common.how_to_play"), |ui, column| {
            let title = label!("lessons.lessons");
            if Row::new(Lead::Icon(Icon("lesson")), title.words, text!("lessons.try_on_board"))
                .show_in(ui, column, title)
            {
                cx.open(LessonList::default());
            }
            self.lessons.iter().for_each(|lesson| lesson.show(ui, column))
        }) {
            cx.close();
        }
    }
}
