//! The five pages, and the views that each has.

pub(super) struct Page {
    pub name: &'static str,
    /// It opens on the first.
    pub views: &'static [View],
}

pub(super) const PAGES: [Page; 5] = [
    Page {
        name: "Overview",
        views: &[View::Summary, View::Years, View::Health],
    },
    Page {
        name: "Rules",
        views: &[View::Rules],
    },
    Page {
        name: "Cards",
        views: &[View::Impact, View::Harm, View::Odds, View::Deal],
    },
    Page {
        name: "Practice",
        views: &[View::Practice],
    },
    Page {
        name: "Change",
        views: &[View::Tune, View::Compare, View::Versions, View::Games],
    },
];

/// What the screen shows at one time: the answer to one question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum View {
    #[default]
    Summary,
    Years,
    Health,
    Rules,
    Impact,
    Harm,
    Odds,
    Deal,
    Practice,
    Tune,
    Compare,
    Versions,
    Games,
}

impl View {
    pub(super) fn question(self) -> &'static str {
        match self {
            Self::Summary => "How does it play?",
            Self::Years => "Which year should it arrive?",
            Self::Health => "How many wounds does it really take?",
            Self::Rules => "Does my gimmick work?",
            Self::Impact => "Which card is the brutal one?",
            Self::Harm => "What does the harm?",
            Self::Odds => "What can one card do?",
            Self::Deal => "Does the deal decide it?",
            Self::Practice => "Is it still a fight once they know it?",
            Self::Tune => "What should I change?",
            Self::Compare => "Is it harder than another?",
            Self::Versions => "What has changed?",
            Self::Games => "What did my testers say?",
        }
    }

    /// Whether its rows are things to choose among.
    pub(super) fn has_cursor(self) -> bool {
        !matches!(
            self,
            Self::Summary | Self::Health | Self::Compare | Self::Versions
        )
    }

    /// Its page's place among the [`PAGES`].
    pub(super) fn page(self) -> usize {
        let place = PAGES.iter().position(|page| page.views.contains(&self));
        place.expect("every view is on a page")
    }

    /// The views of its page, itself included.
    pub(super) fn siblings(self) -> &'static [Self] {
        PAGES[self.page()].views
    }

    pub(super) fn next_sibling(self) -> Self {
        let mut after = self.siblings().iter().skip_while(|&&it| it != self);
        *after.nth(1).unwrap_or(&self.siblings()[0])
    }

    /// The first view of the page that is so many `pages` on.
    pub(super) fn turned(self, pages: isize) -> Self {
        let page = (self.page() as isize + pages).rem_euclid(PAGES.len() as isize);
        PAGES[page as usize].views[0]
    }
}
