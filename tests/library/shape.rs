//! The code has the shape that the manual draws.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// The folders in the table that follows a heading in the manual, a row at a time.
fn layers(heading: &str) -> Vec<Vec<&'static str>> {
    let manual = include_str!("../../book/src/reference/contributing.md");
    let rows = manual.split_once(heading).unwrap().1.lines().skip(2);
    let names = |row: &'static str| {
        let first = row.split('|').nth(1).unwrap();
        first.split(',').map(|name| name.trim_matches([' ', '`', '/'])).collect()
    };
    rows.take_while(|row| row.starts_with('|')).map(names).collect()
}

/// The first name of each path from the crate's root, in a module that is `depth` steps below it.
fn names_from_root(code: TokenStream, depth: usize) -> Vec<String> {
    let tokens = Vec::from_iter(code);
    let texts = Vec::from_iter(tokens.iter().map(ToString::to_string));
    let mut names = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let before = |step: &str, times: usize| {
            let way = [step, ":", ":"].repeat(times);
            at.checked_sub(way.len()).is_some_and(|start| texts[start..at] == way[..])
        };
        match (token, before("crate", 1) || before("super", depth)) {
            (TokenTree::Group(list), true) => {
                let list = Vec::from_iter(list.stream().into_iter().map(|it| it.to_string()));
                let paths = list.split(|token| token == ",");
                names.extend(paths.filter_map(|path| path.first().cloned()));
            }
            (TokenTree::Group(inner), false) => {
                let is_module = at >= 2 && texts[at - 2] == "mod";
                names.extend(names_from_root(inner.stream(), depth + usize::from(is_module)));
            }
            (name, true) => names.push(name.to_string()),
            _ => {}
        }
    }
    names
}

/// The folder that a name at the root stands for: its own, or the one that the root takes it from.
fn folder_of<'a>(name: &'a str, root: &'a str) -> &'a str {
    let words = |text: &'a str| text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let mut offers = root.split("\npub use ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let offer = offers.find(|offer| words(offer).any(|word| word == name));
    offer.and_then(|offer| words(offer).next()).unwrap_or(name)
}

#[test]
fn every_way_to_name_another_folder_is_seen() {
    let code = "use crate::{a::x, b}; fn f() { crate::c::g(super::super::d::Y, super::z) }
                mod inner { use super::super::{z}; use super::super::super::e; }";
    assert_eq!(names_from_root(code.parse().unwrap(), 2), ["a", "b", "c", "d", "e"]);
    assert_eq!(folder_of("Route", include_str!("../../src/lib.rs")), "puzzle");
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let mut faults = Vec::new();
    for (top, root) in [("src/", "lib.rs"), ("cli/", "main.rs")] {
        let layers = layers(&format!("| In `{top}` |"));
        let top = Path::new(env!("CARGO_MANIFEST_DIR")).join(top);
        let root = std::fs::read_to_string(top.join(root)).unwrap();
        for file in walkdir::WalkDir::new(&top).into_iter().map(Result::unwrap) {
            let path = file.path().strip_prefix(&top).unwrap();
            if file.depth() < 2 || path.extension().is_none_or(|end| end != "rs") {
                continue;
            }
            let own = path.iter().next().unwrap().to_str().unwrap();
            let layer = |folder| layers.iter().position(|layer| layer.contains(&folder));
            assert!(layer(own).is_some(), "the manual's map lacks {own}");
            let code = std::fs::read_to_string(file.path()).unwrap().parse().unwrap();
            let depth = file.depth() - usize::from(path.ends_with("mod.rs"));
            for name in names_from_root(code, depth) {
                let other = folder_of(&name, &root);
                let is_later = layers[layer(own).unwrap()..].iter().any(|row| row.contains(&other));
                if other != own && is_later {
                    faults.push(format!("{} uses {name}", path.display()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
