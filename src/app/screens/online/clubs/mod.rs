//! Clubs: the table, one club, its charter, and matches between two.

mod charter;
mod club;
mod emblem;
mod fixture;
mod members;
mod offering;
mod table;

pub(super) use club::open;

use super::parts;
use super::remote::Remote;
use crate::app::kit::context::Context;
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::kit::online::escaped;
use crate::core::online::{CLUB_TOPIC, Club, ClubRole, Membership};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Lead, Row};
use crate::ui::{Icon, Label, Ui};

pub(super) fn entry(_: &Context) -> MenuEntry {
    MenuEntry::row(Lead::Icon(Icon("reeds")), label!("clubs.clubs"), text!("clubs.what_they_are_for"), table::open)
}

pub(super) fn membership_of(player: &str) -> Remote<Membership> {
    Remote::new(format!("/players/{}/club", escaped(player))).on(CLUB_TOPIC)
}

/// A player's club, if they have one.
pub(super) fn membership_row(ui: &mut Ui, column: &mut Rect, membership: Option<&Membership>, cx: &mut Context) {
    if let Some(Membership { club: Some(club), role: Some(role) }) = membership {
        club_row(ui, column, label!("clubs.club"), club, name_of(club), role_words(*role), cx);
    }
}

/// The player's own club and role. A link may be opened before the device has a player.
#[derive(Default)]
struct Own(Option<Remote<Membership>>);

impl Own {
    fn poll(&mut self, cx: &mut Context) -> Option<&Membership> {
        let me = cx.online.player()?;
        self.0.get_or_insert_with(|| membership_of(&me.id)).poll(cx)
    }

    fn reload(&mut self) {
        self.0.iter_mut().for_each(Remote::reload);
    }
}

fn name_of(club: &Club) -> &str {
    match club {
        Club { members: 0, .. } => text!("clubs.former_club"),
        Club { name, .. } if name.is_empty() => text!("clubs.hidden_club"),
        Club { name, .. } => name,
    }
}

fn role_words(role: ClubRole) -> &'static str {
    match role {
        ClubRole::Applicant => text!("clubs.applicant"),
        ClubRole::Member => text!("clubs.member"),
        ClubRole::Officer => text!("clubs.officer"),
        ClubRole::Leader => text!("clubs.leader"),
    }
}

fn points_words(count: u32) -> String {
    if count == 1 { text!("clubs.one_point").to_owned() } else { text!("clubs.points", count) }
}

/// "6 points · 12 members".
fn figures(club: &Club) -> String {
    let count = club.members;
    let members = if count == 1 { text!("clubs.one_member").to_owned() } else { text!("clubs.count_members", count) };
    format!("{} · {members}", points_words(club.points))
}

/// Says whether it was clicked.
fn emblem_row(ui: &mut Ui, column: &mut Rect, label: Label, club: &Club, look: Row) -> bool {
    parts::picture_row(ui, column, label, look, &|ui, area| emblem::draw(ui, area, club.emblem))
}

fn club_row(ui: &mut Ui, column: &mut Rect, label: Label, club: &Club, title: &str, detail: &str, cx: &mut Context) {
    let look = Row { enabled: club.members > 0, ..Row::new(Lead::Icon(Icon("reeds")), title, detail) };
    if emblem_row(ui, column, label.keyed(&club.id), club, look) {
        open(club.id.clone(), cx);
    }
}
