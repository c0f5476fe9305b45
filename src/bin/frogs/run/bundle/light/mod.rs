//! Light stand-ins for the methods that take the Playground longest to compile.
//!
//! A stand-in handles what nearly every snippet gives it. For anything else it stops the program
//! and names itself, and the page sends the program again with the whole method.

mod catalogue;
mod to_toml;

use std::path::Path;

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::quote;

/// A method of the library, and the code that is sent in its place at first.
pub struct StandIn {
    pub owner: &'static str,
    pub name: &'static str,
    pub code: TokenStream,
}

/// `source` is the library's `src` folder.
pub fn stand_ins(source: &Path) -> Result<Vec<StandIn>> {
    let entries = catalogue::entries(&source.join("catalog/puzzles"))?;
    Ok(vec![play(), to_toml::stand_in(), catalogue::parse(&entries), catalogue::read(&entries)])
}

/// `book/theme/run/program.js` looks for these words.
fn give_up(name: &str) -> TokenStream {
    let message = format!("This needs the whole of {name}.");
    quote!(panic!(#message))
}

/// Plays legal moves written as `3-4 5-3` or `(3-4) (5-3)`, and a solution written as `3 5`.
///
/// Bare numbers can be read in several ways, and the whole reader takes the one that solves.
fn play() -> StandIn {
    let give_up = give_up("play");
    let code = quote! {
        pub fn play(&self, text: &str) -> crate::frogs::Result<crate::frogs::Route> {
            let mut route = crate::frogs::Route::new(self.clone());
            if !text.contains('-') && !text.trim().is_empty() {
                for word in text.split_whitespace() {
                    let (Ok(from), &[gap]) = (word.parse(), &route.end().gaps()[..]) else { #give_up };
                    if route.push(from, gap).is_err() { #give_up }
                }
                return if route.is_solved() { Ok(route) } else { #give_up };
            }
            for word in text.split_whitespace() {
                let Some((from, to)) = word.trim_matches(['(', ')']).split_once('-') else { #give_up };
                let (Ok(from), Ok(to)) = (from.parse(), to.parse()) else { #give_up };
                if route.push(from, to).is_err() { #give_up }
            }
            Ok(route)
        }
    };
    StandIn { owner: "Position", name: "play", code }
}
