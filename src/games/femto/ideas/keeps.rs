//! Why one card is better to keep than the other.

use super::choice::{CardContrast, beats, reason, some_of, victims};
use super::named::{DUD, PROTECT, TAKE_THE_POINTS};
use crate::game::Side;
use crate::teaching::coach::Reason;

impl CardContrast<'_> {
    pub(super) fn explain_keep(&self) -> Option<Reason> {
        if self.hand(Side::Me).is_empty() {
            return self.last_keep();
        }
        if self.better < self.worse {
            self.dud().or_else(|| self.run_out()).or_else(|| self.protect())
        } else {
            self.run_out()
                .or_else(|| self.free_points())
                .or_else(|| self.protect())
                .or_else(|| self.dear_points())
        }
    }

    /// The cards of mine that a card would beat, once it was handed over.
    fn harm(&self, card: u8) -> Vec<u8> {
        victims(card, &self.hand(Side::Me))
    }

    fn dud(&self) -> Option<Reason> {
        let (kept, given, my) = (self.better, self.worse, self.names.whose(Side::Me));
        let (feared, risked) = (self.harm(kept), self.harm(given));
        (risked.len() < feared.len()).then(|| {
            let only = if risked.is_empty() { "" } else { "only " };
            let kind = if risked.len() <= 1 { "a dud" } else { "the weaker card" };
            let (feared, risked, their) = (some_of(&feared, &my), some_of(&risked, &my), self.names.whose(Side::Them));
            reason(DUD, &format!("In {their} hand the {given} is {kind}: it beats {only}{risked}, while the {kept} beats {feared}."))
        })
    }

    fn protect(&self) -> Option<Reason> {
        let (kept, given, their) = (self.better, self.worse, self.names.whose(Side::Them));
        let mut spared = self.harm(kept);
        spared.retain(|&card| !beats(given, card));
        (!spared.is_empty()).then(|| {
            let spared = some_of(&spared, &self.names.whose(Side::Me));
            reason(
                PROTECT,
                &format!("In {their} hand the {kept} would beat {spared}, and the {given} does not."),
            )
        })
    }

    /// For a bigger card that is better although it protects nothing.
    fn dear_points(&self) -> Option<Reason> {
        let (kept, given) = (self.better, self.worse);
        let risked = some_of(&self.harm(given), &self.names.whose(Side::Me));
        Some(reason(
            TAKE_THE_POINTS,
            &format!(
                "The {kept} scores {} more than the {given}, which is worth the risk that the {given} beats {risked}.",
                kept - given
            ),
        ))
    }

    fn last_keep(&self) -> Option<Reason> {
        let (better, worse, my) = (self.better, self.worse, self.names.whose(Side::Me));
        (better > worse).then(|| {
            reason(TAKE_THE_POINTS, &format!("{my} hand is empty, so the game ends here and only points matter: {better} is more than {worse}."))
        })
    }

    fn free_points(&self) -> Option<Reason> {
        let (kept, given, my) = (self.better, self.worse, self.names.whose(Side::Me));
        (self.harm(given).len() <= self.harm(kept).len()).then(|| {
            reason(TAKE_THE_POINTS, &format!("The {kept} is worth more points, and handing over the {given} puts no more of {my} cards in danger."))
        })
    }
}
