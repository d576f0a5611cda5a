//! The Monsters screen: what is in the folder and what is bundled, with levels and cards in
//! English.

#[cfg(test)]
mod tests;
mod topics;
mod view;

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::advice::LintResults;
use super::cards::FilePreview;
use super::widgets::{ListView, TextPane};
use super::{Context, Hint, Input, Keymap, Play, Request, Screen, ScreenEvent, Tab, bind};
use topics::Topic;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Play,
    PlayDeck,
    Move,
    Focus,
    Level,
    Scroll,
    Edit,
    New,
    Convert,
}

const KEYS: Keymap<Action> = Keymap(&[
    bind(
        "Enter",
        Action::Play,
        "play",
        "Play a showdown at the selected level",
    ),
    bind(
        "d",
        Action::PlayDeck,
        "deck only",
        "Play only the AI deck, with the board on your own table",
    ),
    bind(
        "Left Right",
        Action::Focus,
        "pane",
        "Go between the monsters, the levels and the cards",
    ),
    bind(
        "e",
        Action::Edit,
        "edit",
        "Change this file or card on the Cards screen",
    ),
    bind(
        "n",
        Action::New,
        "new",
        "Make a new monster, party or library",
    ),
    bind(
        "Up Down Home End",
        Action::Move,
        "",
        "Move in the pane with the double border",
    ),
    bind(
        "l 1-9",
        Action::Level,
        "",
        "Select the next level, or the first, the second and so on",
    ),
    bind(
        "c",
        Action::Convert,
        "convert",
        "Convert a file that is in an old encoding",
    ),
    bind("PgUp PgDn", Action::Scroll, "", "Scroll the text"),
]);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pane {
    #[default]
    Monsters,
    Levels,
    Cards,
}

#[derive(Default)]
pub(super) struct MonstersScreen {
    focus: Pane,
    monsters: ListView,
    levels: ListView,
    cards: ListView,
    text: TextPane,
    advice: LintResults,
    /// The selected file in English, if it is a party or a library.
    preview: FilePreview,
    /// The entry on show, and whether it was broken when last seen.
    shown: (String, bool),
}

impl MonstersScreen {
    fn topic(&self, context: &Context) -> Topic {
        let topics = topics::of(context.entry());
        topics[self.cards.at.min(topics.len() - 1)]
    }

    /// Brings the panes and the advice up to date with the selected monster.
    fn show_selected(&mut self, context: &Context) {
        self.advice.update_for(context.monster(), context);
        self.preview = context
            .entry()
            .source
            .clone()
            .map(FilePreview::of_source)
            .unwrap_or_default();
        // Goes back to the first topic for another monster, or for one that has just broken, whose
        // first topic is its errors.
        let now = (
            context.entry().name.clone(),
            !context.entry().errors.is_empty(),
        );
        if now != self.shown {
            self.cards.at = 0;
            self.text.scroll_to_top();
            self.shown = now;
        }
        if context.monster().is_none() {
            self.focus = Pane::Monsters;
        }
    }

    fn move_in(&mut self, pane: Pane, input: &Input, context: &mut Context) {
        self.focus = pane;
        self.text.scroll_to_top();
        match pane {
            Pane::Monsters => {
                self.monsters.at = context.folder.selected();
                self.monsters.input(input, context.folder.entries().len());
                context.select(self.monsters.at);
            }
            Pane::Levels => {
                self.levels.at = context.level();
                self.levels.input(
                    input,
                    context.monster().map_or(0, |monster| monster.levels.len()),
                );
                context.select_level(self.levels.at);
            }
            Pane::Cards => {
                self.cards.input(input, topics::of(context.entry()).len());
            }
        }
    }

    fn act(&mut self, action: Action, input: &Input, context: &mut Context) {
        let monster = match action {
            Action::Play | Action::PlayDeck => context.sound_monster(),
            _ => context.monster(),
        };
        match (action, monster.map(Arc::clone)) {
            (Action::Move, _) => self.move_in(self.focus, input, context),
            (Action::Scroll, _) => self.text.input(input),
            (Action::Level, _) => context.select_level_by(input),
            (Action::New, _) => context.request(Request::NewMonster),
            (Action::Convert, _) => {
                if !context.offer_to_convert_selected() {
                    context.say("This file needs no converting.");
                }
            }
            (Action::Edit, _) => context.request(match self.topic(context) {
                Topic::Card(owner) => Request::Edit(owner),
                _ => Request::Show(Tab::Cards),
            }),
            (Action::Play, None) if context.entry().errors.is_empty() => {
                context.request(Request::Show(Tab::Cards))
            }
            (_, None) if context.entry().errors.is_empty() => {
                context.say("This is not a monster. Press e to change it.")
            }
            (_, None) => {
                if !context.offer_to_convert_selected() {
                    context.warn("This file must be mended first. Press e to work on it.");
                }
            }
            (Action::Focus, _) => {
                let by = if input.is("Left") { 2 } else { 1 };
                self.focus =
                    [Pane::Monsters, Pane::Levels, Pane::Cards][(self.focus as usize + by) % 3];
            }
            (Action::Play | Action::PlayDeck, Some(monster)) => {
                let deck_only = action == Action::PlayDeck;
                context.request(Request::Play(Play {
                    deck_only,
                    ..Play::new(monster, context.level())
                }));
            }
        }
    }
}

impl Screen for MonstersScreen {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_panes(area, buffer, context);
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if let Input::Click(at) | Input::Wheel(at, _) = *input {
            let panes = [
                (Pane::Monsters, &self.monsters),
                (Pane::Levels, &self.levels),
                (Pane::Cards, &self.cards),
            ];
            match panes.iter().find(|(_, list)| list.contains(at)) {
                Some(&(pane, _)) if pane == Pane::Monsters || context.monster().is_some() => {
                    self.move_in(pane, input, context);
                }
                _ => self.text.input(input),
            }
        } else if let Some(action) = KEYS.action(input) {
            self.act(action, input, context);
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        KEYS.hints_where(|action| match action {
            Action::Edit | Action::New => true,
            Action::Convert => context.entry().needs_converting(),
            _ => context.monster().is_some(),
        })
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::Shown
            | ScreenEvent::Selected
            | ScreenEvent::Reloaded
            | ScreenEvent::FolderChanged
                if context.is_showing(Tab::Monsters) =>
            {
                self.show_selected(context);
            }
            ScreenEvent::Hidden => self.advice.pause(),
            ScreenEvent::Work => self.advice.collect_results(),
            _ => {}
        }
    }
}
