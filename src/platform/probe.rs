//! Describes each painted frame as JSON, so that end-to-end tests can tap by label and benchmarks can
//! read the time that went into search. It only ever reports; it takes no commands.

use serde::Serialize;

use crate::ui::scene::{Region, Role, Scene, name_in};

pub(super) struct Probe {
    /// Nothing moves or thinks, so no frame is due without input.
    pub idle: bool,
    frames: u64,
    publish: Box<dyn FnMut(&str)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    frames: u64,
    idle: bool,
    search_time: f64,
    focus: Option<&'a str>,
    regions: Vec<Described<'a>>,
}

impl Probe {
    pub fn new(publish: impl FnMut(&str) + 'static) -> Probe {
        Probe { idle: false, frames: 0, publish: Box::new(publish) }
    }

    pub fn report(&mut self, scene: &Scene, search_time: f64) {
        self.frames += 1;
        // Its readers know a control by its words. They also hear of a focus that is scrolled out of sight.
        let focus = scene.focus.as_ref().map(|focus| name_in(&focus.label));
        let regions = Described::all(scene, |region| name_in(&region.label).to_owned());
        let report = Report { frames: self.frames, idle: self.idle, search_time, focus, regions };
        (self.publish)(&serde_json::to_string(&report).expect("a report holds only strings and numbers"));
    }
}

/// A region, as `Region` in web/globals.d.ts.
#[derive(Serialize)]
pub(super) struct Described<'a> {
    id: String,
    label: &'a str,
    role: &'static str,
    enabled: bool,
    /// In physical pixels.
    rect: [i32; 4],
}

impl Described<'_> {
    pub fn all(scene: &Scene, id: fn(&Region) -> String) -> Vec<Described<'_>> {
        scene.regions.iter().filter_map(|region| describe(region, id(region), scene.scale)).collect()
    }
}

fn describe(region: &Region, id: String, scale: f32) -> Option<Described<'_>> {
    let role = match region.role {
        Role::Button => "button",
        Role::Choice(true) => "chosen",
        Role::Choice(false) => "choice",
        Role::Slider => "slider",
        Role::TextField => "textfield",
        Role::Square => "square",
        Role::Status => "status",
        Role::Scroll => "scroll",
        Role::Backdrop => "backdrop",
        // Its squares say all that there is to say.
        Role::Stage => return None,
    };
    let rect = [region.rect.x, region.rect.y, region.rect.w, region.rect.h];
    let rect = rect.map(|measure| (measure * scale).round() as i32);
    Some(Described { id, label: &region.label, role, enabled: region.enabled, rect })
}
