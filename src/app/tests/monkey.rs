//! Random input, resizes, pauses and restarts: nothing may panic, get stuck or lose a save.

use std::collections::BTreeSet;

use super::layout::SIZES;
use super::{Device, Driver, PHONE, viewport};
use crate::core::random::Random;
use crate::ui::geometry::{Point, point};
use crate::ui::input::{Event, Key, Phase, Pointer};
use crate::ui::scene::{Region, Role};

const KEYS: [Key; 16] = [
    Key::Tab,
    Key::BackTab,
    Key::Enter,
    Key::Space,
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Backspace,
    Key::SelectAll,
    Key::Undo,
    Key::Redo,
];
const PASTES: [&str; 5] =
    ["a1a2 e5e4", "{ \"board\": { \"width\": 9, \"height\": 9 } }", "1. e4 e5 2. Nf3 *", "é\n\u{0}𝄞", ""];

struct Monkey {
    driver: Driver,
    random: Random,
    /// The titles and statuses met so far.
    seen: BTreeSet<String>,
}

impl Monkey {
    fn anywhere(&mut self) -> Point {
        let mut along = |length: f32| self.random.below(length as usize + 40) as f32 - 20.0;
        let (viewport, scale) = (self.driver.viewport, self.driver.scene.scale);
        point(along(viewport.width / scale), along(viewport.height / scale))
    }

    fn control(&mut self, wanted: impl Fn(&Region) -> bool) -> Point {
        let controls = self.driver.scene.regions.iter().filter(|region| region.enabled && wanted(region));
        let places: Vec<Point> = controls.map(|region| region.rect.center()).collect();
        self.random.pick(&places).unwrap_or_else(|| self.anywhere())
    }

    /// Gives the number of inputs that it made.
    fn act(&mut self) -> usize {
        let event = match self.random.below(1000) {
            0..300 => {
                let at = self
                    .control(|region| !matches!(region.role, Role::Status | Role::Square) && region.label != "Back");
                return self.gesture(at, at);
            }
            300..640 => {
                let from = self.control(|region| region.role == Role::Square && !region.label.ends_with("empty"));
                let reach = self
                    .driver
                    .scene
                    .regions
                    .iter()
                    .find(|region| region.role == Role::Square)
                    .map_or(0.0, |square| square.rect.w * 1.5);
                let to =
                    self.control(|region| region.role == Role::Square && region.rect.center().distance(from) < reach);
                return self.gesture(from, to);
            }
            640..760 => {
                let pointer = [Pointer::Mouse, Pointer::Finger(1), Pointer::Finger(2)][self.random.below(3)];
                let (phase, at) =
                    ([Phase::Down, Phase::Move, Phase::Up, Phase::Cancel][self.random.below(4)], self.anywhere());
                self.driver.event(pointer, phase, at)
            }
            760..860 => Event::Key(KEYS[self.random.below(KEYS.len())]),
            860..885 => Event::Typed(['u', 'h', 'f', 'é', ' ', ',', '.', '+'][self.random.below(8)]),
            885..910 => Event::Wheel {
                at: self.anywhere() * self.driver.scene.scale,
                lines: self.random.below(21) as f32 - 10.0,
            },
            910..930 => Event::Back,
            930..932 => Event::Pasted(PASTES[self.random.below(PASTES.len())].to_owned()),
            932..945 => [Event::Paused, Event::Resumed, Event::Resumed][self.random.below(3)].clone(),
            945..955 => {
                let odd = viewport(self.random.below(1500) as f32, self.random.below(1500) as f32, 1.5);
                self.driver.viewport = SIZES.get(self.random.below(SIZES.len() + 2)).map_or(odd, |(_, size)| *size);
                Event::Resized(self.driver.viewport)
            }
            955..958 => return self.restart(),
            _ => {
                self.driver.wait(0.6);
                return 0;
            }
        };
        self.driver.send(vec![event]);
        1
    }

    fn gesture(&mut self, from: Point, to: Point) -> usize {
        let events =
            [(Phase::Down, from), (Phase::Up, to)].map(|(phase, at)| self.driver.event(Pointer::Finger(1), phase, at));
        self.driver.send(events.into());
        1
    }

    /// Back must lead to the menu, and that must offer the same after the app is killed.
    fn restart(&mut self) -> usize {
        let driver = &mut self.driver;
        driver.resize(PHONE);
        let is_home = (0..200).any(|_| {
            driver.sees("Six levels") || {
                let must_answer = driver.control("Discard").is_some();
                driver.send(vec![if must_answer { Event::Activate("editor.discard".to_owned()) } else { Event::Back }]);
                false
            }
        });
        assert!(is_home, "stuck on {:#?}", driver.labels());
        driver.send(vec![Event::Resumed]);
        let offered = |driver: &mut Driver| {
            driver.wait(4.0);
            driver.send(vec![
                driver.event(Pointer::Mouse, Phase::Cancel, Point::default()),
                Event::Paused,
                Event::Resumed,
            ]);
            let entries = ["Continue", "Story", "Puzzles"].map(|id| {
                driver.scene.regions.iter().find(|region| region.name() == id).map(|region| region.label.clone())
            });
            (entries, driver.device.files.borrow().clone())
        };
        driver.send(vec![Event::Wheel { at: point(PHONE.width, PHONE.height) * 0.5, lines: -99.0 }]);
        let before = offered(driver);
        driver.restart();
        assert_eq!(offered(driver), before);
        assert_eq!(driver.device.files_like("damaged"), Vec::<String>::new());
        1
    }
}

/// Gives the number of different controls that it met.
fn run(seed: u64, inputs: usize) -> usize {
    let device = Device::default();
    // A slow device searches less in a frame, which keeps the run short.
    device.extra_slowness.set(0.0015);
    if seed % 4 == 1 {
        device.put("settings.json", br#"{"version":1,"theme":"carved"}"#);
    }
    let mut monkey =
        Monkey { driver: Driver::start(&device, PHONE, None), random: Random::new(seed), seen: BTreeSet::new() };
    let mut made = 0;
    while made < inputs {
        made += monkey.act();
        let buttons = monkey.driver.scene.regions.iter().filter(|region| region.role == Role::Button);
        monkey.seen.extend(buttons.map(|region| region.name().to_owned()));
        monkey.driver.requests.clear();
        monkey.driver.announced.clear();
    }
    monkey.restart();
    monkey.seen.len()
}

#[test]
fn five_thousand_random_inputs() {
    assert!(run(0, 5_000) > 40);
}

#[test]
#[ignore = "takes about a minute; CI runs it"]
fn a_hundred_thousand_random_inputs() {
    (1..=10).for_each(|seed| assert!(run(seed, 10_000) > 60, "seed {seed}"));
}
