//! From a pattern to a proof: solve small rows, guess a formula, and see why it holds.

use frogs::prelude::*;

fn main() -> Result<()> {
    let mut minimums = Vec::new();
    for n in 1..=4 {
        minimums.push(Puzzle::classic(n)?.search()?.len());
    }
    let conjecture = guess(1, &minimums)?;
    println!("Search gives {minimums:?}, which suggests {}.\n", conjecture.formula());
    println!("{}", Puzzle::classic(10)?.explain()?);
    Ok(())
}
