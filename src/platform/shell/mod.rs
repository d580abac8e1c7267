//! The web, Android and iOS. On each, a thin shell in the platform's own language (web/, android/, ios/)
//! reports input and carries out requests, all through one protocol.

#[cfg(target_os = "android")]
mod android;
mod inbox;
#[cfg(target_os = "ios")]
mod ios;
mod mirror;
#[cfg(any(test, target_os = "android"))]
mod pacer;
mod protocol;
#[cfg(any(test, target_os = "ios"))]
mod uikit;
#[cfg(target_arch = "wasm32")]
mod web;

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::MOST_FILE_BYTES;
use super::game_loop::System;
#[cfg(not(target_arch = "wasm32"))]
use super::links;
use super::probe::Probe;
use super::sound::{self, Variety};
use crate::app::host::{Abilities, Request, Track};
use crate::ui::input::{Event, Viewport};
use crate::ui::scene::Scene;
use inbox::Inbox;
use mirror::Mirror;
use protocol::{Command, sound_name};

/// The inbox, shared with the shell, which on Android runs on another thread.
#[derive(Clone, Default)]
struct SharedInbox(Arc<Mutex<Inbox>>);

#[cfg(not(desktop))]
static INBOX: std::sync::LazyLock<SharedInbox> = std::sync::LazyLock::new(SharedInbox::default);

impl SharedInbox {
    fn lock(&self) -> MutexGuard<'_, Inbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A phone's network is the game's own, and goes past the shell.
    #[cfg(not(target_arch = "wasm32"))]
    fn network(&self) -> super::network::Network {
        let inbox = self.clone();
        super::network::Network::new(move |heard| {
            inbox.lock().events.push(Event::Network(heard));
            #[cfg(target_os = "android")]
            android::wake();
            #[cfg(target_os = "ios")]
            ios::wake();
        })
    }
}

/// Hands the shell a command and its bytes. The inbox is never locked meanwhile, so it may answer at once.
type Link = fn(&Command, &[u8]);

struct Shell {
    inbox: SharedInbox,
    link: Link,
    probe: Option<Probe>,
    mirror: Option<Mirror>,
    variety: Variety,
    /// The one that the shell has. Each is made only when it is to be heard.
    track: Option<Track>,
    #[cfg(not(target_arch = "wasm32"))]
    network: super::network::Network,
}

impl Shell {
    fn new(inbox: SharedInbox, link: Link) -> Shell {
        link(&Command::LimitFiles { bytes: MOST_FILE_BYTES + 1 }, &[]);
        // The page asks for them once it has shown a frame.
        if cfg!(not(target_arch = "wasm32")) {
            load_sounds(link);
        }
        let is_probed = inbox.lock().setup.probe;
        let probe = is_probed.then(|| Probe::new(move |json| link(&Command::Probe, json.as_bytes())));
        let mirror = inbox.lock().setup.mirror.then(Mirror::default);
        Shell {
            #[cfg(not(target_arch = "wasm32"))]
            network: inbox.network(),
            inbox,
            link,
            probe,
            mirror,
            variety: Variety::default(),
            track: None,
        }
    }

    fn abilities(&self) -> Abilities {
        let setup = &self.inbox.lock().setup;
        Abilities {
            files: true,
            full_screen: setup.full_screen,
            haptics: setup.haptics,
            links: setup.links,
            habitat: setup.habitat,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn introduce(&self, track: Track) -> Vec<u8> {
        sound::wav(&sound::track::looped(track))
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn phone_host(&self) -> crate::app::host::Host {
        let folder = self.inbox.lock().setup.folder.clone();
        super::native_host(folder, Abilities { links: links::SITE.is_some(), ..self.abilities() })
    }
}

impl System for Shell {
    fn events(&mut self) -> Option<Vec<Event>> {
        Some(mem::take(&mut self.inbox.lock().events))
    }

    fn viewport(&self) -> Viewport {
        self.inbox.lock().viewport
    }

    fn lost_graphics(&mut self) -> bool {
        mem::take(&mut self.inbox.lock().graphics_lost)
    }

    fn perform(&mut self, request: Request) {
        let command = match &request {
            Request::Play { sound, volume } => {
                Command::Play { name: sound_name(self.variety.next(*sound)), volume: *volume }
            }
            Request::Haptic => Command::Haptic,
            Request::Copy(text) => Command::Copy { text },
            // A page makes links from its own address. An installed app has none.
            #[cfg(not(target_arch = "wasm32"))]
            Request::CopyLink(code) if !self.abilities().links => Command::Copy { text: &links::to(code) },
            #[cfg(not(target_arch = "wasm32"))]
            Request::Share { message, code } if !self.abilities().links => {
                Command::ShareText { text: &links::with_message(message, code) }
            }
            Request::CopyLink(code) => Command::CopyLink { code },
            Request::Share { message, code } => Command::Share { message, code },
            Request::Secret(secret) => Command::Secret { secret: *secret },
            Request::Paste => Command::Paste,
            Request::SaveFile { name, contents } => {
                return (self.link)(&Command::SaveFile { name }, contents.as_bytes());
            }
            Request::SavePicture { name, contents } => return (self.link)(&Command::SaveFile { name }, contents),
            Request::TurnNotices(notices) => Command::TurnNotices(notices),
            // The loop sees to the one, and a shell's turn notices make the other needless.
            Request::Capture { .. } | Request::Nudge(_) => return,
            Request::OpenFile => Command::OpenFile,
            Request::ToggleFullScreen => Command::ToggleFullScreen,
            Request::Keyboard(shown) => Command::Keyboard { shown: *shown },
            Request::Leave => Command::Leave,
            #[cfg(target_arch = "wasm32")]
            Request::Network(errand) => Command::Network { errand },
            #[cfg(not(target_arch = "wasm32"))]
            Request::Network(errand) => return self.network.perform(errand.clone()),
            Request::Announce(text) => Command::Announce { text },
            Request::Ambience(track, volume) => {
                let is_new = self.track.replace(*track) != Some(*track);
                let file = if is_new { self.introduce(*track) } else { Vec::new() };
                return (self.link)(&Command::Ambience { volume: *volume }, &file);
            }
        };
        (self.link)(&command, &[]);
    }

    fn mirror(&mut self, scene: &Scene) {
        if let Some(json) = self.mirror.as_mut().and_then(|mirror| mirror.change(scene)) {
            (self.link)(&Command::Mirror, json);
        }
    }

    fn schedule(&mut self, wake_in: Option<f64>) {
        (self.link)(&Command::Wake { seconds: wake_in }, &[]);
    }

    fn probe(&mut self) -> Option<&mut Probe> {
        self.probe.as_mut()
    }
}

fn load_sounds(link: Link) {
    for take in sound::takes() {
        link(&Command::LoadSound { name: sound_name(take) }, &sound::wav(&take.samples()));
    }
}

fn to_json(command: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(command).expect("commands hold only strings and numbers")
}

#[cfg(test)]
mod tests;
