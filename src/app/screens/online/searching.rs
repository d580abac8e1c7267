//! Waiting to be paired. The search lasts as long as this screen, even under a game against the computer.

use super::parts;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::forms::clock_name;
use crate::app::kit::online::{Condition, Interest, Standing, Topic};
use crate::app::saves::games::Details;
use crate::app::screens::game;
use crate::app::screens::rules::Explained;
use crate::core::online::Seek;
use crate::core::{Player, Record, Timeline, chess_gold, wachesaw};
use crate::ui::text::Font;
use crate::ui::theme::{BODY, MARGIN, STRONG};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

struct Searching {
    page: Page,
    seek: Seek,
    title: String,
    interest: Interest,
    _lobby: Interest,
    since: f64,
}

pub(super) fn open(seek: Seek, title: String, cx: &mut Context) {
    let (interest, _lobby) = (cx.online.want(Topic::Seek(seek.clone())), cx.online.want(Topic::Lobby));
    cx.open(Searching { page: Page::default(), seek, title, interest, _lobby, since: cx.now });
}

pub(super) fn waiting_for(seek: &Seek, cx: &Context) -> u32 {
    cx.online
        .lobby
        .iter()
        .flat_map(|lobby| &lobby.queues)
        .find(|queue| queue.seek == *seek)
        .map_or(0, |queue| queue.waiting)
}

pub(super) fn seek_words(seek: &Seek, title: &str) -> String {
    format!(
        "{} · {} · {title}",
        clock_name(seek.clock),
        if seek.rated { text!("online.rated") } else { text!("online.casual") }
    )
}

fn practise<G: Explained>(name: &str, cx: &mut Context) -> Option<()> {
    let (rules, seed) = (G::known_as(name)?, cx.random.next_u64());
    let start = rules.seeded_start(seed);
    let black = Player::Computer(cx.settings().level());
    game::play(Record { seed, black, ..Record::new(Timeline::from_position(rules, start)) }, Details::default(), cx);
    cx.notify(text!("online.search_goes_on"));
    Some(())
}

impl Searching {
    fn company(&self, cx: &Context) -> Option<String> {
        let lobby = cx.online.lobby.as_ref().filter(|_| cx.online.condition() == Condition::Connected)?;
        let queue = match waiting_for(&self.seek, cx).saturating_sub(1) {
            0 => text!("online.nobody_else_waits").to_owned(),
            count => text!("online.others_waiting", count),
        };
        Some(text!("online.queue_and_online", queue, count = lobby.online.saturating_sub(1)))
    }
}

impl Screen for Searching {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let (company, seconds) = (self.company(cx), (ui.now - self.since) as u64);
        let leaves = self.page.show(ui, area, text!("online.quick_game"), |ui, column| {
            if let Standing::Refused(failure) = self.interest.standing() {
                return parts::warn(ui, column, &failure.words());
            }
            column.cut_top((area.h * 0.2 - 40.0).max(0.0));
            parts::say(ui, column, text!("online.looking"), Font::bold(21.0), Align::Center);
            parts::say(ui, column, &seek_words(&self.seek, &self.title), STRONG, Align::Center);
            let waited = format!("{}:{:02}", seconds / 60, seconds % 60);
            ui.text(parts::next(column, 56.0), &waited, Font::bold(40.0), ui.theme.good, Align::Center);
            ui.wake_by(self.since + seconds as f64 + 1.001);
            parts::say(ui, column, company.as_deref().unwrap_or(text!("online.connecting")), BODY, Align::Center);
            column.cut_top(MARGIN);
            parts::connection(ui, column, cx);
        });
        let buttons =
            [Button::new(label!("common.cancel")), Button::new(label!("online.practise")).icon(Icon("computer"))];
        match parts::buttons(ui, footer, &buttons) {
            Some(1) => {
                practise::<wachesaw::Rules>(&self.seek.rules, cx)
                    .or_else(|| practise::<chess_gold::Rules>(&self.seek.rules, cx));
            }
            clicked
                if clicked.is_some()
                    || leaves
                    || self.interest.standing() == Standing::Ended && cx.navigation.is_empty() =>
            {
                cx.close()
            }
            _ => {}
        }
    }

    fn subject(&self) -> Option<String> {
        Some("online search".to_owned())
    }
}
