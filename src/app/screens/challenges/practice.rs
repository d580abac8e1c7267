//! The themes and terrains to practise.

use crate::app::kit::context::{Context, Screen};
use crate::app::screens::story::{self, words};
use crate::core::challenges::journal::Journal;
use crate::core::challenges::practice::Topic;
use crate::ui::widgets::{Lead, Page, Row};
use crate::ui::{Id, Ui};

#[derive(Default)]
pub(super) struct Topics {
    page: Page,
    /// Each with how many of its puzzles are solved, and how many it has.
    topics: Vec<(Topic, usize, usize)>,
}

impl Screen for Topics {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("practice.puzzles_by_theme"), |ui, column| {
            let (themes, terrains) = self.topics.iter().partition(|(topic, ..)| matches!(topic, Topic::Theme(_)));
            let parts: [(&str, Vec<_>); 2] =
                [(text!("practice.themes"), themes), (text!("practice.terrain"), terrains)];
            for (heading, topics) in parts {
                ui.heading(column, heading);
                for &(topic, count, total) in topics {
                    let (icon, name, about) = words::topic(topic);
                    let detail = if count == 0 { about.to_owned() } else { text!("practice.solved_of", count, total) };
                    let tint = (count == total).then_some(ui.theme.good);
                    let row = Row { tint, ..Row::new(Lead::Icon(icon), name, &detail) };
                    if row.show_in(ui, column, Id::new("practice.topic").keyed(name).saying(name)) {
                        story::practise(topic, cx);
                    }
                }
            }
        });
        if leaves {
            cx.close();
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        let journal = cx.store.load::<Journal>();
        self.topics = Topic::ALL.map(|topic| (topic, topic.solved(&journal), topic.entries().count())).into();
    }
}
