//! What the play screen shows around a puzzle's board.

use super::{Command, PuzzleScreen};
use crate::app::screens::story::occasion::Occasion;
use crate::app::screens::story::words::grade;
use crate::app::table::{Banner, Card, Mood, Spec, Strips, Tool};
use crate::app::variants::wachesaw::{figure, offer, words};
use crate::core::story::attempt::Hint;
use crate::core::story::puzzle::{Ending, Failure};
use crate::core::wachesaw::{Goal, Piece, Rules};
use crate::core::{Game, Ply, Square};
use crate::ui::Icon;
use crate::ui::board::{Mark, Tone};

fn actions(count: u32) -> String {
    if count == 1 { text!("puzzle.one_action").to_owned() } else { text!("puzzle.count_actions", count) }
}

impl PuzzleScreen {
    pub(super) fn spec(&self) -> Spec<Command> {
        let attempt = &self.attempt;
        Spec {
            can_act: attempt.ending().is_none(),
            strips: Strips::Banner(self.banner()),
            marks: self.goal_mark().into_iter().chain(self.mark()).collect(),
            tools: self.tools(),
            ..Spec::new(self.occasion.title(), self.card())
        }
    }

    fn banner(&self) -> Banner {
        let (puzzle, left) = (self.attempt.puzzle(), self.attempt.actions_left());
        let text = match puzzle.goal {
            Goal::Any => text!("puzzle.win_either_way").to_owned(),
            Goal::CaptureChief => text!("puzzle.capture_chief").to_owned(),
            Goal::CrossPiece => text!("puzzle.reach_far_row").to_owned(),
            Goal::Survive => text!("puzzle.survive").to_owned(),
            Goal::Reach { kind, square } => text!("puzzle.piece_to", name = puzzle.rules.piece_type(kind).name, square),
        };
        let pill = match self.attempt.ending() {
            Some(Ending::Solved) => text!("puzzle.solved").to_owned(),
            _ if puzzle.exact_moves.is_some() && left > 1 => text!("puzzle.exactly_more", left),
            _ => text!("puzzle.actions_left", actions = actions(left)),
        };
        Banner { icon: Icon("target"), text, pill }
    }

    fn goal_mark(&self) -> Option<Mark> {
        let Goal::Reach { square, .. } = self.attempt.puzzle().goal else { return None };
        Some(Mark::Goal(square))
    }

    /// The opponent's action, if it was the last one.
    fn reply(&self) -> Option<&Ply<Rules>> {
        self.attempt.timeline().plies().last().filter(|ply| ply.side != self.attempt.puzzle().player())
    }

    fn last_action_in_words(&self) -> String {
        let timeline = self.attempt.timeline();
        match timeline.plies().last() {
            Some(ply) => format!("{}.", words::spoken(timeline.rules(), &ply.events)),
            None => text!("puzzle.has_no_pieces", side = !self.attempt.puzzle().player()),
        }
    }

    fn mark(&self) -> Option<Mark> {
        let timeline = self.attempt.timeline();
        match (self.attempt.ending(), self.attempt.hint()) {
            (Some(Ending::Failed(_)), _) => {
                let before = timeline.position_after(timeline.plies().len().checked_sub(1)?);
                Some(Mark::Arrow(offer(before, self.reply()?.action), Tone::Danger))
            }
            (_, Some(Hint::Piece(square))) => Some(Mark::Ring(square, Tone::Advice)),
            (_, Some(Hint::Action(action))) => Some(Mark::Arrow(offer(timeline.position(), action), Tone::Advice)),
            _ => None,
        }
    }

    fn card(&self) -> Card {
        let (attempt, player) = (&self.attempt, self.attempt.puzzle().player());
        match (attempt.ending(), attempt.hint()) {
            (Some(Ending::Solved), _) => {
                let icon = Icon(if attempt.is_unaided() { "star" } else { "check" });
                Card::new(icon, text!("puzzle.solved_cheer"), format!("{} {}", self.how_it_ended(), self.reward).trim())
                    .mood(Mood::Good)
            }
            (Some(Ending::Failed(failure)), _) => self.failure(failure).mood(Mood::Bad),
            (None, Some(hint)) => {
                Card::new(Icon("hint"), text!("common.hint"), self.with_stake(self.hint(hint))).mood(Mood::Caution)
            }
            _ if !attempt.is_players_turn() => {
                Card::new(Icon("more"), text!("puzzle.to_reply", side = !player), self.last_action_in_words())
            }
            _ if attempt.actions_used() > 0 => {
                Card::new(Icon("person"), text!("common.your_turn"), self.last_action_in_words())
            }
            _ => self.introduction(),
        }
    }

    /// Shows the first of the player's pieces that the words name, so that a newcomer learns which is which.
    fn introduction(&self) -> Card {
        let (puzzle, description) = (self.attempt.puzzle(), self.description());
        let (title, lower_case) = (text!("puzzle.you_play", side = puzzle.player()), description.to_lowercase());
        let mention = |piece: Piece| {
            let name = puzzle.rules.piece_type(piece.kind).name.to_lowercase();
            Some((lower_case.find(&text!("puzzle.your_name", name))?, piece))
        };
        let own = puzzle.start.pieces().map(|(_, piece)| piece).filter(|piece| piece.side == puzzle.player());
        match own.filter_map(mention).min_by_key(|&(offset, _)| offset) {
            Some((_, piece)) => Card::about(figure(&puzzle.rules, piece), title, description),
            None => Card::new(Icon("person"), title, description),
        }
    }

    fn description(&self) -> String {
        let puzzle = self.attempt.puzzle();
        let Some(entry) = self.occasion.entry() else { return puzzle.description.clone() };
        let (grade, length) = (grade(entry), actions(entry.actions));
        self.with_stake(text!("puzzle.reach_far_row_or_capture", grade, length))
    }

    /// Adds what a hint would cost, or has cost.
    fn with_stake(&self, words: String) -> String {
        self.occasion.stake().map_or(words.clone(), |stake| format!("{words} {stake}"))
    }

    fn how_it_ended(&self) -> String {
        let timeline = self.attempt.timeline();
        let last = timeline.plies().last().map_or(&[][..], |ply| &ply.events);
        match (timeline.outcome(), self.attempt.puzzle().goal) {
            (Some(outcome), _) => words::ending(timeline.rules(), last, outcome),
            (None, Goal::Reach { kind, square }) => {
                text!("puzzle.your_piece_is_safe_on", name = timeline.rules().piece_type(kind).name, square)
            }
            (None, _) => text!("puzzle.you_held_out").to_owned(),
        }
    }

    fn failure(&self, failure: Failure) -> Card {
        let (puzzle, reply, ending) = (self.attempt.puzzle(), self.last_action_in_words(), self.how_it_ended());
        let (title, body) = match failure {
            Failure::OtherWay(_) if !puzzle.goal.is_a_win() => {
                (text!("puzzle.win_but_not_goal"), text!("puzzle.this_puzzle_asks_you_to_reach", ending))
            }
            Failure::Refuted if puzzle.goal == Goal::Survive => {
                (text!("puzzle.that_reply_stops_you"), text!("puzzle.now_you_cannot_hold_out", reply))
            }
            Failure::OutOfActions if !puzzle.goal.is_a_win() => (text!("puzzle.out_of_actions"), reply),
            Failure::OtherWay(_) if puzzle.goal == Goal::CrossPiece => {
                (text!("puzzle.win_but_not_goal"), text!("puzzle.this_puzzle_asks", ending))
            }
            Failure::OtherWay(_) => {
                (text!("puzzle.win_but_not_goal"), text!("puzzle.this_puzzle_asks_you_to_capture", ending))
            }
            Failure::TooSoon => (
                text!("puzzle.too_soon"),
                text!("puzzle.this_puzzle_asks_for_win", actions = actions(puzzle.deadline())),
            ),
            Failure::Lost(_) => (text!("puzzle.you_lost"), ending),
            Failure::OutOfActions => (text!("puzzle.out_of_actions"), format!("{}{reply}", self.idle_arrival())),
            Failure::Refuted => {
                let left = actions(self.attempt.actions_left());
                (text!("puzzle.that_reply_stops_you"), text!("puzzle.now_you_cannot_force", reply, left))
            }
        };
        Card::new(Icon("close"), title, body)
    }

    /// Explains a last action that reached the far row and did not win, which surprises a newcomer.
    fn idle_arrival(&self) -> String {
        let (timeline, player) = (self.attempt.timeline(), self.attempt.puzzle().player());
        let rules = timeline.rules();
        let explain = |index: usize| {
            let (before, action) = (timeline.position_after(index), timeline.plies()[index].action);
            let on_far_row = |square: Square| square.rank() == rules.setup.goal_rank(player);
            let name = &rules.piece_type(before.piece_at(action.from)?.kind).name;
            match before.is_swap(action) {
                true => [action.from, action.to]
                    .into_iter()
                    .any(on_far_row)
                    .then(|| text!("puzzle.swap_never_wins").to_owned()),
                false => on_far_row(action.to).then(|| text!("puzzle.does_not_win", name)),
            }
        };
        timeline.plies().iter().rposition(|ply| ply.side == player).and_then(explain).unwrap_or_default()
    }

    fn hint(&self, hint: Hint) -> String {
        let timeline = self.attempt.timeline();
        let (rules, position) = (timeline.rules(), timeline.position());
        match hint {
            Hint::Words(words) => words.to_owned(),
            Hint::Piece(square) => {
                let name = position
                    .piece_at(square)
                    .map_or(text!("common.some_piece"), |piece| &rules.piece_type(piece.kind).name);
                text!("puzzle.look_at_your_on", name, square)
            }
            Hint::Action(action) => {
                let events = rules.try_play(position, action).map(|(_, events)| events).unwrap_or_default();
                format!("{}.", words::spoken(rules, &events))
            }
            Hint::Pending => text!("puzzle.working_it_out").to_owned(),
            Hint::NoWay if self.attempt.actions_used() == 0 => text!("puzzle.this_puzzle_cannot").to_owned(),
            Hint::NoWay => text!("puzzle.goal_is_out").to_owned(),
            Hint::TooDeep => text!("puzzle.this_position_is_too").to_owned(),
        }
    }

    fn tools(&self) -> Vec<Tool<Command>> {
        let has_acted = self.attempt.actions_used() > 0;
        let undo = Tool::new(label!("common.undo"), Icon("undo"), Command::Undo).enabled(has_acted);
        let retry = Tool::new(label!("common.retry"), Icon("retry"), Command::Retry).enabled(has_acted);
        let hint =
            Tool::new(label!("common.hint"), Icon("hint"), Command::Hint).enabled(self.attempt.has_further_hint());
        let skip = Tool::new(label!("common.skip"), Icon("skip"), Command::Onward);
        let mut tools = match self.attempt.ending() {
            Some(Ending::Solved) => {
                let label =
                    if self.occasion.is_a_series() { label!("puzzle.next_puzzle") } else { label!("common.continue") };
                let mut tools = vec![retry, Tool::primary(label, Icon("play"), Command::Onward)];
                if let Occasion::Daily(day) = self.occasion {
                    tools.insert(1, Tool::new(label!("daily.share"), Icon("share"), Command::Share(day)));
                }
                return tools;
            }
            // A board that is lost before the first action leaves nothing to try again.
            Some(Ending::Failed(_)) if !has_acted => return vec![skip],
            Some(Ending::Failed(_)) => vec![undo, Tool::primary(label!("common.retry"), Icon("retry"), Command::Retry)],
            None => vec![undo, retry, hint],
        };
        // Where the first hint earns a skip, Skip has its place from the start, so that Hint does not move.
        let has_skip = self.may_skip || self.occasion.is_a_series();
        tools.extend(has_skip.then_some(skip.enabled(self.may_skip)));
        tools
    }
}
