//! Tries a claim about the row after run k: its base, and its step.

use super::construct::{play_run, play_runs};
use super::report::Block;
use super::trial::{Size, Sizes, Trial};
use crate::error::{Error, Result};
use crate::notation::{RowPattern, whole};
use crate::puzzle::{Cell, Position, Puzzle, Route};
use crate::text::{clip, word};

/// The row for even k, and for odd k.
struct Claim([RowPattern; 2]);

impl Claim {
    /// Reads one form, or two with `;` or a new line between them. The first is for even k, unless they say.
    fn read(puzzle: &Puzzle, text: &str, letters: &[&str]) -> Result<Self> {
        let mut forms = Vec::new();
        for part in text.split([';', '\n', ',']).filter(|part| !part.trim().is_empty()) {
            let (label, form) = part.split_once(':').unwrap_or(("", part));
            let label = label.to_lowercase();
            let words = Vec::from_iter(
                label.split_whitespace().filter(|word| !["k", "for", "if", "is"].contains(word)),
            );
            let parity = match words[..] {
                [] => forms.len(),
                [own] if own == "even" || own == word("parity", "even") => 0,
                [own] if own == "odd" || own == word("parity", "odd") => 1,
                _ => {
                    return Err(Error::input(say!(
                        "even-or-odd",
                        "`{label}:` should be `even:` or `odd:`.",
                        label = clip(label.trim())
                    )));
                }
            };
            forms.push((parity, !words.is_empty(), RowPattern::parse(puzzle, form, letters)?));
        }
        forms.sort_by_key(|form| form.0);
        match &forms[..] {
            [(_, false, both)] => Ok(Self([both.clone(), both.clone()])),
            [(0, _, even), (1, _, odd)] => Ok(Self([even.clone(), odd.clone()])),
            _ => Err(Error::input(say!(
                "give-both-rows",
                "Give the row for even k, then `;`, then the row for odd k."
            ))),
        }
    }

    fn stones(&self, size: &Size, k: usize) -> Result<Vec<Cell>> {
        let letter = |name: &str| match name {
            "m" => size.m,
            "n" => size.n,
            _ => k,
        };
        self.0[k % 2].stones(&|name| Ok(whole(letter(name))))
    }

    /// The claimed row, if it is a position of the puzzle at all.
    fn position(&self, size: &Size, k: usize) -> Option<Position> {
        let stones =
            self.stones(size, k).ok().filter(|row| row.len() == size.puzzle.board().stones())?;
        Position::of(&size.puzzle, &stones).ok()
    }

    /// What is wrong with the claim for k, where the row is really `real`.
    fn differs(&self, size: &Size, k: usize, real: Position) -> Option<Vec<Block>> {
        let claimed = self.position(size, k);
        if claimed.as_ref() == Some(&real) {
            return None;
        }
        let said = match self.stones(size, k) {
            Ok(stones) => {
                let symbols = Vec::from_iter(stones.iter().map(|&cell| size.puzzle.symbol(cell)));
                say!(
                    "claim-differs",
                    "Your claim gives {claimed}, but the row is {real}.",
                    real,
                    claimed = clip(&size.puzzle.joined(&symbols))
                )
            }
            Err(error) => say!(
                "claim-no-row",
                "Your claim gives no row. {error} The row is {real}.",
                error,
                real
            ),
        };
        let boards = claimed
            .map(|row| (say!("claimed", "Claimed"), row))
            .into_iter()
            .chain([(say!("real", "Real"), real)]);
        Some(vec![
            Block::Text(said),
            Block::Boards(boards.map(|(name, row)| (name, Route::new(row))).collect()),
        ])
    }

    /// Plays run k + 1 from the claimed row.
    fn step_fails(&self, size: &Size, k: usize) -> Option<Vec<Block>> {
        let Some(from) = self.position(size, k) else {
            return Some(vec![Block::Text(say!(
                "claim-unplayable",
                "For k = {k} your claim is not a row of this puzzle, so there is nothing to play on.",
                k
            ))]);
        };
        let mut route = Route::new(from.clone());
        let mut blocks = vec![Block::Text(say!(
            "play-run",
            "Take your row for k = {k}, which is {from}, and play run {next}.",
            k,
            from,
            next = k + 1
        ))];
        match play_run(&mut route, k + 1, k + 1) {
            Ok(()) => blocks.extend(self.differs(size, k + 1, route.end())?),
            Err(error) => blocks.extend([Block::Text(error.to_string()), Block::Film(route)]),
        }
        Some(blocks)
    }
}

/// Run k has k moves, for as long as both sides have k pieces.
pub(crate) fn try_induction(puzzle: &Puzzle, claim: &str) -> Result<Trial> {
    let sizes = Sizes::like(puzzle)?;
    for size in &sizes.rows {
        let runs = Vec::from_iter(1..=size.m.min(size.n));
        play_runs(&size.puzzle, &runs)
            .map_err(|error| error.at("This puzzle does not open in runs of 1, 2, 3 and so on"))?;
    }
    let claim = Claim::read(puzzle, claim, sizes.letters)?;
    let base = sizes.rows.iter().find_map(|size| {
        Some(([&size.name; 2].map(String::clone), claim.differs(size, 0, size.puzzle.start())?))
    });
    let mut steps =
        sizes.rows.iter().flat_map(|size| (0..size.m.min(size.n)).map(move |k| (size, k)));
    let step = steps.find_map(|(size, k)| {
        let failure = claim.step_fails(size, k)?;
        let (size, next) = (&size.name, k + 1);
        let place = say!("step-place", "{size}, from k = {k} to k = {next}", size, k, next);
        Some(([place, format!("{size}, from k = {k} to k = {next}")], failure))
    });
    let mut trial = Trial { failure: None, blocks: Vec::new(), range: sizes.range.clone() };
    let parts = [
        ("base", say!("base-means", "for k = 0 your row is the start"), base),
        ("step", say!("step-means", "run k + 1 takes your row for k to your row for k + 1"), step),
    ];
    for (part, meaning, failure) in parts {
        match failure {
            None => trial.blocks.push(Block::Verdict(say!(
                "part-checked",
                "The {part} is checked, for {range}: {meaning}.",
                part,
                meaning,
                range = &sizes.range
            ))),
            Some(([place, english], blocks)) => {
                trial.failure.get_or_insert(format!("a {part} that first fails for {english}"));
                trial.blocks.push(Block::Verdict(say!(
                    "part-fails",
                    "The {part} fails for {place}.",
                    part,
                    place
                )));
                trial.blocks.extend(blocks);
            }
        }
    }
    if trial.passed() {
        trial.blocks.push(Block::Text(say!(
            "induction-no-proof",
            "To make it a proof, say in your own words why the step works for every n and k."
        )));
    }
    Ok(trial)
}

/// The claim that holds with the usual rules.
pub(crate) fn usual_claim(puzzle: &Puzzle) -> Result<String> {
    let m = Sizes::like(puzzle)?.letters[0];
    let [f, t] = [0, 1].map(|kind| puzzle.pieces()[kind].symbol());
    Ok(format!("{f}^({m}-k) ({f}{t})^k _ {t}^(n-k); {f}^({m}-k) _ ({f}{t})^k {t}^(n-k)"))
}
