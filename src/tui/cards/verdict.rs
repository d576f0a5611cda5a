use super::draft::Draft;
use crate::tui::Context;
#[derive(Default)]
pub(super) struct Verdict;
impl Verdict {
    pub(super) fn update(&mut self, _: &Draft, _: &Context) {}
    pub(super) fn rest(&mut self) {}
    pub(super) fn gather(&mut self) {}
    pub(super) fn advice(&self) -> &[crate::format::Diagnostic] {
        &[]
    }
    pub(super) fn health_lines(&self, _: &Draft, _: usize) -> Vec<ratatui::text::Line<'static>> {
        Vec::new()
    }
}
