//! Help for the person: a hint, a line to follow, or the way to punish a habit.

use super::screen::Table;
use crate::bot::Perfect;
use crate::catalogue::Rules;
use crate::game::{Game, Move, Side};
use crate::session::{Awaiting, Help, SavedGame, Sitting};
use crate::teaching::coach::Hint;

pub(crate) enum Aid {
    Hint(Hint),
    /// Why there is none.
    Unavailable(&'static str),
}

pub(super) struct Coaching {
    aid: Option<Aid>,
    /// Kept between hints, so that the game is solved once.
    perfect: Option<(Rules, Perfect<Rules>)>,
    winning_line: Option<Sitting>,
}

impl Coaching {
    pub fn new(winning_line: Option<SavedGame>) -> Self {
        Self { aid: None, perfect: None, winning_line: winning_line.map(|saved| saved.restore()) }
    }

    pub fn hint(&mut self, sitting: &mut Sitting) {
        let (rules, Awaiting::Choice(side)) = (sitting.setup.rules, sitting.awaiting()) else { return };
        if let Err(reason) = rules.can_be_coached() {
            self.aid = Some(Aid::Unavailable(reason));
            return;
        }
        self.perfect.take_if(|(solved, _)| *solved != rules);
        let (_, perfect) = self.perfect.get_or_insert_with(|| (rules, Perfect::new(rules)));
        self.aid = Some(Aid::Hint(Hint::new(rules, perfect, sitting.history.view(side))));
        sitting.accept(Help::Practice);
    }

    /// A game that is dictated move by move is practice.
    pub fn attend(&self, sitting: &mut Sitting) {
        if !sitting.is_over() && self.line_for(sitting).is_some() {
            sitting.accept(Help::Practice);
        }
    }

    fn line_for(&self, sitting: &Sitting) -> Option<&Sitting> {
        self.winning_line.as_ref().filter(|line| line.setup == sitting.setup)
    }

    pub fn close(&mut self) {
        self.aid = None;
    }
}

impl Table {
    pub fn aid(&self) -> Option<&Aid> {
        self.coaching.aid.as_ref()
    }

    /// The move that the person has asked to be shown, and the words for it.
    pub fn suggestion(&self) -> Option<(Option<Move>, String)> {
        let history = &self.sitting.history;
        let action = |chosen| history.game.action(history.position(), chosen);
        self.chooser().filter(|&side| side == Side::Me)?;
        if self.sitting.help == Help::Guided {
            return Some(match self.rival.tip(&self.sitting)? {
                Some(tip) => (Some(tip), format!("To punish it: {}.", action(tip)?)),
                None => (None, "It makes no mistake from here. Try again in a new game.".to_owned()),
            });
        }
        let line = self.coaching.line_for(&self.sitting)?;
        let next = line.history.turns().strip_prefix(history.turns())?.first()?.me;
        Some((Some(next), format!("To beat it: {}.", action(next)?)))
    }
}
