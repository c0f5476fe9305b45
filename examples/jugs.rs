//! A puzzle of your own: measure four litres with a jug of five and a jug of three.

use frogs::prelude::*;

struct Jugs(u32, u32);

impl Game for Jugs {
    /// The litres in each jug.
    type Position = (u32, u32);

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    /// Fill a jug, empty it, or pour it into the other.
    fn next(&self, &(a, b): &(u32, u32)) -> Vec<(u32, u32)> {
        let (right, left) = (a.min(self.1 - b), b.min(self.0 - a));
        vec![(self.0, b), (a, self.1), (0, b), (a, 0), (a - right, b + right), (a + left, b - left)]
    }

    fn is_goal(&self, &(a, _): &(u32, u32)) -> bool {
        a == 4
    }
}

fn main() -> Result<()> {
    println!("{:?}\n{}", Jugs(5, 3).solve()?, Jugs(5, 3).census()?);
    Ok(())
}
