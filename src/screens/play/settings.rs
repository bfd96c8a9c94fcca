//! The settings of the next game while they are being typed, and the names that two friends last gave.

use crate::catalogue::RulesForm;
use crate::game::{BySide, Side};
use crate::session::{Opponent, Setup};
use crate::storage::{Preference, Store};
use crate::teaching::{Playable, Start};
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SettingsEdit {
    Rules(RulesForm),
    Start(Start),
    First(Side),
    Name(Side, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlaySettings {
    pub rules: RulesForm,
    /// With the latest rules that made sense, and the names as typed.
    pub setup: Setup,
}

impl PlaySettings {
    pub fn new(setup: Setup) -> Self {
        Self { rules: RulesForm::of(setup.rules), setup }
    }

    pub fn edited(mut self, edit: SettingsEdit) -> Self {
        match (edit, &mut self.setup.opponent) {
            (SettingsEdit::Rules(draft), _) => {
                self.setup.rules = draft.nearest();
                self.rules = draft;
            }
            (SettingsEdit::Start(start), _) => self.setup.start = start,
            (SettingsEdit::First(first), _) => self.setup.first = first,
            (SettingsEdit::Name(side, name), Opponent::Friend(names)) => names[side] = name,
            (SettingsEdit::Name(..), Opponent::Bot(_) | Opponent::Link(_)) => {}
        }
        self
    }

    /// The label of the choice of who is first, where that does anything.
    pub fn first_mover(&self) -> Option<Message> {
        self.setup.rules.first_mover(&self.setup.start)
    }

    pub fn read(&self) -> Result<Setup, Message> {
        let rules = self.rules.read()?;
        self.setup.opponent.can_play(rules)?;
        let opponent = match &self.setup.opponent {
            Opponent::Friend(typed) => {
                let (me, them) = (Opponent::read_name(&typed.me)?, Opponent::read_name(&typed.them)?);
                if !me.is_empty() && me.to_lowercase() == them.to_lowercase() {
                    return Err(message!("play-same-names"));
                }
                Opponent::Friend(BySide { me, them })
            }
            other => other.clone(),
        };
        Ok(Setup { rules, opponent, ..self.setup.clone() })
    }
}

const FRIENDS_NAMES: Preference<[String; 2]> = Preference::named("friends");

pub(crate) fn remembered_friends(store: &Store) -> Opponent {
    // A preference can come from an imported file, so the names are checked again.
    let [me, them] =
        store.preference(FRIENDS_NAMES).map(|name| Opponent::read_name(&name).unwrap_or_default());
    Opponent::Friend(BySide { me, them })
}

pub(crate) fn remember_friends(store: &mut Store, opponent: &Opponent) {
    if let Opponent::Friend(BySide { me, them }) = opponent {
        store.set_preference(FRIENDS_NAMES, &[me.clone(), them.clone()]);
    }
}
