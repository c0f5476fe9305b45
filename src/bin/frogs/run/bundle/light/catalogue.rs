//! The catalogue as Rust, so that a snippet can use it without a reader of TOML.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use toml::{Table, Value};

use super::{StandIn, give_up};
use crate::files;

/// The name and the keys of each file in the folder.
pub fn entries(folder: &Path) -> Result<Vec<(String, Table)>> {
    let entry = |file: &Path| {
        let path = folder.join(file);
        let read = || anyhow::Ok(fs::read_to_string(&path)?.parse::<Table>()?);
        let keys = read().with_context(|| format!("cannot read {}", path.display()))?;
        Ok((file.file_stem().unwrap_or_default().to_string_lossy().into_owned(), keys))
    };
    let all = files::below(folder)?;
    all.iter().filter(|file| !files::is_hidden(file)).map(|file| entry(file)).collect()
}

/// Takes only the catalogue's names.
pub fn parse(entries: &[(String, Table)]) -> StandIn {
    let (arms, give_up) = (arms(entries, builder), give_up("parse"));
    let code = quote! {
        pub fn parse(text: &str) -> crate::frogs::Result<Self> {
            let builder = match text { #arms _ => #give_up };
            builder.build()
        }
    };
    StandIn { owner: "Puzzle", name: "parse", code }
}

/// Makes an entry from its name alone.
pub fn read(entries: &[(String, Table)]) -> StandIn {
    let (arms, give_up) = (arms(entries, entry), give_up("read"));
    let code = quote! {
        fn read(&(name, _): &(&'static str, &str)) -> Self {
            let claim = |[by, date, says]: [&str; 3], asserts, route: Option<&str>| Claim {
                by: by.into(),
                date: date.into(),
                says: says.into(),
                asserts,
                route: route.map(str::to_owned),
            };
            let mut claims = Vec::new();
            let ([source, date, reported_by], assumed, builder): ([&str; 3], Option<&str>, _) =
                match name { #arms _ => #give_up };
            Self {
                name,
                source: source.into(),
                date: date.into(),
                reported_by: reported_by.into(),
                assumed: assumed.map(str::to_owned),
                puzzle: builder.build().expect("the tests read every file of the catalogue"),
                claims,
            }
        }
    };
    StandIn { owner: "Entry", name: "read", code }
}

/// An arm of a `match` for each entry that `code` can write.
fn arms(entries: &[(String, Table)], code: fn(&Table) -> Option<TokenStream>) -> TokenStream {
    let arm = |(name, keys): &(String, Table)| code(keys).map(|code| quote!(#name => #code,));
    entries.iter().filter_map(arm).collect()
}

fn entry(keys: &Table) -> Option<TokenStream> {
    let (texts, builder) = (texts(keys, ["source", "date", "reported_by"])?, builder(keys)?);
    let claims = keys.get("claims").and_then(Value::as_array).into_iter().flatten();
    let claims: TokenStream = claims.map(|one| claim(one.as_table()?)).collect::<Option<_>>()?;
    let assumed = optional(keys, "assumed");
    Some(quote!({ #claims (#texts, #assumed, #builder) }))
}

fn claim(keys: &Table) -> Option<TokenStream> {
    let asserts = match keys.get("asserts")? {
        Value::Table(one) => {
            let (name, value) = one.iter().next()?;
            let (name, value) = (variant_name(name), literal(value)?);
            quote!(Assertion::#name(#value.into()))
        }
        word => {
            let name = variant_name(word.as_str()?);
            quote!(Assertion::#name)
        }
    };
    let (texts, route) = (texts(keys, ["by", "date", "says"])?, optional(keys, "route"));
    Some(quote!(claims.push(claim(#texts, #asserts, #route));))
}

fn texts(keys: &Table, wanted: [&str; 3]) -> Option<TokenStream> {
    let texts: Vec<&str> =
        wanted.iter().map(|&key| keys.get(key)?.as_str()).collect::<Option<_>>()?;
    Some(quote!([#(#texts),*]))
}

fn optional(keys: &Table, key: &str) -> TokenStream {
    keys.get(key).and_then(Value::as_str).map_or(quote!(None), |text| quote!(Some(#text)))
}

/// The calls that build an entry's puzzle, if they can all be written.
fn builder(entry: &Table) -> Option<TokenStream> {
    let puzzle = entry.get("puzzle")?.as_table()?;
    let (start, calls) = (puzzle.get("start")?.as_str()?, calls(puzzle)?);
    Some(quote!(crate::frogs::Puzzle::builder(#start) #calls))
}

/// The builder has a method for each key of the puzzle file.
fn calls(keys: &Table) -> Option<TokenStream> {
    let call = |(key, value): (&String, &Value)| {
        let method = format_ident!("{key}");
        let arguments = match (key.as_str(), value) {
            ("start" | "format", _) => return Some(quote!()),
            ("rules", Value::Table(rules)) => return calls(rules),
            ("names", Value::Table(names)) => {
                let name =
                    |(symbols, name)| literal(name).map(|name| quote!(.name(#symbols, #name)));
                return names.iter().map(name).collect();
            }
            ("leap", Value::Array(pair)) => list(pair, literal)?,
            ("count", unit) => variant("Unit", unit)?,
            ("over", Value::Array(all)) => {
                list(all, |one| variant("Over", one)).map(|all| quote!(&[#all]))?
            }
            (_, Value::Array(_)) => literal(value).map(|array| quote!(&#array))?,
            _ => literal(value)?,
        };
        Some(quote!(.#method(#arguments)))
    };
    keys.iter().map(call).collect()
}

fn list(values: &[Value], each: impl Fn(&Value) -> Option<TokenStream>) -> Option<TokenStream> {
    let values: Vec<TokenStream> = values.iter().map(each).collect::<Option<_>>()?;
    Some(quote!(#(#values),*))
}

fn literal(value: &Value) -> Option<TokenStream> {
    match value {
        Value::String(text) => Some(quote!(#text)),
        Value::Boolean(flag) => Some(quote!(#flag)),
        Value::Integer(number) => usize::try_from(*number).ok().map(|number| quote!(#number)),
        Value::Array(values) => list(values, literal).map(|values| quote!([#values])),
        _ => None,
    }
}

/// `"plays"` as `Unit::Plays`.
fn variant(kind: &str, value: &Value) -> Option<TokenStream> {
    let (kind, name) = (format_ident!("{kind}"), variant_name(value.as_str()?));
    Some(quote!(crate::frogs::#kind::#name))
}

/// `"at_least"` as `AtLeast`.
fn variant_name(word: &str) -> Ident {
    let capital = |part: &str| {
        let (first, rest) = part.split_at_checked(1).unwrap_or((part, ""));
        first.to_uppercase() + rest
    };
    format_ident!("{}", String::from_iter(word.split('_').map(capital)))
}
