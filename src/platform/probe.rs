//! Describes each painted frame as JSON, so that end-to-end tests can tap by label and benchmarks can
//! read the time that went into search. It only ever reports; it takes no commands.

use serde_json::{Value, json};

use crate::ui::scene::{Region, Role, Scene};

pub(super) struct Probe {
    /// Nothing moves or thinks, so no frame is due without input.
    pub idle: bool,
    frames: u64,
    publish: Box<dyn FnMut(&str)>,
}

impl Probe {
    pub fn new(publish: impl FnMut(&str) + 'static) -> Probe {
        Probe { idle: false, frames: 0, publish: Box::new(publish) }
    }

    pub fn report(&mut self, scene: &Scene, search_time: f64) {
        self.frames += 1;
        let regions: Vec<Value> = scene.regions.iter().map(|region| describe(region, scene.scale)).collect();
        let frame = json!({"frames": self.frames, "idle": self.idle, "searchTime": search_time, "regions": regions});
        (self.publish)(&frame.to_string());
    }
}

/// The rectangle is in physical pixels.
fn describe(region: &Region, scale: f32) -> Value {
    let role = match region.role {
        Role::Choice(true) => "chosen".to_owned(),
        Role::Choice(false) => "choice".to_owned(),
        other => format!("{other:?}").to_lowercase(),
    };
    let rect = [region.rect.x, region.rect.y, region.rect.w, region.rect.h].map(|measure| (measure * scale).round());
    json!({"label": region.label, "role": role, "enabled": region.enabled, "rect": rect})
}
