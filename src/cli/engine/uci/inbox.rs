//! Commands from standard input. Those that come during a search wait their turn.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, TryRecvError};

use crate::cli::engine::lines::{LONGEST_LINE, read_lines};
use crate::cli::output::say;

const COMMANDS: [&str; 11] =
    ["uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

/// The protocol asks that unknown words before a command be passed over.
fn from_command(line: String) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words.iter().position(|word| COMMANDS.contains(word)) {
        Some(start) if line.len() <= LONGEST_LINE => words[start..].join(" "),
        _ => line,
    }
}

pub(super) struct Inbox {
    incoming: Receiver<String>,
    waiting: VecDeque<String>,
    is_closed: bool,
}

impl Inbox {
    pub fn open() -> Inbox {
        Inbox { incoming: read_lines(std::io::stdin()), waiting: VecDeque::new(), is_closed: false }
    }

    /// The next command; `None` at the end of the input.
    pub fn next(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| self.incoming.recv().ok().map(from_command))
    }

    /// Whether the search in progress should answer now. A script may queue several searches, so
    /// a search with a limit outlasts the end of the input, and a `quit` that is behind another `go`.
    pub fn interrupts(&mut self, is_infinite: bool) -> bool {
        loop {
            match self.incoming.try_recv() {
                Ok(line) => self.receive(line),
                Err(cause) => break self.is_closed = cause == TryRecvError::Disconnected,
            }
        }
        let mut commands = self.waiting.iter().filter_map(|line| line.split_whitespace().next());
        match is_infinite {
            true => self.is_closed || commands.any(|command| matches!(command, "stop" | "quit")),
            false => {
                commands.clone().any(|command| command == "stop")
                    || commands.take_while(|&command| command != "go").any(|command| command == "quit")
            }
        }
    }

    /// Whether the move that was being pondered has been played.
    pub fn has_ponderhit(&self) -> bool {
        self.waiting.iter().any(|line| line == "ponderhit")
    }

    /// Sleeps until an infinite or pondering search that has nothing left to do may answer.
    pub fn wait_for_stop(&mut self, or_ponderhit: bool) {
        while !(self.interrupts(true) || or_ponderhit && self.has_ponderhit()) {
            if let Ok(line) = self.incoming.recv() {
                self.receive(line);
            }
        }
    }

    fn receive(&mut self, line: String) {
        let line = from_command(line);
        // Behind a `stop`, the question is whether the search has answered.
        if line.trim() == "isready" && !self.waiting.iter().any(|earlier| earlier.trim() == "stop") {
            say("readyok");
        } else {
            self.waiting.push_back(line);
        }
    }
}
