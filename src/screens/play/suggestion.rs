//! The help that is on show.

use super::help::OpenHint;
use super::screen::PlayScreen;
use crate::catalogue::AnyMove;
use crate::game::{Game, Side};
use crate::screens::review::CoachReply;
use crate::session::Help;
use crate::teaching::coach::MoveMark;

impl PlayScreen {
    pub fn open_hint(&self) -> Option<&OpenHint> {
        self.help_state.hint.as_ref()
    }

    pub fn hear_coach(&mut self, reply: CoachReply) {
        self.help_state.hear(reply);
    }

    pub fn marks(&self) -> Vec<MoveMark<AnyMove>> {
        self.open_hint()
            .and_then(|hint| hint.answer.as_ref())
            .map(|hint| hint.marks.clone())
            .unwrap_or_default()
    }

    /// The move that the person has asked to be shown, and the words for it.
    pub fn suggestion(&self) -> Option<(Option<AnyMove>, String)> {
        let history = &self.session.history;
        let action = |chosen| history.game.notation(history.position(), chosen);
        self.chooser().filter(|&side| side == Side::Me)?;
        if self.session.help == Help::Guided {
            return Some(match self.bot_client.tip(&self.session)? {
                Some(tip) => (Some(tip), format!("To punish it: {}.", action(tip)?)),
                None => (None, "It makes no mistake from here. Try again in a new game.".to_owned()),
            });
        }
        let line = self.help_state.line_for(&self.session)?;
        let next = line.history.turns().strip_prefix(history.turns())?.first()?.me;
        Some((Some(next), format!("To beat it: {}.", action(next)?)))
    }
}
