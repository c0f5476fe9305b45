//! Which of the library's items a piece of code may refer to.
//!
//! It goes by names and visibility, not types, so it may find too many but never too few.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::Visibility;

/// A module, by the names that lead to it from the library's root.
pub type Place = Vec<String>;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Type,
    /// A function that takes `self`, or any function of a trait, with the name of its owner.
    Method(String),
    /// Any other member of the type with this name.
    Associated(String),
    Other,
}

struct Definition {
    key: String,
    kind: Kind,
    place: Place,
    /// The module inside which it can be named.
    scope: Place,
}

/// Every name that the library defines or imports.
#[derive(Default)]
pub struct Names {
    definitions: BTreeMap<String, Vec<Definition>>,
    count: usize,
    pub macros: BTreeMap<String, TokenStream>,
    /// The modules that import all the names of another.
    pub open: BTreeSet<Place>,
}

/// How a name is written.
#[derive(Clone, PartialEq)]
enum Form {
    Bare,
    Called,
    CalledOnSelf,
    /// After this name and `::`. The name is empty if it could be anything.
    InPath(String),
}

impl Form {
    const ANY: Self = Self::InPath(String::new());
}

impl Names {
    /// Records a definition, and returns its key.
    pub fn define(&mut self, name: &str, kind: Kind, place: &Place, seen: &Visibility) -> String {
        self.count += 1;
        let key = format!("#{}", self.count);
        let scope = match seen {
            Visibility::Inherited => place.clone(),
            Visibility::Restricted(to) if to.path.is_ident("super") => {
                place[..place.len().saturating_sub(1)].to_vec()
            }
            _ => Place::new(),
        };
        let definition = Definition { key: key.clone(), kind, place: place.clone(), scope };
        self.definitions.entry(name.to_owned()).or_default().push(definition);
        key
    }

    /// The key of the type that `name` means in `place`: the nearest, if several share the name.
    pub fn type_named(&self, name: &str, place: &Place) -> Option<String> {
        let nearness = |found: &&Definition| {
            found.place.iter().zip(place).take_while(|(ours, theirs)| ours == theirs).count()
        };
        let types = self.visible(name, place).filter(|found| found.kind == Kind::Type);
        types.max_by_key(nearness).map(|found| found.key.clone())
    }

    /// The keys of everything that these tokens, written in `place`, may refer to.
    /// `this` names the type of `self` there.
    pub fn used_by(&self, tokens: TokenStream, place: &Place, this: &str) -> BTreeSet<String> {
        let mut mentions = Vec::new();
        // A function's own name is no mention of the methods that share it.
        let is_fn = |token: &TokenTree| matches!(token, TokenTree::Ident(word) if word == "fn");
        let tokens = tokens.into_iter().filter(|token| !is_fn(token));
        self.collect(tokens.collect(), Form::Bare, &mut BTreeSet::new(), &mut mentions);
        let mut keys = BTreeSet::new();
        for (name, form) in mentions {
            let meant = |found: &&Definition| match (&form, &found.kind) {
                (Form::InPath(before), Kind::Associated(owner)) => {
                    ["", "Self", owner].contains(&before.as_str())
                }
                (Form::InPath(before), _) if before == "super" => {
                    place.starts_with(&found.place) && found.place != *place
                }
                (Form::InPath(before), Kind::Method(_)) => !before.starts_with(char::is_lowercase),
                (Form::InPath(before), _) => !before.starts_with(char::is_uppercase),
                (Form::Called | Form::CalledOnSelf, Kind::Method(_)) => true,
                (Form::Bare, Kind::Type | Kind::Other) => {
                    found.place == *place || self.open.contains(place)
                }
                _ => false,
            };
            let mut all: Vec<&Definition> = self.visible(&name, place).filter(meant).collect();
            // `html::row` is the one in `html`, and `self.row()` the type's own, if there is one.
            let is_nearest = |found: &&Definition| match (&form, &found.kind) {
                (Form::InPath(before), _) => found.place.last() == Some(before),
                (Form::CalledOnSelf, Kind::Method(owner)) => owner == this,
                _ => false,
            };
            if all.iter().any(is_nearest) {
                all.retain(is_nearest);
            }
            keys.extend(all.into_iter().map(|found| found.key.clone()));
        }
        keys
    }

    fn visible<'a>(&'a self, name: &str, place: &'a Place) -> impl Iterator<Item = &'a Definition> {
        let named = self.definitions.get(name).into_iter().flatten();
        named.filter(|found| place.starts_with(&found.scope))
    }

    fn collect(
        &self,
        tokens: TokenStream,
        usual: Form,
        expanded: &mut BTreeSet<String>,
        mentions: &mut Vec<(String, Form)>,
    ) {
        let tokens = Vec::from_iter(tokens);
        let texts = Vec::from_iter(tokens.iter().map(|token| match token {
            TokenTree::Group(inner) if inner.delimiter() == Delimiter::Parenthesis => "(".into(),
            TokenTree::Group(_) => String::new(),
            other => other.to_string(),
        }));
        let texts = Vec::from_iter(texts.iter().map(String::as_str));
        for (index, token) in tokens.iter().enumerate() {
            let form = match (&texts[..index], &texts[index + 1..]) {
                ([.., ">", ":", ":"] | [.., "$", _, ":", ":"] | [":", ":"], _) => Form::ANY,
                ([.., before, ":", ":"], _) => Form::InPath((*before).to_owned()),
                // An attribute may give a function's path as a string.
                ([.., "#"], _) => Form::ANY,
                ([.., ".", "."], _) => usual.clone(),
                ([.., "self", "."], ["(", ..]) => Form::CalledOnSelf,
                // The arguments of a function's type.
                ([.., "fn"], _) if texts[index] == "(" => usual.clone(),
                // A trait's method is mentioned by whatever implements it.
                ([.., "."], ["(", ..] | [":", ":", ..]) | ([.., "fn"], _) => Form::Called,
                ([.., "."], _) => continue,
                _ => usual.clone(),
            };
            let text = texts[index];
            match token {
                TokenTree::Group(inner) => self.collect(inner.stream(), form, expanded, mentions),
                TokenTree::Literal(_) => {
                    mentions.extend(names_in(text, &form).map(|name| (name, form.clone())));
                }
                TokenTree::Ident(_) => mentions.push((text.to_owned(), form)),
                TokenTree::Punct(_) => {}
            }
            if let Some(rules) = self.macros.get(text)
                && texts.get(index + 1) == Some(&"!")
                && expanded.insert(text.to_owned())
            {
                self.collect(rules.clone(), Form::Bare, expanded, mentions);
            }
        }
    }
}

/// The names in a literal: a path in an attribute, and elsewhere those in a format's braces.
fn names_in(literal: &str, form: &Form) -> impl Iterator<Item = String> {
    let braces = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let is_path = *form == Form::ANY && !literal.contains(' ');
    let parts = if is_path { vec![literal] } else { braces.collect() };
    let words =
        parts.into_iter().flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(str::to_owned)
}
