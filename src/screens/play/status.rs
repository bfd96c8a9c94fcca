//! The status line, and the marks that set a game apart from an ordinary one.

use super::finish::FinishOutcome;
use super::screen::PlayScreen;
use super::thoughts::SealedGuess;
use crate::game::Side;
use crate::session::{Help, StatusLine};
use crate::words::{Message, message};

impl PlayScreen {
    pub fn status(&self) -> StatusLine {
        let mut status = self.session.status();
        let (name, mine) = (self.session.setup.opponent.title(), self.session.history.last_move_of(Side::Me));
        if let Some(SealedGuess::Opened { number, .. }) = mine.and_then(|turn| self.guess_at(turn)) {
            status.events = format!("{name} guessed {number}. {}", status.events);
        }
        if self.is_draw_declined() && !self.session.is_over() {
            status.events = format!("{} {name} declined a draw.", status.events);
        }
        if self.held.is_some() {
            status.prompt = format!("{name} is thinking…");
        } else if let Some((_, advice)) = self.suggestion() {
            status.prompt = advice;
        }
        status
    }

    /// Whether play is held up because the bot has not made up its mind.
    pub fn is_waiting_for_bot(&self) -> bool {
        self.held.is_some()
    }

    /// Why this game is not on the person's record, if it is not.
    pub fn practice_mark(&self) -> Option<Message> {
        match self.session.help {
            _ if self.outcome == Some(FinishOutcome::CountedElsewhere) => Some("Already counted".into()),
            _ if self.bot_key().is_none() => None,
            Help::Practice => Some("Practice".into()),
            Help::Guided => Some("Guided".into()),
            Help::None => self.session.setup.is_custom_position().then_some(message!("play-custom-position")),
        }
    }

    /// Whether a hint or an undo would stop this game from counting.
    pub fn help_has_a_cost(&self) -> bool {
        self.bot_key().is_some() && self.session.help < Help::Practice
    }

    /// A few words to keep in sight: the game that this one replays, or else the bot's own.
    pub fn flag(&self) -> Option<String> {
        let first_game =
            self.session.scores_before_swap.map(|first| format!("First game {}–{}", first.me, first.them));
        first_game
            .or_else(|| self.guess_count())
            .or_else(|| self.panel()?.flag.as_ref().map(Message::bridge_english))
    }

    /// How the guesses that have been opened in this game fared. Earlier games are counted in the panel.
    fn guess_count(&self) -> Option<String> {
        let (mut hits, mut tries) = (0, 0);
        for (turn, played) in self.session.history.turns().iter().enumerate() {
            if let Some(guess) = self.bot_client.thought(turn)?.guess {
                hits += u32::from(guess == played.me);
                tries += 1;
            }
        }
        (tries > 0).then(|| format!("This game: guessed {hits}/{tries}"))
    }
}
