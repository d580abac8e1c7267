//! Controls. Each draws itself, declares its region and says what the player did.

mod button;
mod choice;
mod dialog;
mod page;
mod row;
mod scroll;
mod text_field;

pub(crate) use button::Button;
pub(crate) use dialog::{Answer, Dialog};
pub(crate) use page::{HEADER, Page};
pub(crate) use row::{Lead, Row};
pub(crate) use scroll::{Scroll, WHEEL_LINE};
pub(crate) use text_field::{TextField, TextFields, TextWish};
