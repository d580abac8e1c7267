//! Reporting a name or a work, blocking its owner, and the list of those who are blocked.

use super::paged::PagedList;
use super::parts;
use super::remote::Errand;
use super::typing::TypingPage;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::session::online::name_of;
use crate::core::online::{Complaint, Done, LONGEST_REPORT_NOTE, Player, Report, Reportable};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, SMALL, STRONG};
use crate::ui::widgets::{Button, Lead, Page, TextField};
use crate::ui::{Align, Icon, Ui};

/// Something of another player's.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub kind: Reportable,
    pub id: &'a str,
    pub name: &'a str,
    pub owner: Option<&'a Player>,
}

impl Subject<'_> {
    pub fn of(player: &Player) -> Subject<'_> {
        Subject { kind: Reportable::Player, id: &player.id, name: &player.name, owner: Some(player) }
    }
}

/// The player's own things have none.
pub(super) fn button(ui: &mut Ui, column: &mut Rect, subject: Subject, cx: &mut Context) {
    let is_mine = subject.owner.is_some_and(|owner| parts::is_me(&owner.id, cx));
    if !is_mine && parts::button(ui, column, label!("safety.report_or_block"), "flag") {
        open(subject, cx);
    }
}

pub(super) fn open(Subject { kind, id, name, owner }: Subject, cx: &mut Context) {
    cx.open(Reporting {
        page: TypingPage::default(),
        name: name.to_owned(),
        owner: owner.filter(|owner| !owner.name.is_empty()).cloned(),
        report: Report { kind, id: id.to_owned(), reason: Complaint::Offensive, note: String::new() },
        reporting: Errand::default(),
        is_reported: false,
        blocking: Errand::default(),
    });
}

struct Reporting {
    page: TypingPage,
    name: String,
    owner: Option<Player>,
    report: Report,
    reporting: Errand,
    is_reported: bool,
    blocking: Errand,
}

impl Reporting {
    fn ask_to_block(&mut self) {
        let Some(owner) = &self.owner else { return };
        let title = text!("safety.block_name", name = name_of(owner));
        let words = (title, text!("safety.what_blocking_does"), label!("safety.block"));
        self.blocking.ask_first(words, format!("/players/{}/block", owner.id), &Done {});
    }
}

impl Screen for Reporting {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("safety.report_or_block"), |ui, column, fields| {
            parts::say(ui, column, &self.name, STRONG, Align::Left);
            if self.is_reported {
                return parts::say(ui, column, text!("safety.report_was_sent"), BODY, Align::Left);
            }
            ui.heading(column, text!("safety.what_is_wrong"));
            let reasons = [
                (label!("safety.offensive"), Complaint::Offensive),
                (label!("safety.cheating"), Complaint::Cheating),
                (label!("safety.spam"), Complaint::Spam),
                (label!("safety.other"), Complaint::Other),
            ];
            ui.choices(column, &reasons, 2, &mut self.report.reason);
            let look = TextField::line(label!("safety.note"), text!("safety.optional"));
            if let Some(note) =
                fields.show(ui, column, TextField { longest: LONGEST_REPORT_NOTE, ..look }, &self.report.note)
            {
                self.report.note = note;
            }
            column.cut_top(GAP);
            parts::say(ui, column, text!("safety.who_reads_it"), SMALL, Align::Left);
        });
        let onward = if self.is_reported { label!("common.done") } else { label!("safety.send_report") };
        let buttons = [
            Button::new(label!("safety.block")).enabled(self.owner.is_some() && !self.blocking.is_busy()),
            Button::primary(onward).enabled(!self.reporting.is_busy()),
        ];
        match parts::buttons(ui, footer, &buttons) {
            Some(0) => self.ask_to_block(),
            Some(_) if !self.is_reported => self.reporting.send(cx, "/reports", &self.report),
            clicked if clicked.is_some() || leaves => cx.close(),
            _ => {}
        }
        self.page.pass_on_wishes(cx);
        self.blocking.show_question(ui, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.is_reported |= self.reporting.succeeded(cx);
        if let Some(owner) = self.owner.take_if(|_| self.blocking.succeeded(cx)) {
            cx.notify(text!("safety.is_blocked", name = name_of(&owner)));
            cx.close();
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }
}

pub(super) fn entry(_: &Context) -> MenuEntry {
    let open = |cx: &mut Context| cx.open(Blocked { page: Page::default(), list: PagedList::new("/me/blocks") });
    MenuEntry::row(Lead::Icon(Icon("lock")), label!("safety.safety"), text!("safety.rules_and_blocks"), open)
}

struct Blocked {
    page: Page,
    list: PagedList<Player>,
}

impl Screen for Blocked {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("safety.safety"), |ui, column| {
            parts::say(ui, column, text!("safety.rules"), BODY, Align::Left);
            ui.heading(column, text!("safety.blocked_players"));
            self.list.show(ui, column, cx, text!("safety.nobody_is_blocked"), |ui, column, number, player, cx| {
                parts::player_row(ui, column, number, player, text!("safety.blocked"), cx);
            });
        });
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, _: &mut Context) {
        self.list.reload();
    }
}
