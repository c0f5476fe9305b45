use frogs::prelude::*;

use crate::support::*;

fn play(n: usize, route: &str) -> Route {
    Puzzle::classic(n).unwrap().play(route).unwrap()
}

#[test]
fn films_and_animations_look_as_they_did() {
    snapshot("film", &play(1, "1-2 3-1 2-3"));
    snapshot("animation", &play(1, "1-2 3-1 2-3").animation());
}

#[test]
fn a_film_numbers_its_moves_and_says_how_it_ends() {
    let solved = play(1, "1-2 3-1 2-3");
    assert_eq!(
        between(&html(&solved), "<figcaption><b>", "</figcaption>"),
        [
            "Start</b>",
            "1.</b> frog slides <bdi>1-2</bdi>",
            "2.</b> toad jumps <bdi>3-1</bdi>",
            "3.</b> frog slides <bdi>2-3</bdi>"
        ]
    );
    says(&solved, "Solved in 3 moves: 1 jump and 2 slides.");
    says(&play(2, "2-3 1-2"), "Stuck after 2 moves");
    says(&play(2, "2-3"), "Not solved yet, after 1 move.");
    says(&solved.first(0).animation(), "after 0 moves");
}

#[test]
fn a_film_by_runs_says_who_moved_and_how() {
    let film = play(2, "2-3 4-2 5-4 3-5 1-3 2-1 4-2 3-4").film_by_runs();
    assert_eq!(html(&film).matches("<figure>").count(), 6);
    says(&film, "Run 2. Toads: jump, slide");
}

#[test]
fn a_table_of_moves_gives_the_position_after_each() {
    says(&play(1, "1-2 3-1").table(), "0 start F_T 1 frog slides 1-2 _FT 2 toad jumps 3-1 TF_");
}

#[test]
fn plays_are_numbered_beside_moves() {
    let route = Puzzle::from_toml("start = 'F__'\ncount = 'plays'").unwrap().solve().unwrap();
    says(&route, "frog slides 2-3 (play\u{a0}1)");
    says(&route, "Solved in 1 play (2 moves).");
    says(&route.table(), "2 1 frog slides 2-3 __F");
}

#[test]
fn an_animation_moves_only_on_a_screen_that_allows_motion() {
    let page = html(&play(1, "1-2 3-1 2-3").animation());
    let (still, moving) =
        page.split_once("@media screen and (prefers-reduced-motion:no-preference)").unwrap();
    assert!(!still.contains("animation:") && moving.contains("animation:"));
    assert!(page.contains("Moves: <bdi>1-2</bdi> <bdi>3-1</bdi> <bdi>2-3</bdi>"));
}

#[test]
fn pieces_that_leave_by_a_bank_are_drawn_leaving() {
    let route = Puzzle::from_toml("start = 'F_T'\nbanks = true").unwrap().solve().unwrap();
    let page = html(&route);
    let last_frame = page.rsplit("<figure>").next().unwrap();
    assert_eq!(last_frame.matches("<use").count(), 2);
    assert_eq!(html(&route.animation()).matches("opacity=\"1\"").count(), 2);
}

#[test]
fn checks_and_searches_say_what_they_found() {
    let puzzle = Puzzle::classic(2).unwrap();
    says(&puzzle.check("2-3 3-2").unwrap(), "Not solved. Move 2:");
    says(&puzzle.solve_within(&Budget::default()), "No solution is shorter.");
    says(&puzzle.census().unwrap(), "positions reached 23 dead ends 4");
    let blocked = Puzzle::from_toml("start = 'F_T'\nrules.jump = 0").unwrap();
    says(&blocked.solve_within(&Budget::default()), "impossible");
    says(&blocked.census().unwrap(), "impossible");
    says(&puzzle.census_within(&Budget::default().positions(5)), "out of budget");
}

#[test]
fn long_routes_are_abridged_and_still_end_at_the_goal() {
    for n in [20, 500] {
        let route = Puzzle::classic(n).unwrap().solve().unwrap();
        for picture in [route.picture(), route.film_by_runs(), route.animation()] {
            assert!(picture.html().len() < 150_000);
            says(&picture, "Solved in");
        }
        says(&route.table(), "rows left out");
        says(&route.ledger(), "rows left out");
    }
    let route = Puzzle::classic(20).unwrap().solve().unwrap();
    says(&route, "moves left out");
    says(&route.animation(), "the first 200 of 440 moves");
    assert!(text(&route.table()).ends_with(&route.end().to_string()));
    let page = html(&route);
    assert_eq!(
        between(&page, "aria-label=\"", "\"").pop(),
        Some("From stone 1: 20 toads, gap, 20 frogs.")
    );
}
