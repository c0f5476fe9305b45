//! The library's source, cut into pieces so that a page can send only those that a snippet needs.
//!
//! The whole library takes the Playground too long to compile. So each item, method and import
//! is a piece, which is sent `when` all of some [`keys`] are live, and which makes the keys that it
//! `uses` live. A snippet makes each of its words live, and `.word` for a member of a type.
//! The pieces that are sent are joined in their order, and are then a module named `frogs`.

mod keys;
mod source;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use serde::Serialize;
use syn::punctuated::Punctuated;
use syn::{Ident, ImplItem, Item, ItemImpl, ItemMacro, ItemTrait, Token, TraitItem};
use syn::{Receiver, UseTree, Visibility};

use keys::{Place, is_capital};
use source::Module;

#[derive(Serialize)]
pub struct Bundle {
    format: u32,
    pieces: Vec<Piece>,
}

#[derive(Serialize)]
struct Piece {
    when: BTreeSet<String>,
    uses: BTreeSet<String>,
    text: String,
}

/// The bundle of the crate whose root file is `root`.
pub fn of(root: &Path) -> Result<Bundle> {
    let mut cutter = Cutter::default();
    cutter.module(&source::read(root)?);
    let Cutter { mut pieces, defined, .. } = cutter;
    // What has no piece of its own is always there: other crates, modules and traits.
    for piece in &mut pieces {
        piece.when.retain(|key| defined.contains(key));
        piece.uses.retain(|key| defined.contains(key));
    }
    Ok(Bundle { format: 1, pieces })
}

#[derive(Default)]
struct Cutter {
    pieces: Vec<Piece>,
    defined: BTreeSet<String>,
    place: Place,
    /// The types that the pieces being cut are about. They are sent only if all of those are.
    subject: TokenStream,
}

impl Cutter {
    fn add(&mut self, code: impl ToTokens) -> &mut Piece {
        let mut when = self.place.used_by(&self.subject);
        when.retain(|key| key.starts_with("::"));
        let (uses, index) = (self.place.used_by(&code), self.pieces.len());
        self.pieces.push(Piece { when, uses, text: quote!(#code).to_string() });
        &mut self.pieces[index]
    }

    /// Adds code that waits for `key`, or for any of the `other` keys and words that lead to that.
    fn define(&mut self, key: String, others: Vec<String>, code: impl ToTokens) {
        self.add(code).when.insert(key.clone());
        for other in others {
            let (when, uses) = ([other.clone()].into(), [key.clone()].into());
            self.pieces.push(Piece { when, uses, text: String::new() });
            self.defined.insert(other);
        }
        self.defined.insert(key);
    }

    fn module(&mut self, module: &Module) {
        let head = format!("{} mod {} {{", module.visibility.to_token_stream(), module.name);
        self.add(quote!()).text = head;
        self.place.modules.push(module.name.clone());
        // A macro must come before the modules that use it, so they go last.
        for item in &module.items {
            self.item(item);
            self.subject = quote!();
        }
        module.children.iter().for_each(|child| self.module(child));
        self.place.modules.pop();
        self.add(quote!()).text += "}";
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Struct(it) => self.named(&it.ident, &it.vis, item),
            Item::Enum(it) => self.named(&it.ident, &it.vis, item),
            Item::Type(it) => self.named(&it.ident, &it.vis, item),
            Item::Fn(it) => self.named(&it.sig.ident, &it.vis, item),
            Item::Const(it) => self.named(&it.ident, &it.vis, item),
            Item::Static(it) => self.named(&it.ident, &it.vis, item),
            Item::Use(it) => self.imports(&it.tree, &[], &it.vis),
            Item::Impl(it) => self.implementation(it),
            Item::Trait(it) => self.definition_of_trait(it),
            Item::Macro(it) => self.use_of_macro(it),
            _ => _ = self.add(item),
        }
    }

    fn named(&mut self, name: &Ident, seen: &Visibility, code: impl ToTokens) {
        let name = name.to_string();
        self.place.owner = name.clone();
        let word = matches!(seen, Visibility::Public(_)).then(|| name.clone());
        self.define(self.place.item(&name), Vec::from_iter(word), code);
    }

    /// Gives each name in a `use` a line of its own.
    fn imports(&mut self, tree: &UseTree, path: &[&Ident], seen: &Visibility) {
        let line = quote!(#seen use #(#path::)* #tree;);
        self.subject = quote!();
        match tree {
            UseTree::Path(step) => self.imports(&step.tree, &[path, &[&step.ident]].concat(), seen),
            UseTree::Group(all) => all.items.iter().for_each(|one| self.imports(one, path, seen)),
            UseTree::Name(it) if it.ident == "self" => {
                self.add(quote!(#seen use #(#path::)* {self};)).uses.clear();
            }
            UseTree::Name(it) if !is_capital(&it.ident.to_string()) => {
                self.named(&it.ident, seen, line);
            }
            UseTree::Rename(it) if it.rename != "_" => self.named(&it.rename, seen, line),
            // A type goes with its definition. A trait works without being named, so it stays.
            _ => {
                self.subject = quote!(#tree);
                self.add(line);
            }
        }
    }

    fn implementation(&mut self, item: &ItemImpl) {
        let ItemImpl { attrs, generics, self_ty, items, .. } = item;
        let first_word = quote!(#self_ty).into_iter().next();
        self.place.owner = first_word.map(|word| word.to_string()).unwrap_or_default();
        if let Some((_, name, _)) = &item.trait_ {
            // The trait must have each method that is given here.
            let methods = items.iter().filter_map(|member| match member {
                ImplItem::Fn(it) => Some(&it.sig.ident),
                _ => None,
            });
            let methods = self.place.used_by(quote!(#(#name::#methods)*));
            self.subject = quote!(#name #self_ty);
            return self.add(item).uses.extend(methods);
        }
        let bounds = &generics.where_clause;
        self.subject = quote!(#self_ty);
        self.add(quote!(#(#attrs)* impl #generics #self_ty #bounds)).text += " {";
        for member in items {
            match member {
                ImplItem::Fn(it) => self.member(&it.sig.ident, &it.vis, it.sig.receiver(), it),
                ImplItem::Const(it) => self.member(&it.ident, &it.vis, None, it),
                _ => _ = self.add(member),
            }
        }
        self.add(quote!()).text += "}";
    }

    fn definition_of_trait(&mut self, item: &ItemTrait) {
        let ItemTrait { attrs, vis, ident, generics, colon_token, supertraits, .. } = item;
        let bounds = &generics.where_clause;
        let head = quote!(#(#attrs)* #vis trait #ident #generics #colon_token #supertraits #bounds);
        self.place.owner = ident.to_string();
        self.add(head).text += " {";
        for member in &item.items {
            match member {
                TraitItem::Fn(it) if it.default.is_some() && it.sig.receiver().is_some() => {
                    self.member(&it.sig.ident, vis, it.sig.receiver(), it);
                }
                _ => _ = self.add(member),
            }
        }
        self.add(quote!()).text += "}";
    }

    fn member(
        &mut self,
        name: &Ident,
        seen: &Visibility,
        this: Option<&Receiver>,
        code: impl ToTokens,
    ) {
        let mut others = vec![format!("_::{name}")];
        others.extend(this.map(|_| self.place.method(&name.to_string(), seen)));
        others.extend(matches!(seen, Visibility::Public(_)).then(|| format!(".{name}")));
        self.define(format!("{}::{name}", self.place.owner), others, code);
    }

    /// A call is about the type that it starts with. One with only a list of types is made once for each.
    fn use_of_macro(&mut self, item: &ItemMacro) {
        let types = item.mac.parse_body_with(Punctuated::<Ident, Token![,]>::parse_terminated);
        match (&item.ident, types) {
            (Some(name), _) => self.define(format!("{name}!"), Vec::new(), item),
            (None, Ok(types)) => {
                for name in types {
                    let path = &item.mac.path;
                    self.subject = quote!(#name);
                    self.add(quote!(#path!(#name);));
                }
            }
            _ => {
                self.subject = item.mac.tokens.clone().into_iter().take(1).collect();
                self.add(item);
            }
        }
    }
}
