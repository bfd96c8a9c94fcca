//! The ideas of Femto, each with a name to remember it by.

use crate::teaching::coach::Idea;

pub(super) const WIN_THE_ROUND: Idea = Idea {
    name: "Win the round",
    lesson: "Only a round’s winner scores. Go higher than their card, but never more than double.",
};

pub(super) const UNDERCUT: Idea = Idea {
    name: "Undercut a big card",
    lesson: "A card loses to any card less than half its size, so small cards are stronger than they look.",
};

pub(super) const TAKE_THE_POINTS: Idea = Idea {
    name: "Mind the points",
    lesson: "A round’s winner can keep the bigger card. Make it big when that is you, and small when it is not.",
};

pub(super) const DUD: Idea = Idea {
    name: "Hand over a dud",
    lesson: "The card that you don’t keep is played against you. Keep the small one if the big one can do less harm.",
};

pub(super) const PROTECT: Idea = Idea {
    name: "Protect a card",
    lesson: "The card that you don’t keep is played against you. Keep the one that would beat a card that you need.",
};

pub(super) const RUN_OUT: Idea = Idea {
    name: "Run out while ahead",
    lesson: "Each round that you win takes a card from your hand. Empty it while you are ahead, and the game is yours.",
};

pub(super) const SAVE: Idea = Idea {
    name: "Save your best card",
    lesson: "When two cards would do the same job now, spend the one that you will need less later.",
};

pub(super) const LOSE_ON_PURPOSE: Idea = Idea {
    name: "Lose on purpose",
    lesson: "A round’s loser gets a card back, and its winner does not. Sometimes the card is worth more than the points.",
};
