//! The library's copies of published works. Each says in its own file what it is a copy of.

use serde_json::{Value, json};

use super::shelves::{self, Library};
use crate::app::kit::context::Context;
use crate::core::json::document::Lenient;
use crate::core::online::{WORK_STAMP, Work};

fn checksum(file: &Value) -> u32 {
    let mut file = file.clone();
    file.remove_field(WORK_STAMP);
    crc32fast::hash(file.to_string().as_bytes())
}

/// The id of the published work that this began as.
pub(in crate::app) fn source(file: &Value) -> Option<&str> {
    file[WORK_STAMP]["work"].as_str()
}

/// As [`source`], unless it has been edited since: then it is the player's own.
pub(in crate::app) fn original(file: &Value) -> Option<&str> {
    source(file).filter(|_| file[WORK_STAMP]["checksum"] == checksum(file))
}

/// The latest edition of the work that the library has an unedited copy of.
pub(in crate::app) fn kept_edition(library: &Library, work: &str) -> Option<u32> {
    let copies = library.items.iter().filter(|item| source(&item.work) == Some(work) && original(&item.work).is_some());
    copies.filter_map(|item| item.work[WORK_STAMP]["edition"].count()).max()
}

/// It takes the place of an earlier edition, unless that has been edited.
pub(in crate::app) fn keep(Work { card, file, .. }: &Work, cx: &mut Context) {
    let (mut copy, new_id) = (file.clone(), shelves::new_id(cx));
    *copy.field_mut(WORK_STAMP) = json!({ "work": card.id, "edition": card.edition, "checksum": checksum(file) });
    cx.store.update(|library: &mut Library| {
        let earlier = library.items.iter().find(|item| original(&item.work) == Some(&card.id));
        library.put(&earlier.map_or(new_id, |item| item.id.clone()), copy);
    });
}
