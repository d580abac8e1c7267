//! Hosting a tournament.

use super::words;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::forms::clock_name;
use crate::app::kit::online::Fetch;
use crate::app::screens::online::parts;
use crate::app::screens::online::quick::Quick;
use crate::app::screens::online::typing::TypingPage;
use crate::core::online::{Format, NewTournament, RulesChoice, TOURNAMENT_NAME_LENGTH, TournamentView};
use crate::core::play::TimeControl;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::{Button, Page, TextField};
use crate::ui::{Align, Id, Ui};

struct Form {
    page: TypingPage,
    quick: Quick,
    wish: NewTournament,
    fetch: Option<Fetch<TournamentView>>,
}

pub(super) fn open(cx: &mut Context) {
    let wish = NewTournament {
        name: String::new(),
        format: Format::Swiss,
        rules: RulesChoice::Named(String::new()),
        clock: TimeControl::LIVE[1],
        rated: false,
        public: false,
        starts_in_seconds: None,
        rounds: Some(5),
        break_seconds: None,
        wait_seconds: None,
    };
    let form = Form { page: TypingPage::default(), quick: Quick::new(cx), wish, fetch: None };
    cx.open(form);
}

/// One of several values, each with words made for it.
fn choose<T: Copy + PartialEq>(ui: &mut Ui, column: &mut Rect, options: &[(String, T)], per_row: usize, value: &mut T) {
    let label = |words| Id::new("tournaments.option").keyed(words).saying(words);
    let options: Vec<_> = options.iter().map(|(words, option)| (label(words.as_str()), *option)).collect();
    ui.choices(column, &options, per_row, value);
}

fn choices(ui: &mut Ui, column: &mut Rect, wish: &mut NewTournament, quick: &mut Quick) {
    ui.heading(column, text!("tournaments.format"));
    let formats = [Format::Swiss, Format::Knockout].map(|format| (words::format(format).to_owned(), format));
    choose(ui, column, &formats, 2, &mut wish.format);
    parts::say(ui, column, words::how_it_works(wish.format), SMALL, Align::Left);
    if wish.format == Format::Swiss {
        let rounds = [3, 5, 7].map(|rounds| (text!("tournaments.rounds", rounds), Some(rounds)));
        choose(ui, column, &rounds, 3, &mut wish.rounds);
    }
    ui.heading(column, text!("tournaments.games"));
    quick.show_rules(ui, column);
    let clocks = TimeControl::LIVE.into_iter().chain([1, 3].map(|days| TimeControl::Slow { days }));
    choose(ui, column, &clocks.map(|clock| (clock_name(clock), clock)).collect::<Vec<_>>(), 3, &mut wish.clock);
    ui.switch(column, label!("online.rated"), text!("online.changes_ratings"), &mut wish.rated);
    ui.heading(column, text!("tournaments.starts"));
    let starts = [
        (label!("tournaments.when_i_say"), None),
        (label!("tournaments.in_ten_minutes"), Some(600)),
        (label!("tournaments.in_an_hour"), Some(3_600)),
        (label!("tournaments.in_a_day"), Some(86_400)),
    ];
    ui.choices(column, &starts, 2, &mut wish.starts_in_seconds);
    if wish.starts_in_seconds.is_some() {
        ui.switch(column, label!("online.open_to_anyone"), text!("tournaments.lists_it"), &mut wish.public);
    }
}

impl Screen for Form {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let Form { page, quick, wish, fetch } = self;
        let usual_name = text!("tournaments.usual_name");
        let leaves = page.show(ui, area, text!("tournaments.host_one"), |ui, column, fields| {
            let look = TextField::line(label!("common.name"), usual_name);
            let look = TextField { longest: *TOURNAMENT_NAME_LENGTH.end(), ..look };
            fields.show(ui, column, look, &wish.name).into_iter().for_each(|typed| wish.name = typed);
            column.cut_top(GAP);
            choices(ui, column, wish, quick);
        });
        if Button::primary(label!("tournaments.create")).enabled(fetch.is_none()).show(ui, footer) {
            let name = Some(wish.name.trim()).filter(|name| !name.is_empty()).unwrap_or(usual_name).to_owned();
            let (rules, public) =
                (RulesChoice::Named(quick.rules().to_owned()), wish.public && wish.starts_in_seconds.is_some());
            cx.online.try_again();
            *fetch = Some(cx.online.calls.post("/tournaments", &NewTournament { name, rules, public, ..wish.clone() }));
        } else if leaves && fetch.is_none() {
            cx.close();
        }
        quick.pick(ui, cx);
        page.pass_on_wishes(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(view)) => {
                cx.close();
                super::open(&view.card.id, cx);
            }
            Some(Err(failure)) => cx.alert(text!("account.that_did_not_work"), failure.words()),
            None => {}
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }
}
