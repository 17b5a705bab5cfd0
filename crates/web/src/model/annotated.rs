//! Reads annotated moves: `f5 d6?! {a1:A | A comment.} (f6 e6) c3`. The moves between the signs are the game's to read.

use super::history::{History, Trait};
use super::marks::{Mark, Note};
use super::position::Position;
use crate::text::lists::{join, split_typed};
use crate::text::{Common, Lang, Refusal};
use masume_core::text::{self, fold, number};

const MOST_MOVES: usize = 10_000;
const MOST_NESTING: usize = 20;

struct Reader {
    history: History,
    /// For each open variation, the move that it replaces.
    replaced: Vec<usize>,
    /// A comment that opens a variation waits for its first move.
    early_note: Note,
    lang: Lang,
}

/// Reads moves that have no annotations, so that brackets are mere filler.
pub fn read_plain(start: Position, written: &str, lang: Lang) -> Result<History, Refusal> {
    let mut reader = Reader::new(start, lang);
    reader.moves(written)?;
    Ok(reader.history)
}

/// The tree, at the end of its main line. With `takes_suffixes`, `!` and `?` judge the move before them.
pub fn read(start: Position, written: &str, takes_suffixes: bool, lang: Lang) -> Result<History, Refusal> {
    let (mut reader, mut rest) = (Reader::new(start, lang), written);
    loop {
        let is_sign = |symbol| matches!(symbol, '{' | '}' | '(' | ')') || (takes_suffixes && is_suffix(symbol));
        let (stretch, sign, after) = up_to(rest, &is_sign);
        reader.moves(if sign.is_some() { without_open_number(stretch) } else { stretch })?;
        let unbalanced = |reader: &Reader, quoted| reader.refuse(Refusal::saying(Common::Unbalanced, lang), quoted);
        let from_sign = rest.get(stretch.len()..).unwrap_or_default();
        rest = match sign {
            None if reader.replaced.is_empty() => break,
            None => return Err(unbalanced(&reader, "(")),
            Some('{') => {
                let (comment, Some(after)) = split_typed(after, '}') else {
                    return Err(unbalanced(&reader, from_sign));
                };
                reader.comment(comment);
                after
            }
            Some('(') => match up_to(after, &|symbol| matches!(symbol, '(' | ')' | '{')) {
                (inside, Some(')'), after) if !has_cell(inside) => after,
                _ => reader.enter(from_sign).map(|()| after)?,
            },
            Some(')') if !reader.replaced.is_empty() => {
                reader.history.go(reader.replaced.pop().unwrap_or_default());
                after
            }
            Some(symbol) if is_suffix(symbol) => {
                if reader.history.here().suffix.len() == 2 || reader.history.depth() == 0 || reader.opens_variation() {
                    return Err(reader.refuse(Refusal::saying(Common::NotAMove, lang), from_sign));
                }
                reader.history.here_mut().suffix.push(symbol);
                after
            }
            Some(_) => return Err(unbalanced(&reader, from_sign)),
        };
    }
    reader.history.seek(usize::MAX);
    Ok(reader.history)
}

impl Reader {
    fn new(start: Position, lang: Lang) -> Self {
        Self { history: History::new(start), replaced: Vec::new(), early_note: Note::default(), lang }
    }

    fn refuse(&self, refusal: Refusal, written: &str) -> Refusal {
        refusal.within(Common::BadMove, &number(self.history.depth() as u32 + 1), written, self.lang)
    }

    fn opens_variation(&self) -> bool {
        self.replaced.last().is_some_and(|&replaced| self.history.node(replaced).parent == self.history.at())
    }

    fn moves(&mut self, stretch: &str) -> Result<(), Refusal> {
        let (moves, failure) = self.history.current().read_line(stretch, self.lang);
        if self.history.nodes.len() + moves.len() > MOST_MOVES + 1 {
            return Err(Refusal::saying(Common::TooManyMoves, self.lang));
        }
        for made in moves {
            self.history.append(made, self.lang).map_err(|refusal| self.refuse(refusal, &made.text()))?;
            let node = self.history.here_mut();
            (node.traits, node.note) = (Trait::Kept as u32, std::mem::take(&mut self.early_note));
        }
        failure.map_or(Ok(()), |(written, refusal)| Err(self.refuse(refusal, &written)))
    }

    fn comment(&mut self, comment: &str) {
        let (before, after) = split_typed(comment, '|');
        let marks = Mark::parse_all(before, self.history.start().size(), self.lang);
        let note = if self.opens_variation() { &mut self.early_note } else { &mut self.history.here_mut().note };
        let words = match (marks, after) {
            (Ok(mut marks), Some(words)) => {
                note.marks.append(&mut marks);
                words
            }
            _ => comment,
        };
        join(&mut note.text, " ", words.trim_ascii());
    }

    fn enter(&mut self, written: &str) -> Result<(), Refusal> {
        if self.replaced.len() == MOST_NESTING {
            return Err(Refusal::saying(Common::TooDeep, self.lang));
        }
        if self.history.depth() == 0 || self.opens_variation() {
            return Err(self.refuse(Refusal::saying(Common::NothingToReplace, self.lang), written));
        }
        self.replaced.push(self.history.at());
        self.history.go(self.history.here().parent);
        Ok(())
    }
}

fn is_suffix(symbol: char) -> bool {
    matches!(symbol, '!' | '?')
}

/// The text before the first sign, that sign in its plain form, and the text after it.
fn up_to<'a>(written: &'a str, is_sign: &dyn Fn(char) -> bool) -> (&'a str, Option<char>, &'a str) {
    match written.chars().map(fold).find(|&symbol| is_sign(symbol)) {
        Some(sign) => {
            let (before, after) = split_typed(written, sign);
            (before, Some(sign), after.unwrap_or_default())
        }
        None => (written, None, ""),
    }
}

fn has_cell(written: &str) -> bool {
    text::normalize(written).as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit())
}

/// Drops a move number whose move comes after a comment.
fn without_open_number(stretch: &str) -> &str {
    let before = stretch.trim_end_matches(|symbol| matches!(fold(symbol), ' ' | '\n' | '.'));
    let before = before.trim_end_matches(|symbol| fold(symbol).is_ascii_digit());
    if before.chars().next_back().is_none_or(|last| matches!(fold(last), ' ' | '\n')) { before } else { stretch }
}
