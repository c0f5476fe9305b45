//! Pictures outside a notebook: `cargo run --example page > knights.html`.

use frogs::prelude::*;

fn main() -> Result<()> {
    let knights = Puzzle::builder("W_W\n___\nB_B").leap(1, 2).title("Guarini's knights").build()?;
    println!("<!doctype html><meta charset=utf-8><title>Guarini's knights</title>");
    for picture in [knights.picture(), knights.strings().animation(), knights.solve()?.animation()]
    {
        println!("{}", picture.html());
    }
    Ok(())
}
