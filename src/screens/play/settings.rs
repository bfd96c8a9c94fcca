//! The settings of the next game, while they are being typed.

use crate::catalogue::Draft;
use crate::game::{BySide, Side};
use crate::session::{Opponent, Setup};
use crate::teaching::{Deal, Playable};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Rules(Draft),
    Deal(Deal),
    First(Side),
    Name(Side, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub rules: Draft,
    /// With the latest rules that made sense, and the names as typed.
    pub setup: Setup,
}

impl Settings {
    pub fn new(setup: Setup) -> Self {
        Self { rules: Draft::of(setup.rules), setup }
    }

    pub fn edited(mut self, edit: Edit) -> Self {
        match (edit, &mut self.setup.opponent) {
            (Edit::Rules(draft), _) => {
                self.setup.rules = draft.nearest();
                self.rules = draft;
            }
            (Edit::Deal(deal), _) => self.setup.deal = deal,
            (Edit::First(first), _) => self.setup.first = first,
            (Edit::Name(side, name), Opponent::Friend(names)) => names[side] = name,
            (Edit::Name(..), Opponent::Bot(_)) => {}
        }
        self
    }

    /// The label of the choice of who is first, where that does anything.
    pub fn first_mover(&self) -> Option<&'static str> {
        self.setup.rules.first_mover(&self.setup.deal)
    }

    pub fn read(&self) -> Result<Setup, String> {
        let rules = self.rules.read()?;
        self.setup.opponent.can_play(rules)?;
        let opponent = match &self.setup.opponent {
            Opponent::Friend(typed) => {
                let (me, them) = (Opponent::read_name(&typed.me)?, Opponent::read_name(&typed.them)?);
                if !me.is_empty() && me.eq_ignore_ascii_case(&them) {
                    return Err("The two names are the same. Add an initial to tell them apart.".to_owned());
                }
                Opponent::Friend(BySide { me, them })
            }
            bot @ Opponent::Bot(_) => bot.clone(),
        };
        Ok(Setup { rules, opponent, ..self.setup.clone() })
    }
}
