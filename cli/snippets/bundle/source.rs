//! The library's source as one tree of modules, fit to stand inside another program.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Item, Meta, Token, parse_quote};

use crate::system::files;

pub struct Module {
    pub name: String,
    pub visibility: syn::Visibility,
    pub items: Vec<Item>,
    pub children: Vec<Module>,
}

/// Reads the crate whose root file is `root` as a module named `frogs`, less tests and docs.
pub fn read(root: &Path) -> Result<Module> {
    let folder = root.parent().unwrap_or(root);
    let mut module = Module::empty("frogs".into(), parse_quote!(pub));
    module.fill(parse(root)?, folder, folder)?;
    Ok(module)
}

fn parse(file: &Path) -> Result<Vec<Item>> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(syn::parse_file(&text).with_context(|| format!("{} is not Rust", file.display()))?.items)
}

impl Module {
    fn empty(name: String, visibility: syn::Visibility) -> Self {
        Self { name, visibility, items: Vec::new(), children: Vec::new() }
    }

    /// `beside` is the folder of the module's file, and `below` that of its children's files.
    fn fill(&mut self, items: Vec<Item>, beside: &Path, below: &Path) -> Result<()> {
        let mut rewriter = Rewriter { folder: beside, included: Vec::new() };
        for item in items {
            let Some(item) = configured(item)? else { continue };
            let Item::Mod(inner) = item else {
                self.items.push(syn::parse2(rewriter.rewrite(item.into_token_stream())?)?);
                continue;
            };
            let name = inner.ident.to_string();
            let visibility = syn::parse2(rewriter.rewrite(inner.vis.into_token_stream())?)?;
            let (folder, file) = (below.join(&name), below.join(format!("{name}.rs")));
            let mut child = Self::empty(name, visibility);
            match inner.content {
                Some((_, items)) => child.fill(items, beside, &folder)?,
                None if file.is_file() => child.fill(parse(&file)?, below, &folder)?,
                None => child.fill(parse(&folder.join("mod.rs"))?, &folder, &folder)?,
            }
            self.children.push(child);
        }
        self.items.extend(rewriter.look_up());
        Ok(())
    }
}

/// The item without its conditions, or `None` if they fail.
fn configured(item: Item) -> Result<Option<Item>> {
    let split = |input: syn::parse::ParseStream| {
        Ok((input.call(Attribute::parse_outer)?, input.parse::<TokenStream>()?))
    };
    let (attributes, rest) = syn::parse::Parser::parse2(split, item.into_token_stream())?;
    let (conditions, others): (Vec<_>, Vec<_>) =
        attributes.into_iter().partition(|attribute| attribute.path().is_ident("cfg"));
    if !conditions.iter().all(|condition| holds(&condition.meta)) {
        return Ok(None);
    }
    Ok(Some(syn::parse2(quote!(#(#others)* #rest))?))
}

/// What is sent is the build with `--no-default-features` and `--cfg playground`.
fn holds(condition: &Meta) -> bool {
    let Meta::List(list) = condition else {
        return condition.path().is_ident("playground");
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    let parts = parts.unwrap_or_default();
    if list.path.is_ident("any") {
        parts.iter().any(holds)
    } else {
        parts.iter().all(holds) != list.path.is_ident("not")
    }
}

/// Drops doc comments, moves paths from `crate` to `crate::frogs`, and reads included files.
struct Rewriter<'a> {
    folder: &'a Path,
    /// The path and text of each file that an `include_str!(concat!(…))` may mean.
    included: Vec<(String, String)>,
}

impl Rewriter<'_> {
    fn rewrite(&mut self, tokens: TokenStream) -> Result<TokenStream> {
        use TokenTree::{Group as Tree, Ident, Punct};
        let tokens = Vec::from_iter(tokens);
        let (mut rest, mut result) = (tokens.as_slice(), TokenStream::new());
        while let [first, after @ ..] = rest {
            let (replacement, used) = match (first, after) {
                (Punct(mark), [Tree(inner), ..]) if mark.as_char() == '#' && is_doc(inner) => {
                    (quote!(), 2)
                }
                (Ident(word), [Tree(inner), ..])
                    if word == "pub" && inner.stream().to_string() == "crate" =>
                {
                    (quote!(pub(in crate::frogs)), 2)
                }
                // In a condition that is left to the compiler, this holds.
                (Ident(word), _) if word == "playground" => (quote!(all()), 1),
                (Ident(word), _) if word == "crate" => (quote!(crate::frogs), 1),
                (Ident(word), [Punct(_), Tree(path), ..]) if word == "include_str" => {
                    (self.include(path.stream())?, 3)
                }
                (Tree(inner), _) => {
                    let inner = Group::new(inner.delimiter(), self.rewrite(inner.stream())?);
                    (inner.into_token_stream(), 1)
                }
                _ => (first.into_token_stream(), 1),
            };
            result.extend(replacement);
            rest = &rest[used..];
        }
        Ok(result)
    }

    fn include(&mut self, path: TokenStream) -> Result<TokenStream> {
        let read = |name: &str| {
            let file = self.folder.join(name);
            fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))
        };
        if let Ok(name) = syn::parse2::<syn::LitStr>(path.clone()) {
            return Ok(read(&name.value())?.into_token_stream());
        }
        let joined = syn::parse2::<syn::Macro>(path.clone()).ok();
        let folder = joined
            .and_then(|joined| joined.tokens.into_iter().next())
            .and_then(|first| syn::parse2::<syn::LitStr>(first.into()).ok())
            .with_context(|| format!("`include_str!({path})` must start with a folder's name"))?
            .value();
        for file in files::below(&self.folder.join(&folder))? {
            if !files::is_hidden(&file) {
                let name = format!("{folder}{}", files::slashed(&file));
                self.included.push((name.clone(), read(&name)?));
            }
        }
        Ok(quote!(self::included_file(#path)))
    }

    /// The function that finds an included file by its path, if one is needed.
    fn look_up(self) -> Option<Item> {
        let (paths, texts): (Vec<_>, Vec<_>) = self.included.into_iter().unzip();
        let paths = paths.iter().map(|path| proc_macro2::Literal::byte_string(path.as_bytes()));
        (!texts.is_empty()).then(|| {
            parse_quote! {
                const fn included_file(path: &str) -> &'static str {
                    match path.as_bytes() { #(#paths => #texts,)* _ => panic!("no such file") }
                }
            }
        })
    }
}

fn is_doc(attribute: &Group) -> bool {
    let first = attribute.stream().into_iter().next();
    attribute.delimiter() == Delimiter::Bracket
        && matches!(first, Some(TokenTree::Ident(word)) if word == "doc")
}
