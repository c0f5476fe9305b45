//! What is drawn of a position graph.

use std::fmt::Display;

use super::{Draw, Picture};
use crate::search::{Census, Graph};

/// With more positions or steps than these, there is no drawing.
const MAX_POSITIONS: usize = 1_200;
const MAX_STEPS: usize = 4_000;

#[cfg_attr(playground, derive(serde::Serialize))]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) struct Sketch {
    /// None if there are too many to draw.
    pub nodes: Vec<Node>,
    pub census: Census,
}

/// What is drawn of a position, whatever its type.
#[cfg_attr(playground, derive(serde::Serialize))]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) struct Node {
    pub label: String,
    pub depth: usize,
    pub mark: Mark,
    pub next: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(playground, derive(serde::Serialize))]
#[cfg_attr(feature = "web", derive(serde::Deserialize))]
pub(crate) enum Mark {
    Goal,
    Shortest,
    Winnable,
    Lost,
    DeadEnd,
}

impl Draw for Sketch {
    fn picture(&self) -> Picture {
        drawn!(graph, self)
    }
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
        let node = |(number, position): (usize, &P)| Node {
            label: label(position),
            depth: self.depth(number).unwrap_or(0),
            next: self.next(number).to_vec(),
            mark: match self.steps_to_goal(number) {
                Some(0) => Mark::Goal,
                Some(_) if self.is_on_shortest_route(number) => Mark::Shortest,
                Some(_) => Mark::Winnable,
                None if self.is_dead_end(number) => Mark::DeadEnd,
                None => Mark::Lost,
            },
        };
        let positions = self.positions();
        let steps: usize = (0..positions.len()).map(|number| self.next(number).len()).sum();
        let mut sketch = Sketch { nodes: Vec::new(), census: self.census().clone() };
        if positions.len() <= MAX_POSITIONS && steps <= MAX_STEPS {
            sketch.nodes.extend(positions.iter().enumerate().map(node));
        }
        sketch.picture()
    }
}

impl<P: Display> Graph<P> {
    /// Shows the picture in a notebook. evcxr calls this on the last value of a cell.
    pub fn evcxr_display(&self) {
        self.picture().evcxr_display();
    }
}
