use super::*;

/// Marks the records that give a device's state when it is opened.
const JS_EVENT_INIT: u8 = 0x80;

fn after(mut pad: Pad, records: &[(u8, u8, i16)]) -> Reading {
    for &(kind, index, value) in records {
        let [first, second] = value.to_ne_bytes();
        pad.apply([0, 0, 0, 0, first, second, kind, index]);
    }
    pad.reading()
}

#[test]
fn an_xbox_pad_has_a_hat_and_analogue_triggers() {
    let at_rest = [(JS_EVENT_AXIS | JS_EVENT_INIT, 2, -32767), (JS_EVENT_AXIS | JS_EVENT_INIT, 5, -32767)];
    assert_eq!(after(Pad::xbox(), &at_rest), Reading::default());
    let records =
        [(JS_EVENT_BUTTON, 2, 1), (JS_EVENT_AXIS, 5, 20000), (JS_EVENT_AXIS, 7, -32767), (JS_EVENT_AXIS, 0, 32767)];
    let buttons = Button::X.bit() | Button::RightTrigger.bit() | Button::Up.bit();
    assert_eq!(after(Pad::xbox(), &records), Reading { buttons, stick: [1.0, 0.0] });
}

#[test]
fn a_playstation_pad_has_its_square_where_x_is() {
    let pad = Pad::new(&[BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_TL2], &[ABS_X, ABS_Y, ABS_Z, ABS_RX]);
    let reading = after(pad, &[(JS_EVENT_BUTTON, 3, 1), (JS_EVENT_BUTTON, 6, 1)]);
    assert_eq!(reading.buttons, Button::X.bit() | Button::LeftTrigger.bit());
}

#[test]
fn a_right_stick_on_the_z_axes_is_no_trigger() {
    let pad = Pad::new(&[BTN_A, BTN_C], &[ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE]);
    assert_eq!(after(pad, &[(JS_EVENT_AXIS, 2, 32767), (JS_EVENT_AXIS, 4, 32767)]).buttons, Button::RightTrigger.bit());
}

#[test]
fn unknown_controls_are_ignored() {
    assert_eq!(after(Pad::xbox(), &[(JS_EVENT_BUTTON, 200, 1), (JS_EVENT_AXIS, 200, 32767)]), Reading::default());
}
