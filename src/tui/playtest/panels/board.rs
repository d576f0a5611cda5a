//! Draws the board. Every mark is a character of its own, so that it reads without colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::terrain_marks::{self, TerrainGroup};
use crate::engine::{Decision, FightView, SpaceSet, SurvivorId};
use crate::monster::{Direction, Owner, Space};
use crate::playtest::Focus;
use crate::tui::playtest::fight::session::Session;
use crate::tui::theme;
use crate::wording::{Narrator, list};

/// The columns before the first space, for the row numbers.
const MARGIN: u16 = 2;
pub(crate) const WIDTH: u16 = MARGIN + 2 * Space::COLUMNS as u16 + 1;
pub(crate) const HEIGHT: u16 = 1 + Space::ROWS as u16;

pub(crate) const LEGEND: &str = "M monster (m down), v its facing, b blind spot, x zone, \
    * its path, + reachable, _1 down, !1 has a status, o minion. Any other letter is terrain, \
    with # before it if it is impassable and \" if it hides";

/// The space that is drawn at `at`, for a board drawn in `area`.
pub(crate) fn space_at(area: Rect, at: Position) -> Option<Space> {
    let (x, y) = (
        at.x.checked_sub(area.x + MARGIN)? / 2,
        at.y.checked_sub(area.y + 1)?,
    );
    Some(Space::new(x.try_into().ok()?, y.try_into().ok()?))
        .filter(|space| area.contains(at) && space.is_on_board())
}

/// The zones of the cards that are in play, face up or being played.
fn zones<'a>(now: FightView<'a>, focus: &Focus) -> Vec<(&'a str, SpaceSet)> {
    if now.board().monster_away {
        return Vec::new();
    }
    let monster = &now.matchup.monster;
    let cards = now
        .active_cards()
        .iter()
        .chain(now.deck.piles.playing())
        .map(|card| Owner::Card(now.matchup.card_id(card)));
    let called = focus.card.filter(|_| {
        now.deck.piles.playing().is_some()
            || matches!(focus.card, Some(Owner::HitLocation(_)))
                && !now.board().locations.drawn.is_empty()
    });
    let mut zones: Vec<_> = cards
        .chain(called)
        .flat_map(|owner| monster.zones_of(owner))
        .collect();
    zones.sort_unstable();
    zones.dedup();
    zones
        .into_iter()
        .map(|zone| {
            (
                monster.zones[zone].name.as_str(),
                now.board().monster.zone(&monster.zones[zone]),
            )
        })
        .collect()
}

/// What is on a space, in words.
pub(crate) fn describe(now: FightView, space: Space) -> String {
    let (board, monster, narrator) = (now.board(), &now.matchup.monster, Narrator::of(now));
    let survivors = board
        .living
        .iter()
        .filter(|&who| board[who].at == space)
        .map(|who| narrator.survivor(who).to_owned());
    let minions = board
        .minions()
        .filter(|(_, minion)| minion.figure.distance(space) == 0)
        .map(|(_, minion)| {
            format!(
                "{} (life {})",
                monster.minions[minion.kind].name, minion.life
            )
        });
    let terrain = board
        .pieces
        .iter()
        .filter(|piece| piece.figure(now.matchup).distance(space) == 0)
        .map(|piece| {
            terrain_marks::name_in_state(monster, &monster.terrain[piece.kind], piece.state)
        });
    let zones = zones(now, &Focus::default())
        .into_iter()
        .filter(|(_, spaces)| spaces.contains(space))
        .map(|(name, _)| format!("the {name} zone"));
    let near = match board.monster.distance(space) {
        _ if board.monster_away => "the monster is off the board".to_owned(),
        0 => monster.name.clone(),
        _ if now.is_blind_to(space) => "the blind spot".to_owned(),
        distance => format!("{distance} from the monster"),
    };
    format!(
        "{space}: {}.",
        list(
            survivors
                .chain(minions)
                .chain(terrain)
                .chain(zones)
                .chain([near]),
            "and"
        )
    )
}

pub(crate) fn draw(session: &Session, area: Rect, buffer: &mut Buffer) {
    let (now, focus) = (session.playtest.now(), &session.playtest.position().focus);
    let (board, terrain) = (now.board(), terrain_marks::groups(now));
    let marked = session
        .offers()
        .get(session.marked())
        .filter(|offer| offer.spaces == SpaceSet::NONE)
        .map(|offer| offer.decision);
    let acting = session.acting();
    let pointed = match marked {
        Some(Decision::Move(to) | Decision::Dash { to, .. }) => Some(to),
        Some(Decision::Survivor(who)) => Some(board[who].at),
        _ => None,
    };
    let reachable = session
        .movement()
        .map_or(SpaceSet::NONE, |offer| offer.spaces);
    let zoned = zones(now, focus)
        .into_iter()
        .fold(SpaceSet::NONE, |all, (_, spaces)| all | spaces);
    let arrow = match board.monster.facing {
        Direction::North => '^',
        Direction::East => '>',
        Direction::South => 'v',
        Direction::West => '<',
    };
    let near_monster = |spaces| {
        if board.monster_away {
            SpaceSet::NONE
        } else {
            spaces
        }
    };
    let minions = board.minions().fold(SpaceSet::NONE, |all, (_, minion)| {
        all | minion.figure.base()
    });
    let mut layers = vec![
        (
            board.monster_spaces(),
            if board.monster_down { 'm' } else { 'M' },
            theme::BAD,
        ),
        (minions, 'o', theme::BAD),
        (
            near_monster(board.monster.edge(board.monster.facing)) - board.impassable,
            arrow,
            theme::BAD,
        ),
        (
            near_monster(now.blind_spot()) - board.impassable,
            'b',
            theme::GOOD,
        ),
    ];
    layers.extend(
        terrain
            .iter()
            .map(|group| (group.spaces, group.mark, terrain_style(group))),
    );
    layers.extend([
        (zoned, 'x', theme::WARNING),
        (reachable, '+', theme::ACCENT),
        (focus.path, '*', theme::WARNING),
    ]);
    let cell = |space: Space| {
        let survivor = board.living.iter().find(|&who| board[who].at == space);
        let below = || {
            layers
                .iter()
                .find(|(spaces, ..)| spaces.contains(space))
                .map_or(('.', theme::FAINT), |&(_, mark, style)| (mark, style))
        };
        let (mark, style) = survivor.map_or_else(below, |who| {
            survivor_mark(who, acting == Some(who), focus.target == Some(who))
        });
        // The column before a space shows a second fact about it.
        let before = match survivor {
            Some(who) if board.down.contains(who) => Span::raw("_"),
            Some(who) if now.statuses(who).next().is_some() => Span::styled("!", theme::WARNING),
            None if mark != '+' && reachable.contains(space) => Span::styled("+", theme::ACCENT),
            _ => {
                let group = terrain.iter().find(|group| group.spaces.contains(space));
                let sign = group
                    .and_then(|it| Some(Span::styled(it.sign()?.to_string(), terrain_style(it))));
                sign.unwrap_or(Span::raw(" "))
            }
        };
        let is_picked = session.cursor.or(pointed) == Some(space);
        [
            before,
            Span::styled(
                mark.to_string(),
                if is_picked {
                    style.patch(theme::SELECTED)
                } else {
                    style
                },
            ),
        ]
    };
    let letters: String = (b'A'..)
        .take(Space::COLUMNS as usize)
        .flat_map(|letter| [' ', char::from(letter)])
        .collect();
    let row = |y: i8| {
        [Span::styled(format!("{:2}", y + 1), theme::FAINT)]
            .into_iter()
            .chain((0..Space::COLUMNS).flat_map(|x| cell(Space::new(x, y))))
            .collect::<Line>()
    };
    [Line::styled(format!("  {letters}"), theme::FAINT)]
        .into_iter()
        .chain((0..Space::ROWS).map(row))
        .collect::<Text>()
        .render(area, buffer);
}

fn terrain_style(group: &TerrainGroup) -> Style {
    match group.terrain {
        terrain if terrain.impassable => theme::STRONG,
        terrain if terrain.hides => theme::GOOD,
        _ => theme::PLAIN,
    }
}

fn survivor_mark(who: SurvivorId, is_acting: bool, is_target: bool) -> (char, Style) {
    (
        char::from(b'1' + who.0),
        if is_acting || is_target {
            theme::ACCENT.underlined()
        } else {
            theme::STRONG
        },
    )
}
