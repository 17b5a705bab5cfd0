//! Reads annotated moves: `f5 d6?! {a1:A | A comment.} (f6 e6) c3`. The moves between the signs are the game's to read.

use super::history::History;
use super::marks::{MOST_MARKS, Mark, Note};
use super::position::{BoardMove, Position};
use super::tree::{MoveTags, NodeId};
use crate::text::typed::{split_at_sign, split_once};
use crate::text::{Code, Refusal, Words, common};
use masume_core::text::{self, fold};

const MOST_MOVES: usize = 10_000;
const MOST_NESTING: usize = 20;
const LONGEST_SUFFIX: usize = 2;

/// The tree of the moves, at the end of its main line.
pub fn read<P: Position>(start: P, written: &str) -> Result<History<P>, Refusal> {
    let mut reader = Reader {
        history: History::new(start),
        replaced: Vec::new(),
        early_note: Note::default(),
        is_new_paragraph: false,
    };
    let is_sign = |symbol| match symbol {
        '{' | '}' | '(' | ')' | '?' => true,
        '!' => !P::Move::MAY_START_WITH_EXCLAMATION,
        _ => false,
    };
    let mut rest = written;
    while let Some((moves, sign, after)) = split_at_sign(rest, is_sign) {
        reader.read_moves(without_last_number(moves))?;
        rest = reader.read_sign(sign, &rest[moves.len()..], after)?;
    }
    reader.read_moves(rest)?;
    if !reader.replaced.is_empty() {
        return Err(reader.refuse(common::unbalanced, "("));
    }
    reader.history.seek(usize::MAX);
    Ok(reader.history)
}

struct Reader<P: Position> {
    history: History<P>,
    /// For each open variation, the move that it replaces.
    replaced: Vec<NodeId>,
    /// A comment that opens a variation waits here for its first move.
    early_note: Note,
    /// Whether a move or a variation has come since the last comment, so that the next does not carry on from it.
    is_new_paragraph: bool,
}

impl<P: Position> Reader<P> {
    fn refuse(&self, reason: Words, written: &str) -> Refusal {
        Refusal::bad_input(reason).in_move(self.history.depth() + 1, written)
    }

    /// Whether a variation has been opened and has no move yet.
    fn awaits_variation(&self) -> bool {
        self.replaced.last().is_some_and(|&replaced| self.history[replaced].parent == Some(self.history.at()))
    }

    /// Acts on one sign, and returns the text that is left. An error quotes `from_sign`.
    fn read_sign<'a>(&mut self, sign: char, from_sign: &str, after: &'a str) -> Result<&'a str, Refusal> {
        match sign {
            '{' => {
                let (comment, rest) =
                    split_once(after, '}').ok_or_else(|| self.refuse(common::unbalanced, from_sign))?;
                self.add_comment(comment)?;
                return Ok(rest);
            }
            '(' => match split_at_sign(after, |symbol| matches!(symbol, '(' | ')' | '{')) {
                Some((inside, ')', rest)) if !self.holds_moves(inside) => {
                    return self.read_aside(inside).map(|()| rest);
                }
                // Numbers that stand first are no variation, and the game can say better what is wrong with them.
                Some((inside, ')', _)) if self.history.depth() == 0 && !names_a_cell(inside) => {
                    self.read_moves(inside)?;
                    return Err(Refusal::bad_input(common::nothing_to_replace).in_move(1, from_sign));
                }
                _ => self.open_variation(from_sign)?,
            },
            ')' => {
                let replaced = self.replaced.pop().ok_or_else(|| self.refuse(common::unbalanced, from_sign))?;
                self.history.go(replaced);
                self.is_new_paragraph = true;
            }
            '!' | '?' => {
                let has_move = self.history.depth() > 0 && !self.awaits_variation();
                if !has_move || self.history.here().suffix.len() == LONGEST_SUFFIX {
                    return Err(self.refuse(common::not_a_move, from_sign));
                }
                self.history.here_mut().suffix.push(sign);
            }
            _ => return Err(self.refuse(common::unbalanced, from_sign)),
        }
        Ok(after)
    }

    fn read_moves(&mut self, written: &str) -> Result<(), Refusal> {
        let mut moves = Vec::new();
        let reading = self.history.current().clone().read_moves(written, &mut moves);
        if self.history.move_count() + moves.len() > MOST_MOVES {
            return Err(Refusal::too_large(common::too_many_moves));
        }
        for made in moves {
            let number = self.history.depth() + 1;
            self.history.append(made).map_err(|refusal| refusal.in_move(number, &P::move_text(made)))?;
            let node = self.history.here_mut();
            node.tags = MoveTags::KEPT;
            node.note = std::mem::take(&mut self.early_note);
            self.is_new_paragraph = true;
        }
        reading.map_err(|bad| Refusal::from(bad.error).in_move(self.history.depth() + 1, &bad.written))
    }

    /// Whether what stands in a pair of round brackets is a variation. It is if it names a cell, or if it starts with
    /// two numbers joined as in `4-1` or `1,3`, unless those are a score.
    fn holds_moves(&self, inside: &str) -> bool {
        let plain = text::normalize(inside).replace(' ', "");
        let after_number = plain.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let after_sign = after_number.trim_start_matches([',', '-', '–', '→', '>']);
        let starts_with_two_numbers = after_number.len() < plain.len()
            && after_sign.len() < after_number.len()
            && after_sign.starts_with(|symbol: char| symbol.is_ascii_digit());
        names_a_cell(inside) || starts_with_two_numbers && !self.is_filler(inside)
    }

    /// Whether the game's own reader skips all of a text.
    fn is_filler(&self, written: &str) -> bool {
        let mut moves = Vec::new();
        self.history.current().clone().read_moves(written, &mut moves).is_ok() && moves.is_empty()
    }

    /// Brackets without a move hold its number or other filler, as in `(1) f5(黒)`, or else a remark, which is kept.
    fn read_aside(&mut self, inside: &str) -> Result<(), Refusal> {
        let is_number = text::parse_number(&text::normalize(inside)).is_some();
        if is_number || self.is_filler(inside) { Ok(()) } else { self.add_comment(inside) }
    }

    fn add_comment(&mut self, comment: &str) -> Result<(), Refusal> {
        let size = self.history.start().size();
        let (marks, words) = match split_once(comment, '|').map(|(marks, words)| (Mark::parse_all(marks, size), words))
        {
            Some((Ok(marks), words)) => (marks, words),
            Some((Err(refusal), _)) if refusal.code() == Code::TooLarge => return Err(refusal),
            _ => (Vec::new(), comment),
        };
        let words = words.trim_ascii();
        let separator = if !words.is_empty() && std::mem::take(&mut self.is_new_paragraph) { '\n' } else { ' ' };
        let note = if self.awaits_variation() { &mut self.early_note } else { &mut self.history.here_mut().note };
        note.marks.extend(marks);
        note.add_words(separator, words);
        if note.marks.len() > MOST_MARKS { Err(Refusal::too_large(common::too_many_marks)) } else { Ok(()) }
    }

    fn open_variation(&mut self, from_sign: &str) -> Result<(), Refusal> {
        if self.replaced.len() == MOST_NESTING {
            return Err(Refusal::too_large(common::too_deep));
        }
        let Some(parent) = self.history.here().parent.filter(|_| !self.awaits_variation()) else {
            return Err(self.refuse(common::nothing_to_replace, from_sign));
        };
        self.replaced.push(self.history.at());
        self.history.go(parent);
        Ok(())
    }
}

fn names_a_cell(written: &str) -> bool {
    text::normalize(written).as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit())
}

/// Drops a move number whose move comes only after a comment, as in `2. {Now this.} c3`.
fn without_last_number(moves: &str) -> &str {
    let before = moves.trim_end_matches(|symbol| matches!(fold(symbol), ' ' | '\n' | '.'));
    let before = before.trim_end_matches(|symbol| fold(symbol).is_ascii_digit());
    if before.chars().next_back().is_none_or(|last| matches!(fold(last), ' ' | '\n')) { before } else { moves }
}
