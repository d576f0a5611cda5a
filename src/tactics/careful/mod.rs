//! How careful survivors make each kind of choice.

mod acting;
mod actions;
mod attacking;
mod cards;
mod charging;
mod defence;
mod picks;
mod scouted;
pub(super) mod shortlist;
mod spots;
mod turn;
pub(super) mod weapons;
mod worth;

/// The first of the `items` with the least `key`. One that is alone needs no key worked out.
fn least<T, K: PartialOrd>(mut items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    let (mut best, mut best_key) = (items.next()?, None);
    for item in items {
        let own = key(&item);
        if own < *best_key.get_or_insert_with(|| key(&best)) {
            (best, best_key) = (item, Some(own));
        }
    }
    Some(best)
}
