//! Plain loops in place of the standard library's iterator methods, which are slow to compile.
//!
//! In a debug build each `collect` or `filter` brings about ten functions of its own, and these
//! outnumber the library's by far. So in the bundle a call of `.name(…)` becomes `.lean_name(…)`
//! if one of the two files beside this has such a method. A reader's own code is left as it is.

#[cfg(test)]
mod collections;
#[cfg(test)]
mod iterators;
#[cfg(test)]
mod tests;

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::quote;

const ITERATORS: &str = include_str!("iterators.rs");
const COLLECTIONS: &str = include_str!("collections.rs");

/// The module `lean`, which goes in the bundle's root.
pub fn module() -> String {
    format!(
        "mod lean {{ pub mod iterators {{ {ITERATORS} }} pub mod collections {{ {COLLECTIONS} }} }}"
    )
}

/// What each module of the bundle needs in order to call the lean methods.
pub fn imports() -> TokenStream {
    quote!(
        use crate::frogs::lean::{collections::*, iterators::*};
    )
}

/// The same code, calling the lean methods.
pub fn calls(code: TokenStream) -> TokenStream {
    let tokens = Vec::from_iter(code);
    let texts = |range: &[TokenTree]| String::from_iter(range.iter().map(punctuation));
    let each = |(index, token): (usize, &TokenTree)| match token {
        TokenTree::Group(inner) => Group::new(inner.delimiter(), calls(inner.stream())).into(),
        TokenTree::Ident(name) => {
            let before = texts(&tokens[index.saturating_sub(2)..index]);
            let is_method = before.ends_with('.') && before != "..";
            if is_method && is_replaced(&name.to_string(), tokens.get(index + 1)) {
                Ident::new(&format!("lean_{name}"), name.span()).into()
            } else {
                token.clone()
            }
        }
        _ => token.clone(),
    };
    tokens.iter().enumerate().map(each).collect()
}

fn punctuation(token: &TokenTree) -> char {
    if let TokenTree::Punct(mark) = token { mark.as_char() } else { ' ' }
}

/// Whether the method with this name has a lean form, given what follows the name.
fn is_replaced(name: &str, next: Option<&TokenTree>) -> bool {
    let first = match next {
        Some(TokenTree::Group(inner)) if inner.delimiter() == Delimiter::Parenthesis => {
            inner.stream().into_iter().next()
        }
        Some(token) if punctuation(token) == ':' => None,
        _ => return false,
    };
    // Numbers, text and the library have methods with these names too.
    let is_an_iterators = match name {
        "count" | "max" | "min" => first.is_none(),
        "find" | "position" => first.is_some_and(|token| punctuation(&token) == '|'),
        _ => true,
    };
    let has = |opening| {
        let head = format!("fn lean_{name}{opening}");
        ITERATORS.contains(&head) || COLLECTIONS.contains(&head)
    };
    is_an_iterators && (has('(') || has('<'))
}
