use super::*;

const NONE: Modifiers = Modifiers { shift: false, control: false, alt: false, meta: false };
const SHIFT: Modifiers = Modifiers { shift: true, ..NONE };
const CONTROL: Modifiers = Modifiers { control: true, ..NONE };
const COMMAND: Modifiers = Modifiers { meta: true, ..NONE };

#[test]
fn modifiers_change_how_far_an_arrow_goes() {
    let keys = [NONE, SHIFT, CONTROL, COMMAND].map(|held| key_named("ArrowLeft", held));
    assert_eq!(keys, [Key::Left, Key::SelectLeft, Key::WordLeft, Key::Home].map(Some));
}

#[test]
fn a_letter_is_a_key_only_in_a_shortcut() {
    assert_eq!(key_named("z", CONTROL), Some(Key::Undo));
    assert_eq!(key_named("Z", Modifiers { shift: true, ..COMMAND }), Some(Key::Redo));
    assert_eq!(key_named("z", NONE), None);
    assert_eq!(key_named("z", Modifiers { alt: true, ..CONTROL }), None);
}

#[test]
fn shift_turns_tab_round() {
    assert_eq!([NONE, SHIFT].map(|held| key_named("Tab", held)), [Some(Key::Tab), Some(Key::BackTab)]);
}
