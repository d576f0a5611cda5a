//! The pieces that the screens are built from. None of them panics at any size.

mod card;
mod chrome;
mod list;
mod page;
mod pick_list;
pub(super) mod popup;
mod prompt;
mod question;

pub(crate) use card::CardView;
pub(super) use chrome::{Notice, draw_foot, help, tab_at};
pub(crate) use chrome::{draw_pane, draw_title};
pub(crate) use list::ListView;
pub(crate) use page::{Page, PageViewer, diagnostics, fit, hanging, wrapped};
pub(crate) use pick_list::{Choice, PickList};
pub(crate) use popup::Popup;
pub(crate) use prompt::{Prompt, typed_path};
pub(crate) use question::Question;
