//! The Settings screen. Each change is saved at once.

use super::{appearance, gallery, home_screen, small_print};
use crate::app::host::{Request, Sound, Track};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::forms::{choose_level, setting_switch};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::kit::settings::Pace;
use crate::app::saves::backup;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::{Button, Page, Row};
use crate::ui::{Align, Icon, Label, Ui};

const PACES: [(Label, Pace); 4] = [
    (label!("common.off"), Pace::Off),
    (label!("settings.fast"), Pace::Fast),
    (label!("settings.normal"), Pace::Normal),
    (label!("settings.slow"), Pace::Slow),
];

#[derive(Default)]
pub(super) struct SettingsScreen {
    page: Page,
    /// The sliders' values while they are being dragged.
    dragged: [Option<u8>; 3],
    /// The music is heard here only while its slider was the last to be moved.
    tries_music: bool,
    gallery: Option<MenuEntry>,
}

/// Gives the new value, once the player lets go of it.
fn volume(ui: &mut Ui, column: &mut Rect, title: Label, dragged: &mut Option<u8>, saved: u8) -> Option<u8> {
    let mut volume = dragged.unwrap_or(saved);
    let is_final = ui.slider(column, title, &mut volume);
    *dragged = (!is_final && volume != saved).then_some(volume);
    is_final.then_some(volume)
}

fn sound(ui: &mut Ui, cx: &mut Context, column: &mut Rect, dragged: &mut [Option<u8>; 3], tries_music: &mut bool) {
    let [effects, music, water] = dragged;
    ui.heading(column, text!("settings.sound"));
    if let Some(volume) = volume(ui, column, label!("settings.volume"), effects, cx.settings().volume) {
        cx.change_settings(|settings| settings.volume = volume);
        cx.play_sound(Sound::Move);
    }
    if let Some(volume) = volume(ui, column, label!("settings.music"), music, cx.settings().music_volume()) {
        cx.change_settings(|settings| settings.music = Some(volume));
        *tries_music = true;
    }
    if let Some(volume) = volume(ui, column, label!("common.water"), water, cx.settings().ambience) {
        cx.change_settings(|settings| settings.ambience = volume);
        *tries_music = false;
    }
    if cx.abilities.haptics {
        setting_switch(ui, cx, column, label!("settings.vibration"), "", |settings| &mut settings.haptics);
    }
}

fn play(ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
    ui.heading(column, text!("settings.default_level"));
    let mut level = cx.settings().level();
    if choose_level(ui, column, &mut level) {
        cx.change_settings(|settings| settings.default_level = level.number());
    }
    ui.heading(column, text!("settings.animation_speed"));
    let mut pace = cx.settings().animation;
    if ui.choices(column, &PACES, PACES.len(), &mut pace) {
        cx.change_settings(|settings| settings.animation = pace);
    }
    ui.heading(column, text!("common.board"));
    let detail = text!("settings.move_is_played_only");
    setting_switch(ui, cx, column, label!("common.confirm_each_move"), detail, |settings| &mut settings.confirm_moves);
    setting_switch(ui, cx, column, label!("settings.coordinates"), "", |settings| &mut settings.coordinates);
    let detail = text!("settings.marks_what_your_opponent");
    setting_switch(ui, cx, column, label!("common.show_threats"), detail, |settings| &mut settings.show_threats);
    let detail = text!("guard.against_the_computer");
    setting_switch(ui, cx, column, label!("guard.ask_first"), detail, |settings| &mut settings.ask_first);
    setting_switch(ui, cx, column, label!("rivals.rivals_speak"), "", |settings| &mut settings.rivals_speak);
    if cx.abilities.full_screen
        && Button::new(label!("common.full_screen")).icon(Icon("full_screen")).show(ui, column.cut_top(48.0))
    {
        cx.request(Request::ToggleFullScreen);
    }
}

fn progress(ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
    column.cut_top(GAP);
    ui.heading(column, text!("settings.your_progress"));
    let text = text!("settings.one_file_holds_all");
    ui.paragraph(column, text, SMALL, ui.theme.muted, Align::Left);
    column.cut_top(GAP);
    let places: Vec<Rect> = column.cut_top(48.0).columns(2, GAP).collect();
    // Without files, the same text travels by the clipboard.
    let has_files = cx.abilities.files;
    if Button::new(label!("settings.export")).icon(Icon("export")).show(ui, places[0]) {
        let contents = backup::export(cx);
        if has_files {
            cx.request(Request::SaveFile { name: backup::FILE_NAME.to_owned(), contents });
        } else {
            cx.request(Request::Copy(contents));
            cx.notify(text!("settings.your_progress_was_copied"));
        }
    }
    if Button::new(label!("settings.import")).icon(Icon("import")).show(ui, places[1]) {
        cx.request(if has_files { Request::OpenFile } else { Request::Paste });
    }
}

impl Screen for SettingsScreen {
    fn music(&self) -> Option<Track> {
        self.tries_music.then_some(Track::Calm)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("common.settings"), |ui, column| {
            sound(ui, cx, column, &mut self.dragged, &mut self.tries_music);
            play(ui, cx, column);
            appearance::themes(ui, cx, column);
            if let Some(MenuEntry { lead, title, detail, open, .. }) = &self.gallery
                && Row::new(lead.clone(), title.words, detail).show(ui, column.cut_top(Row::HEIGHT), *title)
            {
                open(cx);
            }
            appearance::access(ui, cx, column);
            progress(ui, cx, column);
            column.cut_top(GAP);
            if Button::new(label!("online.online_server")).icon(Icon("globe")).show(ui, column.cut_top(48.0)) {
                super::online::open_server_choice(cx);
            }
            home_screen::link(ui, cx, column);
            column.cut_top(3.0 * GAP);
            small_print::links(ui, cx, column);
            column.cut_top(2.0 * GAP);
            ui.paragraph(
                column,
                &text!("settings.version", version = env!("CARGO_PKG_VERSION")),
                SMALL,
                ui.theme.muted,
                Align::Center,
            );
        });
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.gallery = Some(gallery::entry(cx));
    }
}
