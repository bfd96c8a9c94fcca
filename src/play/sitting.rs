use super::{History, Playable, Setup, Turn};
use crate::analysis::Strategy;
use crate::dice::Dice;
use crate::game::{BySide, Move, Moves, Side, Verb};

/// What has to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaiting {
    /// A person's move.
    Choice(Side),
    /// A tap: to read who won the round before the bot keeps, or to hand the device to a friend.
    Tap,
    /// The bot's move, which needs no tap.
    Bot,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Choose(Move),
    /// Go on from [`Awaiting::Tap`] or [`Awaiting::Bot`].
    Continue,
    Hint,
    /// Go back to just before this turn.
    Retry(usize),
}

/// My card, while a friend at the same device chooses theirs.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Secret {
    card: Move,
    handed_over: bool,
}

/// One game between me and a bot or a friend: its set-up plus its moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sitting<G: Playable> {
    pub setup: Setup,
    pub history: History<G>,
    /// After a hint, an undo or a retry, the game changes no record and teaches no bot.
    pub practice: bool,
    /// The totals of the game that this one replays from the other side.
    pub first_leg: Option<BySide<i32>>,
    secret: Option<Secret>,
}

impl<G: Playable> Sitting<G> {
    pub fn new(game: G, setup: Setup) -> Self {
        let start = game.opening(&setup);
        let setup = Setup { rules: game.rules(), hand: game.my_hand(start), ..setup };
        Self { setup, history: History::new(game, start), practice: false, first_leg: None, secret: None }
    }

    /// The same deal from the other side.
    pub fn swapped(&self) -> Self {
        let game = self.history.game;
        let hand = game.my_hand(self.history.view_at(0, Side::Them));
        let mut swapped = Self::new(game, Setup { hand, first: !self.setup.first, ..self.setup.clone() });
        if self.first_leg.is_none() && self.history.margin().is_some() {
            swapped.first_leg = game.score_line(self.history.position());
        }
        swapped
    }

    pub fn moves(&self, side: Side) -> Moves {
        self.history.game.moves(self.history.view(side))
    }

    pub fn waits(&self, side: Side) -> bool {
        self.moves(side).contains(Move::WAIT)
    }

    pub fn verb(&self, side: Side) -> Option<Verb> {
        let action = self.history.game.action(self.history.view(side), self.moves(side).next()?)?;
        Some(action.verb)
    }

    pub fn has_secret(&self) -> bool {
        self.secret.is_some()
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.secret {
            _ if self.history.margin().is_some() => Awaiting::Nothing,
            Some(Secret { handed_over: false, .. }) => Awaiting::Tap,
            Some(_) => Awaiting::Choice(Side::Them),
            None if !self.waits(Side::Me) => Awaiting::Choice(Side::Me),
            None if self.setup.bot.is_none() => Awaiting::Choice(Side::Them),
            None if self.verb(Side::Them) == Some(Verb::Keep) => Awaiting::Tap,
            None => Awaiting::Bot,
        }
    }

    /// The turn that an undo goes back to: the latest that a person had a part in.
    pub fn undo_target(&self) -> Option<usize> {
        match self.setup.bot {
            Some(_) => self.history.last_move_of(Side::Me),
            None if self.has_secret() => Some(self.history.turns().len()),
            None => self.history.turns().len().checked_sub(1),
        }
    }

    /// Applies a press, and says whether it made sense just now. If not, nothing changes.
    pub fn press(&mut self, press: Press, bot: Option<&dyn Strategy<G>>) -> bool {
        match (press, self.awaiting(), self.secret) {
            (Press::Choose(card), Awaiting::Choice(side), _) if !self.moves(side).contains(card) => false,
            (Press::Choose(card), Awaiting::Choice(Side::Them), secret) => {
                self.play(BySide { me: secret.map_or(Move::WAIT, |secret| secret.card), them: card })
            }
            (Press::Choose(card), Awaiting::Choice(Side::Me), _) => match self.opponents_move(bot) {
                Some(them) => self.play(BySide { me: card, them }),
                None => self.secret.replace(Secret { card, handed_over: false }).is_none(),
            },
            (Press::Continue, Awaiting::Tap, Some(secret)) => {
                self.secret = Some(Secret { handed_over: true, ..secret });
                true
            }
            (Press::Continue, Awaiting::Tap | Awaiting::Bot, None) => {
                self.opponents_move(bot).is_some_and(|them| self.play(BySide { me: Move::WAIT, them }))
            }
            (Press::Hint, Awaiting::Choice(_), _) => {
                self.practice = true;
                true
            }
            (Press::Retry(turn), ..)
                if turn < self.history.turns().len() + usize::from(self.has_secret()) =>
            {
                self.history.rewind(turn);
                (self.practice, self.secret) = (true, None);
                true
            }
            _ => false,
        }
    }

    /// The roll depends only on the seed and the turn, so it is fixed before I choose.
    fn opponents_move(&self, bot: Option<&dyn Strategy<G>>) -> Option<Move> {
        if self.waits(Side::Them) {
            return Some(Move::WAIT);
        }
        // The first roll is the deal's.
        let roll = Dice::new(self.setup.seed).skipping(1 + self.history.turns().len()).roll();
        bot.map(|bot| bot.odds(self.history.view(Side::Them)).pick(roll))
    }

    fn play(&mut self, turn: Turn) -> bool {
        self.secret = None;
        self.history.push(turn)
    }
}
