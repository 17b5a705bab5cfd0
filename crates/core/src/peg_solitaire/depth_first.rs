//! The last resort: try everything, in bounded memory.

use super::beam::Ending;
use super::board::{Bits, Line, scatter};
use super::invariants::Problem;

/// 16 MB. A position that is forgotten costs time, never truth.
const MEMORY: usize = 1 << 20;

/// On the stack, the end of one position's jumps.
const BACK: Line = Line(u16::MAX);

pub(super) struct DepthFirst {
    pegs: Bits,
    /// The lines that led to `pegs`.
    path: Vec<Line>,
    /// Lines still to try.
    stack: Vec<Line>,
    /// Positions that were tried, by hash.
    tried: Vec<Bits>,
}

impl DepthFirst {
    pub fn new(problem: &Problem, pegs: Bits) -> Self {
        let mut search = Self { pegs, path: Vec::new(), stack: Vec::new(), tried: Vec::with_capacity(MEMORY) };
        search.push_jumps(problem);
        search
    }

    /// Tries one jump, or takes one back.
    pub fn step(&mut self, problem: &Problem) -> Option<Ending> {
        if self.tried.len() < MEMORY {
            // Clearing it all at once would be too long a pause.
            self.tried.resize(self.tried.len() + 64, 0);
            return None;
        }
        let Some(line) = self.stack.pop() else { return Some(Ending::Exhausted) };
        if line.0 == BACK.0 {
            self.pegs ^= problem.holes_of(self.path.pop()?);
            return None;
        }
        let pegs = self.pegs ^ problem.holes_of(line);
        if std::mem::replace(&mut self.tried[scatter(pegs) as usize % MEMORY], pegs) == pegs {
            return None;
        }
        self.pegs = pegs;
        self.path.push(line);
        if problem.is_won(pegs) {
            self.path.reverse();
            return Some(Ending::Won(std::mem::take(&mut self.path)));
        }
        self.stack.push(BACK);
        self.push_jumps(problem);
        None
    }

    fn push_jumps(&mut self, problem: &Problem) {
        let (slack, first) = (problem.slack(self.pegs), self.stack.len());
        problem.board.push_jumps(self.pegs, &mut self.stack);
        for index in (first..self.stack.len()).rev() {
            if problem.after(self.pegs, slack, self.stack[index]).is_none() {
                self.stack.swap_remove(index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::peg_solitaire::{Figure, Layout, PegSolitaire, Solver};
    use crate::{Budget, Search};

    #[test]
    fn it_agrees_with_the_beams_on_every_finish() {
        let mut verdicts = [0, 0];
        for position in [PegSolitaire::layout(Layout::Triangle), PegSolitaire::figure(Figure::Plus)] {
            for finish in (0..35).map(|index| position.size().cell(index)) {
                let Some(place) = position.board.place(finish) else { continue };
                let problem = Problem::new(position.board.clone(), 1 << place);
                let mut search = DepthFirst::new(&problem, position.pegs);
                let ending = std::iter::repeat_with(|| search.step(&problem)).flatten().next().unwrap();
                let can_win = Solver::new(&position, Some(finish)).run(Budget::unlimited()).found().is_some();
                assert_eq!(matches!(ending, Ending::Won(_)), can_win, "{finish:?}");
                if let Ending::Won(lines) = ending {
                    let last = lines.iter().rev().fold(position.pegs, |pegs, line| {
                        let [from, over, to] = line.jump(pegs);
                        assert_eq!([pegs >> from & 1, pegs >> over & 1, pegs >> to & 1], [1, 1, 0]);
                        pegs ^ line.holes()
                    });
                    assert_eq!(last, 1 << place);
                }
                verdicts[usize::from(can_win)] += 1;
            }
        }
        assert!(verdicts[0] > 0 && verdicts[1] > 2);
    }
}
