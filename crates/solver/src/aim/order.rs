//! Sorting by a whole number.

/// The items from the lowest key to the highest. Those of equal keys keep their order.
///
/// Each key is worked out once, and only numbers are moved about.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> u32) -> Vec<T> {
    let keyed = items.iter().zip(0..).map(|(item, at)| u64::from(key(item)) << 32 | at);
    let mut order: Vec<u64> = keyed.collect();
    order.sort_unstable();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|entry| items[entry as u32 as usize].take()).collect()
}
