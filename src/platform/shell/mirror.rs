//! Describes the scene's regions to a shell that offers them to screen readers.

use serde::Serialize;

use crate::platform::probe::Described;
use crate::ui::scene::{Role, Scene};

#[derive(Serialize)]
struct Reflection<'a> {
    focus: Option<String>,
    regions: Vec<Described<'a>>,
    /// The lines of the wheel that turn each area a page back and a page on, or zero where it has no more.
    pages: Vec<(String, f32, f32)>,
}

#[derive(Default)]
pub(super) struct Mirror {
    latest: Vec<u8>,
}

impl Mirror {
    /// The scene as JSON, unless that is the same as last time.
    pub fn change(&mut self, scene: &Scene) -> Option<&[u8]> {
        let areas = scene.regions.iter().filter(|region| region.role == Role::Scroll);
        // A dialog may be laid out twice, and the later one stands.
        let overflows = areas.filter_map(|area| scene.overflows.iter().rfind(|overflow| overflow.id == area.id));
        let page = |has_more, lines| if has_more { lines } else { 0.0 };
        let reflection = Reflection {
            focus: scene.focus.as_ref().map(|focus| focus.id.to_string()),
            regions: Described::all(scene, |region| region.id.to_string()),
            pages: overflows
                .map(|more| (more.id.to_string(), page(more.has_earlier, -more.page), page(more.has_later, more.page)))
                .collect(),
        };
        let json = serde_json::to_vec(&reflection).expect("regions hold only strings and numbers");
        (json != self.latest).then(|| {
            self.latest = json;
            self.latest.as_slice()
        })
    }
}
