use std::collections::{BTreeMap, BTreeSet};

use frogs::prelude::*;

use crate::support::*;

/// The ids of the pieces in a picture of a position.
fn sprites(position: &Position) -> Vec<String> {
    let html = html(position);
    let image = html.split("role=\"img\"").nth(1).unwrap();
    between(image, "href=\"#", "\"").into_iter().skip(1).map(String::from).collect()
}

#[test]
fn boards_look_as_they_did() {
    snapshot("row", &Puzzle::classic(1).unwrap());
    let knights = Puzzle::builder("W_R\n___\nB_B").leap(1, 2).build().unwrap();
    snapshot("knights", &knights.start());
}

#[test]
fn every_catalogue_puzzle_draws_small_and_no_id_has_two_meanings() {
    let mut shapes = BTreeMap::new();
    for entry in catalog::entries() {
        let html = html(&entry.puzzle());
        assert_eq!(html.matches("role=\"img\"").count(), 2, "{}", entry.name());
        assert!(html.len() < 16_000, "{} takes {} bytes", entry.name(), html.len());
        for shape in between(&html, "<defs>", "</defs>")[0].split("<g id=\"").skip(1) {
            let (id, content) = shape.split_once('"').unwrap();
            assert_eq!(shapes.entry(id.to_string()).or_insert(content.to_string()), content);
        }
    }
}

#[test]
fn a_puzzle_carries_its_file_and_keeps_its_title_as_text() {
    let toml = format!("title = '''{NASTY}'''\nstart = '<_&'\n[names]\n'<' = '''{NASTY}'''");
    let puzzle = Puzzle::from_toml(&toml).unwrap();
    let page = html(&puzzle);
    let page = roxmltree::Document::parse(&page).unwrap();
    assert_eq!(page.root_element().attribute("data-puzzle").unwrap(), puzzle.to_toml());
    let route = puzzle.solve().unwrap();
    for picture in
        [route.picture(), route.animation(), route.film_by_runs(), route.table().picture()]
    {
        says(&picture, "&lt;script&gt;");
    }
    says(&puzzle.graph().unwrap(), "&lt;_&amp;");
}

#[test]
fn a_puzzle_does_not_give_its_minimum_away() {
    assert!(!text(&Puzzle::classic(3).unwrap()).contains("15"));
}

#[test]
fn a_position_is_described_in_words() {
    let page = html(&Puzzle::sides(3, 1).unwrap().start());
    assert_eq!(between(&page, "aria-label=\"", "\""), ["From stone 1: 3 frogs, gap, toad."]);
}

#[test]
fn every_kind_of_piece_has_a_look_of_its_own() {
    for toml in [
        "start = 'ABC_XYZ'\nteams = ['ABC', 'XYZ']",
        "start = 'Ff_Tt'\nteams = ['Ff', 'Tt']",
        "start = 'ABCDEFGH_'",
        "start = 'WBRwX_'\nrules.leap = [1, 2]",
        "start = '🐰_🐢'",
    ] {
        let puzzle = Puzzle::from_toml(toml).unwrap();
        let looks: BTreeSet<String> = sprites(&puzzle.start()).into_iter().collect();
        assert_eq!(looks.len(), puzzle.start().to_string().chars().count() - 1, "{toml}");
    }
}

#[test]
fn a_counter_that_is_called_black_is_not_green() {
    let tiles = Puzzle::builder("B_W").name("B", "black tile").build().unwrap();
    assert!(html(&tiles).contains("fill=\"#444\"") && !html(&tiles).contains("#b5e39a"));
}

#[test]
fn a_frog_turns_to_face_the_way_it_moves() {
    let first = |toml| sprites(&Puzzle::from_toml(toml).unwrap().start()).remove(0);
    let looks =
        ["start = 'F_'", "start = 'F_'\nforward.F = ['left']", "start = \"F\\n_\""].map(first);
    assert_eq!(BTreeSet::from(looks).len(), 3);
    let ring = sprites(&Puzzle::from_toml("start = 'F__F__'\nring = true").unwrap().start());
    assert_ne!(ring[0], ring[1]);
}

#[test]
fn one_row_with_lines_is_not_drawn_as_a_row() {
    let puzzle = Puzzle::from_toml("start = 'F__T'\nlines = [[1,3],[3,2],[2,4],[4,1]]").unwrap();
    let page = html(&puzzle.start());
    let heights: BTreeSet<&str> =
        between(&page, "translate(", ")").iter().map(|at| at.split(' ').nth(1).unwrap()).collect();
    assert_eq!(heights.len(), 3);
}

#[test]
fn a_huge_board_is_abridged_or_declined() {
    says(&Puzzle::classic(500).unwrap(), "× 500 1–500 501 × 500 502–1001");
    let mixed = Puzzle::builder(&("FT".repeat(500) + "_")).build().unwrap();
    says(&mixed.start(), "This board of 1,001 stones is too big to draw.");
}
