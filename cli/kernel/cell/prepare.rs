//! What is changed in a cell before evcxr gets it.
//!
//! evcxr replaces an item by its name. An `impl` has none, and is kept with the item before it.
//! So each gets a constant before it, and that constant alone takes it away again.

use std::collections::BTreeSet;

use quote::quote;
use serde::Serialize;
use syn::parse::Parser;
use syn::spanned::Spanned;
use syn::{Block, ImplItem, Item, ItemImpl, Stmt};

use crate::course::typed::Typed;

#[derive(Serialize)]
pub struct Prepared {
    code: String,
    /// The numbers of the lines that the learner did not type.
    added: Vec<usize>,
    /// Whether it had `:clear`. That is left to the kernel, which must load the library again.
    clears: bool,
}

/// The blocks that have been given a constant, in the order of the constants' numbers.
#[derive(Default)]
pub struct Impls(Vec<Impl>);

struct Impl {
    header: String,
    /// A type implements a trait once, but may have many plain blocks. Those go by their members.
    members: Vec<String>,
}

impl Impls {
    pub fn prepare(&mut self, cell: &str) -> Prepared {
        let Typed { opening, rust } = Typed::of(cell);
        let is_clear = |line: &str| line.trim() == ":clear";
        let mut lines =
            Vec::from_iter(opening.lines().map(|it| if is_clear(it) { "" } else { it }));
        let (constants, mut added) = (self.constants(rust), Vec::new());
        for (index, line) in rust.lines().enumerate() {
            for (_, constant) in constants.iter().filter(|(before, _)| *before == index) {
                lines.push(constant);
                added.push(lines.len());
            }
            lines.push(line);
        }
        Prepared { code: lines.join("\n"), added, clears: opening.lines().any(is_clear) }
    }

    /// The lines to add to some code, each with the index of the line that it goes before.
    fn constants(&mut self, rust: &str) -> Vec<(usize, String)> {
        let (mut blocks, mut types) = (Vec::new(), Vec::new());
        for statement in Block::parse_within.parse_str(rust).unwrap_or_default() {
            match statement {
                Stmt::Item(Item::Impl(block)) => blocks.push(block),
                Stmt::Item(Item::Struct(it)) => types.push(it.ident),
                Stmt::Item(Item::Enum(it)) => types.push(it.ident),
                _ => {}
            }
        }
        let constant = |number: usize| format!("const _IMPL_{number}: () = ();");
        let (earlier, mut gone, mut named) = (self.0.len(), BTreeSet::new(), Vec::new());
        for block in blocks {
            let (new, start) = (Impl::of(&block), block.span().start());
            gone.extend((0..earlier).filter(|&number| new.replaces(&self.0[number])));
            // Beside its type, it is replaced with that.
            let is_beside = new.header.split(' ').any(|word| types.iter().any(|it| it == word));
            if !is_beside && start.column == 0 {
                named.push((start.line - 1, constant(self.0.len())));
                self.0.push(new);
            }
        }
        gone.into_iter().map(|number| (0, constant(number))).chain(named).collect()
    }
}

impl Impl {
    fn of(block: &ItemImpl) -> Self {
        let (of_type, of_trait) = (&block.self_ty, block.trait_.as_ref().map(|it| &it.1));
        let name = |member: &ImplItem| match member {
            ImplItem::Fn(it) => Some(it.sig.ident.to_string()),
            ImplItem::Const(it) => Some(it.ident.to_string()),
            _ => None,
        };
        let members = match of_trait {
            Some(_) => vec![String::new()],
            None => block.items.iter().filter_map(name).collect(),
        };
        Self { header: quote!(#of_trait for #of_type).to_string(), members }
    }

    fn replaces(&self, old: &Self) -> bool {
        self.header == old.header && self.members.iter().any(|name| old.members.contains(name))
    }
}
