//! The choices before a game: who plays, and for a custom game which rules.

use std::sync::Arc;

use crate::app::kit::context::{Context, Screen};
use crate::app::screens::fairness::Fairness;
use crate::app::screens::rules::RulesPage;
use crate::app::screens::seating::{Opponent, Seating};
use crate::app::variants::chess_gold::{art, words};
use crate::core::chess_gold::{Flag, Flags, Position, Preset, Rules, Senseless, Start};
use crate::core::{Game, Record, Timeline};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL, STRONG};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Label, Ui};

const SWITCHES: [(Flag, Label, &str); 8] = [
    (Flag::Gold, label!("common.gold"), text!("gold_setup.earn_gold_and_buy")),
    (Flag::Free, label!("common.free_pieces"), text!("gold_setup.place_anything")),
    (Flag::Throttle, label!("gold_setup.throttle"), text!("gold_setup.no_placing_on_two")),
    (Flag::Loot, label!("gold_setup.loot"), text!("gold_setup.boxes_hold_gold")),
    (Flag::Conversion, label!("common.conversion"), text!("gold_setup.captured_pieces_change_sides")),
    (Flag::Pulse, label!("common.pulse"), text!("gold_setup.centre_upgrades_pieces")),
    (Flag::Fog, label!("common.fog"), text!("gold_setup.see_only_what")),
    (Flag::NoCheck, label!("common.no_check"), text!("gold_setup.capture_king_to_win")),
];

enum Choice {
    /// With the position to play from, if it is not the start.
    Mode(Arc<Rules>, Option<Box<Position>>),
    Custom(Start, Flags),
}

pub(super) struct Setup {
    page: Page,
    choice: Choice,
    seating: Seating,
}

impl Setup {
    fn new(choice: Choice, opponent: Opponent, cx: &Context) -> Setup {
        let mut seating = Seating::new(opponent, cx.settings());
        if let Choice::Mode(rules, None) = &choice {
            seating.fairness = Fairness::of(&**rules);
        }
        Setup { page: Page::default(), choice, seating }
    }

    pub fn of_mode(rules: Arc<Rules>, opponent: Opponent, cx: &Context) -> Setup {
        Setup::new(Choice::Mode(rules, None), opponent, cx)
    }

    pub fn at_position(rules: Arc<Rules>, position: Position, cx: &Context) -> Setup {
        Setup::new(Choice::Mode(rules, Some(Box::new(position))), Opponent::Computer, cx)
    }

    pub fn custom(opponent: Opponent, cx: &Context) -> Setup {
        Setup::new(Choice::Custom(Start::Standard, Flags::from_iter([Flag::Gold])), opponent, cx)
    }

    fn rules(&self) -> Result<Arc<Rules>, Senseless> {
        match &self.choice {
            Choice::Mode(rules, _) => Ok(Arc::clone(rules)),
            &Choice::Custom(start, flags) => Rules::custom(start, flags),
        }
    }

    fn start(&self, rules: Arc<Rules>, cx: &mut Context) {
        let seed = cx.random.next_u64();
        let start = match &self.choice {
            Choice::Mode(_, Some(position)) => Position::clone(position),
            _ => rules.seeded_start(seed),
        };
        let record = Record { seed, ..Record::new(Timeline::<Rules>::from_position(rules, start)) };
        // Leaving the game leads to the menu, which offers to continue it.
        cx.go_home();
        self.seating.start(record, cx);
    }
}

fn introduce(ui: &mut Ui, column: &mut Rect, rules: &Arc<Rules>, is_set_up: bool) {
    const EMBLEM: f32 = 56.0;
    let pitch = Preset::all().iter().find(|preset| preset.rules == *rules).map(|preset| preset.pitch.as_str());
    let pitch = if is_set_up {
        text!("gold_setup.play_from_position_given")
    } else {
        pitch.unwrap_or(text!("gold_setup.mode_from_file"))
    };
    art::emblem(rules).draw_on_panel(ui, Rect { w: EMBLEM, h: EMBLEM, ..*column });
    let mut words = Rect { x: column.x + EMBLEM + 12.0, y: column.y + 4.0, w: column.w - EMBLEM - 12.0, ..*column };
    ui.paragraph(&mut words, pitch, STRONG, ui.theme.text, Align::Left);
    ui.paragraph(&mut words, &words::aim(rules), BODY, ui.theme.muted, Align::Left);
    column.cut_top((words.y - column.y).max(EMBLEM));
}

fn choose_flags(ui: &mut Ui, column: &mut Rect, start: &mut Start, flags: &mut Flags) {
    ui.heading(column, text!("gold_setup.start_with"));
    ui.choices(
        column,
        &[(label!("common.full_armies"), Start::Standard), (label!("gold_setup.kings_only"), Start::Kings)],
        2,
        start,
    );
    ui.heading(column, text!("gold_setup.mix_in"));
    for (flag, title, detail) in SWITCHES {
        if ui.switch(column, title, detail, &mut flags.has(flag)) {
            *flags = flags.toggled(flag);
        }
    }
}

impl Screen for Setup {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let rules = self.rules();
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        if let Err(senseless) = &rules {
            let reason = text!("gold_setup.this_cannot_be_played", senseless = senseless.to_string());
            let height = SMALL.height_of(&reason, area.w - 2.0 * MARGIN);
            let mut place = area.cut_bottom(height + GAP).inset(MARGIN, 0.0).cut_bottom(height);
            ui.paragraph(&mut place, &reason, SMALL, ui.theme.bad, Align::Left);
        }
        let title = if let Choice::Mode(rules, _) = &self.choice {
            rules.name.clone()
        } else {
            text!("gold_setup.custom").to_owned()
        };
        let leaves = self.page.show(ui, area, &title, |ui, column| {
            match &mut self.choice {
                Choice::Mode(rules, position) => introduce(ui, column, rules, position.is_some()),
                Choice::Custom(start, flags) => choose_flags(ui, column, start, flags),
            }
            self.seating.choose_opponent(ui, column);
            if let Ok(rules) = &rules {
                self.seating.show(ui, column, &**rules);
            }
        });
        let can_start = rules.as_ref().is_ok_and(|rules| self.seating.obstacle(&**rules).is_none());
        let buttons = [
            Button::new(label!("common.rules")).icon(Icon("book")).enabled(rules.is_ok()),
            Button::primary(label!("common.start")).icon(Icon("play")).enabled(can_start),
        ];
        let clicks = buttons.into_iter().zip(footer.columns(2, GAP)).map(|(button, area)| button.show(ui, area));
        match (&clicks.collect::<Vec<_>>()[..], rules) {
            ([true, _], Ok(rules)) => cx.open(RulesPage::new(&rules)),
            ([_, true], Ok(rules)) => self.start(rules, cx),
            _ if leaves => cx.close(),
            _ => {}
        }
    }
}
