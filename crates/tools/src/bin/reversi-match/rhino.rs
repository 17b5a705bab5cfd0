//! Plays through `gtp-rhino`, from the GRhino package.

use crate::{Failure, Player};
use masume_core::Cell;
use masume_core::reversi::{Color, Reversi};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct Rhino {
    process: Child,
    commands: ChildStdin,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Rhino {
    pub fn start(level: u8) -> Result<Self, Failure> {
        let mut process = Command::new("gtp-rhino")
            .args(["-b", "0", "-l", &level.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("gtp-rhino did not start ({error}). Install grhino and put it on PATH."))?;
        let (commands, replies) = process.stdin.take().zip(process.stdout.take()).ok_or("gtp-rhino has no pipes")?;
        let mut rhino = Self { process, commands, replies: BufReader::new(replies).lines() };
        rhino.ask("boardsize 8")?;
        Ok(rhino)
    }

    fn ask(&mut self, command: &str) -> Result<String, Failure> {
        writeln!(self.commands, "{command}")?;
        loop {
            let line = self.replies.next().ok_or("gtp-rhino stopped")??;
            if let Some(reply) = line.strip_prefix('=') {
                return Ok(reply.trim().into());
            } else if !line.is_empty() {
                return Err(format!("gtp-rhino answered {command:?} with {line:?}").into());
            }
        }
    }
}

impl Player for Rhino {
    fn choose(&mut self, position: &Reversi) -> Result<Cell, Failure> {
        let (symbol, name) = if position.turn() == Color::Black { ("X", "black") } else { ("O", "white") };
        self.ask(&format!("grhino-setup_board {} {symbol}", position.text().replace('/', "").replace('.', "-")))?;
        Ok(Cell::parse(&self.ask(&format!("genmove {name}"))?)?)
    }
}

impl Drop for Rhino {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
