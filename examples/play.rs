//! Play any puzzle in a terminal: `cargo run --example play -- guarini`.

use frogs::prelude::*;

fn main() -> Result<()> {
    let name = std::env::args().nth(1).unwrap_or("3".into());
    let puzzle = Puzzle::parse(&name)?;
    let mut position = puzzle.start();
    println!("{puzzle}\nType moves such as {:?}, or ? for a hint.", position.moves());
    for line in std::io::stdin().lines().map_while(|line| line.ok()) {
        match (line.trim(), position.play(&line)) {
            ("?", _) => match position.hint()? {
                Some(step) => println!("Try {step}."),
                None => println!("The game is lost."),
            },
            (_, Ok(route)) => position = route.end(),
            (_, Err(error)) => println!("{error}"),
        }
        println!("{position}");
        if position.is_goal() {
            println!("Solved!");
            break;
        }
    }
    Ok(())
}
