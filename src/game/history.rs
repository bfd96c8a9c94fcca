use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::side::{BySide, Side};
use super::traits::{Game, Solvable};

pub(crate) type Turn<M = Move> = BySide<M>;

/// How the players ended a game that the rules had not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Declaration {
    /// This side gave up.
    Resignation(Side),
    AgreedDraw,
}

/// How a game ended. Its word is that of the journal's CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ending {
    /// The last move settled it, so the table shows why it is over.
    PlayedOut,
    /// This side gave up.
    Resigned(Side),
    Agreed,
    Repeated,
    #[strum(serialize = "40-moves")]
    FortyMoves,
}

/// A game so far: where it began and every turn since.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History<G: Game> {
    pub game: G,
    /// Always one more than the turns.
    positions: Vec<G::Position>,
    turns: Vec<Turn<G::Move>>,
    declared: Option<Declaration>,
}

impl<G: Game> History<G> {
    pub fn new(game: G, start: G::Position) -> Self {
        Self { game, positions: vec![start], turns: Vec::new(), declared: None }
    }

    pub fn turns(&self) -> &[Turn<G::Move>] {
        &self.turns
    }

    pub fn positions(&self) -> &[G::Position] {
        &self.positions
    }

    /// The position after so many turns.
    pub fn at(&self, turn: usize) -> G::Position {
        self.positions[turn]
    }

    pub fn position(&self) -> G::Position {
        self.at(self.turns.len())
    }

    pub fn margin(&self) -> Option<i32> {
        match self.declared {
            Some(Declaration::Resignation(loser)) => Some(loser.assign(-1, 1).me),
            Some(Declaration::AgreedDraw) => Some(0),
            None => (self.game.margin(self.position()))
                .or_else(|| self.game.is_drawn_by_repetition(&self.positions).then_some(0)),
        }
    }

    /// `None` until it is over.
    pub fn how_it_ended(&self) -> Option<Ending> {
        self.margin().map(|margin| match self.declared {
            Some(Declaration::Resignation(loser)) => Ending::Resigned(loser),
            Some(Declaration::AgreedDraw) => Ending::Agreed,
            None if margin == 0 && self.game.is_drawn_by_repetition(&self.positions) => Ending::Repeated,
            None if self.game.is_drawn_by_forty_moves(self.position()) => Ending::FortyMoves,
            None => Ending::PlayedOut,
        })
    }

    pub fn declared(&self) -> Option<Declaration> {
        self.declared
    }

    /// Ends the game unless it is over already, and says whether it did.
    pub fn declare(&mut self, declaration: Declaration) -> bool {
        let is_open = self.margin().is_none();
        if is_open {
            self.declared = Some(declaration);
        }
        is_open
    }

    /// The position after so many turns, as one side sees it.
    pub fn view_at(&self, turn: usize, side: Side) -> G::Position {
        match side {
            Side::Me => self.at(turn),
            Side::Them => self.game.flip(self.at(turn)),
        }
    }

    pub fn view(&self, side: Side) -> G::Position {
        self.view_at(self.turns.len(), side)
    }

    pub fn is_legal(&self, side: Side, chosen: G::Move) -> bool {
        self.game.moves(self.view(side)).into_iter().any(|legal| legal == chosen)
    }

    /// Plays a turn if both its moves are legal, and says whether they were.
    pub fn push(&mut self, turn: Turn<G::Move>) -> bool {
        let legal =
            self.declared.is_none() && Side::BOTH.into_iter().all(|side| self.is_legal(side, turn[side]));
        if legal {
            self.push_legal(turn);
        }
        legal
    }

    /// For a turn that is known to be legal, since checking costs more than playing.
    pub fn push_legal(&mut self, turn: Turn<G::Move>) {
        self.positions.push(self.game.after(self.position(), turn.me, turn.them));
        self.turns.push(turn);
    }

    /// The same game, with this side as "me".
    pub fn seen_by(&self, side: Side) -> Self {
        let declared = self.declared.map(|declared| match declared {
            Declaration::Resignation(loser) => {
                Declaration::Resignation(if loser == side { Side::Me } else { Side::Them })
            }
            Declaration::AgreedDraw => declared,
        });
        Self {
            game: self.game,
            positions: (0..self.positions.len()).map(|turn| self.view_at(turn, side)).collect(),
            turns: self.turns.iter().map(|turn| BySide { me: turn[side], them: turn[!side] }).collect(),
            declared,
        }
    }

    /// The game as it stood after so many turns.
    pub fn up_to(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        earlier.rewind(turns);
        earlier
    }

    /// This also takes back a resignation or an agreed draw.
    pub fn rewind(&mut self, turns: usize) {
        self.declared = None;
        self.turns.truncate(turns);
        self.positions.truncate(turns + 1);
    }

    /// The latest turn in which a side did more than wait.
    pub fn last_move_of(&self, side: Side) -> Option<usize> {
        self.turns.iter().rposition(|turn| turn[side] != G::WAIT)
    }

    /// Each position as a side saw it, with its move there.
    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = (G::Position, G::Move)> {
        self.turns.iter().enumerate().map(move |(index, turn)| (self.view_at(index, side), turn[side]))
    }
}

impl<G: Solvable> History<G> {
    /// Plays turns given as each side's card or take, with 0 for waiting. The error is the index of
    /// the first that is illegal.
    pub fn push_numbers(&mut self, turns: &[(u8, u8)]) -> Result<(), usize> {
        for (index, &(me, them)) in turns.iter().enumerate() {
            let find = |side, number| {
                let view = self.view(side);
                self.game.moves(view).find(|&chosen| self.number(view, chosen) == number)
            };
            let (me, them) = find(Side::Me, me).zip(find(Side::Them, them)).ok_or(index)?;
            self.push(BySide { me, them });
        }
        Ok(())
    }

    /// The turns as [`push_numbers`](Self::push_numbers) takes them.
    pub fn numbers(&self) -> Vec<(u8, u8)> {
        let numbers = |side| self.moves_of(side).map(|(view, chosen)| self.number(view, chosen));
        numbers(Side::Me).zip(numbers(Side::Them)).collect()
    }

    fn number(&self, position: G::Position, chosen: Move) -> u8 {
        self.game.action(position, chosen).map_or(0, |action| action.number)
    }
}
