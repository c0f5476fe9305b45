//! The lean forms of an iterator's methods. Each does what the standard one does, by `next` alone.

#![allow(clippy::while_let_on_iterator, reason = "`for` is one more function to compile")]
#![allow(clippy::manual_map, clippy::question_mark, reason = "so are `map` and `?`")]

use super::collections::Gather;

pub trait LeanIterator: Iterator + Sized {
    fn lean_map<B, F: FnMut(Self::Item) -> B>(self, change: F) -> LeanMap<Self, F> {
        LeanMap(self, change)
    }

    fn lean_filter<F: FnMut(&Self::Item) -> bool>(self, test: F) -> LeanFilter<Self, F> {
        LeanFilter(self, test)
    }

    fn lean_filter_map<B, F>(self, change: F) -> LeanFilterMap<Self, F>
    where
        F: FnMut(Self::Item) -> Option<B>,
    {
        LeanFilterMap(self, change)
    }

    fn lean_flat_map<B, F>(self, change: F) -> LeanFlatten<LeanMap<Self, F>, B::IntoIter>
    where
        B: IntoIterator,
        F: FnMut(Self::Item) -> B,
    {
        LeanFlatten(LeanMap(self, change), None)
    }

    fn lean_flatten(self) -> LeanFlatten<Self, <Self::Item as IntoIterator>::IntoIter>
    where
        Self::Item: IntoIterator,
    {
        LeanFlatten(self, None)
    }

    fn lean_zip<B: IntoIterator>(self, other: B) -> LeanZip<Self, B::IntoIter> {
        LeanZip(self, other.into_iter())
    }

    fn lean_chain<B>(self, other: B) -> LeanChain<Self, B::IntoIter>
    where
        B: IntoIterator<Item = Self::Item>,
    {
        LeanChain { first: self, second: other.into_iter(), past_first: false }
    }

    fn lean_collect<C: Gather<Self::Item>>(self) -> C {
        C::gather(self)
    }

    fn lean_sum<S: std::iter::Sum<Self::Item>>(mut self) -> S {
        S::sum(AnyIterator(&mut self))
    }

    fn lean_max(mut self) -> Option<Self::Item>
    where
        Self::Item: Ord,
    {
        AnyIterator(&mut self).max()
    }

    fn lean_min(mut self) -> Option<Self::Item>
    where
        Self::Item: Ord,
    {
        AnyIterator(&mut self).min()
    }

    fn lean_count(mut self) -> usize {
        let mut count = 0;
        while let Some(_item) = self.next() {
            count += 1;
        }
        count
    }

    fn lean_fold<B>(mut self, mut so_far: B, mut add: impl FnMut(B, Self::Item) -> B) -> B {
        while let Some(item) = self.next() {
            so_far = add(so_far, item);
        }
        so_far
    }

    fn lean_for_each(mut self, mut act: impl FnMut(Self::Item)) {
        while let Some(item) = self.next() {
            act(item);
        }
    }

    fn lean_any(&mut self, mut test: impl FnMut(Self::Item) -> bool) -> bool {
        while let Some(item) = self.next() {
            if test(item) {
                return true;
            }
        }
        false
    }

    fn lean_all(&mut self, mut test: impl FnMut(Self::Item) -> bool) -> bool {
        while let Some(item) = self.next() {
            if !test(item) {
                return false;
            }
        }
        true
    }

    fn lean_find(&mut self, mut test: impl FnMut(&Self::Item) -> bool) -> Option<Self::Item> {
        while let Some(item) = self.next() {
            if test(&item) {
                return Some(item);
            }
        }
        None
    }

    fn lean_find_map<B>(&mut self, mut change: impl FnMut(Self::Item) -> Option<B>) -> Option<B> {
        while let Some(item) = self.next() {
            if let Some(found) = change(item) {
                return Some(found);
            }
        }
        None
    }

    fn lean_position(&mut self, mut test: impl FnMut(Self::Item) -> bool) -> Option<usize> {
        let mut index = 0;
        while let Some(item) = self.next() {
            if test(item) {
                return Some(index);
            }
            index += 1;
        }
        None
    }
}

impl<I: Iterator> LeanIterator for I {}

/// Hides an iterator's type, so that what is done with it is compiled once for each type of item.
pub struct AnyIterator<'a, T>(pub &'a mut dyn LeanSource<T>);

/// `dyn Iterator` would compile `size_hint` and `nth` as well.
pub trait LeanSource<T> {
    fn next_item(&mut self) -> Option<T>;
}

impl<I: Iterator> LeanSource<I::Item> for I {
    fn next_item(&mut self) -> Option<I::Item> {
        self.next()
    }
}

impl<T> Iterator for AnyIterator<'_, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.next_item()
    }
}

#[derive(Clone)]
pub struct LeanMap<I, F>(I, F);

impl<B, I: Iterator, F: FnMut(I::Item) -> B> Iterator for LeanMap<I, F> {
    type Item = B;

    fn next(&mut self) -> Option<B> {
        match self.0.next() {
            Some(item) => Some(self.1(item)),
            None => None,
        }
    }
}

impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> B> DoubleEndedIterator for LeanMap<I, F> {
    fn next_back(&mut self) -> Option<B> {
        self.0.next_back().map(&mut self.1)
    }
}

#[derive(Clone)]
pub struct LeanFilter<I, F>(I, F);

impl<I: Iterator, F: FnMut(&I::Item) -> bool> Iterator for LeanFilter<I, F> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        while let Some(item) = self.0.next() {
            if self.1(&item) {
                return Some(item);
            }
        }
        None
    }
}

impl<I: DoubleEndedIterator, F: FnMut(&I::Item) -> bool> DoubleEndedIterator for LeanFilter<I, F> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.0.rfind(&mut self.1)
    }
}

#[derive(Clone)]
pub struct LeanFilterMap<I, F>(I, F);

impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for LeanFilterMap<I, F> {
    type Item = B;

    fn next(&mut self) -> Option<B> {
        while let Some(item) = self.0.next() {
            if let Some(found) = self.1(item) {
                return Some(found);
            }
        }
        None
    }
}

#[derive(Clone)]
pub struct LeanFlatten<I, J>(I, Option<J>);

impl<I: Iterator<Item: IntoIterator<IntoIter = J>>, J: Iterator> Iterator for LeanFlatten<I, J> {
    type Item = J::Item;

    fn next(&mut self) -> Option<J::Item> {
        loop {
            if let Some(inner) = &mut self.1
                && let Some(item) = inner.next()
            {
                return Some(item);
            }
            let Some(inner) = self.0.next() else { return None };
            self.1 = Some(inner.into_iter());
        }
    }
}

#[derive(Clone)]
pub struct LeanZip<A, B>(A, B);

impl<A: Iterator, B: Iterator> Iterator for LeanZip<A, B> {
    type Item = (A::Item, B::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let Some(first) = self.0.next() else { return None };
        let Some(second) = self.1.next() else { return None };
        Some((first, second))
    }
}

#[derive(Clone)]
pub struct LeanChain<A, B> {
    first: A,
    second: B,
    past_first: bool,
}

impl<A: Iterator, B: Iterator<Item = A::Item>> Iterator for LeanChain<A, B> {
    type Item = A::Item;

    fn next(&mut self) -> Option<A::Item> {
        if !self.past_first
            && let Some(item) = self.first.next()
        {
            return Some(item);
        }
        self.past_first = true;
        self.second.next()
    }
}
