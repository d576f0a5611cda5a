//! Renames every mention of a name, in its own field or inside an amount.

use super::{Document, Edit, Route, quote};
use crate::format::vocabulary::{Named, Noun, Type};
use crate::text::name_key;

impl Document {
    /// The edits that make every mention of `old` say `new`.
    pub(crate) fn mentions(&self, named: Named, old: &str, new: &str) -> Vec<Edit> {
        let rename = |route: Route| {
            let place = self.at(&route)?;
            let node = place.node?;
            let renamed = match *place.ty {
                Type::Name(it) if may_name(it, named) => {
                    (name_key(node.text()) == name_key(old)).then(|| quote(new))?
                }
                Type::Amount | Type::FixedAmount | Type::Comparison => {
                    let (written, new) = (self.written(node), quote(new));
                    let renamed = rename_in_sum(written, named, old, &new[1..new.len() - 1]);
                    (renamed != written).then_some(renamed)?
                }
                _ => return None,
            };
            Some(Edit::Set(route, renamed))
        };
        self.routes().into_iter().filter_map(rename).collect()
    }
}

/// Whether a `field` of that kind may hold a name of the kind `named`.
fn may_name(field: Named, named: Named) -> bool {
    // Whatever names terrain may also name one of its states.
    let named = if named == Named::State && field != named {
        Named::Terrain
    } else {
        named
    };
    field == named
        || (field == Named::Thing && Noun::ALL.iter().any(|it| it.names() == Some(named)))
}

fn rename_in_sum(sum: &str, named: Named, old: &str, new: &str) -> String {
    let functions: &[&str] = match named {
        Named::Terrain | Named::State => &["terrain"],
        Named::Minion => &["minions"],
        Named::Mark => &["mark"],
        Named::Status => &["survivors", "has", "statuses"],
        Named::Card => &["cards"],
        Named::OwnKeyword => &["keyword", "survivors", "minions", "terrain", "spaces"],
        _ => &[],
    };
    let rename_one = |argument: &str| {
        let name = argument.trim();
        let name = name
            .strip_prefix("not ")
            .filter(|_| name_key(name) != name_key(old))
            .unwrap_or(name);
        match argument.rsplit_once(name) {
            Some((before, after)) if name_key(name) == name_key(old) => {
                format!("{before}{new}{after}")
            }
            _ => argument.to_owned(),
        }
    };
    let rename_call = |call: &str| {
        let (before, arguments) = call.strip_suffix(')')?.rsplit_once('(')?;
        let function = before.trim_end().to_lowercase();
        functions.iter().any(|it| function.ends_with(it)).then(|| {
            let arguments = Vec::from_iter(arguments.split(',').map(rename_one));
            format!("{before}({})", arguments.join(","))
        })
    };
    let calls = sum.split_inclusive(')');
    calls
        .map(|call| rename_call(call).unwrap_or_else(|| call.to_owned()))
        .collect()
}

#[test]
fn only_names_of_the_right_kind_change_in_a_sum() {
    let sum = "counter(wax) + survivors(insane, not Wax) * target(mark(wax))";
    assert_eq!(
        rename_in_sum(sum, Named::Status, "wax", "Tar"),
        "counter(wax) + survivors(insane, not Tar) * target(mark(wax))"
    );
    assert_eq!(
        rename_in_sum(sum, Named::Mark, "wax", "Tar"),
        "counter(wax) + survivors(insane, not Wax) * target(mark(Tar))"
    );
}
