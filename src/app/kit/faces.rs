//! The portraits of the story's cast and the rivals.

use std::sync::LazyLock;

use crate::core::rivals::{Moment, Rival};
use crate::ui::picture::Album;
use crate::ui::widgets::Lead;

pub(in crate::app) static PORTRAITS: LazyLock<Album> =
    LazyLock::new(|| Album::parse(include_str!("../../../assets/art/portraits.json")));

/// A rival, looking as they do at that moment.
pub(in crate::app) fn face_of(rival: &Rival, moment: Moment) -> Lead {
    let expression = match moment {
        Moment::Starts => "calm",
        Moment::Takes | Moment::Wins => "happy",
        Moment::IsTaken | Moment::Loses => "sad",
    };
    let figure = PORTRAITS.get(&rival.id).expect("every rival's portrait is checked by tests");
    Lead::Portrait(figure, PORTRAITS.get(&format!("{}_{expression}", rival.id)))
}
