//! The library's source, cut into pieces so that a page can send only those that a snippet needs.
//!
//! The whole library takes the Playground too long to compile. So each item, method and import
//! is a piece, which is sent `when` all of some keys are live, and which makes the keys that it
//! `uses` live. A snippet makes each of its words live, and `.word` for a method. The pieces that
//! are sent are joined in their order, and are then a module named `frogs`.

mod names;
mod source;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use serde::Serialize;
use syn::{Ident, ImplItem, Item, ItemImpl, ItemMacro, ItemTrait, TraitItem, UseTree};
use syn::{Visibility, parse_quote};

use names::{Kind, Names, Place};
use source::Module;

#[derive(Serialize)]
pub struct Bundle {
    format: u32,
    pieces: Vec<Piece>,
}

#[derive(Serialize)]
struct Piece {
    when: Vec<String>,
    uses: BTreeSet<String>,
    text: String,
}

impl Piece {
    /// A piece with no text, by which a snippet's word makes a key live.
    fn link(word: &str, key: &str) -> Self {
        Self { when: vec![word.into()], uses: [key.into()].into(), text: "".into() }
    }
}

/// A piece whose names have yet to be looked up.
#[derive(Default)]
struct Draft {
    place: Place,
    text: String,
    code: TokenStream,
    /// The name of the type of `self`.
    this: String,
    key: Option<String>,
    /// It is needed only if every one of the library's types that is named here is.
    subject: TokenStream,
    /// The word by which a snippet asks for it.
    word: Option<String>,
}

/// The bundle of the crate whose root file is `root`.
pub fn of(root: &Path) -> Result<Bundle> {
    let library = source::read(root)?;
    let mut cutter = Cutter::default();
    library.children.iter().for_each(|top| cutter.find_traits(top, &top.name));
    cutter.find_traits(&library, "");
    cutter.module(&library, true);
    let Cutter { names, drafts, .. } = cutter;
    let mut pieces = Vec::new();
    for Draft { place, text, code, this, key, subject, word } in drafts {
        if let (Some(word), Some(key)) = (word, &key) {
            pieces.push(Piece::link(&word, key));
        }
        let types = words(subject).into_iter().filter_map(|name| names.type_named(&name, &place));
        let when = key.into_iter().chain(types).collect();
        pieces.push(Piece { when, uses: names.used_by(code, &place, &this), text });
    }
    Ok(Bundle { format: 1, pieces })
}

#[derive(Default)]
struct Cutter {
    names: Names,
    drafts: Vec<Draft>,
    place: Place,
    /// A trait works without being named, so traits and their imports are always sent.
    /// Each is listed with the top module that it is in, and with none.
    traits: BTreeSet<(String, String)>,
}

impl Cutter {
    fn find_traits(&mut self, module: &Module, top: &str) {
        for item in &module.items {
            if let Item::Trait(item) = item {
                self.traits.insert((top.to_owned(), item.ident.to_string()));
            }
        }
        module.children.iter().for_each(|child| self.find_traits(child, top));
    }

    /// Adds a piece that is always sent, unless the caller gives it a key or a subject.
    fn add(&mut self, code: impl ToTokens) -> &mut Draft {
        let (code, place, index) =
            (code.into_token_stream(), self.place.clone(), self.drafts.len());
        self.drafts.push(Draft { place, text: code.to_string(), code, ..Draft::default() });
        &mut self.drafts[index]
    }

    fn add_named(
        &mut self,
        code: impl ToTokens,
        name: &Ident,
        kind: Kind,
        seen: &Visibility,
    ) -> &mut Draft {
        let key = self.names.define(&name.to_string(), kind, &self.place, seen);
        let draft = self.add(code);
        draft.key = Some(key);
        draft
    }

    /// Adds the start of a block, and then what `inside` adds, and then the block's end.
    fn block(&mut self, head: TokenStream, subject: TokenStream, inside: impl FnOnce(&mut Self)) {
        let first = self.drafts.len();
        self.add(head).text += " {";
        inside(self);
        self.add(quote!()).text += "}";
        for draft in &mut self.drafts[first..] {
            draft.subject.extend(subject.clone());
        }
    }

    /// `public` says whether a snippet can reach the module.
    fn module(&mut self, module: &Module, public: bool) {
        let head = format!("{} mod {} {{", module.visibility.to_token_stream(), module.name);
        self.add(quote!()).text = head;
        // A macro must come before the modules that use it, so they go last.
        for item in &module.items {
            self.item(item, module, public);
        }
        for child in &module.children {
            self.place.push(child.name.clone());
            self.module(child, public && matches!(child.visibility, Visibility::Public(_)));
            self.place.pop();
        }
        self.add(quote!()).text += "}";
    }

    fn item(&mut self, item: &Item, module: &Module, public: bool) {
        let (name, kind, seen) = match item {
            Item::Struct(item) => (&item.ident, Kind::Type, &item.vis),
            Item::Enum(item) => (&item.ident, Kind::Type, &item.vis),
            Item::Type(item) => (&item.ident, Kind::Type, &item.vis),
            Item::Fn(item) => (&item.sig.ident, Kind::Other, &item.vis),
            Item::Const(item) => (&item.ident, Kind::Other, &item.vis),
            Item::Static(item) => (&item.ident, Kind::Other, &item.vis),
            Item::Use(item) => return self.imports(&item.tree, &[], &item.vis, module, public),
            Item::Impl(item) => return self.implementation(item, module.has_plotters()),
            Item::Trait(item) => return self.definition_of_trait(item),
            Item::Macro(item) => return self.use_of_macro(item),
            _ => {
                self.add(item);
                return;
            }
        };
        let offered = public && matches!(seen, Visibility::Public(_));
        self.add_named(item, name, kind, seen).word = offered.then(|| name.to_string());
    }

    /// Gives each name in a `use` a line of its own.
    fn imports(
        &mut self,
        tree: &UseTree,
        path: &[&Ident],
        seen: &Visibility,
        module: &Module,
        public: bool,
    ) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                let path = [path, &[&step.ident]].concat();
                return self.imports(&step.tree, &path, seen, module, public);
            }
            UseTree::Group(group) => {
                let each = |tree| self.imports(tree, path, seen, module, public);
                return group.items.iter().for_each(each);
            }
            UseTree::Name(leaf) => (Some(&leaf.ident), Some(&leaf.ident)),
            UseTree::Rename(leaf) => (Some(&leaf.ident), Some(&leaf.rename)),
            UseTree::Glob(_) => (None, None),
        };
        let root = path.first().map(ToString::to_string).unwrap_or_default();
        let ours = ["crate", "super", "self"].contains(&root.as_str())
            || module.children.iter().any(|child| child.name == root);
        let top = match root.as_str() {
            "crate" => path.get(2).map(ToString::to_string).unwrap_or_default(),
            _ => self.place.first().cloned().unwrap_or_default(),
        };
        let line = quote!(#seen use #(#path::)* {#tree};);
        match original.zip(name) {
            _ if root == "plotters" => {}
            Some((original, name))
                if ours
                    && original != "self"
                    && !self.traits.contains(&(top, original.to_string())) =>
            {
                let offered = public && matches!(seen, Visibility::Public(_));
                let draft = self.add_named(line, name, Kind::Other, seen);
                draft.word = offered.then(|| name.to_string());
                let module = path.last();
                draft.code = quote!(#module::#original);
            }
            leaf => {
                if leaf.is_none() && ours {
                    self.names.open.insert(self.place.clone());
                }
                let target = original.filter(|_| ours);
                // `use Direction::*` needs `Direction`.
                let parent =
                    path.last().filter(|name| name.to_string().starts_with(char::is_uppercase));
                self.add(line).code = quote!((::#parent)(::#target));
            }
        }
    }

    fn implementation(&mut self, item: &ItemImpl, charts: bool) {
        let ItemImpl { attrs, generics, self_ty, .. } = item;
        let owner = words(quote!(#self_ty)).into_iter().next().unwrap_or_default();
        if let Some((_, name, _)) = &item.trait_ {
            // The library of an older course draws its charts in the module that defines them.
            let stand_in = quote! {
                impl Draw for #self_ty {
                    fn picture(&self) -> Picture { panic!("This chart needs plotters.") }
                }
            };
            let code = if charts && name.is_ident("Draw") { stand_in } else { quote!(#item) };
            let draft = self.add(code);
            let arguments = name.segments.last().map(|last| &last.arguments);
            (draft.subject, draft.this) = (quote!(#arguments #self_ty), owner);
            return;
        }
        let bounds = &generics.where_clause;
        self.block(
            quote!(#(#attrs)* impl #generics #self_ty #bounds),
            quote!(#self_ty),
            |cutter| {
                for member in &item.items {
                    cutter.member(member, &owner);
                }
            },
        );
    }

    fn member(&mut self, member: &ImplItem, owner: &str) {
        let (name, seen, is_method) = match member {
            ImplItem::Fn(item) => (&item.sig.ident, &item.vis, item.sig.receiver().is_some()),
            ImplItem::Const(item) => (&item.ident, &item.vis, false),
            _ => {
                self.add(member);
                return;
            }
        };
        let kind = if is_method { Kind::Method } else { Kind::Associated }(owner.to_owned());
        let draft = self.add_named(member, name, kind, seen);
        draft.word = matches!(seen, Visibility::Public(_)).then(|| format!(".{name}"));
        draft.this = owner.to_owned();
    }

    fn definition_of_trait(&mut self, item: &ItemTrait) {
        let ItemTrait { attrs, vis, ident, generics, colon_token, supertraits, .. } = item;
        let bounds = &generics.where_clause;
        let head = quote!(#(#attrs)* #vis trait #ident #generics #colon_token #supertraits #bounds);
        self.block(head, quote!(), |cutter| {
            for member in &item.items {
                match member {
                    TraitItem::Fn(it) if it.default.is_some() => {
                        let (name, kind) = (&it.sig.ident, Kind::Method(ident.to_string()));
                        let draft = cutter.add_named(it, name, kind, &parse_quote!(pub));
                        (draft.word, draft.this) = (Some(format!(".{name}")), ident.to_string());
                    }
                    other => {
                        cutter.add(other);
                    }
                }
            }
        });
    }

    /// A macro that repeats itself for each of a list of types is called once for each.
    fn use_of_macro(&mut self, item: &ItemMacro) {
        if let Some(name) = &item.ident {
            self.names.macros.insert(name.to_string(), item.mac.tokens.clone());
            self.add(item).code = quote!();
            return;
        }
        let (path, mut arguments) =
            (&item.mac.path, item.mac.tokens.clone().into_iter().peekable());
        let mut types = Vec::new();
        while let Some(name) = arguments.next_if(|token| matches!(token, TokenTree::Ident(_))) {
            types.push(name);
            arguments.next_if(|token| token.to_string() == ",");
        }
        let rest = TokenStream::from_iter(arguments);
        let rules = self.names.macros.get(&path.to_token_stream().to_string());
        let repeats =
            rules.is_some_and(|rules| rules.to_string().replace(' ', "").contains(":ty),+"));
        if repeats && !types.is_empty() && (rest.is_empty() || rest.to_string().starts_with("=>")) {
            for name in types {
                self.add(quote!(#path!(#name #rest);)).subject = quote!(#name);
            }
        } else {
            self.add(item).subject = types.first().to_token_stream();
        }
    }
}

fn words(tokens: TokenStream) -> Vec<String> {
    let inside = |token| match token {
        TokenTree::Ident(word) => vec![word.to_string()],
        TokenTree::Group(inner) => words(inner.stream()),
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(inside).collect()
}
