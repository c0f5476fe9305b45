//! A route that says which animal moves by a number that it keeps: `F2 T1 T2`.

use super::clue::{Clue, Reading};
use super::tokens::Token;
use crate::error::{Error, Result};
use crate::notation::words::Word;
use crate::puzzle::{Cell, Position};

/// Whether the first kind, and each other kind, is numbered from the right.
const NUMBERINGS: [(&str, [bool; 2]); 3] = [
    ("from the left", [false, false]),
    ("from the middle outward", [true, false]),
    ("from the ends inward", [false, true]),
];

/// A reading for each way in which books number the animals, if the tokens can be such a route.
pub(super) fn numbered_animals(start: &Position, tokens: &[Token]) -> Vec<Result<Reading>> {
    let mut homes = vec![Vec::new(); start.puzzle().pieces().len() + 1];
    for stone in start.puzzle().board().numbers() {
        homes[usize::from(start.cells()[stone])].push(stone);
    }
    let mut animals = Vec::new();
    for pair in tokens.chunks(2) {
        let [Token::Word(Word::Piece(kind)), Token::Number(number)] = *pair else {
            return Vec::new();
        };
        if !(1..=homes[usize::from(kind)].len()).contains(&(number.value as usize)) {
            return Vec::new();
        }
        animals.push((kind, number.value as usize - 1));
    }
    let mut readings = Vec::new();
    // While only one kind moves, its numbers are as likely those of stones.
    if animals.iter().any(|&(kind, _)| kind != animals[0].0) {
        for (way, from_right) in NUMBERINGS {
            let mut stones = homes.clone();
            for (kind, stones) in stones.iter_mut().enumerate() {
                if from_right[usize::from(kind > 1)] {
                    stones.reverse();
                }
            }
            let form = format!("the animal moved each time, with each kind numbered {way}");
            let clues = followed(start.clone(), stones, &animals);
            readings.push(clues.map(|clues| Reading { clues, form, ..Reading::default() }));
        }
    }
    readings
}

/// `stones` says where each animal of each kind stands. One that cannot move stays there.
fn followed(
    mut position: Position,
    mut stones: Vec<Vec<usize>>,
    animals: &[(Cell, usize)],
) -> Result<Vec<Clue>> {
    let (puzzle, mut clues, mut is_legal) = (position.puzzle().clone(), Vec::new(), true);
    for &(kind, index) in animals {
        let stone = &mut stones[usize::from(kind)][index];
        clues.push(Clue { from: Some(*stone as u32), piece: Some(kind), ..Clue::default() });
        let moves: Vec<_> = puzzle.move_table().moves_from(position.cells(), *stone).collect();
        match moves[..] {
            [step] if is_legal => {
                position.apply(step);
                *stone = step.to();
            }
            [one, other, ..] if is_legal => {
                return Err(Error::input(say!(
                    "move-ambiguous",
                    "Move {number} may be {one} or {other}. Write each move as two stone numbers.",
                    number = clues.len(),
                    one,
                    other
                )));
            }
            _ => is_legal = false,
        }
    }
    Ok(clues)
}
