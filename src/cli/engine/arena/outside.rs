//! Another program that speaks UCI.

use std::io::Write;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::tally::Effort;
use crate::cli::engine::lines::read_lines;
use crate::core::problem::quoted;

pub(super) struct OutsideEngine {
    pub name: String,
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
    /// How late an answer may be before the engine counts as hung.
    patience: Duration,
}

impl OutsideEngine {
    pub fn start(
        path: &Path,
        arguments: &[String],
        options: &[(String, String)],
        patience: Duration,
    ) -> Result<OutsideEngine, String> {
        let spawned = Command::new(path).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.map_err(|error| format!("it is no level, and cannot be run: {error}"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).ok_or("it has no input or output")?;
        let mut engine =
            OutsideEngine { name: path.display().to_string(), process, input, output: read_lines(output), patience };

        let (mut name, mut offered) = (None, Vec::new());
        engine.ask("uci", "uciok", Duration::ZERO, |line| {
            name = line.strip_prefix("id name ").map(str::to_owned).or(name.take());
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split(" type ").next());
            offered.extend(option.map(str::to_owned));
        })?;
        engine.name = name.unwrap_or_else(|| engine.name.clone());
        for (option, value) in options {
            if !offered.iter().any(|known| known.eq_ignore_ascii_case(option)) {
                return Err(format!("it has no option {}; it has {}", quoted(option), offered.join(", ")));
            }
            engine.send(&format!("setoption name {option} value {value}"))?;
        }
        Ok(engine)
    }

    pub fn new_game(&mut self) -> Result<(), String> {
        self.send("ucinewgame")?;
        self.ask("isready", "readyok", Duration::ZERO, |_| {}).map(drop)
    }

    /// Its move after `moves` from the start, and the work that it says it did.
    pub fn choose(&mut self, moves: &[String], go: &str, allowed: Duration) -> Result<(String, Effort), String> {
        let keyword = if moves.is_empty() { "" } else { " moves " };
        self.send(&format!("position startpos{keyword}{}", moves.join(" ")))?;
        let mut effort = Effort::default();
        let answer = self.ask(go, "bestmove", allowed, |line| {
            let number = |name| line.split_whitespace().skip_while(|&word| word != name).nth(1)?.parse().ok();
            if let Some((nodes, time)) = number("nodes").zip(number("time")) {
                effort = Effort { nodes, time: Duration::from_millis(time) };
            }
        })?;
        // Fairy-Stockfish models a crossing as a promotion, which it marks with a plus.
        Ok((answer.split_whitespace().nth(1).unwrap_or_default().trim_end_matches('+').to_owned(), effort))
    }

    fn send(&mut self, line: &str) -> Result<(), String> {
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| "it has stopped running".to_owned())
    }

    /// Sends a command and gives the line that starts with `answer`. Lines before it go to `hear`.
    fn ask(
        &mut self,
        command: &str,
        answer: &str,
        allowed: Duration,
        mut hear: impl FnMut(&str),
    ) -> Result<String, String> {
        self.send(command)?;
        let (asked, limit) = (Instant::now(), allowed + self.patience);
        loop {
            let left = limit.checked_sub(asked.elapsed()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.output.recv_timeout(left)) {
                Ok(line) if line.split_whitespace().next() == Some(answer) => return Ok(line),
                Ok(line) => hear(line.trim()),
                Err(RecvTimeoutError::Timeout) => return Err(format!("it did not answer {} in time", quoted(command))),
                Err(RecvTimeoutError::Disconnected) => return Err("it has stopped running".to_owned()),
            }
        }
    }
}

impl Drop for OutsideEngine {
    fn drop(&mut self) {
        let _ = self.send("quit");
        // Its output closes when it leaves. One that lingers is ended.
        let _ = self.output.recv_timeout(Duration::from_millis(200));
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
