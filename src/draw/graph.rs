//! What is drawn of a position graph.

use std::fmt::Display;

use super::{Draw, Picture};
use crate::search::{Census, Graph};

/// With more positions or steps than these, there is no drawing.
const MAX_POSITIONS: usize = 1_200;
const MAX_STEPS: usize = 4_000;

#[derive(serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) struct Sketch {
    /// None if there are too many to draw.
    pub nodes: Vec<Node>,
    pub census: Census,
}

/// What is drawn of a position, whatever its type.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) struct Node {
    pub label: String,
    pub depth: usize,
    pub mark: Mark,
    pub next: Vec<usize>,
    /// Empty if moves have no costs.
    pub costs: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) enum Mark {
    Goal,
    Shortest,
    Winnable,
    Lost,
    DeadEnd,
}

/// The nodes and their steps as DOT, with the colours of the picture.
pub(crate) fn dot(nodes: &[Node]) -> String {
    let mut dot = String::from(
        "digraph positions {\nnode [shape=box, style=filled, fillcolor=white, fontname=monospace]\n",
    );
    for (number, node) in nodes.iter().enumerate() {
        let label = node
            .label
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
            .replace('\n', "\\n");
        let look = match node.mark {
            Mark::Goal => ", fillcolor=gold, peripheries=2",
            Mark::Shortest => ", fillcolor=palegreen",
            Mark::Winnable => "",
            Mark::Lost => ", fillcolor=gray90",
            Mark::DeadEnd => ", fillcolor=salmon, shape=hexagon",
        };
        dot += &format!("{number} [label=\"{label}\"{look}]\n");
        for (index, next) in node.next.iter().enumerate() {
            let cost = node.costs.get(index).map(|cost| format!(" [label={cost}]"));
            dot += &format!("{number} -> {next}{}\n", cost.unwrap_or_default());
        }
    }
    dot + "}\n"
}

impl<P: Display> Draw for Graph<P> {
    fn picture(&self) -> Picture {
        self.labelled(P::to_string)
    }
}

impl<P> Graph<P> {
    /// The graph's picture, with a label of your own on each position.
    ///
    /// ```
    /// let graph = frogs::Puzzle::classic(1)?.graph()?;
    /// let picture = graph.labelled(|position| format!("gap {}", position.gaps()[0]));
    /// assert!(picture.html().contains("gap 2"));
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn labelled(&self, label: impl Fn(&P) -> String) -> Picture {
        let positions = self.positions();
        let steps: usize = (0..positions.len()).map(|number| self.next(number).len()).sum();
        let fits = positions.len() <= MAX_POSITIONS && steps <= MAX_STEPS;
        let nodes = if fits { self.nodes(&label) } else { Vec::new() };
        drawn!(graph, &Sketch { nodes, census: self.census().clone() })
    }

    fn nodes(&self, label: &dyn Fn(&P) -> String) -> Vec<Node> {
        let node = |(number, position): (usize, &P)| Node {
            label: label(position),
            depth: self.depth(number).unwrap_or(0),
            next: self.next(number).to_vec(),
            costs: self.costs(number).to_vec(),
            mark: match self.steps_to_goal(number) {
                Some(0) => Mark::Goal,
                Some(_) if self.is_on_shortest_route(number) => Mark::Shortest,
                Some(_) => Mark::Winnable,
                None if self.is_dead_end(number) => Mark::DeadEnd,
                None => Mark::Lost,
            },
        };
        self.positions().iter().enumerate().map(node).collect()
    }
}

impl<P: Display> Graph<P> {
    /// The whole graph in Graphviz's DOT language, however large it is.
    ///
    /// ```
    /// assert!(frogs::Puzzle::classic(1)?.graph()?.to_dot().contains("0 -> 1"));
    /// # Ok::<(), frogs::Error>(())
    /// ```
    pub fn to_dot(&self) -> String {
        dot(&self.nodes(&P::to_string))
    }

    /// Shows the picture in a notebook. evcxr calls this on the last value of a cell.
    pub fn evcxr_display(&self) {
        self.picture().evcxr_display();
    }
}
