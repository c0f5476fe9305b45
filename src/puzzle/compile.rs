//! Turns the keys of a puzzle file into a puzzle, refusing keys that contradict each other.

use super::board::{ANY, Board, Cell, EMPTY, MAX_STONES, too_many_stones};
use super::goals::Goals;
use super::keys::{Fault, Keys, Over, Pair, Unit, fault};
use super::layout::{Layout, is_numbered};
use super::piece::{self, Piece};
use super::table::MoveTable;
use crate::text::{clip, commas, counted, symbols_in};

/// The most different symbols in a puzzle.
const MAX_KINDS: usize = 250;

pub(crate) const MAX_COST: usize = 1_000;

pub(super) struct Compiled {
    pub keys: Keys,
    pub is_numbered: bool,
    pub board: Board,
    pub pieces: Vec<Piece>,
    pub table: MoveTable,
    pub start: Box<[Cell]>,
    pub goals: Goals,
}

pub(super) fn compile(keys: Keys) -> Result<Compiled, Fault> {
    let is_numbered = is_numbered(&keys.start);
    let layout = Layout::read("start", &keys.start, is_numbered)?;
    check_keys_agree(&keys, &layout)?;
    let symbols = piece_symbols(&layout)?;
    let pieces = piece::pieces(&keys, &symbols)?;
    let start = cells("start", &layout, &symbols)?;
    let goals = Goals::read(&keys, &layout, &symbols, &start)?;
    let board = Board {
        rows: layout.rows,
        columns: layout.columns,
        lines: keys.lines.as_deref().map(|given| lines(given, layout.places.len())).transpose()?,
        places: layout.places,
        ring: keys.ring,
        banks: keys.banks,
    };
    let table = MoveTable::new(&board, &keys.rules, &pieces)?;
    check_costs(&keys, &table)?;
    Ok(Compiled { keys, is_numbered, board, pieces, table, start, goals })
}

fn piece_symbols<'a>(layout: &Layout<'a>) -> Result<Vec<&'a str>, Fault> {
    let mut symbols = Vec::new();
    for &symbol in &layout.symbols {
        if symbol == "?" {
            return fault("start", "`?` belongs only in `goal`. In `start`, write a piece or `_`.");
        }
        if symbol != "_" && !symbols.contains(&symbol) {
            symbols.push(symbol);
        }
        if symbols.len() > MAX_KINDS {
            return fault(
                "start",
                format!("`start` is over the limit of {MAX_KINDS} different symbols."),
            );
        }
    }
    // Positions are written with no spaces, so a loose accent or half a flag would join its neighbour.
    for &symbol in symbols.iter().filter(|symbol| !symbol.is_ascii()) {
        let is_apart = |pair: [&str; 2]| symbols_in(&pair.concat()).eq(pair);
        let stands_by = |other| is_apart([symbol, other]) && is_apart([other, symbol]);
        if !stands_by("_") || !symbols.iter().all(|&other| stands_by(other)) {
            let shown = clip(&symbol.escape_unicode().to_string());
            return fault(
                "start",
                format!(
                    "`start` holds {shown}, which is only part of a symbol. Type the picture again."
                ),
            );
        }
    }
    Ok(symbols)
}

pub(super) fn cells(
    key: &'static str,
    layout: &Layout,
    symbols: &[&str],
) -> Result<Box<[Cell]>, Fault> {
    let cell = |&symbol: &&str| match (symbol, symbols.iter().position(|&known| known == symbol)) {
        (_, Some(index)) => Ok(index as Cell + 1),
        ("_", _) => Ok(EMPTY),
        ("?", _) => Ok(ANY),
        _ => {
            fault(key, format!("`{key}` has a `{}`, but `start` has no such piece.", clip(symbol)))
        }
    };
    let mut cells = vec![EMPTY; layout.symbols.len() + 2];
    for (index, symbol) in layout.symbols.iter().enumerate() {
        cells[index + 1] = cell(symbol)?;
    }
    Ok(cells.into())
}

/// The lines, each once and with its lower stone first.
fn lines(given: &[Pair], stones: usize) -> Result<Vec<[usize; 2]>, Fault> {
    let mut lines = Vec::new();
    for &Pair([a, b]) in given {
        if a == b {
            return fault(
                "lines",
                format!("The line [{a}, {b}] joins a stone to itself. Give two different stones."),
            );
        }
        if a.min(b) == 0 || a.max(b) > stones {
            return fault(
                "lines",
                format!("The line [{a}, {b}] leaves the board, whose stones are 1 to {stones}."),
            );
        }
        lines.push([a.min(b), a.max(b)]);
    }
    lines.sort_unstable();
    lines.dedup();
    Ok(lines)
}

fn check_costs(keys: &Keys, table: &MoveTable) -> Result<(), Fault> {
    let longest = table.hops().iter().map(|hop| hop.over.len() + 1).max().unwrap_or(0);
    match (&keys.rules.cost, keys.count) {
        (None, Some(Unit::Cost)) => {
            fault("count", "Say what each length of move costs, as in `rules.cost = [1, 2]`.")
        }
        (Some(_), Some(unit)) if unit != Unit::Cost => fault(
            "count",
            format!(
                "`rules.cost` is not used when {unit} are counted. Write `count = \"cost\"`, or remove it."
            ),
        ),
        (Some(costs), _) if costs.len() < longest => fault(
            "rules.cost",
            format!(
                "A move can cover {}, so `rules.cost` needs {}.",
                counted(longest, "stone"),
                counted(longest, "number")
            ),
        ),
        (Some(costs), _) if costs.iter().any(|cost| !(1..=MAX_COST).contains(cost)) => fault(
            "rules.cost",
            format!("Each cost is a whole number from 1 to {}.", commas(MAX_COST)),
        ),
        _ => Ok(()),
    }
}

fn check_keys_agree(keys: &Keys, layout: &Layout) -> Result<(), Fault> {
    let rules = &keys.rules;
    let [slide, jump] = [rules.slide, rules.jump].map(|reach| reach.unwrap_or(0));
    let leap = rules.leap.map_or(0, |Pair([a, b])| a.max(b));
    for (key, reach) in [("rules.slide", slide), ("rules.jump", jump), ("rules.leap", leap)] {
        if reach > MAX_STONES {
            return fault(key, too_many_stones(format_args!("`{key}`")));
        }
    }
    if rules.leap.is_some() && leap == 0 {
        return fault("rules.leap", "A leap of [0, 0] goes nowhere. A knight's leap is [1, 2].");
    }
    let only_way = match (&keys.lines, rules.leap) {
        (Some(_), _) => Some(("lines", "slide along one line at a time, either way")),
        (_, Some(_)) => {
            Some(("rules.leap", "move only by that leap, in any direction and over anything"))
        }
        _ => None,
    };
    if let Some((way, meaning)) = only_way {
        let clashes = [
            ("rules.leap", keys.lines.is_some() && rules.leap.is_some()),
            ("rules.slide", rules.slide.is_some() && slide != usize::from(keys.lines.is_some())),
            ("rules.jump", jump > 0),
            ("rules.over", rules.over.is_some()),
            ("rules.backward", rules.backward == Some(false)),
            ("forward", !keys.forward.is_empty()),
            ("ring", keys.ring),
            ("banks", keys.banks),
        ];
        if let Some((key, _)) = clashes.into_iter().find(|&(_, clash)| clash) {
            return fault(
                key,
                format!(
                    "`{key}` contradicts `{way}`, with which pieces {meaning}. Remove one of the two."
                ),
            );
        }
    } else if rules.slide == Some(0) && rules.jump == Some(0) {
        return fault(
            "rules.jump",
            "With `slide = 0` and `jump = 0` nothing can move. Raise one of them.",
        );
    }
    if rules.jump != Some(0)
        && rules.over.as_ref().is_some_and(|over| over.iter().all(|&what| what == Over::Empty))
    {
        let message = "A jump passes at least one piece, so `over` needs \"other\" or \"own\". For no jumps, set `jump = 0`.";
        return fault("rules.over", message);
    }
    if !layout.symbols.contains(&"_") && !keys.banks {
        return fault(
            "start",
            "`start` has no empty stone, so nothing can move. Write `_` for an empty stone.",
        );
    }
    if keys.ring && keys.banks {
        return fault("banks", "A ring has no ends, so it has no banks. Remove `ring` or `banks`.");
    }
    for (key, set) in [("ring", keys.ring), ("banks", keys.banks)] {
        if set && layout.rows > 1 {
            return fault(
                key,
                format!("`{key}` needs a `start` of one row, but this one has {}.", layout.rows),
            );
        }
    }
    Ok(())
}
