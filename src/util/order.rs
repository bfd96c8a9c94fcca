//! Sorting that is compiled once. Each call of the standard sort adds a copy of it to the page, of about 4 KiB.

use std::cmp::Ordering;

pub(crate) trait Ordered: IntoIterator + Sized {
    /// The items, lowest key first. Those with equal keys keep their order.
    fn ordered_by<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> std::vec::IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        let keys: Vec<K> = items.iter().map(key).collect();
        sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| items.swap(a, b));
        items.into_iter()
    }

    /// `collect` for a `BTreeMap` or `BTreeSet`, whose own has a sort inside it.
    fn into_tree<T: Default + Extend<Self::Item>>(self) -> T {
        let mut tree = T::default();
        tree.extend(self);
        tree
    }
}

impl<T: IntoIterator> Ordered for T {}

/// `compare` is given the places that two items had at the start.
fn sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering, swap: &mut dyn FnMut(usize, usize)) {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item whose place has been filled was swapped away, so follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
        swap(place, sources[place]);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::util::Dice;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut dice = Dice::new(1);
        for length in 0..200 {
            let items = (0..length).map(|place| (dice.choose(&[1, 2, 3, 4, 5]), place)).collect_vec();
            let expected = items.iter().sorted_by_key(|item| item.0).collect_vec();
            assert_eq!(items.iter().ordered_by(|item| item.0).collect_vec(), expected);
        }
    }
}
