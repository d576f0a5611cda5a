//! The tables that turn keys into actions, hints and help.

use super::Input;

/// Some keys and what they do, for the help page and the foot row (the window's last row).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint {
    /// Key names parted by spaces, as [`Input::is`] takes them.
    pub keys: &'static str,
    /// A word or two for the foot row. If empty, the keys are shown only in the help.
    pub label: &'static str,
    pub help: &'static str,
}

impl Hint {
    /// For a dialog, which has no page of help.
    pub(crate) const fn new(keys: &'static str, label: &'static str) -> Self {
        Self {
            keys,
            label,
            help: label,
        }
    }

    /// The key that a click on this `column` of the hint stands for: the arrow there or the last
    /// arrow, if it shows some, and else its first key, also of a range such as `A-V`.
    pub(crate) fn key_at(&self, column: usize) -> &'static str {
        let arrows = self
            .short_keys()
            .chars()
            .filter(|c| "↑↓←→".contains(*c))
            .count();
        let place = column.min(arrows.saturating_sub(1));
        let key = self.keys.split(' ').nth(place).unwrap_or_default();
        match key.as_bytes() {
            [_, b'-', _] => &key[..1],
            _ => key,
        }
    }

    /// The first of its keys, as the foot row shows it. A pair of arrows stays a pair.
    pub(crate) fn short_keys(&self) -> String {
        let arrow = |key| {
            ["Up", "Down", "Left", "Right"]
                .iter()
                .zip("↑↓←→".chars())
                .find(|(name, _)| **name == key)
        };
        let arrows: String = self
            .keys
            .split(' ')
            .map_while(arrow)
            .map(|(_, arrow)| arrow)
            .collect();
        if arrows.is_empty() {
            self.keys.split(' ').take(1).collect()
        } else {
            arrows
        }
    }
}

pub(crate) struct Binding<A> {
    hint: Hint,
    action: A,
}

/// One row of a [`Keymap`]. See [`Hint`] for the words.
pub(crate) const fn bind<A>(
    keys: &'static str,
    action: A,
    label: &'static str,
    help: &'static str,
) -> Binding<A> {
    Binding {
        hint: Hint { keys, label, help },
        action,
    }
}

/// A screen's actions, most useful first: the foot row shows as many as fit.
pub(crate) struct Keymap<A: 'static>(pub &'static [Binding<A>]);

impl<A: Copy> Keymap<A> {
    pub(crate) fn action(&self, input: &Input) -> Option<A> {
        self.action_preferring(input, |_| true)
    }

    /// Where several actions share a key, one that is `useful` now comes first.
    pub(crate) fn action_preferring(&self, input: &Input, useful: impl Fn(A) -> bool) -> Option<A> {
        let bound = self.0.iter().filter(|binding| input.is(binding.hint.keys));
        bound
            .map(|binding| binding.action)
            .min_by_key(|&action| !useful(action))
    }

    pub(crate) fn hints(&self) -> Vec<Hint> {
        self.hints_where(|_| true)
    }

    /// Every hint, but with a place in the foot row only for the actions that are `useful` now.
    pub(crate) fn hints_where(&self, useful: impl Fn(A) -> bool) -> Vec<Hint> {
        self.0
            .iter()
            .map(|it| {
                if useful(it.action) {
                    it.hint
                } else {
                    Hint {
                        label: "",
                        ..it.hint
                    }
                }
            })
            .collect()
    }
}
