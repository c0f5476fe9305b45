//! The pictures that win.

use super::board::{ANY, Cell, EMPTY};
use super::compile::cells;
use super::keys::{Fault, Keys, fault};
use super::layout::{Layout, is_numbered};
use crate::text::{commas, counted};

const MAX_GOALS: usize = 1_000;

pub(super) struct Goals {
    /// As they were written, each once.
    pub all: Vec<Box<[Cell]>>,
    /// What holds in every winning position. An argument that needs one goal is sound for this one.
    pub shared: Box<[Cell]>,
}

impl Goals {
    pub fn read(
        keys: &Keys,
        shape: &Layout,
        symbols: &[&str],
        start: &[Cell],
    ) -> Result<Self, Fault> {
        let mut all = Vec::new();
        match (&keys.goal, &keys.goals) {
            (Some(_), Some(_)) => return fault("goals", "Give `goal` or `goals`, but not both."),
            (Some(text), None) => all.push(goal("goal", text, keys, shape, symbols)?),
            (None, None) => all.push(
                start.iter().rev().map(|&cell| if keys.banks { EMPTY } else { cell }).collect(),
            ),
            (None, Some(texts)) if !(1..=MAX_GOALS).contains(&texts.len()) => {
                return fault(
                    "goals",
                    format!("`goals` takes 1 to {} pictures.", commas(MAX_GOALS)),
                );
            }
            (None, Some(texts)) => {
                for text in texts {
                    let goal = goal("goals", text, keys, shape, symbols)?;
                    if !all.contains(&goal) {
                        all.push(goal);
                    }
                }
            }
        }
        let mut shared = all[0].clone();
        for goal in &all {
            for (shared, cell) in shared.iter_mut().zip(goal) {
                *shared = if shared == cell { *cell } else { ANY };
            }
        }
        Ok(Self { shared: settled(&shared, start), all })
    }
}

/// The goal with each `?` filled in, if the things that it leaves over from `position` are all alike.
pub(super) fn settled(goal: &[Cell], position: &[Cell]) -> Box<[Cell]> {
    let mut spare = [0isize; 256];
    for (&wanted, &held) in goal.iter().zip(position) {
        spare[usize::from(held)] += 1;
        spare[usize::from(wanted)] -= 1;
    }
    let open = -spare[usize::from(ANY)];
    let only = spare.iter().position(|&left| left == open).map_or(ANY, |cell| cell as Cell);
    goal.iter().map(|&cell| if cell == ANY { only } else { cell }).collect()
}

fn goal(
    key: &'static str,
    text: &str,
    keys: &Keys,
    shape: &Layout,
    symbols: &[&str],
) -> Result<Box<[Cell]>, Fault> {
    let layout = Layout::read(key, text, is_numbered(&keys.start))?;
    if layout.places != shape.places {
        let size = |p: &Layout| {
            format!("{} in {}", counted(p.places.len(), "stone"), counted(p.rows, "row"))
        };
        let (goal, start) = (size(&layout), size(shape));
        let message = format!(
            "`{key}` ({goal}) must have the same shape as `start` ({start}), with any `#` in the same places."
        );
        return fault(key, message);
    }
    let goal = cells(key, &layout, symbols)?;
    if keys.banks {
        if goal.iter().any(|&cell| cell != EMPTY) {
            return fault(
                key,
                format!(
                    "With `banks` the goal is an empty board. Remove `{key}`, or remove `banks`."
                ),
            );
        }
        return Ok(goal);
    }
    for symbol in symbols.iter().chain(&["_"]) {
        let [wanted, had] =
            [&layout, shape].map(|p| p.symbols.iter().filter(|&other| other == symbol).count());
        if wanted > had {
            let message = format!(
                "`{key}` has {wanted} of `{symbol}`, but `start` has only {had}. Pieces never come or go."
            );
            return fault(key, message);
        }
    }
    Ok(goal)
}
