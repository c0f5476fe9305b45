//! The keys by which one piece of the library calls for another.
//!
//! A key is made from how a name is written, with no look-up and no types. So things that share a
//! name are sent together. Library code must not import all of a module, or rename a type of its own.
//!
//! | Key | Stands for |
//! |---|---|
//! | `::Route` | A type or a constant, in any module |
//! | `text::clip` | A function or an import, in a module of that name |
//! | `Route::of`, `_::of` | A member of that type, or of any |
//! | `search.run()` | Each method that can be seen throughout that module and no further |
//! | `say!` | A macro |

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenTree};
use quote::ToTokens;
use syn::Visibility;

/// Where some code stands.
#[derive(Default)]
pub struct Place {
    /// The modules round it, from the outermost.
    pub modules: Vec<String>,
    /// The name of the type or trait that `Self` means.
    pub owner: String,
}

pub fn is_capital(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

impl Place {
    fn module(&self, levels_up: usize) -> &str {
        self.modules.iter().rev().nth(levels_up).map_or("", String::as_str)
    }

    /// The key of a name that stands alone here.
    pub fn item(&self, name: &str) -> String {
        format!("{}::{name}", if is_capital(name) { "" } else { self.module(0) })
    }

    /// The key for calls of a method that is defined here.
    pub fn method(&self, name: &str, seen: &Visibility) -> String {
        let scope = match seen {
            Visibility::Inherited => self.module(0),
            Visibility::Restricted(to) if to.path.is_ident("super") => self.module(1),
            _ => &self.modules[0],
        };
        format!("{scope}.{name}()")
    }

    /// The keys of everything that some code may refer to.
    pub fn used_by(&self, code: impl ToTokens) -> BTreeSet<String> {
        let (tokens, mut keys) = (Vec::from_iter(code.into_token_stream()), BTreeSet::new());
        let texts = Vec::from_iter(tokens.iter().map(|token| match token {
            TokenTree::Group(inner) if inner.delimiter() == Delimiter::Parenthesis => "(".into(),
            TokenTree::Group(_) => "{".into(),
            other => other.to_string(),
        }));
        let texts = Vec::from_iter(texts.iter().map(String::as_str));
        for (index, token) in tokens.iter().enumerate() {
            let (before, text, after) = (&texts[..index], texts[index], &texts[index + 1..]);
            match token {
                TokenTree::Group(inner) => keys.extend(self.used_by(inner.stream())),
                TokenTree::Ident(_) => keys.extend(self.meant_by(before, text, after)),
                TokenTree::Literal(_) => keys.extend(self.named_in(before, text)),
                TokenTree::Punct(_) => {}
            }
        }
        keys
    }

    fn meant_by(&self, before: &[&str], name: &str, after: &[&str]) -> Vec<String> {
        let inside = |outer: &str| vec![format!("{outer}::{name}")];
        match (before, after) {
            (_, ["!", "(" | "{", ..]) => vec![format!("{name}!"), self.item(name)],
            ([.., "Self", ":", ":"], _) => inside(&self.owner),
            ([.., ">", ":", ":"], _) => inside("_"),
            ([.., owner, ":", ":"], _) if is_capital(owner) => inside(owner),
            _ if is_capital(name) => inside(""),
            ([.., "super", ":", ":"], _) => {
                let path = before.rchunks(3).take_while(|step| step[0] == "super");
                inside(self.module(path.count()))
            }
            ([.., "self", ":", ":"] | [.., ".", "."], _) => inside(self.module(0)),
            ([.., module, ":", ":"], _) => inside(module),
            ([.., "."], ["(", ..] | [":", ":", ..]) => {
                self.modules.iter().map(|scope| format!("{scope}.{name}()")).collect()
            }
            ([.., "." | "fn"], _) => Vec::new(),
            _ => inside(self.module(0)),
        }
    }

    /// An attribute may give a path as a string, and a format may name a constant.
    fn named_in(&self, before: &[&str], literal: &str) -> BTreeSet<String> {
        match (before, syn::parse_str::<syn::Type>(literal.trim_matches('"'))) {
            ([.., "="], Ok(path)) => self.used_by(path),
            _ => {
                let words = literal.split(|c: char| !c.is_alphanumeric() && c != '_');
                let constants = words.filter(|word| *word == word.to_uppercase());
                constants.map(|name| self.item(name)).collect()
            }
        }
    }
}
