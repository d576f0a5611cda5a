//! A card as it would be printed, and whether it fits. Both are worked out in the background.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use crate::export::{self, ProofOf};
use crate::monster::Monster;
use crate::system::terminal::{Graphics, Picture};
use crate::tui::asset_stamps::AssetStamps;
use crate::tui::overlay::Overlay;
use crate::tui::worker::Job;
use crate::tui::{Context, Worker, theme};

#[derive(Default)]
pub(crate) struct PrintedCard {
    /// The designer has asked for the card's words instead of its picture.
    pub is_turned_off: bool,
    wanted: Option<Wanted>,
    /// It stays until the next is ready, so that the picture does not blink at every key.
    latest: Option<Printed>,
    worker: Worker<Option<Printed>>,
}

#[derive(Clone)]
struct Wanted {
    monster: Arc<Monster>,
    card: ProofOf,
    room: Option<(Graphics, Size)>,
}

struct Printed {
    /// The code of the error that an export would give.
    fault: Option<&'static str>,
    picture: Option<Picture>,
    assets: AssetStamps,
}

impl PrintedCard {
    /// How to show its picture, if one is to be shown.
    pub(crate) fn graphics(&self, context: &Context) -> Option<Graphics> {
        context.graphics.filter(|_| !self.is_turned_off)
    }

    /// Starts on this card, with a picture for so many `cells`, unless that is done or under way.
    pub(crate) fn update_for(
        &mut self,
        card: Option<(&Arc<Monster>, ProofOf)>,
        cells: Size,
        context: &Context,
    ) {
        let Some((monster, card)) = card else {
            self.latest = None;
            return self.pause();
        };
        let room = self.graphics(context).map(|graphics| (graphics, cells));
        let is_same =
            |it: &Wanted| Arc::ptr_eq(&it.monster, monster) && it.card == card && it.room == room;
        let finished = self.latest.as_ref().filter(|_| !self.worker.is_busy());
        let is_current = finished.is_none_or(|it| it.assets.are_current());
        if self.wanted.as_ref().is_some_and(is_same) && is_current {
            return;
        }
        let monster = Arc::clone(monster);
        let wanted = self
            .wanted
            .insert(Wanted {
                monster,
                card,
                room,
            })
            .clone();
        self.worker
            .start(context, move |job| job.publish(wanted.print(job)));
    }

    pub(crate) fn collect_results(&mut self) {
        if let Some(printed) = self.worker.take().pop() {
            self.latest = printed;
        }
    }

    /// Stops the work until the next [`Self::update_for`].
    pub(crate) fn pause(&mut self) {
        self.worker.cancel();
        self.wanted = None;
    }

    /// Has the frame show its picture in `area`, in place of what `buffer` has there.
    pub(crate) fn show(&self, area: Rect, buffer: &Buffer, context: &Context) {
        let printed = self.latest.as_ref().filter(|_| !self.is_turned_off);
        let picture = printed.and_then(|it| it.picture.as_ref());
        context
            .overlay
            .set(picture.and_then(|it| Overlay::new(it, area, buffer)));
    }

    /// Whether the card fits, in a few words. There are none until that is known of this very card.
    pub(crate) fn verdict(&self) -> Option<Span<'static>> {
        let printed = self.latest.as_ref().filter(|_| !self.worker.is_busy())?;
        let is_sample = matches!(self.wanted.as_ref()?.card, ProofOf::Deck(_));
        Some(match printed.fault {
            None if is_sample => return None,
            None => Span::styled(" Fits its card ", theme::GOOD),
            Some("too-long") => Span::styled(" Too long to print (v) ", theme::BAD),
            Some(_) => Span::styled(" Cannot be printed (v) ", theme::BAD),
        })
    }
}

impl Wanted {
    fn print(&self, job: &Job<Option<Printed>>) -> Option<Printed> {
        let assets = AssetStamps::of(&self.monster);
        let pixels = self.room.map(|(graphics, cells)| graphics.room(cells));
        let proof = export::proof(&self.monster, &self.card, pixels)?;
        let (bitmap, fault) = match proof {
            Ok(bitmap) => (bitmap, None),
            Err(errors) => (None, errors.first().map(|error| error.code)),
        };
        let picture = self.room.zip(bitmap).filter(|_| !job.is_cancelled());
        Some(Printed {
            fault,
            assets,
            picture: picture.map(|((graphics, _), bitmap)| graphics.prepare(&bitmap)),
        })
    }
}
