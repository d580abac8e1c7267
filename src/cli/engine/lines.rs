//! Lines from a stream, read on their own thread so that they can be polled or waited for with a limit.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

pub(super) const LONGEST_LINE: usize = 1 << 20;
const MOST_UNREAD_LINES: usize = 256;

/// The channel closes when the stream ends. Bytes that are not UTF-8 are replaced, and a line is cut
/// off once it is longer than `LONGEST_LINE`.
pub(super) fn read_lines(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = sync_channel(MOST_UNREAD_LINES);
    std::thread::spawn(move || {
        let mut reader = BufReader::new(stream);
        loop {
            let mut line = Vec::new();
            let Ok(1..) = reader.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line) else { return };
            if !line.ends_with(b"\n") {
                let _ = reader.skip_until(b'\n');
            }
            if sender.send(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned()).is_err() {
                return;
            }
        }
    });
    receiver
}
