//! The lean ways to fill and sort a collection, and the methods that share a name with an iterator's.

#![allow(clippy::while_let_on_iterator, reason = "`for` is one more function to compile")]
#![allow(clippy::manual_map, reason = "so is `map`")]

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::hash::Hash;

use indexmap::IndexSet;

use super::iterators::AnyIterator;

/// What `lean_collect` can make.
pub trait Gather<T> {
    fn gather(items: impl Iterator<Item = T>) -> Self;
}

impl<T> Gather<T> for Vec<T> {
    fn gather(mut items: impl Iterator<Item = T>) -> Self {
        let mut all = Vec::new();
        while let Some(item) = items.next() {
            all.push(item);
        }
        all
    }
}

impl<T> Gather<T> for Box<[T]> {
    fn gather(items: impl Iterator<Item = T>) -> Self {
        Vec::gather(items).into_boxed_slice()
    }
}

impl<T> Gather<T> for VecDeque<T> {
    fn gather(items: impl Iterator<Item = T>) -> Self {
        Vec::gather(items).into()
    }
}

impl<T: Hash + Eq> Gather<T> for IndexSet<T> {
    fn gather(mut items: impl Iterator<Item = T>) -> Self {
        Self::from_iter(AnyIterator(&mut items))
    }
}

impl<T: Ord> Gather<T> for BTreeSet<T> {
    fn gather(mut items: impl Iterator<Item = T>) -> Self {
        let mut all = Self::new();
        all.extend(AnyIterator(&mut items));
        all
    }
}

impl<K: Ord, V> Gather<(K, V)> for BTreeMap<K, V> {
    fn gather(mut items: impl Iterator<Item = (K, V)>) -> Self {
        let mut all = Self::new();
        all.extend(AnyIterator(&mut items));
        all
    }
}

impl<T> Gather<T> for String
where
    String: FromIterator<T>,
{
    fn gather(mut items: impl Iterator<Item = T>) -> Self {
        Self::from_iter(AnyIterator(&mut items))
    }
}

impl<T, E, C: From<Vec<T>>> Gather<Result<T, E>> for Result<C, E> {
    fn gather(mut items: impl Iterator<Item = Result<T, E>>) -> Self {
        let mut all = Vec::new();
        while let Some(item) = items.next() {
            all.push(item?);
        }
        Ok(all.into())
    }
}

impl<T, C: From<Vec<T>>> Gather<Option<T>> for Option<C> {
    fn gather(mut items: impl Iterator<Item = Option<T>>) -> Self {
        let mut all = Vec::new();
        while let Some(item) = items.next() {
            all.push(item?);
        }
        Some(all.into())
    }
}

pub trait LeanExtend<T>: Extend<T> {
    fn lean_extend(&mut self, more: impl IntoIterator<Item = T>) {
        self.extend(AnyIterator(&mut more.into_iter()));
    }
}

impl<T, C: Extend<T>> LeanExtend<T> for C {}

pub trait LeanSlice<T> {
    fn lean_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn lean_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.lean_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    fn lean_sort(&mut self)
    where
        T: Ord,
    {
        self.lean_sort_by(T::cmp);
    }

    fn lean_sort_unstable(&mut self)
    where
        T: Ord,
    {
        self.lean_sort_by(T::cmp);
    }
}

impl<T> LeanSlice<T> for [T] {
    fn lean_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (a, b) in swaps_to_sort(self.len(), &mut |a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }
}

/// Sorts indices in place of items, so that only one sort is compiled.
fn swaps_to_sort(
    length: usize,
    compare: &mut dyn FnMut(usize, usize) -> Ordering,
) -> Vec<(usize, usize)> {
    let mut order = Vec::gather(0..length);
    order.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for place in 0..length {
        // An item that stood in an earlier place has been swapped away, perhaps more than once.
        while order[place] < place {
            order[place] = order[order[place]];
        }
        swaps.push((place, order[place]));
    }
    swaps
}

pub trait LeanArray<T, const N: usize> {
    fn lean_map<B>(self, change: impl FnMut(T) -> B) -> [B; N];
}

/// For each length, with a name for each item.
macro_rules! arrays {
    ($($length:literal: $($item:ident)+,)+) => {$(
        impl<T> LeanArray<T, $length> for [T; $length] {
            fn lean_map<B>(self, mut change: impl FnMut(T) -> B) -> [B; $length] {
                let [$($item),+] = self;
                [$(change($item)),+]
            }
        }
    )+};
}

arrays! {
    1: a,
    2: a b,
    3: a b c,
    4: a b c d,
    5: a b c d e,
    6: a b c d e f,
    7: a b c d e f g,
    8: a b c d e f g h,
    9: a b c d e f g h i,
    10: a b c d e f g h i j,
    11: a b c d e f g h i j k,
    12: a b c d e f g h i j k l,
}

pub trait LeanOption<T> {
    fn lean_map<B>(self, change: impl FnOnce(T) -> B) -> Option<B>;
    fn lean_filter(self, test: impl FnOnce(&T) -> bool) -> Self;
    fn lean_zip<B>(self, other: Option<B>) -> Option<(T, B)>;
    fn lean_flatten<B>(self) -> Option<B>
    where
        T: IntoIterator<Item = B>;
}

impl<T> LeanOption<T> for Option<T> {
    fn lean_map<B>(self, change: impl FnOnce(T) -> B) -> Option<B> {
        match self {
            Some(item) => Some(change(item)),
            None => None,
        }
    }

    fn lean_filter(self, test: impl FnOnce(&T) -> bool) -> Self {
        match self {
            Some(item) if test(&item) => Some(item),
            _ => None,
        }
    }

    fn lean_zip<B>(self, other: Option<B>) -> Option<(T, B)> {
        self.zip(other)
    }

    fn lean_flatten<B>(self) -> Option<B>
    where
        T: IntoIterator<Item = B>,
    {
        self?.into_iter().next()
    }
}

pub trait LeanResult<T, E> {
    fn lean_map<B>(self, change: impl FnOnce(T) -> B) -> Result<B, E>;
}

impl<T, E> LeanResult<T, E> for Result<T, E> {
    fn lean_map<B>(self, change: impl FnOnce(T) -> B) -> Result<B, E> {
        match self {
            Ok(item) => Ok(change(item)),
            Err(error) => Err(error),
        }
    }
}

pub trait LeanText {
    fn lean_find(&self, test: impl FnMut(char) -> bool) -> Option<usize>;
}

impl LeanText for str {
    fn lean_find(&self, test: impl FnMut(char) -> bool) -> Option<usize> {
        self.find(test)
    }
}
