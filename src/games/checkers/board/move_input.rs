//! A move in the making: a piece, and then each square that it lands on.

use itertools::Itertools;

use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersPiece, CheckersSquare};
use crate::util::Ordered;
use crate::words::{Message, message};

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveRefusal {
    JumpDue,
    JumpUnfinished,
    Blocked,
    NotYours,
    NoPiece,
    Backwards,
    Unreachable,
}

impl From<MoveRefusal> for Message {
    fn from(refusal: MoveRefusal) -> Self {
        match refusal {
            MoveRefusal::JumpDue => message!("checkers-jump-due"),
            MoveRefusal::JumpUnfinished => message!("checkers-jump-unfinished"),
            MoveRefusal::Blocked => message!("checkers-blocked"),
            MoveRefusal::NotYours => message!("checkers-not-yours"),
            MoveRefusal::NoPiece => message!("checkers-no-piece"),
            MoveRefusal::Backwards => message!("checkers-backwards"),
            MoveRefusal::Unreachable => message!("checkers-unreachable"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveInput {
    board: CheckersBoard,
    /// The chosen piece's square, and each that it has landed on. Always the start of a legal move.
    path: Vec<CheckersSquare>,
    refused: Option<(CheckersSquare, MoveRefusal)>,
}

impl MoveInput {
    pub fn new(board: CheckersBoard) -> Self {
        Self { board, path: Vec::new(), refused: None }
    }

    pub fn board(&self) -> CheckersBoard {
        self.board
    }

    pub fn path(&self) -> &[CheckersSquare] {
        &self.path
    }

    /// The latest press, if it did nothing.
    pub fn refused(&self) -> Option<(CheckersSquare, MoveRefusal)> {
        self.refused
    }

    /// Where the chosen piece is now.
    pub fn selected(&self) -> Option<CheckersSquare> {
        self.path.last().copied()
    }

    pub fn is_mid_jump(&self) -> bool {
        self.path.len() > 1
    }

    /// What stands on a square, with the chosen piece as far as it has got.
    pub fn piece(&self, square: CheckersSquare) -> Option<CheckersPiece> {
        match self.path.first() {
            Some(&origin) if self.selected() == Some(square) => self.board.piece(origin),
            Some(&origin) if origin == square => None,
            _ => self.board.piece(square),
        }
    }

    /// The pieces that the hops so far have jumped.
    pub fn jumped(&self) -> Vec<CheckersSquare> {
        let hops = self.path.len().saturating_sub(1);
        self.candidates().take(1).flat_map(|jump| jump.captures().take(hops)).collect()
    }

    /// Where the chosen piece may land next.
    pub fn landings(&self) -> Vec<CheckersSquare> {
        let squares = self.candidates().filter_map(|legal| legal.path().nth(self.path.len()));
        squares.ordered_by(|&square| square).dedup().collect()
    }

    /// Where the piece that began the turn on a square could land first.
    pub fn first_landings(&self, from: CheckersSquare) -> Vec<CheckersSquare> {
        Self { path: vec![from], ..Self::new(self.board) }.landings()
    }

    /// The legal moves that the chosen piece could still make.
    pub fn candidates(&self) -> impl Iterator<Item = CheckersMove> {
        let path = &self.path;
        let fits = |legal: &CheckersMove| legal.path().take(path.len()).eq(path.iter().copied());
        self.board.moves().into_iter().filter(move |legal| !path.is_empty() && fits(legal))
    }

    /// Returns the move, if this press completes one. A piece and then each landing always does, so
    /// pressing the chosen piece again keeps it chosen.
    pub fn press(&mut self, square: CheckersSquare) -> Option<CheckersMove> {
        self.refused = None;
        if self.landings().contains(&square) {
            self.path.push(square);
            return self.candidates().find(|legal| legal.path().count() == self.path.len());
        }
        if let Some(visited) = self.path.iter().rposition(|&earlier| earlier == square) {
            self.path.truncate(visited + 1);
        } else if let Ok(whole) = self.candidates().filter(|legal| legal.to() == square).exactly_one() {
            return Some(whole);
        } else if self.first_landings(square).is_empty() {
            self.refused = Some((square, self.refusal(square)));
        } else {
            self.path = vec![square];
        }
        None
    }

    /// Takes back the latest hop, or else puts the piece down.
    pub fn take_back(&mut self) {
        self.path.pop();
        self.refused = None;
    }

    fn refusal(&self, square: CheckersSquare) -> MoveRefusal {
        let (turn, owner) = (self.board.turn(), self.board.piece(square).map(|piece| piece.colour));
        match self.selected() {
            _ if self.is_mid_jump() => MoveRefusal::JumpUnfinished,
            None if owner == Some(!turn) => MoveRefusal::NotYours,
            _ if self.board.must_jump() => MoveRefusal::JumpDue,
            _ if owner == Some(turn) => MoveRefusal::Blocked,
            None => MoveRefusal::NoPiece,
            Some(from) => {
                let is_man = self.board.piece(from).is_some_and(|piece| !piece.is_king);
                let is_behind = match turn {
                    CheckersColour::Black => square.row() < from.row(),
                    CheckersColour::White => square.row() > from.row(),
                };
                if is_man && is_behind { MoveRefusal::Backwards } else { MoveRefusal::Unreachable }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::util::Dice;

    fn square(number: u8) -> CheckersSquare {
        CheckersSquare::new(number).unwrap()
    }

    fn pressed(fen: &str, numbers: &[u8]) -> (MoveInput, Option<String>) {
        let mut input = MoveInput::new(fen.parse().unwrap());
        let made = numbers.iter().find_map(|&number| input.press(square(number)));
        (input, made.map(|made| made.to_string()))
    }

    #[test]
    fn a_piece_and_then_each_landing_makes_that_move_whichever_piece_was_chosen_before() {
        let mut dice = Dice::new(1);
        for start in ["B:W21-32:B1-12", "B:W6,7,14,15,22,23:BK2", "B:W14,15,22,23:BK10", "B:W14,15,22,23:B10"]
        {
            let mut board: CheckersBoard = start.parse().unwrap();
            for _ in 0..60 {
                let moves = board.moves();
                for (&wanted, earlier) in moves.iter().cartesian_product(moves.iter()) {
                    let mut input = MoveInput::new(board);
                    assert_eq!(input.press(earlier.from()), None);
                    let made = wanted.path().map(|square| input.press(square)).collect_vec();
                    assert_eq!(made.iter().flatten().collect_vec(), [&wanted], "{board}");
                    assert_eq!(made.last(), Some(&Some(wanted)));
                }
                if !moves.is_empty() {
                    board = board.after(dice.choose(&moves));
                }
            }
        }
    }

    #[test]
    fn a_half_made_jump_shows_its_progress_and_can_be_taken_back() {
        let (mut input, _) = pressed("B:W14,15,22,23:B10", &[10, 19]);
        assert_eq!((input.jumped(), input.landings()), (vec![square(15)], vec![square(26)]));
        assert!(input.piece(square(10)).is_none() && input.piece(square(19)).is_some());
        input.take_back();
        assert_eq!((input.jumped(), input.landings()), (vec![], vec![square(17), square(19)]));
        assert_eq!(pressed("B:W14,15,22,23:B10", &[10, 19, 10, 17, 26]).1.unwrap(), "10x17x26");
    }

    #[test]
    fn the_last_square_alone_will_do_only_if_one_jump_ends_there() {
        assert_eq!(pressed("B:W14,23:B9", &[9, 27]).1.unwrap(), "9x18x27");
        assert_eq!(pressed("B:W14,15,22,23:B10", &[10, 26]).1, None);
    }

    #[test]
    fn a_press_that_does_nothing_says_why() {
        for (fen, presses, why) in [
            ("B:W21-32:B1-12", &[1][..], MoveRefusal::Blocked),
            ("B:W21-32:B1-12", &[21], MoveRefusal::NotYours),
            ("B:W21-32:B1-12", &[15], MoveRefusal::NoPiece),
            ("B:W21-32:B1-12", &[11, 19], MoveRefusal::Unreachable),
            ("W:W18:B1", &[18, 22], MoveRefusal::Backwards),
            ("B:W14:B9,12", &[12], MoveRefusal::JumpDue),
            ("B:W14:B9,12", &[9, 13], MoveRefusal::JumpDue),
            ("B:W14,23:B9", &[9, 18, 22], MoveRefusal::JumpUnfinished),
        ] {
            assert_eq!(pressed(fen, presses).0.refused().map(|(_, why)| why), Some(why), "{fen} {presses:?}");
        }
    }
}
