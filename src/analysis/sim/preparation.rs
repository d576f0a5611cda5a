//! How a simulator's survivors get ready: the warm-up, any practice, and the orders that result.

use std::sync::{Arc, OnceLock};

use super::{SimConfig, SimError, Simulator};
use crate::cancel::Cancel;
use crate::engine::Matchup;
use crate::monster::Order;
use crate::practice::{Cancelled, Playbook, PracticeConfig, Progress};
use crate::tactics::Style;
use crate::wording::Wording;

/// The playbooks for one matchup. Each is made once, when it is first needed, for all who share it.
#[derive(Debug, Default)]
pub(crate) struct Preparation {
    warmed_up: OnceLock<Playbook>,
    practised: OnceLock<Playbook>,
}

/// The orders that some figures were played under.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Briefing {
    /// The party's own.
    pub given: Vec<WordedOrder>,
    /// Those of the party's that cannot be followed, each with what this fight lacks.
    pub lacking: Vec<(WordedOrder, String)>,
    /// The warm-up's.
    pub settled: Vec<WordedOrder>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordedOrder {
    pub ron: String,
    pub english: String,
}

impl WordedOrder {
    pub(crate) fn of(order: &Order, words: Wording) -> Self {
        Self {
            ron: order.text.clone(),
            english: words.order(order),
        }
    }
}

impl Preparation {
    fn of(&self, style: Style) -> &OnceLock<Playbook> {
        match style {
            Style::Practised => &self.practised,
            Style::Careful | Style::Reckless | Style::Random => &self.warmed_up,
        }
    }

    /// The warm-up's part is empty until it is over.
    pub(crate) fn briefing(&self, matchup: &Matchup, style: Style) -> Briefing {
        let Some(party) = matchup.party.as_ref().filter(|_| style.is_careful()) else {
            return Briefing::default();
        };
        let (mut briefing, words) = (Briefing::default(), Wording::of(&party.orders.names));
        for order in party.orders.against(&matchup.monster) {
            let worded = WordedOrder::of(order, words);
            match &order.lacks {
                Some(lack) => briefing.lacking.push((worded, lack.what.clone())),
                None => briefing.given.push(worded),
            }
        }
        let playbook = self.of(style).get().or(self.warmed_up.get());
        let settled = playbook.iter().flat_map(|it| &it.settled);
        briefing.settled = settled.map(|it| WordedOrder::of(it, words)).collect();
        briefing
    }
}

impl From<Cancelled> for SimError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Simulator {
    /// Warms up and practises, as far as the style calls for that and it has not been done. Playing
    /// does so too, but shows no `progress`.
    pub(crate) fn prepare(
        &self,
        cancel: Cancel,
        mut progress: impl FnMut(&Progress),
    ) -> Result<&Playbook, SimError> {
        let (matchup, style, config) = (&self.matchup, self.config.style, self.practice_config);
        if let Some(playbook) = self.playbook() {
            return Ok(playbook);
        }
        let warmed_up = match self.preparation.warmed_up.get() {
            Some(playbook) => playbook,
            None => {
                let playbook = Playbook::warmed_up(matchup, style, config, cancel)?;
                self.preparation.warmed_up.get_or_init(|| playbook)
            }
        };
        if style != Style::Practised {
            return Ok(warmed_up);
        }
        let practised = warmed_up.practised(matchup, config, cancel, &mut progress)?;
        Ok(self.preparation.practised.get_or_init(|| practised))
    }

    /// What its survivors play by, once they are ready.
    pub(crate) fn playbook(&self) -> Option<&Playbook> {
        self.preparation.of(self.config.style).get()
    }

    pub(crate) fn briefing(&self) -> Briefing {
        self.preparation.briefing(&self.matchup, self.config.style)
    }

    /// The same fights, as careful survivors play them after the same warm-up.
    pub(crate) fn at_a_first_meeting(&self) -> Self {
        let config = SimConfig {
            style: Style::Careful,
            ..self.config
        };
        Self::new(self.matchup.clone(), config).sharing(&self.preparation)
    }

    /// The same, but any further practice for a [`Self::variant`] is a short one.
    pub(crate) fn briefly(&self) -> Self {
        const SHARE: u64 = 12;
        let mut brief = Self::new(self.matchup.clone(), self.config).sharing(&self.preparation);
        let fights = self
            .practice_config
            .fights
            .unwrap_or(PracticeConfig::FIGHTS);
        brief.practice_config.fights = Some(fights.div_ceil(SHARE));
        brief
    }

    /// With the playbooks of another simulator of the same matchup.
    pub(crate) fn sharing(self, preparation: &Arc<Preparation>) -> Self {
        Self {
            preparation: Arc::clone(preparation),
            ..self
        }
    }

    /// A simulator for a changed `matchup`, to compare with this one. A practised playbook is
    /// adapted to the change, so that habits which no longer fit do not distort the comparison.
    pub(crate) fn variant(&self, matchup: Matchup, cancel: Cancel) -> Result<Self, SimError> {
        let playbook = self.prepare(cancel, |_| {})?;
        if self.config.style != Style::Practised {
            return Ok(self.variant_with_same_playbook(matchup, self.config));
        }
        let adapted = playbook.adapted([&self.matchup, &matchup], self.practice_config, cancel)?;
        Ok(Self::new(matchup, self.config).knowing(Some(adapted)))
    }

    /// A quicker [`Self::variant`] that keeps the playbook without adapting it.
    pub(crate) fn variant_with_same_playbook(&self, matchup: Matchup, config: SimConfig) -> Self {
        let carried = self
            .playbook()
            .map(|it| it.carried_to(&matchup, config.style));
        Self::new(matchup, config).knowing(carried)
    }

    /// The same fights, played by another `playbook`.
    pub(crate) fn with_playbook(&self, playbook: Playbook) -> Self {
        Self::new(self.matchup.clone(), self.config).knowing(Some(playbook))
    }

    fn knowing(self, playbook: Option<Playbook>) -> Self {
        if let Some(playbook) = playbook {
            self.preparation
                .of(self.config.style)
                .get_or_init(|| playbook);
        }
        self
    }
}
