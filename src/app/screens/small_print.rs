//! The privacy policy, and the licences of the works that the game includes.
//!
//! Both are plain text, in which a blank line ends a paragraph and `== ` starts a heading.

use crate::app::kit::context::{Context, Screen};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, STRONG};
use crate::ui::widgets::{Button, Lead, Page, Row};
use crate::ui::{Align, Icon, Id, Ui};

const PRIVACY: &str = include_str!("../../../data/privacy.txt");
const LICENCES: &str = include_str!(concat!(env!("OUT_DIR"), "/licences.txt"));
const HEADING: &str = "== ";

/// The buttons that open the two.
pub(super) fn links(ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
    let places: Vec<Rect> = column.cut_top(48.0).columns(2, GAP).collect();
    if Button::new(label!("small_print.privacy")).show(ui, places[0]) {
        cx.open(Reading::new(text!("small_print.privacy"), PRIVACY));
    }
    if Button::new(label!("small_print.licences")).show(ui, places[1]) {
        cx.open(Licences::new(LICENCES));
    }
}

/// Each on one line, to be wrapped to the screen, and without the rules that some licences draw.
fn paragraphs(text: &str) -> Vec<String> {
    let is_rule = |word: &str| word.len() > 3 && word.chars().all(|c| "-=*".contains(c));
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let joined = |lines: &[&str]| {
        let words = lines.iter().flat_map(|line| line.split_whitespace());
        words.filter(|word| !is_rule(word)).collect::<Vec<_>>().join(" ")
    };
    lines.split(|line| line.is_empty()).map(joined).filter(|paragraph| !paragraph.is_empty()).collect()
}

fn show_paragraphs(ui: &mut Ui, column: &mut Rect, paragraphs: &[String]) {
    for paragraph in paragraphs {
        if let Some(heading) = paragraph.strip_prefix(HEADING) {
            column.cut_top(GAP);
            ui.paragraph(column, heading, STRONG, ui.theme.text, Align::Left);
        } else {
            ui.paragraph(column, paragraph, BODY, ui.theme.muted, Align::Left);
        }
        column.cut_top(GAP);
    }
}

struct Reading {
    title: &'static str,
    paragraphs: Vec<String>,
    page: Page,
}

impl Reading {
    fn new(title: &'static str, text: &str) -> Reading {
        Reading { title, paragraphs: paragraphs(text), page: Page::default() }
    }
}

impl Screen for Reading {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.page.show(ui, Page::area(ui), self.title, |ui, column| show_paragraphs(ui, column, &self.paragraphs)) {
            cx.close();
        }
    }
}

struct Work {
    name: &'static str,
    licence: &'static str,
    notice: &'static str,
}

impl Work {
    /// From its section, whose heading is like `zeno v0.3.3 (Apache-2.0 OR MIT)`.
    fn read(section: &'static str) -> Work {
        let (heading, notice) = section.split_once('\n').unwrap_or((section, ""));
        let (name, licence) = heading.split_once(" (").unwrap_or((heading, ""));
        Work { name, licence: licence.strip_suffix(')').unwrap_or(licence), notice }
    }
}

struct Licences {
    preface: Vec<String>,
    works: Vec<Work>,
    page: Page,
}

impl Licences {
    fn new(text: &'static str) -> Licences {
        let mut sections = text.split("\n== ");
        let preface = paragraphs(sections.next().unwrap_or_default());
        Licences { preface, works: sections.map(Work::read).collect(), page: Page::default() }
    }
}

impl Screen for Licences {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("small_print.licences"), |ui, column| {
            show_paragraphs(ui, column, &self.preface);
            for work in &self.works {
                let label = Id::new("work").keyed(work.name).saying(work.name);
                let row = Row::new(Lead::Icon(Icon("book")), work.name, work.licence);
                if row.show(ui, column.cut_top(Row::HEIGHT), label) {
                    cx.open(Reading::new(work.name, work.notice));
                }
                column.cut_top(GAP);
            }
        });
        if leaves {
            cx.close();
        }
    }
}
