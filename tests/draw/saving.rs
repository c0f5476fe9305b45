//! Figures that are taken away, and the tree of a search.

use frogs::prelude::*;

use crate::support::{NASTY, between, html, says};

#[test]
fn a_saved_picture_has_its_boards_and_its_words() {
    let svg = Puzzle::classic(2).unwrap().solve().unwrap().picture().to_svg();
    assert_eq!(between(&svg, "<title>", "<").len(), 9);
    assert!(svg.contains(">2. toad jumps 4-2<") && !svg.contains("<div"));
    let mut table = Table::new(["n", NASTY]).title("Mine");
    table.row((-3, "=1+1"));
    assert!(table.picture().to_svg().contains(">Mine</text>"));
    assert_eq!(table.to_csv(), "n,\"<script>\"\"'&$x$ {{#include a}}\"\n-3,'=1+1\n");
}

#[test]
fn a_graph_is_saved_with_every_move_and_its_cost() {
    let graph = Puzzle::row(1, 1, 1).cost(&[1, 5]).build().unwrap().graph().unwrap();
    let dot = graph.to_dot();
    let moves: usize = graph.positions().iter().map(|at| at.moves().len()).sum();
    assert_eq!((dot.matches(" -> ").count(), dot.matches("[label=5]").count()), (moves, 2));
    let odd = Puzzle::from_toml("start = '''\"_\n\\_'''\nteams = ['\"', '\\']").unwrap();
    assert!(odd.graph().unwrap().to_dot().contains(r#"0 [label="\"_\n\\_""#));
    says(&graph, "A distance is the lowest cost.");
}

#[test]
fn a_search_has_a_button_and_a_story_for_each_step() {
    let search = Puzzle::classic(1).unwrap().heuristic("order(F,T)").unwrap().a_star();
    assert_eq!(html(&search).matches("type=\"radio\"").count(), search.steps() + 1);
    says(&search, "Step 1 takes F_T (0 + 1). The frontier now holds _FT (1 + 1) and FT_ (1 + 1).");
    says(
        &Puzzle::classic(5).unwrap().explore(Order::BreadthFirst).unwrap(),
        "Only the first 30 steps",
    );
}

#[cfg(feature = "plot")]
#[test]
fn bars_stand_over_names() {
    let chart = Chart::new("Work", "search", "steps")
        .bars("small", [("wide", 3), ("<deep>", 5)])
        .bars("large", &[("<deep>".to_string(), 8)]);
    says(&chart, "search small large wide 3 &lt;deep&gt; 5 8");
    assert!(chart.picture().to_svg().contains(">wide</text>"));
}
