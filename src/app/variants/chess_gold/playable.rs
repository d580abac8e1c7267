//! Chess Gold as a whole game.

use super::present::{offer, square};
use super::{art, tips};
use crate::app::table::{Card, Mood};
use crate::app::variants::{Advice, Playable};
use crate::core::chess_gold::{Action, Item, Piece, Rules, Threat, View, pgn};
use crate::core::play::SeatView;
use crate::core::record::text;
use crate::core::search::{Level, Report, Task, analyse, plies_to_end};
use crate::core::{Game, Record, Side, Timeline};
use crate::strings::Worded;
use crate::ui::Icon;
use crate::ui::board::{Mark, Tone};

const HINT_NODES: u64 = 120_000;

fn phrase(view: &View, action: Action) -> String {
    let name = |at| {
        view.at(at).map_or(text!("common.some_piece").to_owned(), |sighting| sighting.piece.role.worded().to_string())
    };
    match action {
        Action::Move { from, to, promotion } => {
            let mover = view.at(from).map_or(text!("common.piece"), |sighting| art::role_name(sighting.piece.role));
            let promotion = promotion.map_or(String::new(), |role| text!("gold_coach.promoting_to", piece = role));
            match view.loot_box() {
                Some(loot_box) if loot_box.at == to => text!("gold_coach.on_hits_box", mover, from),
                _ if view.is_capture(from, to) => text!("gold_coach.captures_on", mover, to, promotion),
                _ => text!("gold_coach.mover_to_promotion", mover, to, promotion),
            }
        }
        Action::Place { role, at } => text!("gold_coach.place_on", piece = role, at),
        Action::Promote { role, at } => text!("gold_coach.promote_on_to", at, piece = role),
        Action::Equip { item, at } => text!("gold_coach.give_on", piece = name(at), at, item),
        Action::Crown { role, at } => text!("gold_coach.crown_on", piece = name(at), at, role),
    }
}

fn advice(view: &View, report: &Report<Action>) -> Advice {
    let (action, side) = (report.line[0], view.turn());
    let (figure, title) = match action {
        Action::Place { role, .. } => {
            (Some(art::piece(Piece { side, role })), text!("gold_coach.place_piece", piece = role))
        }
        Action::Equip { item, .. } => (Some(art::item(item)), text!("gold_coach.use_your", item)),
        Action::Crown { .. } => (Some(art::item(Item::Crown)), text!("gold_coach.use_your_crown").to_owned()),
        Action::Move { from: at, .. } | Action::Promote { at, .. } => {
            (view.at(at).map(art::sighted), text!("gold_coach.look_at_piece_on", at))
        }
    };
    let reason = match plies_to_end(report.score).filter(|_| report.score > 0) {
        _ if view.hides(!side) => text!("gold_coach.it_is_guess"),
        Some(1) => text!("common.it_wins_at_once"),
        Some(_) => text!("gold_coach.it_leads_to_forced"),
        None if view.checked.is_some() => text!("gold_coach.it_answers_check"),
        None => text!("gold_coach.it_is_computers_choice"),
    };
    let body = text!("gold_coach.tap_hint_again");
    let piece = match figure {
        Some(figure) => Card::about(figure, title, body),
        None => Card::new(Icon("hint"), title, body),
    };
    let card = Card::new(Icon("hint"), text!("gold_coach.try_this"), format!("{}. {reason}", phrase(view, action)));
    Advice { offer: offer(view, action), piece: piece.mood(Mood::Good), action: card.mood(Mood::Good) }
}

impl Playable for Rules {
    fn title(&self) -> String {
        self.name.clone()
    }

    fn news(view: &SeatView<Rules>) -> Option<Card> {
        tips::news(view)
    }

    fn tip(view: &SeatView<Rules>) -> Card {
        tips::tip(view)
    }

    fn hint(timeline: &Timeline<Rules>) -> Option<Task<Advice>> {
        let search = timeline.outcome().is_none().then(|| analyse(timeline, Level::Master))?;
        let view = timeline.rules().view(timeline.position(), Some(timeline.side_to_move()));
        Some(Task::new(move |mut meter| async move { advice(&view, &meter.best_of(search, HINT_NODES).await) }))
    }

    /// A check speaks for itself.
    fn threats(&self, seen: &View) -> Option<(Vec<Mark>, Card)> {
        let position = seen.whole().filter(|_| seen.checked.is_none())?;
        let (threats, enemy) = (self.threatening_actions(position), !self.side_to_move(position));
        let (view, &(worst, threat)) = (self.view(&self.passed(position), None), threats.first()?);
        let (title, mood) = match threat {
            Threat::Win => (text!("gold_coach.threatens_to_win", enemy), Mood::Bad),
            Threat::Capture(role) => (text!("gold_coach.your_is_in_danger", piece = role), Mood::Caution),
        };
        let captures = threats.iter().filter(|(_, threat)| *threat != Threat::Win);
        let rings = captures.map(|(action, _)| Mark::Ring(square(action.target()), Tone::Danger));
        let marks = rings.chain([Mark::Arrow(offer(&view, worst), Tone::Danger)]).collect();
        Some((marks, Card::new(Icon("warning"), title, format!("{}.", phrase(&view, worst))).mood(mood)))
    }

    fn phrase(&self, seen: &View, action: Action) -> String {
        phrase(seen, action)
    }

    fn as_text(record: &Record<Rules>) -> String {
        match record.timeline.rules().built_in_name() {
            Some(_) if record.timeline.rules().is_standard() => pgn::write(record),
            Some(name) => text::write(record, &name),
            // Only JSON carries numbers of the player's own.
            None => record.to_json(),
        }
    }

    fn takes_draw(timeline: &Timeline<Rules>, side: Side) -> bool {
        timeline.rules().accepts_draw(&timeline.rules().view(timeline.position(), Some(side)), side)
    }

    fn is_ordinary_chess(&self) -> bool {
        self.is_standard() && self.built_in_name().is_some()
    }
}
