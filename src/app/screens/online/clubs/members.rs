//! A club's members, and what its officers can do with them.

use super::super::paged::PagedList;
use super::super::parts;
use super::super::remote::Errand;
use super::{points_words, role_words};
use crate::app::kit::context::Context;
use crate::app::kit::online::Place;
use crate::app::session::online::name_of;
use crate::core::online::{Appointment, CLUB_TOPIC, ClubRole, ClubView, Member};
use crate::ui::Ui;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, Dialog};

pub(super) struct Members {
    pub list: PagedList<Member>,
    chosen: Option<(Member, Dialog)>,
}

/// What cannot be taken back is asked about first.
fn appoint(member: &Member, role: Option<ClubRole>, view: &ClubView, errand: &mut Errand, cx: &mut Context) {
    let (path, name) = (format!("/clubs/{}/roles", view.club.id), name_of(&member.player));
    let body = Appointment { player: member.player.id.clone(), role };
    let words = match role {
        Some(ClubRole::Leader) => {
            (text!("clubs.hand_over_to", name), text!("clubs.you_become_officer"), label!("clubs.hand_over"))
        }
        None if member.role != ClubRole::Applicant => {
            (text!("friends.remove_name", name), text!("clubs.what_removing_does"), label!("friends.remove"))
        }
        _ => return errand.send(cx, &path, &body),
    };
    errand.ask_first(words, path, &body);
}

impl Members {
    pub fn new(club: &str) -> Members {
        Members { list: PagedList::new(format!("/clubs/{club}/members")).on(CLUB_TOPIC), chosen: None }
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, view: &ClubView, errand: &mut Errand, cx: &mut Context) {
        self.list.show(ui, column, cx, "", |ui, column, number, member, cx| {
            let detail = match member.games {
                0 => role_words(member.role).to_owned(),
                _ => format!("{} · {}", role_words(member.role), points_words(member.points)),
            };
            let is_under_me = view.role >= Some(ClubRole::Officer) && view.role > Some(member.role);
            if member.role == ClubRole::Applicant || !is_under_me {
                parts::player_row(ui, column, number, &member.player, &detail, cx);
            } else if parts::portrait_row(ui, column, number, &member.player, &detail) {
                self.chosen = Some((member.clone(), Dialog::default()));
            }
            if member.role == ClubRole::Applicant
                && let Some(admits) = parts::answer(ui, column, &member.player, label!("clubs.admit"))
            {
                appoint(member, admits.then_some(ClubRole::Member), view, errand, cx);
            }
        });
    }

    /// Call it after the rest of the screen.
    pub fn show_choices(&mut self, ui: &mut Ui, view: &ClubView, errand: &mut Errand, cx: &mut Context) {
        let Some((member, dialog)) = &mut self.chosen else { return };
        let leads = view.role == Some(ClubRole::Leader);
        let choices = [
            (leads && member.role == ClubRole::Member, label!("clubs.make_officer"), "up", Some(ClubRole::Officer)),
            (leads && member.role == ClubRole::Officer, label!("clubs.make_member"), "down", Some(ClubRole::Member)),
            (leads, label!("clubs.make_leader"), "star", Some(ClubRole::Leader)),
            (true, label!("friends.remove"), "close", None),
        ];
        let (mut wants_profile, mut role) = (false, None);
        let answer =
            dialog.show(ui, &name_of(&member.player), &[Button::new(label!("common.cancel"))], |ui, column| {
                wants_profile |= parts::button(ui, column, label!("online.profile"), "person");
                for (is_offered, label, icon, given) in choices {
                    if is_offered && parts::button(ui, column, label, icon) {
                        role = Some(given);
                    }
                }
            });
        if wants_profile {
            cx.go_online(Place::Profile(member.player.id.clone()));
        } else if let Some(role) = role {
            appoint(member, role, view, errand, cx);
        }
        self.chosen.take_if(|_| answer.is_some() || wants_profile || role.is_some());
    }
}
