//! Changes an exercise file, and leaves its comments, its layout and its other keys as they were.

use serde::Deserialize;
use toml::Value;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike};

use super::tiers::{self, Usual};
use super::words::Originals;
use crate::error::{Error, Result};
use crate::exercise::file::{File, Tier};
use crate::puzzle::{Puzzle, shape};
use crate::text::unfenced;

const QUESTIONS: &str = "question";

/// Where a value is: in the question with this index or else at the top, and then under these keys.
#[derive(Deserialize)]
pub(crate) struct Place {
    question: Option<usize>,
    keys: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    /// With no value, the key is taken out.
    Set(Place, Option<Value>),
    /// Puts in the text of a puzzle file, in its shortest form.
    Puzzle(Place, String),
    Add(toml::Table),
    /// Moves a question to another index, or to none.
    Move(usize, Option<usize>),
    /// Has the tiers follow the edits so far. It says whether variants were on before those, and are now.
    Follow([bool; 2]),
}

pub(crate) fn edited(toml: &str, edits: Vec<Edit>) -> Result<String> {
    let mut document: DocumentMut = unfenced(toml).parse().map_err(|_| unfit())?;
    let keys: toml::Table = unfenced(toml).parse().map_err(|_| unfit())?;
    let originals = Originals::translate(&mut keys.into());
    for edit in edits {
        match edit {
            Edit::Set(place, value) => {
                let key = place.keys.last().ok_or_else(unfit)?;
                set_at(&mut document, &place, value.map(|it| originals.restore(key, it)).as_ref())?;
            }
            Edit::Puzzle(place, text) => set_at(&mut document, &place, Some(&shortest(&text)?))?,
            Edit::Add(keys) => {
                let mut question = Table::new();
                merge(&mut question, &keys, &mut String::new());
                questions(&mut document)?.push(question);
            }
            Edit::Move(from, to) => reorder(questions(&mut document)?, from, to)?,
            Edit::Follow([had_variants, has_variants]) => {
                follow(&mut document, "puzzle", toml, [tiers::puzzles; 2])?;
                let ranges =
                    |is_on| if is_on { tiers::ranges } else { |_: &File| Usual::default() };
                follow(&mut document, "variants", toml, [had_variants, has_variants].map(ranges))?;
            }
        }
    }
    Ok(document.to_string())
}

/// Gives each tier what is `usual` under a key now, if it has what was usual `before`.
fn follow(
    document: &mut DocumentMut,
    key: &str,
    before: &str,
    usual: [fn(&File) -> Usual; 2],
) -> Result<()> {
    let now = document.to_string();
    let read = |toml: &str, at: usize| {
        File::from_toml(toml).map(|file| usual[at](&file)).unwrap_or_default()
    };
    let keys: toml::Table = now.parse().map_err(|_| unfit())?;
    for ((tier, old), new) in
        Tier::ALL.map(Tier::name).into_iter().zip(read(before, 0)).zip(read(&now, 1))
    {
        let own = keys.get("tiers").and_then(|all| all.get(&tier));
        if own.is_some_and(|own| own.get(key) == old.as_ref()) {
            let place = Place { question: None, keys: vec!["tiers".into(), tier, key.into()] };
            set_at(document, &place, new.as_ref())?;
        }
    }
    Ok(())
}

fn unfit() -> Error {
    Error::input("The form cannot change this part of the file. Mend it under File.")
}

/// `3` or `"4+3"` for a plain row, and else the puzzle's keys.
pub(super) fn shortest(text: &str) -> Result<Value> {
    let mut keys: toml::Table = text.parse().map_err(|_| unfit())?;
    keys.remove("format");
    let size = |puzzle: Puzzle| match shape(&puzzle)? {
        [frogs, 1, toads] if Puzzle::parse(&format!("{frogs}+{toads}")) == Ok(puzzle) => {
            Some(match frogs == toads {
                true => Value::Integer(frogs as i64),
                false => format!("{frogs}+{toads}").into(),
            })
        }
        _ => None,
    };
    Ok(Puzzle::from_toml(text).ok().and_then(size).unwrap_or(keys.into()))
}

fn questions(document: &mut DocumentMut) -> Result<&mut ArrayOfTables> {
    let item = document.entry(QUESTIONS).or_insert(ArrayOfTables::new().into());
    // They may have been written as one list, in square brackets.
    *item = std::mem::take(item).into_array_of_tables().map_or_else(|same| same, Item::from);
    item.as_array_of_tables_mut().ok_or_else(unfit)
}

fn reorder(questions: &mut ArrayOfTables, from: usize, to: Option<usize>) -> Result<()> {
    if from.max(to.unwrap_or(0)) >= questions.len() {
        return Err(unfit());
    }
    let first = questions.get(0).and_then(Table::position);
    let question = questions.remove(from);
    to.into_iter().for_each(|to| questions.insert(to, question.clone()));
    // Tables are written in the order of their positions, and then in that of the list.
    questions.iter_mut().for_each(|question| put_at(question, first));
    Ok(())
}

fn put_at(table: &mut Table, position: Option<isize>) {
    table.set_position(position);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => put_at(inner, position),
            Item::ArrayOfTables(all) => all.iter_mut().for_each(|inner| put_at(inner, position)),
            _ => {}
        }
    }
}

fn set_at(document: &mut DocumentMut, place: &Place, value: Option<&Value>) -> Result<()> {
    let top = match place.question {
        Some(index) => questions(document)?.get_mut(index).ok_or_else(unfit)?,
        None => document.as_table_mut(),
    };
    let (last, outer) = place.keys.split_last().ok_or_else(unfit)?;
    let mut table: &mut dyn TableLike = top;
    for key in outer {
        if value.is_none() && !table.contains_key(key) {
            return Ok(());
        }
        table = table.entry(key).or_insert(heading()).as_table_like_mut().ok_or_else(unfit)?;
    }
    let mut loose = String::new();
    set(table, last, value, &mut loose);
    loose.insert_str(0, document.trailing().as_str().unwrap_or_default());
    document.set_trailing(loose);
    Ok(())
}

/// A table under a heading of its own, which is written only if it has keys.
fn heading() -> Item {
    let mut table = Table::new();
    table.set_implicit(true);
    table.into()
}

/// A comment that is left with no key to stand above is added to `loose`.
fn set(table: &mut dyn TableLike, key: &str, value: Option<&Value>, loose: &mut String) {
    let Some(value) = value else { return remove(table, key, loose) };
    if let Value::Table(keys) = value
        && let Some(old) = table.get_mut(key).and_then(Item::as_table_like_mut)
    {
        return merge(old, keys, loose);
    }
    // Each step of a proof keeps its heading and its comments.
    if let Some(steps) = value.as_array().filter(|all| all.first().is_some_and(Value::is_table)) {
        let old = table.remove(key).and_then(|old| old.into_array_of_tables().ok());
        let mut old = Vec::from_iter(old.unwrap_or_default());
        old.resize_with(old.len().max(steps.len()), Table::new);
        for (at, step) in old.iter_mut().enumerate() {
            let keys = steps.get(at).and_then(Value::as_table);
            merge(step, keys.unwrap_or(&toml::Table::new()), loose);
        }
        table.insert(key, ArrayOfTables::from_iter(old.into_iter().take(steps.len())).into());
        return;
    }
    let mut new: toml_edit::Value = value.to_string().parse().expect("TOML reads what it writes");
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        // A tier keeps its heading, even with nothing under it.
        None if key != "puzzle" && value.as_table().is_some_and(toml::Table::is_empty) => {
            table.insert(key, Table::new().into());
        }
        None => {
            remove(table, key, loose);
            table.insert(key, new.into());
        }
    }
}

fn merge(table: &mut dyn TableLike, keys: &toml::Table, loose: &mut String) {
    let old = Vec::from_iter(table.iter().map(|(key, _)| key.to_string()));
    old.iter().filter(|key| !keys.contains_key(*key)).for_each(|key| remove(table, key, loose));
    // A question reads best with its kind first, and a step with its text.
    let (kind, others): (Vec<_>, Vec<_>) =
        keys.iter().partition(|(key, _)| ["kind", "text"].contains(&key.as_str()));
    kind.into_iter().chain(others).for_each(|(key, value)| set(table, key, Some(value), loose));
}

/// Takes a key out. Its comments go above the next key, since they may be about more than this one.
fn remove(table: &mut dyn TableLike, key: &str, loose: &mut String) {
    let Some((name, item)) = table.get_key_value(key) else { return };
    let comments = comments_of(name, item);
    let next = table
        .iter()
        .skip_while(|(other, _)| *other != key)
        .skip(1)
        .find(|(_, item)| item.is_value());
    let next = next.map(|(next, _)| next.to_string());
    table.remove(key);
    match next.and_then(|next| table.key_mut(&next)) {
        Some(mut next) if !comments.is_empty() => {
            let own = next.leaf_decor().prefix().and_then(|it| it.as_str()).unwrap_or_default();
            let both = comments + own;
            next.leaf_decor_mut().set_prefix(both);
        }
        _ => *loose += &comments,
    }
}

/// Every comment above, beside or within an entry, each on a line.
fn comments_of(key: &toml_edit::Key, item: &Item) -> String {
    let own = item.as_value().map(toml_edit::Value::decor).or(item.as_table().map(Table::decor));
    let texts = [Some(key.leaf_decor()), own]
        .into_iter()
        .flatten()
        .flat_map(|it| [it.prefix(), it.suffix()]);
    let lines =
        texts.flatten().filter_map(|text| text.as_str()).flat_map(str::lines).map(str::trim);
    let inner = item
        .as_table()
        .into_iter()
        .flat_map(|table| table.iter().filter_map(|(key, _)| table.get_key_value(key)));
    let own = lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n"));
    own.chain(inner.map(|(key, item)| comments_of(key, item))).collect()
}
