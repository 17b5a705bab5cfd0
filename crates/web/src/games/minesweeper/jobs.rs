//! Requests to the solver and the dealer, and their answers.

use super::hints;
use super::plan::Plan;
use crate::fields::Fields;
use crate::job::{self, Job};
use crate::language::Lang;
use crate::refusal::Refusal;
use crate::value::Value;
use crate::view::Started;
use masume_core::minesweeper::{Dealer, Hinter, Minesweeper, Odds, OddsSearch, Seen, Solver};
use masume_core::{Budget, Cell, Game, Rng, Search, Size};

/// Asks for a `hint` or the `odds`.
pub fn request(task: &str, seen: &Seen, mines: u32, lang: Lang) -> Fields {
    let mut request = Fields::of(&[
        ("task", task),
        ("board", &seen.text()),
        ("lang", lang.tag()),
        ("quickSteps", "15000"),
        ("timeMs", "3000"),
    ]);
    request.set_number("mines", mines);
    request
}

/// Asks for a field for a first click, or without one for a field whose start is drawn from the seed and already open.
pub fn deal_request(plan: Plan, first_click: Option<Cell>, seed: &str) -> Fields {
    let mut request = plan.write();
    request.set("task", "deal");
    request.set("seed", seed);
    // Enough for every standard level to be dealt within the click.
    request.set("quickSteps", "200000");
    if let Some(cell) = first_click {
        request.set("start", &cell.name());
    } else {
        // A seed must give the same field on the slowest phone, so only the dealer's own limit ends the search.
        request.set_number("timeMs", 1_000_000);
    }
    request
}

pub fn start(request: &Fields, lang: Lang) -> Started {
    if request.is("task", "deal") {
        return Ok(Box::new(Deal::new(request, lang)?));
    }
    let board = request.require("board", lang)?;
    request.require("mines", lang)?;
    let seen = Seen::parse(board, request.number("mines").unwrap_or(0))
        .map_err(|error| Refusal::of_text(error, lang).about("board", board, lang))?;
    let size = seen.size();
    Ok(match request.text("task") {
        "hint" => job::of_search(Hinter::new(&seen), move |_, hint, answer| {
            if let Some(hint) = hint {
                hints::describe(&hint, &seen, lang, answer);
            }
        }),
        "odds" => job::of_search(OddsSearch::new(&seen), move |_, odds, answer| {
            if let Some(odds) = odds {
                describe_odds(&odds, size, answer);
            }
        }),
        _ => job::of_search(Solver::new(&seen), move |_, solution, answer| {
            if let Some(solution) = solution {
                describe_odds(&solution.odds, size, answer);
                answer.set("best", solution.best.map_or(Value::Null, |best| Value::Text(best.cell.name())));
            }
        }),
    })
}

fn describe_odds(odds: &Odds, size: Size, answer: &mut Value) {
    let mut risks = Vec::new();
    for index in 0..size.area() {
        risks.push(odds.at(index).map_or(Value::Null, Value::Number));
    }
    answer.set("probability", Value::List(risks));
}

/// Always ends with a field. The field itself says whether logic wins it.
struct Deal {
    dealer: Dealer,
    /// Set where the reader wants no help from the dealer.
    purely_random: Option<Minesweeper>,
}

impl Deal {
    fn new(request: &Fields, lang: Lang) -> Result<Self, Refusal> {
        let plan = Plan::read(request);
        let blank = plan.blank(lang)?;
        let mut rng = Rng::from_text(request.text("seed"));
        let first_click = Cell::parse(request.text("start")).ok();
        let start = first_click.unwrap_or_else(|| plan.size.cell(rng.below(plan.size.area() as u32) as usize));
        let mut dealer = Dealer::new(&blank, start, rng.clone());
        let purely_random = plan.allows_guessing.then(|| match first_click {
            Some(_) => Dealer::random(&blank, start, rng),
            None => dealer.fallback(),
        });
        Ok(Self { dealer, purely_random })
    }
}

impl Job for Deal {
    fn work(&mut self, budget: &mut Budget, is_last: bool) -> Option<Value> {
        let field = match self.purely_random.take() {
            Some(field) => field,
            None => {
                let outcome = self.dealer.resume(budget).or_else(|| is_last.then(|| self.dealer.give_up()))?;
                outcome.found().unwrap_or_else(|| self.dealer.fallback())
            }
        };
        let mut answer = job::answer_with_result("solved");
        answer.set_text("setup", &field.setup_text());
        Some(answer)
    }

    fn progress(&self) -> Option<f32> {
        self.dealer.progress()
    }
}
