//! A slow solver that shares nothing with the library. It works on characters and coordinates.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub struct Naive {
    pub width: usize,
    /// Row after row, `#` included. `F` and `G` are one team, `T` and `U` the other.
    pub start: Vec<char>,
    pub goal: Vec<char>,
    pub count: &'static str,
    pub ring: bool,
    pub banks: bool,
    pub lines: Option<Vec<[usize; 2]>>,
    pub leap: Option<[usize; 2]>,
    pub slide: usize,
    pub jump: usize,
    pub over: Vec<&'static str>,
    pub backward: bool,
    /// By the stones that a move covers, if `count` is "cost".
    pub cost: Vec<usize>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Answer {
    pub minimum: Option<usize>,
    pub routes: u128,
    pub dead_ends: usize,
    pub layers: Vec<usize>,
}

fn is_frog(piece: char) -> bool {
    "FG".contains(piece)
}

impl Naive {
    pub fn toml(&self) -> String {
        let picture = |cells: &[char]| {
            cells.chunks(self.width).map(String::from_iter).collect::<Vec<_>>().join("\n")
        };
        let present = |team: &str| {
            team.chars().filter(|piece| self.start.contains(piece)).collect::<String>()
        };
        let (frogs, toads) = (present("FG"), present("TU"));
        let mut text =
            format!("start = {:?}\ngoal = {:?}\n", picture(&self.start), picture(&self.goal));
        text += &format!("count = {:?}\nteams = [{frogs:?}, {toads:?}]\n", self.count);
        if self.count == "cost" {
            text += &format!("rules.cost = {:?}\n", self.cost);
        }
        match (&self.lines, self.leap) {
            (Some(lines), _) => text + &format!("lines = {lines:?}"),
            (_, Some(leap)) => text + &format!("rules.leap = {leap:?}"),
            _ => format!(
                "{text}ring = {}\nbanks = {}\nforward = {{ {frogs} = ['right', 'down'], {toads} = ['left', 'up'] }}\n\
                 rules.slide = {}\nrules.jump = {}\nrules.over = {:?}\nrules.backward = {}",
                self.ring, self.banks, self.slide, self.jump, self.over, self.backward
            ),
        }
    }

    /// Where the piece at `from` can go (`None` is a bank), whether that is a jump, and the stones passed.
    fn targets(&self, cells: &[char], from: usize) -> Vec<(Option<usize>, bool, usize)> {
        let (width, height) = (self.width as i32, (cells.len() / self.width) as i32);
        let (x, y) = (from as i32 % width, from as i32 / width);
        let empty = (0..cells.len()).filter(|&to| cells[to] == '_');
        if let Some(lines) = &self.lines {
            let joined = |&to: &usize| {
                lines.contains(&[from + 1, to + 1]) || lines.contains(&[to + 1, from + 1])
            };
            return empty.filter(joined).map(|to| (Some(to), false, 0)).collect();
        }
        if let Some([a, b]) = self.leap {
            let apart = |to: usize| {
                [(to as i32 % width).abs_diff(x) as usize, (to as i32 / width).abs_diff(y) as usize]
            };
            return empty
                .filter(|&to| [[a, b], [b, a]].contains(&apart(to)))
                .map(|to| (Some(to), false, 0))
                .collect();
        }
        let mut found = Vec::new();
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let forward = (dx + dy > 0) == is_frog(cells[from]);
            let mut passed = Vec::new();
            for length in (1..)
                .take_while(|&length| (forward || self.backward) && (!self.ring || length < width))
            {
                let (mut tx, ty) = (x + dx * length, y + dy * length);
                if self.ring {
                    tx = tx.rem_euclid(width);
                }
                let to = ((0..width).contains(&tx) && (0..height).contains(&ty))
                    .then(|| (ty * width + tx) as usize);
                if to.map_or(self.banks && forward && dy == 0, |to| cells[to] == '_') {
                    let clear = passed.iter().all(|&what| what == "empty");
                    let fits = if clear {
                        passed.len() < self.slide
                    } else {
                        passed.len() <= self.jump
                            && passed.iter().all(|what| self.over.contains(what))
                    };
                    found.extend(fits.then_some((to, !clear, passed.len())));
                }
                passed.push(match to.map(|to| cells[to]) {
                    None | Some('#') => break,
                    Some('_') => "empty",
                    Some(other) if is_frog(other) == is_frog(cells[from]) => "own",
                    Some(_) => "other",
                });
            }
        }
        found
    }

    fn carry_on(
        &self,
        cells: &[char],
        from: usize,
        first: bool,
        seen: &mut BTreeSet<(Vec<char>, bool, usize)>,
    ) {
        for (to, jump, passed) in self.targets(cells, from) {
            let chains = self.count == "plays" || (self.count == "turns" && jump);
            let mut next = cells.to_vec();
            next[from] = '_';
            to.inspect(|&to| next[to] = cells[from]);
            let cost = if self.count == "cost" { self.cost[passed] } else { 1 };
            let is_new = (first || chains) && seen.insert((next.clone(), chains, cost));
            if is_new && chains {
                to.inspect(|&to| self.carry_on(&next, to, false, seen));
            }
        }
    }

    /// Each position that is one step on, with the least that it costs to get there.
    fn steps(&self, cells: &[char]) -> BTreeMap<Vec<char>, usize> {
        let mut steps = BTreeMap::new();
        for from in (0..cells.len()).filter(|&at| cells[at].is_alphabetic()) {
            let mut seen = BTreeSet::new();
            self.carry_on(cells, from, true, &mut seen);
            for (next, _, cost) in seen.into_iter().filter(|step| step.0 != cells) {
                steps.entry(next).and_modify(|least| *least = cost.min(*least)).or_insert(cost);
            }
        }
        steps
    }

    pub fn solve(&self) -> Answer {
        let is_goal = |cells: &[char]| {
            cells.iter().zip(&self.goal).all(|(cell, goal)| cell == goal || *goal == '?')
        };
        let (mut answer, mut seen) = (Answer::default(), BTreeSet::new());
        // The routes to each position at each length.
        let mut waiting = BTreeMap::from([((0, self.start.clone()), 1u128)]);
        while let Some(((length, cells), routes)) = waiting.pop_first() {
            if !seen.insert(cells.clone()) {
                continue;
            }
            answer.layers.resize(length + 1, 0);
            answer.layers[length] += 1;
            if is_goal(&cells) && *answer.minimum.get_or_insert(length) == length {
                answer.routes += routes;
            }
            let steps = self.steps(&cells);
            answer.dead_ends += usize::from(steps.is_empty() && !is_goal(&cells));
            for (next, cost) in steps {
                *waiting.entry((length + cost, next)).or_insert(0) += routes;
            }
        }
        answer
    }
}
