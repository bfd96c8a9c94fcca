//! Why one card is better to put down than another.

use super::choice::{CardContrast, beats, reason, some_of, victims};
use super::named::{LOSE_ON_PURPOSE, SAVE, TAKE_THE_POINTS, UNDERCUT, WIN_THE_ROUND};
use crate::game::{Game, Place, Side, Solvable};
use crate::teaching::coach::Reason;

impl CardContrast<'_> {
    pub(super) fn explain_play(&self) -> Option<Reason> {
        let Some(rival) = self.rival() else {
            return self.run_out().or_else(|| self.cannot_win());
        };
        match (beats(self.better, rival), beats(self.worse, rival)) {
            (true, false) if self.better < rival => Some(self.undercut(rival)),
            (true, false) => self.run_out().or_else(|| Some(self.win_the_round(rival))),
            (false, true) => self.cannot_win().or_else(|| Some(self.lose_on_purpose(rival))),
            (true, true) => self.run_out().or_else(|| self.save(rival)).or_else(|| self.win_more(rival)),
            (false, false) => self.save(rival).or_else(|| self.lose_less(rival)),
        }
    }

    /// The card that mine meets. A face-up lead has none yet.
    fn rival(&self) -> Option<u8> {
        let position = self.contrast.position;
        let hidden_move =
            self.game.action(self.game.flip(position), self.contrast.reply).map(|action| action.number);
        hidden_move.or(self.game.cards(position, Side::Them, Place::Table).pop())
    }

    fn undercut(&self, rival: u8) -> Reason {
        let (better, worse, their) = (self.better, self.worse, self.names.whose(Side::Them));
        reason(
            UNDERCUT,
            &format!(
                "The {better} undercuts {their} {rival}, which is more than twice as big, but the {worse} loses to it."
            ),
        )
    }

    fn win_the_round(&self, rival: u8) -> Reason {
        let (better, worse, their) = (self.better, self.worse, self.names.whose(Side::Them));
        let fault = if worse > rival { "is more than double, and gets undercut" } else { "is too low" };
        reason(WIN_THE_ROUND, &format!("The {better} beats {their} {rival}, but the {worse} {fault}."))
    }

    fn cannot_win(&self) -> Option<Reason> {
        let (better, theirs) = (self.better, self.hand(Side::Them));
        let is_led = !self.game.cards(self.contrast.position, Side::Them, Place::Table).is_empty();
        let gives_up_a_win = victims(better, &theirs).is_empty() && !victims(self.worse, &theirs).is_empty();
        (gives_up_a_win && !is_led).then(|| {
            reason(
                LOSE_ON_PURPOSE,
                &format!(
                    "The {better} cannot win this round, and that is the point: {}.",
                    self.gain_from_losing()
                ),
            )
        })
    }

    fn lose_on_purpose(&self, rival: u8) -> Reason {
        let (better, worse, their) = (self.better, self.worse, self.names.whose(Side::Them));
        let gain = self.gain_from_losing();
        reason(
            LOSE_ON_PURPOSE,
            &format!(
                "The {worse} beats {their} {rival}, but it is better to lose to it with the {better}: {gain}."
            ),
        )
    }

    fn gain_from_losing(&self) -> String {
        let their_cards = self.hand(Side::Them).len()
            + self.game.cards(self.contrast.position, Side::Them, Place::Table).len();
        if their_cards == 1 {
            format!("{} out of cards, which ends the game", self.names.does(Side::Them, "run"))
        } else {
            let (saves, uses) = (self.names.does(Side::Me, "save"), self.names.does(Side::Them, "use"));
            format!("{saves} the {} for later, while {uses} up a card", self.worse)
        }
    }

    fn save(&self, rival: u8) -> Option<Reason> {
        let (better, worse, their) = (self.better, self.worse, self.names.whose(Side::Them));
        let mut later = victims(worse, &self.hand(Side::Them));
        later.retain(|&card| card != rival && !beats(better, card));
        let fate = if beats(better, rival) { "beat" } else { "lose to" };
        (!later.is_empty()).then(|| {
            let later = some_of(&later, &their);
            reason(SAVE, &format!("The {better} and the {worse} both {fate} {their} {rival}, so save the {worse}: it beats {later}, and the {better} does not."))
        })
    }

    fn win_more(&self, rival: u8) -> Option<Reason> {
        let (better, worse, their) = (self.better, self.worse, self.names.whose(Side::Them));
        let (more, less) = (better.max(rival), worse.max(rival));
        (more > less).then(|| {
            reason(TAKE_THE_POINTS, &format!("The {better} and the {worse} both beat {their} {rival}, but the {better} puts {more} points on the table to keep, not {less}."))
        })
    }

    fn lose_less(&self, rival: u8) -> Option<Reason> {
        let (better, worse, their) = (self.better, self.worse, self.names.whose(Side::Them));
        let (less, more, them) = (better.max(rival), worse.max(rival), self.names.of(Side::Them));
        (less < more).then(|| {
            reason(TAKE_THE_POINTS, &format!("The {better} and the {worse} both lose to {their} {rival}, but the {better} lets {them} keep only {less} points, not {more}."))
        })
    }
}
