//! The ladder of rivals: the player's rating, who is next, and the marks won from each.

mod challenge;
#[cfg(test)]
mod tests;

use crate::app::kit::context::{Context, Screen};
use crate::app::kit::faces::face_of;
use crate::app::kit::menu_entry::MenuEntry;
use crate::core::rivals::{Ladder, Marks, Moment, Rival};
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Id, Ui};
use challenge::Challenge;
#[cfg(test)]
pub(in crate::app) use tests::tour;

const FACE: f32 = 56.0;
const MARK: f32 = 22.0;

/// It leads the menu once the story and the day's puzzle are done.
pub(super) fn menu_entry(cx: &mut Context) -> MenuEntry {
    let next = cx.store.load::<Ladder>().next();
    let detail = text!("rivals.next_is", name = next.name);
    let open = |cx: &mut Context| cx.open(LadderScreen::default());
    MenuEntry {
        may_lead: true,
        ..MenuEntry::tile(face_of(next, Moment::Starts), label!("rivals.rivals"), detail, open)
    }
}

/// Each mark: whether it is won, its icon, and its name.
fn marks_of(marks: Marks) -> [(bool, Icon, &'static str); 3] {
    [
        (marks.won, Icon("check"), text!("rivals.mark_won")),
        (marks.unaided, Icon("star"), text!("rivals.mark_unaided")),
        (marks.as_black, Icon("flip"), text!("rivals.mark_as_black")),
    ]
}

fn draw_mark(ui: &mut Ui, area: Rect, icon: Icon, is_won: bool) {
    ui.disc(area.center(), MARK - 2.0, if is_won { ui.theme.accent } else { ui.theme.muted.faded(0.15) });
    ui.icon(icon, area.center(), 13.0, if is_won { ui.theme.on_accent } else { ui.theme.muted.faded(0.6) });
}

#[derive(Default)]
struct LadderScreen {
    page: Page,
    ladder: Ladder,
}

/// Says whether it was clicked.
fn rung(ui: &mut Ui, column: &mut Rect, rival: &Rival, ladder: &Ladder) -> bool {
    let about_height = SMALL.height_of(&rival.about, column.w - FACE - 3.5 * GAP);
    let area = column.cut_top((MARK + 2.0 + about_height).max(FACE) + 2.0 * GAP);
    column.cut_top(GAP);
    let (marks, name) = (marks_of(ladder.marks(rival)), &rival.name);
    let won = marks.iter().filter(|mark| mark.0).map(|mark| mark.2.to_owned());
    let words = [name.clone(), text!("rivals.rated", rating = rival.rating), rival.about.clone()];
    let words = words.into_iter().chain(won).collect::<Vec<_>>().join(", ");
    let touch = ui.region(area, Id::new("rival").keyed(&rival.id).saying(&words), Role::Button, true);
    ui.surface(area, Some(ui.theme.panel), touch);
    if rival == ladder.next() {
        ui.outline(area, 10.0, 2.0, ui.theme.accent);
    }
    let mut content = area.inset(GAP, GAP);
    face_of(rival, Moment::Starts).draw(ui, content.cut_left(FACE), ui.theme.text);
    content.cut_left(1.5 * GAP);
    let mut line = content.cut_top(MARK);
    for (is_won, icon, _) in marks.into_iter().rev() {
        draw_mark(ui, line.cut_right(MARK + 2.0), icon, is_won);
    }
    ui.text(line.cut_left(STRONG.width(name) + GAP), name, STRONG, ui.theme.text, Align::Left);
    ui.fitted_text(line, &rival.rating.to_string(), SMALL, ui.theme.muted, Align::Left);
    content.cut_top(2.0);
    ui.paragraph(&mut content, &rival.about, SMALL, ui.theme.muted, Align::Left);
    touch.clicked
}

impl Screen for LadderScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (ladder, mut chosen) = (&self.ladder, None);
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("rivals.rivals"), |ui, column| {
            let rating = text!("rivals.your_rating", rating = ladder.rating());
            ui.paragraph(column, &rating, Font::bold(22.0), ui.theme.text, Align::Left);
            ui.paragraph(column, text!("rivals.three_marks"), SMALL, ui.theme.muted, Align::Left);
            column.cut_top(1.5 * GAP);
            for rival in Rival::ladder() {
                if rung(ui, column, rival, ladder) {
                    chosen = Some(rival);
                }
            }
        });
        let plays_next =
            Button::primary(label!("rivals.play_name", name = ladder.next().name)).icon(Icon("play")).show(ui, footer);
        if let Some(rival) = chosen.or(plays_next.then(|| ladder.next())) {
            let challenge = Challenge::new(rival, ladder.marks(rival), cx);
            cx.open(challenge);
        } else if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.ladder = cx.store.load();
    }
}
