use std::collections::{BTreeMap, BTreeSet, VecDeque};

use indexmap::IndexSet;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quote::quote;

use super::collections::*;
use super::iterators::*;

#[test]
fn only_calls_with_a_lean_form_are_renamed() {
    let renamed = |code| super::calls(code).to_string().matches("lean_").count();
    assert_eq!(renamed(quote!(row.iter().filter(|a| a.any(f)).collect::<Vec<_>>())), 3);
    assert_eq!(renamed(quote!(format!("{}", row.count() + row.position(|a| a)))), 2);
    assert_eq!(renamed(quote!(builder.count(unit).max(1).position("F_T").find('_'))), 0);
    assert_eq!(renamed(quote!((0..sum(row), self.map, filter(row), row.sort_of()))), 0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1512),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn adapters_give_what_the_standard_ones_do(row in prop::collection::vec(0..9usize, 0..12)) {
        let all = || row.iter().copied();
        let (odd, less) = (|n: &usize| n % 2 == 1, |n: usize| n.checked_sub(3));
        prop_assert!(all().lean_map(less).eq(all().map(less)));
        prop_assert!(all().lean_map(less).rev().eq(all().map(less).rev()));
        prop_assert!(all().lean_filter(odd).eq(all().filter(odd)));
        prop_assert!(all().lean_filter(odd).rev().eq(all().filter(odd).rev()));
        prop_assert!(all().lean_filter_map(less).eq(all().filter_map(less)));
        prop_assert!(all().map(less).lean_flatten().eq(all().filter_map(less)));
        prop_assert!(all().lean_flat_map(|n| 4..n).eq(all().flat_map(|n| 4..n)));
        prop_assert!(all().lean_zip(0..6).eq(all().zip(0..6)));
        prop_assert!(all().lean_chain(0..2).eq(all().chain(0..2)));
    }

    #[test]
    fn searches_stop_where_the_standard_ones_do(row in prop::collection::vec(0..9usize, 0..12)) {
        let (mut lean, mut usual) = (row.iter(), row.iter());
        let less = |n: &usize| n.checked_sub(6);
        prop_assert_eq!(lean.lean_any(|&n| n > 4), usual.any(|&n| n > 4));
        prop_assert_eq!(lean.lean_all(|&n| n > 4), usual.all(|&n| n > 4));
        prop_assert_eq!(lean.lean_find(|&&n| n > 4), usual.find(|&&n| n > 4));
        prop_assert_eq!(lean.lean_position(|&n| n > 4), usual.position(|&n| n > 4));
        prop_assert_eq!(lean.lean_find_map(less), usual.find_map(less));
        prop_assert!(lean.eq(usual));
    }

    #[test]
    fn totals_are_the_standard_ones(row in prop::collection::vec(0..9usize, 0..12)) {
        let digits = |so_far, n: &usize| format!("{so_far}{n}");
        prop_assert_eq!(row.iter().lean_count(), row.len());
        prop_assert_eq!(row.iter().lean_sum::<usize>(), row.iter().sum::<usize>());
        prop_assert_eq!(row.iter().lean_max(), row.iter().max());
        prop_assert_eq!(row.iter().lean_min(), row.iter().min());
        let text = row.iter().fold(String::new(), digits);
        prop_assert_eq!(&row.iter().lean_fold(String::new(), digits), &text);
        prop_assert_eq!(text.lean_find(|c| c > '4'), text.find(|c| c > '4'));
        prop_assert_eq!(&text.chars().lean_collect::<String>(), &text);
        let mut twice = Vec::new();
        row.iter().lean_for_each(|&n| twice.push(n));
        twice.lean_extend(&row);
        prop_assert_eq!(twice, row.repeat(2));
    }

    #[test]
    fn collections_hold_the_same(row in prop::collection::vec(0..9usize, 0..12)) {
        macro_rules! same {
            ($items:expr => $($kind:ty),+) => {$(
                prop_assert_eq!($items.lean_collect::<$kind>(), $items.collect::<$kind>());
            )+};
        }
        same!(row.iter() => Vec<_>, Box<[_]>, VecDeque<_>, BTreeSet<_>, IndexSet<_>);
        same!(row.iter().zip(0..) => BTreeMap<_, _>);
        same!(row.iter().map(|n| n.checked_sub(1)) => Option<Vec<_>>);
        same!(row.iter().map(|n| n.checked_sub(2).ok_or(n)) => Result<Vec<_>, _>);
    }

    #[test]
    fn sorts_keep_equal_items_in_order(row in prop::collection::vec((0..5, 0..99), 0..40)) {
        let (mut lean, mut usual) = (row.clone(), row.clone());
        lean.lean_sort_by_key(|pair| pair.0);
        usual.sort_by_key(|pair| pair.0);
        prop_assert_eq!(&lean, &usual);
        let mut unstable = row;
        unstable.lean_sort_unstable();
        lean.lean_sort();
        usual.sort();
        prop_assert_eq!([&lean, &unstable], [&usual, &usual]);
    }

    #[test]
    fn namesakes_of_an_iterators_methods_still_work(a: Option<u8>, b: Option<u8>) {
        let (odd, less) = (|n: &u8| n % 2 == 1, |n: u8| n.checked_sub(99));
        prop_assert_eq!(a.lean_map(less).lean_flatten(), a.and_then(less));
        prop_assert_eq!(a.lean_filter(odd).lean_zip(b), a.filter(odd).zip(b));
        prop_assert_eq!(a.ok_or(b).lean_map(less), a.ok_or(b).map(less));
        prop_assert_eq!([a, b].lean_map(Option::unwrap_or_default), [a, b].map(Option::unwrap_or_default));
    }
}
