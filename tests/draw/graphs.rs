use frogs::prelude::*;

use crate::support::*;

/// Counts round a clock of so many hours, or stays put. The goal is the last hour.
struct Clock(u32);

impl Game for Clock {
    type Position = u32;

    fn start(&self) -> u32 {
        0
    }
    fn next(&self, &hour: &u32) -> Vec<u32> {
        vec![hour, (hour + 1) % self.0, hour * 2 % self.0]
    }
    fn is_goal(&self, &hour: &u32) -> bool {
        hour == self.0 - 1
    }
}

#[test]
fn a_graph_looks_as_it_did() {
    snapshot("graph", &Puzzle::sides(2, 1).unwrap().graph().unwrap());
}

#[test]
fn three_a_side_has_every_position_labelled_and_no_label_on_another() {
    let graph = Puzzle::classic(3).unwrap().graph().unwrap();
    says(&graph, "goal (1) on a shortest solution (29) lost, but can move (29) dead end (13)");
    let page = html(&graph);
    let labels = between(&page, "<text x=\"", "</text>");
    let spot = |position: &Position| {
        let label = labels.iter().find(|label| label.ends_with(&format!(">{position}"))).unwrap();
        [0, 2].map(|part| label.split('"').nth(part).unwrap().parse::<i32>().unwrap())
    };
    let mut spots: Vec<[i32; 2]> = graph.positions().iter().map(spot).collect();
    spots.sort_by_key(|&[x, y]| (y, x));
    assert!(spots.windows(2).all(|pair| pair[0][1] < pair[1][1] || pair[1][0] - pair[0][0] > 64));
    assert!(page.len() < 32_000);
}

#[test]
fn a_readers_own_game_draws_with_its_loops() {
    says(&Clock(5).graph().unwrap(), "3 4 goal 4, 0, 3");
    says(&Clock(1).graph().unwrap(), "1 position.");
}

#[test]
fn a_big_graph_loses_its_labels_and_a_huge_one_its_drawing() {
    says(&Clock(400).graph().unwrap(), "no room for labels");
    says(&Clock(100_000).graph().unwrap(), "too big to draw. 100,000 positions");
}
