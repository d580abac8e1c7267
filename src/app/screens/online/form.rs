//! Every online screen that is typed into: a few fields, and one button.

use super::parts;
use super::recovery_code::RecoveryCode;
use super::typing::TypingPage;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Address, CODE_LENGTH, Failure, Fetch, Invitation, Link, Place};
use crate::core::online::{
    Credentials, Done, NAME_LENGTH, PASSWORD_LENGTH, PasswordChange, Recovery, Registered, Session,
};
use crate::ui::geometry::Rect;
use crate::ui::input::Key;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::{Button, Page, TextField};
use crate::ui::{Align, Input, Label, Ui};

/// In characters: room for a whole message with a link in it.
const LONGEST: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Code,
    Server,
    Register,
    SignIn,
    Recover,
    ChangePassword,
    Delete,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Code,
    Server,
    Name,
    Password,
    NewPassword,
    RecoveryCode,
}

struct Form {
    purpose: Purpose,
    page: TypingPage,
    values: Vec<(Field, String)>,
    shows_passwords: bool,
    problem: Option<String>,
    registration: Option<Fetch<Registered>>,
    session: Option<Fetch<Session>>,
    change: Option<Fetch<Done>>,
}

pub(super) fn open(purpose: Purpose, cx: &mut Context) {
    let fields: &[Field] = match purpose {
        Purpose::Code => &[Field::Code],
        Purpose::Server => &[Field::Server],
        Purpose::Register | Purpose::SignIn => &[Field::Name, Field::Password],
        Purpose::Recover => &[Field::Name, Field::RecoveryCode, Field::NewPassword],
        Purpose::ChangePassword => &[Field::Password, Field::NewPassword],
        Purpose::Delete if cx.online.player().is_some_and(|me| me.guest) => &[],
        Purpose::Delete => &[Field::Password],
    };
    let server = cx.online.server().map_or("", Address::name);
    let values =
        fields.iter().map(|&field| (field, if field == Field::Server { server } else { "" }.to_owned())).collect();
    cx.open(Form {
        purpose,
        page: TypingPage::default(),
        values,
        shows_passwords: false,
        problem: None,
        registration: None,
        session: None,
        change: None,
    });
}

impl Purpose {
    /// The title, the words above the fields, and the button.
    fn words(self, is_guest: bool) -> (&'static str, &'static str, Label<'static>) {
        match self {
            Purpose::Code => (text!("online.enter_code"), text!("online.type_the_code"), label!("common.continue")),
            Purpose::Server => {
                (text!("online.server"), text!("online.about_servers"), label!("online.use_this_server"))
            }
            Purpose::Register => (text!("account.register"), text!("account.name_is_public"), label!("account.create")),
            Purpose::SignIn if is_guest => {
                (text!("account.sign_in"), text!("account.guest_is_left"), label!("account.sign_in"))
            }
            Purpose::SignIn => (text!("account.sign_in"), "", label!("account.sign_in")),
            Purpose::Recover => {
                (text!("account.recover"), text!("account.how_to_recover"), label!("account.set_password"))
            }
            Purpose::ChangePassword => (
                text!("account.change_password"),
                text!("account.others_are_signed_out"),
                label!("account.set_password"),
            ),
            Purpose::Delete => {
                (text!("account.delete"), text!("account.what_is_deleted"), label!("account.delete_for_good"))
            }
        }
    }
}

impl Field {
    fn is_password(self) -> bool {
        matches!(self, Field::Password | Field::NewPassword)
    }

    fn label(self) -> Label<'static> {
        match self {
            Field::Code => label!("online.code_or_link"),
            Field::Server => label!("online.address"),
            Field::Name => label!("common.name"),
            Field::Password => label!("account.password"),
            Field::NewPassword => label!("account.new_password"),
            Field::RecoveryCode => label!("account.recovery_code"),
        }
    }
}

impl Form {
    fn is_busy(&self) -> bool {
        self.registration.is_some() || self.session.is_some() || self.change.is_some()
    }

    /// A phone's keyboard puts a space after a word. A password keeps its own.
    fn value(&self, wanted: Field) -> String {
        let value = self.values.iter().find(|(field, _)| *field == wanted).map_or("", |(_, value)| value);
        if wanted.is_password() { value } else { value.trim() }.to_owned()
    }

    fn check(&self) -> Result<(), String> {
        if let Some((field, _)) =
            self.values.iter().find(|&&(field, _)| field != Field::Server && self.value(field).is_empty())
        {
            return Err(text!("account.fill_in", field = field.label().words));
        }
        let name = self.value(Field::Name);
        let is_name =
            NAME_LENGTH.contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        if self.purpose == Purpose::Register && !is_name {
            return Err(text!("account.name_rule", least = NAME_LENGTH.start(), most = NAME_LENGTH.end()));
        }
        let new_password =
            self.value(if self.purpose == Purpose::Register { Field::Password } else { Field::NewPassword });
        if !new_password.is_empty() && !PASSWORD_LENGTH.contains(&new_password.chars().count()) {
            return Err(text!("account.password_rule", least = PASSWORD_LENGTH.start(), most = PASSWORD_LENGTH.end()));
        }
        Ok(())
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        self.check()?;
        let [name, password, new_password] =
            [Field::Name, Field::Password, Field::NewPassword].map(|field| self.value(field));
        let calls = &mut cx.online.calls;
        match self.purpose {
            Purpose::Code => {
                if let Some(link) = Link::find(&self.value(Field::Code)) {
                    cx.close();
                    cx.go_online(Place::Link(link));
                    return Ok(());
                }
                let invitation = Invitation::typed(&self.value(Field::Code));
                if invitation.code.len() != CODE_LENGTH {
                    return Err(text!("online.code_has_length", count = CODE_LENGTH));
                }
                cx.close();
                cx.go_online(Place::Invitation(invitation));
            }
            Purpose::Server => {
                let typed = Some(self.value(Field::Server)).filter(|typed| !typed.is_empty());
                let server =
                    typed.map(|typed| Address::parse(&typed).ok_or(text!("online.not_an_address"))).transpose()?;
                cx.online.choose_server(server, &mut cx.store);
                cx.close();
            }
            Purpose::Register => self.registration = Some(calls.register(&Credentials { name, password })),
            Purpose::SignIn => self.session = Some(calls.sign_in(&Credentials { name, password })),
            Purpose::Recover => {
                self.session = Some(calls.recover(&Recovery {
                    name,
                    recovery_code: self.value(Field::RecoveryCode),
                    new_password,
                }));
            }
            Purpose::ChangePassword => {
                self.change = Some(calls.change_password(&PasswordChange { password, new_password }))
            }
            Purpose::Delete => self.change = Some(calls.delete(Some(password).filter(|password| !password.is_empty()))),
        }
        Ok(())
    }

    /// The result of the call, once there is one: success may bring a recovery code.
    fn hear(&mut self, cx: &mut Context) -> Option<Result<Option<String>, Failure>> {
        if let Some(reply) = Fetch::finish(&mut self.registration) {
            return Some(reply.map(|Registered { player, recovery_code }| {
                cx.online.rename(&player, &mut cx.store);
                Some(recovery_code)
            }));
        }
        if let Some(reply) = Fetch::finish(&mut self.session) {
            return Some(reply.map(|mut session| {
                cx.notify(text!("account.signed_in_as", name = session.player.name));
                let code = session.recovery_code.take();
                cx.online.sign_in(session, &mut cx.store);
                code
            }));
        }
        Some(Fetch::finish(&mut self.change)?.map(|_| {
            if self.purpose == Purpose::Delete {
                cx.online.sign_out(&mut cx.store);
                cx.notify(text!("account.data_was_deleted"));
            } else {
                cx.notify(text!("account.password_was_changed"));
            }
            None
        }))
    }

    fn extras(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        if self.values.iter().any(|(field, _)| field.is_password()) {
            ui.switch(column, label!("account.show_password"), "", &mut self.shows_passwords);
            if cx.online.server().is_some_and(Address::is_exposed) {
                parts::warn(ui, column, text!("online.not_encrypted"));
            }
        }
        let has_left_own = cx.online.own_server().is_some() && cx.online.own_server() != cx.online.server();
        match self.purpose {
            Purpose::SignIn if parts::button(ui, column, label!("account.forgot"), "help") => {
                cx.close();
                open(Purpose::Recover, cx);
            }
            Purpose::Server if has_left_own && parts::button(ui, column, label!("online.use_own_server"), "undo") => {
                cx.online.choose_server(None, &mut cx.store);
                cx.close();
            }
            _ => {}
        }
    }
}

impl Screen for Form {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (title, about, submit) = self.purpose.words(cx.online.player().is_some_and(|me| me.guest));
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let is_entered = self.page.fields.has_focus() && matches!(ui.input, Input::Key(Key::Enter));
        let is_complete = self.values.iter().all(|(_, value)| !value.is_empty());
        if is_entered && !is_complete {
            ui.input = Input::Key(Key::Tab);
        }
        let mut page = std::mem::take(&mut self.page);
        let leaves = page.show(ui, area, title, |ui, column, fields| {
            match &self.problem {
                Some(problem) => parts::warn(ui, column, problem),
                None if !about.is_empty() => parts::say(ui, column, about, BODY, Align::Left),
                None => {}
            }
            for (field, value) in &mut self.values {
                let is_secret = field.is_password() && !self.shows_passwords;
                let look = TextField { longest: LONGEST, is_secret, ..TextField::line(field.label(), "") };
                fields.show(ui, column, look, value).into_iter().for_each(|typed| *value = typed);
            }
            column.cut_top(2.0 * GAP);
            self.extras(ui, column, cx);
        });
        self.page = page;
        let button = Button::primary(if self.is_busy() { submit.saying(text!("account.please_wait")) } else { submit });
        let is_submitted = button.enabled(!self.is_busy()).show(ui, footer) || (is_entered && is_complete);
        // A reply may hold a token or a recovery code, so it is always waited for.
        if is_submitted && !self.is_busy() {
            self.problem = self.submit(cx).err();
            self.page.page = Page::default();
        } else if leaves && !self.is_busy() {
            cx.close();
        }
        self.page.pass_on_wishes(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        match self.hear(cx) {
            Some(Ok(Some(code))) => cx.replace(RecoveryCode::new(&code)),
            Some(Ok(None)) => cx.close(),
            Some(Err(failure)) => self.problem = Some(failure.words()),
            None => {}
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }
}
