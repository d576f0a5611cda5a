//! Keeping a version, choosing the one to measure by, and saving the changes since it.

use std::path::Path;
use std::sync::Arc;

use super::dialogs::BalanceReply;
use super::plan::{ByPointer, Found};
use super::{BalanceScreen, apply, games};
use crate::monster::Monster;
use crate::system::{disk, download_text};
use crate::text::{one_line, slug};
use crate::tui::widgets::{Choice, PickList, Prompt};
use crate::tui::{Context, Tab};
use crate::versions::{self, Keeping, KeptVersion};

impl BalanceScreen {
    /// The monster to measure the selected one by.
    pub(super) fn baseline(&self) -> Option<&ByPointer<Monster>> {
        self.chosen_baseline
            .as_ref()
            .or(self.previous_version.as_ref())
    }

    pub(super) fn find_previous_version(&mut self, context: &mut Context) {
        let monster = context
            .monster()
            .filter(|_| context.is_showing(Tab::Balance));
        let Some(previous) = monster.map(|it| versions::previous(it)) else {
            return;
        };
        // A kept version never changes, and loading it again would set its figures off again.
        let loaded = self.previous_version.as_ref().and_then(|it| it.file());
        if previous.as_ref().map(|kept| kept.file.as_path()) != loaded {
            self.previous_version = previous.and_then(|kept| load_kept(&kept, context));
        }
    }

    pub(super) fn ask_baseline(&mut self, monster: &Arc<Monster>, context: &Context) {
        let now = Choice::new(
            "This monster, as it is now",
            BalanceReply::Baseline(Arc::clone(monster)),
        )
        .detail("Later edits are then compared with this version");
        let kept = versions::all(monster).into_iter().rev().map(|kept| {
            Choice::new(
                format!("Version {}", kept.version),
                BalanceReply::KeptBaseline(kept),
            )
        });
        let others = context.folder.entries().iter().filter_map(|entry| {
            let other = entry
                .monster
                .clone()
                .filter(|other| !Arc::ptr_eq(other, monster))?;
            Some(
                Choice::new(entry.title(), BalanceReply::Baseline(other)).detail(entry.file_name()),
            )
        });
        let choices = kept.chain([now]).chain(others);
        self.popup.open(PickList::new("Measure it by", choices));
    }

    pub(super) fn keep_version(&mut self, context: &mut Context) {
        let Some(monster) = own_monster(context) else {
            return;
        };
        match versions::keep(&monster, false) {
            Ok(Keeping {
                kept,
                was_kept: true,
            }) => {
                context.say(format!(
                    "Version {} is kept already, and nothing has changed.",
                    kept.version
                ));
            }
            Ok(Keeping { kept, .. }) => {
                context.say(format!(
                    "Kept version {} as {}.",
                    kept.version,
                    kept.file.display()
                ));
                (self.chosen_baseline, self.plan) = (None, None);
                self.find_previous_version(context);
            }
            Err(errors) if errors.iter().all(|it| it.calls_for_a_new_version()) => {
                self.ask_version_name(monster);
            }
            Err(errors) => {
                let fault = errors.first_summary();
                context.warn(format!("Nothing was kept: {fault}."));
            }
        }
    }

    fn ask_version_name(&mut self, monster: Arc<Monster>) {
        let suggestion = versions::next_name(&monster);
        let help = match &monster.version {
            Some(version) => format!(
                "{version} is kept already, and the monster has changed since. What is this one called?"
            ),
            None => "What is this version called? Its name is printed with the monster.".to_owned(),
        };
        let accept = move |text: &str| match one_line(text) {
            name if name.is_empty() => Err("Type a name, such as 0.1.".to_owned()),
            name if versions::find(&monster, &name).is_some() => {
                Err(format!("{name} is kept already."))
            }
            name => Ok(BalanceReply::NewVersion(name)),
        };
        let prompt = Prompt::new("Keep this version", accept).help(help);
        self.popup.open(prompt.starting_with(&suggestion));
    }

    /// Writes the version's `name` into the monster's file, and then keeps that.
    pub(super) fn keep_as(&mut self, name: &str, context: &mut Context) {
        let Some(monster) = own_monster(context) else {
            return;
        };
        match apply::version(&monster, name) {
            Ok(()) => {
                context.refresh(None);
                if monster.version.is_none() {
                    games::name_version(name, context);
                }
                self.keep_version(context);
            }
            Err(error) => context.warn(format!("Nothing was kept: {error:#}.")),
        }
    }

    pub(super) fn save_post(&self, context: &mut Context) {
        let Found::Versions(changes) = &self.found else {
            return context.say("There are no changes to list. Press k to keep a version first.");
        };
        let beside_file = context.path().and_then(Path::parent);
        let folder = beside_file.unwrap_or(context.folder.root());
        let post = changes.markdown() + "\n";
        let name = slug(&changes.title());
        if download_text(&format!("{name}.md"), &post) {
            return context.say("The changes are among this browser's downloads.");
        }
        match disk().create_numbered(folder, &name, "md", post.as_bytes()) {
            Ok(path) => context.say(format!("The changes are in {}.", path.display())),
            Err(error) => context.warn(format!("The changes cannot be saved: {error}.")),
        }
    }
}

/// The selected monster, if it has a sound file of its own. Otherwise it says why not.
pub(super) fn own_monster(context: &mut Context) -> Option<Arc<Monster>> {
    if context.path().is_none() {
        context.say(
            "A bundled monster has no versions or games. Copy it with n on the Monsters screen.",
        );
    } else if !context.entry().errors.is_empty() {
        context.warn("The monster's file must be mended first.");
    } else {
        return context.monster().cloned();
    }
    None
}

pub(super) fn load_kept(kept: &KeptVersion, context: &mut Context) -> Option<ByPointer<Monster>> {
    let monster = kept
        .open()
        .inspect_err(|why| context.warn(format!("{why}.")));
    monster.ok().map(|it| ByPointer(Arc::new(it)))
}
