//! Gamepads on Linux, through the kernel's joystick devices. gilrs would need libudev's headers to build.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::os::fd::AsRawFd;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Change;
use crate::platform::gamepad::{Button, Reading};

/// Names a folder to find `js0`, `js1` and so on in, in place of /dev/input.
const FOLDER_VARIABLE: &str = "WACHESAW_GAMEPADS";
const RESCAN: Duration = Duration::from_secs(2);

// From linux/joystick.h.
const JS_EVENT_BUTTON: u8 = 0x01;
const JS_EVENT_AXIS: u8 = 0x02;
const JSIOCGAXMAP: libc::Ioctl = libc::_IOR::<[u8; 64]>(b'j' as u32, 0x32);
const JSIOCGBTNMAP: libc::Ioctl = libc::_IOR::<[u16; 512]>(b'j' as u32, 0x34);
const JSIOCGAXES: libc::Ioctl = libc::_IOR::<u8>(b'j' as u32, 0x11);
const JSIOCGBUTTONS: libc::Ioctl = libc::_IOR::<u8>(b'j' as u32, 0x12);

// From linux/input-event-codes.h.
const ABS_X: u8 = 0x00;
const ABS_Y: u8 = 0x01;
const ABS_Z: u8 = 0x02;
const ABS_RX: u8 = 0x03;
const ABS_RY: u8 = 0x04;
const ABS_RZ: u8 = 0x05;
const ABS_GAS: u8 = 0x09;
const ABS_BRAKE: u8 = 0x0a;
const ABS_HAT0X: u8 = 0x10;
const ABS_HAT0Y: u8 = 0x11;
const BTN_A: u16 = 0x130;
const BTN_B: u16 = 0x131;
const BTN_C: u16 = 0x132;
const BTN_X: u16 = 0x133;
const BTN_Y: u16 = 0x134;
const BTN_TL: u16 = 0x136;
const BTN_TR: u16 = 0x137;
const BTN_TL2: u16 = 0x138;
const BTN_TR2: u16 = 0x139;
const BTN_SELECT: u16 = 0x13a;
const BTN_START: u16 = 0x13b;
const BTN_DPAD_UP: u16 = 0x220;
const BTN_DPAD_DOWN: u16 = 0x221;
const BTN_DPAD_LEFT: u16 = 0x222;
const BTN_DPAD_RIGHT: u16 = 0x223;

pub(super) fn watch(report: &Sender<Change>) {
    let folder = std::env::var_os(FOLDER_VARIABLE).map_or_else(|| PathBuf::from("/dev/input"), PathBuf::from);
    let mut readers: BTreeMap<usize, JoinHandle<()>> = BTreeMap::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let number = entry.file_name().to_str().and_then(|name| name.strip_prefix("js")?.parse().ok());
            if let Some(number) = number {
                let report = report.clone();
                readers.entry(number).or_insert_with(|| thread::spawn(move || follow(entry.path(), number, &report)));
            }
        }
        thread::sleep(RESCAN);
    }
}

/// Returns when the device is unplugged.
fn follow(path: PathBuf, number: usize, report: &Sender<Change>) {
    let Ok(mut device) = File::open(path) else { return };
    let mut pad = Pad::of(&device).unwrap_or_else(Pad::xbox);
    // Some mice, and the motion sensors in some pads, are joystick devices too.
    if !pad.has_button(BTN_A) {
        return;
    }
    let mut record = [0; 8];
    while device.read_exact(&mut record).is_ok() {
        pad.apply(record);
        report.send((number, Some(pad.reading()))).ok();
    }
    report.send((number, None)).ok();
}

/// The kernel's code and the latest value of each control, in the order in which the device numbers them.
struct Pad {
    buttons: Vec<(u16, bool)>,
    axes: Vec<(u8, f32)>,
}

impl Pad {
    fn new(buttons: &[u16], axes: &[u8]) -> Pad {
        Pad {
            buttons: buttons.iter().map(|&code| (code, false)).collect(),
            axes: axes.iter().map(|&code| (code, 0.0)).collect(),
        }
    }

    fn of(device: &File) -> Option<Pad> {
        let (mut buttons, mut axes, mut button_count, mut axis_count) = ([0u16; 512], [0u8; 64], 0u8, 0u8);
        let device = device.as_raw_fd();
        // SAFETY: each request writes at most the size that is encoded in it, which is that of its argument.
        let answers = unsafe {
            [
                libc::ioctl(device, JSIOCGBTNMAP, &raw mut buttons),
                libc::ioctl(device, JSIOCGAXMAP, &raw mut axes),
                libc::ioctl(device, JSIOCGBUTTONS, &raw mut button_count),
                libc::ioctl(device, JSIOCGAXES, &raw mut axis_count),
            ]
        };
        let pad = Pad::new(&buttons[..button_count.into()], axes.get(..axis_count.into())?);
        answers.iter().all(|&answer| answer >= 0).then_some(pad)
    }

    /// The commonest layout, for a device that does not give its own.
    fn xbox() -> Pad {
        Pad::new(
            &[BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START],
            &[ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y],
        )
    }

    /// Takes a `js_event`: a time, a value, a type and the control's number.
    fn apply(&mut self, [.., first, second, kind, index]: [u8; 8]) {
        let value = i16::from_ne_bytes([first, second]);
        if kind & JS_EVENT_BUTTON != 0
            && let Some((_, is_down)) = self.buttons.get_mut(usize::from(index))
        {
            *is_down = value != 0;
        } else if kind & JS_EVENT_AXIS != 0
            && let Some((_, position)) = self.axes.get_mut(usize::from(index))
        {
            *position = f32::from(value) / f32::from(i16::MAX);
        }
    }

    fn has_button(&self, code: u16) -> bool {
        self.buttons.iter().any(|&(known, _)| known == code)
    }

    fn axis(&self, code: u8) -> Option<f32> {
        self.axes.iter().find(|&&(known, _)| known == code).map(|&(_, position)| position)
    }

    fn reading(&self) -> Reading {
        let is_down = |code| self.buttons.contains(&(code, true));
        let axis = |code| self.axis(code).unwrap_or(0.0);
        // BTN_X is also BTN_NORTH. Sony's and Nintendo's drivers mean the place, and Xbox pads the letter.
        let goes_by_place = self.has_button(BTN_TL2) && !self.has_button(BTN_C);
        let (west, north) = if goes_by_place { (BTN_Y, BTN_X) } else { (BTN_X, BTN_Y) };
        // A pad without ABS_RX has its right stick on the two Z axes. A trigger rests at -1.
        let (left, right) = if self.axis(ABS_RX).is_some() { (ABS_Z, ABS_RZ) } else { (ABS_BRAKE, ABS_GAS) };
        let pulls =
            |button, analogue| if goes_by_place { is_down(button) } else { is_down(button) || axis(analogue) > 0.0 };
        let states = [
            (Button::A, is_down(BTN_A)),
            (Button::B, is_down(BTN_B)),
            (Button::X, is_down(west)),
            (Button::Y, is_down(north)),
            (Button::LeftShoulder, is_down(BTN_TL)),
            (Button::RightShoulder, is_down(BTN_TR)),
            (Button::LeftTrigger, pulls(BTN_TL2, left)),
            (Button::RightTrigger, pulls(BTN_TR2, right)),
            (Button::Start, is_down(BTN_START)),
            (Button::Up, is_down(BTN_DPAD_UP) || axis(ABS_HAT0Y) < -0.5),
            (Button::Down, is_down(BTN_DPAD_DOWN) || axis(ABS_HAT0Y) > 0.5),
            (Button::Left, is_down(BTN_DPAD_LEFT) || axis(ABS_HAT0X) < -0.5),
            (Button::Right, is_down(BTN_DPAD_RIGHT) || axis(ABS_HAT0X) > 0.5),
        ];
        Reading {
            buttons: states.iter().filter(|(_, is_held)| *is_held).map(|(button, _)| button.bit()).sum(),
            stick: [axis(ABS_X), axis(ABS_Y)],
        }
    }
}

#[cfg(test)]
mod tests;
