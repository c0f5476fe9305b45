//! Serde's derived code is slow to compile, so it is sent only with code that may call it.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// The key that is live when the derived code is sent. A snippet can ask for it by this word.
pub const KEY: &str = "serde";

/// The crates that call derived code.
pub const CALLERS: [&str; 2] = ["serde_json", "toml"];

const TRAITS: [&str; 2] = ["Serialize", "Deserialize"];

/// Whether this code names one of serde's traits, or has a path into a crate that calls them.
pub fn are_called_by(code: &TokenStream) -> bool {
    let text = code.to_string();
    TRAITS.iter().any(|name| text.contains(name))
        || CALLERS.iter().any(|name| text.contains(&format!("{name} ::")))
}

/// The same code, less serde's derives and attributes.
pub fn removed(code: TokenStream) -> TokenStream {
    let mut kept: Vec<TokenTree> = Vec::new();
    for token in code {
        let after = |text: &str| kept.last().is_some_and(|last| last.to_string() == text);
        match token {
            TokenTree::Group(inner) if after("#") && is_serdes(&inner) => drop(kept.pop()),
            TokenTree::Group(inner) if after("derive") => {
                let list = inner.stream().to_string();
                let others = list.split(',').filter(|name| !TRAITS.contains(&name.trim()));
                let others = Vec::from_iter(others).join(",").parse().unwrap_or(inner.stream());
                kept.push(Group::new(Delimiter::Parenthesis, others).into());
            }
            TokenTree::Group(inner) => {
                kept.push(Group::new(inner.delimiter(), removed(inner.stream())).into());
            }
            other => kept.push(other),
        }
    }
    kept.into_iter().collect()
}

fn is_serdes(attribute: &Group) -> bool {
    attribute.stream().into_iter().next().is_some_and(|first| first.to_string() == "serde")
}
