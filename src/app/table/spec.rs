//! What the table's owner tells it, and what it hears back.

use super::{Card, Mood, Strips, Tool};
use crate::ui::board::Mark;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, RADIUS};
use crate::ui::widgets::Button;
use crate::ui::{Icon, Id, Ui};

/// What the owner wants shown in this pass. `C` names its tools.
pub(in crate::app) struct Spec<C> {
    pub title: String,
    /// Whether the viewer may act. While it is not their turn, an action is queued.
    pub can_act: bool,
    pub strips: Strips,
    /// Shown unless a piece is selected or an action awaits confirmation.
    pub card: Card,
    /// The card stays when a piece is selected.
    pub is_urgent: bool,
    /// Its cards run to several sentences, and get room for another line.
    pub is_wordy: bool,
    /// A small button beside the card.
    pub aside: Option<Aside<C>>,
    pub marks: Vec<Mark>,
    pub tools: Vec<Tool<C>>,
    /// Puts an Options button in the header, which gives this command.
    pub options: Option<C>,
    /// Shows the move list, and adds Previous and Next to the toolbar.
    pub move_list: bool,
    /// A mark for each action in the move list, such as "??".
    pub annotations: Vec<Option<(&'static str, Mood)>>,
    /// Room for the owner to draw in, at `Table::tray`.
    pub tray_height: f32,
    pub across_table: bool,
    /// The other player can hear the device, so sounds must not tell one action from another.
    pub is_overheard: bool,
}

impl<C> Spec<C> {
    pub fn new(title: impl Into<String>, card: Card) -> Spec<C> {
        Spec {
            title: title.into(),
            can_act: false,
            strips: Strips::None,
            card,
            is_urgent: false,
            is_wordy: false,
            aside: None,
            marks: Vec::new(),
            tools: Vec::new(),
            options: None,
            move_list: false,
            annotations: Vec::new(),
            tray_height: 0.0,
            across_table: false,
            is_overheard: false,
        }
    }
}

pub(in crate::app) struct Aside<C> {
    pub icon: Icon,
    pub caption: &'static str,
    /// For a screen reader.
    pub spoken: String,
    pub command: C,
}

impl<C: Copy> Aside<C> {
    /// Takes its place from the card's. Gives its command if it was pressed.
    pub(super) fn show(&self, ui: &mut Ui, card: &mut Rect) -> Option<C> {
        let area = card.cut_right(if card.w < 340.0 { 48.0 } else { 58.0 });
        card.cut_right(GAP / 2.0);
        ui.fill(area, RADIUS, ui.theme.control);
        let button = Button::tool(Id::new("aside").saying(&self.spoken), self.icon).caption(self.caption);
        button.show(ui, area).then_some(self.command)
    }
}

/// What the player asked for.
pub(in crate::app) enum Wish<A, C> {
    Leave,
    /// A legal action for the side to move, confirmed if it had to be.
    Act(A),
    Command(C),
}
