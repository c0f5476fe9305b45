//! What the form gives each tier, until the teacher gives it something else.

use toml::Value;

use super::edit::shortest;
use crate::exercise::file::{File, Tier};
use crate::puzzle::{Puzzle, resized, shape};
use crate::search::Budget;

/// The page waits for these searches.
const QUICK: usize = 20_000;

/// The tiers' values for one key. Each is there only if the file has that tier and something suits it.
pub(super) type Usual = [Option<Value>; 3];

fn puzzle_of(file: &File, tier: Tier) -> Option<Puzzle> {
    let unnamed = File { animals: Vec::new(), ..file.clone() };
    unnamed.puzzle_for(file.tiers.get(&tier)?.puzzle.as_ref()).ok()
}

/// The core's row, with one fewer on each side for support and one more for stretch.
pub(super) fn puzzles(file: &File) -> Usual {
    let grown = |tier: Tier, more: isize| {
        let core = puzzle_of(file, Tier::Core).filter(|_| file.tiers.contains_key(&tier))?;
        let [frogs, gaps, toads] = shape(&core)?;
        let [frogs, toads] = [frogs, toads].map(|side| side.saturating_add_signed(more).max(1));
        shortest(&resized(&core, [frogs, gaps, toads]).ok()?.to_toml()).ok()
    };
    [grown(Tier::Support, -1), None, grown(Tier::Stretch, 1)]
}

/// Ranges of moves that part halfway between the tiers' puzzles, so that their variants do not overlap.
pub(super) fn ranges(file: &File) -> Usual {
    let minimum = |tier: Tier| {
        let may_vary = file.variants.is_none() && file.for_tier(Some(tier)).can_vary();
        let row = puzzle_of(file, tier).filter(|it| may_vary && shape(it).is_some())?;
        Some(row.solve_within(&Budget::default().positions(QUICK)).route()?.len() as i64)
    };
    let [Some(support), Some(core), Some(stretch)] = Tier::ALL.map(minimum) else {
        return Usual::default();
    };
    let (low, high) = ((support + core) / 2, (core + stretch) / 2);
    [[1, low], [low + 1, high], [high + 1, 2 * stretch]].map(|moves| {
        let range = toml::Table::from_iter([("moves".into(), moves.to_vec().into())]);
        (support < core && core < stretch).then_some(range.into())
    })
}
