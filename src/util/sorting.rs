//! One sort for every type. The standard library compiles its own afresh for each, and each is large.

use std::cmp::Ordering;

/// Items with equal keys keep their order.
pub(crate) fn sorted_by_key<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut keyed: Vec<_> = items.into_iter().map(|item| (key(&item), Some(item))).collect();
    let order = order(keyed.len(), &|one, other| keyed[one].0.cmp(&keyed[other].0));
    order.into_iter().filter_map(|index| keyed[index].1.take()).collect()
}

fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..length).collect();
    indices.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    indices
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::util::testing::seeded(200))]

        #[test]
        fn it_agrees_with_the_standard_stable_sort(mut items in prop::collection::vec((0..9, any::<u8>()), 0..99)) {
            let ours = sorted_by_key(items.clone(), |item| item.0);
            items.sort_by_key(|item| item.0);
            prop_assert_eq!(ours, items);
        }
    }
}
