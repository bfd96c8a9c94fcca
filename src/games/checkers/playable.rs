//! The links and words of Checkers.

use super::odds::CheckersOdds;
use crate::game::checkers::{
    Checkers, CheckersBoard, CheckersColour, CheckersMove, CheckersPosition, CheckersRecord,
};
use crate::game::{BySide, Game, Side, Turn};
use crate::teaching::{Field, GameProfile, Highlight, Playable, PlayerNames, Start};
use crate::util::{LinkError, Query};
use crate::words::{Message, message};

/// How a start from a given position begins.
const FEN_PARAMETER: &str = "fen=";

/// A win from this many pieces behind is a comeback.
const COMEBACK_DEFICIT: u32 = 3;

impl Playable for Checkers {
    fn profile(self) -> &'static GameProfile {
        const PROFILE: &GameProfile = &GameProfile {
            title: message!("checkers-title"),
            icon: "M3 10a9 5 0 0 0 18 0 9 5 0 0 0-18 0v4a9 5 0 0 0 18 0v-4M8.5 10a3.5 1.6 0 0 0 7 0 3.5 1.6 0 0 0-7 0",
            credit: message!("checkers-credit"),
            can_resign: true,
            round: "move",
            counting_flaw: message!("checkers-counting-flaw"),
        };
        PROFILE
    }

    fn fields(self) -> Vec<Field> {
        Vec::new()
    }

    fn adjusted(self, _: &mut Query) -> Result<Self, LinkError> {
        Ok(self)
    }

    fn describe(self) -> Message {
        self.profile().title.clone()
    }

    fn take_start(self, query: &mut Query) -> Result<Start, LinkError> {
        let board = query.take("fen", str::parse)?;
        let odds = query.take("odds", |text| match board {
            Some(_) => Err(message!("checkers-odds-with-fen")),
            None => text.parse::<CheckersOdds>(),
        })?;
        Ok(odds.map_or_else(|| start_from(board.unwrap_or_default()), CheckersOdds::start))
    }

    fn starts_on_offer(self) -> Option<(Message, Vec<(Start, Message)>)> {
        Some((message!("checkers-odds"), CheckersOdds::ALL.map(|odds| (odds.start(), odds.label())).into()))
    }

    fn swap_label(self, _: &Start) -> Message {
        message!("checkers-swap")
    }

    fn first_mover(self, _: &Start) -> Option<Message> {
        Some(message!("status-who-starts"))
    }

    fn opening(self, start: &Start, first: Side, _: u64) -> CheckersPosition {
        let fen = start.parameter().and_then(|parameter| parameter.strip_prefix(FEN_PARAMETER));
        let board = match CheckersOdds::of_start(start) {
            Some(odds) => odds.board(first.assign(CheckersColour::Black, CheckersColour::White).them),
            None => fen.and_then(|fen| fen.parse().ok()).unwrap_or_default(),
        };
        CheckersPosition::new(board, first.assign(board.turn(), !board.turn()).me)
    }

    fn start_of(self, position: CheckersPosition) -> Start {
        CheckersOdds::of_opening(position).map_or_else(|| start_from(position.board()), CheckersOdds::start)
    }

    fn score_line(self, _: CheckersPosition) -> Option<BySide<i32>> {
        None
    }

    fn ends_round(self, _: CheckersPosition) -> bool {
        true
    }

    fn goal(self) -> Message {
        message!("checkers-goal")
    }

    fn how_to_play(self, _: &Start) -> Vec<Message> {
        vec![
            message!("checkers-rule-moves"),
            message!("checkers-rule-jumps"),
            message!("checkers-rule-kings"),
            message!("checkers-rule-loss"),
            message!("checkers-rule-draws", moves = CheckersRecord::QUIET_MOVES_TO_DRAW / 2),
        ]
    }

    fn scene(self, position: CheckersPosition, names: PlayerNames) -> Message {
        message!("checkers-pieces", totals = names.totals(piece_counts(position).map(|count| count as i32)))
    }

    fn narrate(self, before: CheckersPosition, turn: Turn<CheckersMove>, names: PlayerNames) -> Message {
        let mover = if turn.me == Self::WAIT { Side::Them } else { Side::Me };
        let (played, board) = (turn[mover], before.board());
        let is_king = |board: CheckersBoard, square| board.piece(square).is_some_and(|piece| piece.is_king);
        let is_crowned = !is_king(board, played.from()) && is_king(board.after(played), played.to());
        let (is_you, name, played) = (names.is_you(mover), names.name(mover), played.to_string());
        if is_crowned {
            message!("checkers-crowned", is_you, name, played)
        } else {
            message!("checkers-played", is_you, name, played)
        }
    }

    fn ending(self, last: CheckersPosition, names: PlayerNames) -> Option<Message> {
        let loser = match self.margin(last)? {
            0 => {
                let moves = CheckersRecord::QUIET_MOVES_TO_DRAW / 2;
                return Some(message!("checkers-quiet-draw", moves));
            }
            1.. => Side::Them,
            _ => Side::Me,
        };
        let (is_you, name) = (names.is_you(loser), names.name(loser));
        Some(match piece_counts(last)[loser] {
            0 => message!("checkers-no-pieces", is_you, name),
            _ => message!("checkers-no-moves", is_you, name),
        })
    }

    fn prompt(self, position: CheckersPosition) -> Message {
        if position.board().must_jump() {
            message!("checkers-must-jump")
        } else {
            message!("status-your-turn")
        }
    }

    fn highlight(self, positions: &[CheckersPosition]) -> Option<(Highlight, Side)> {
        let margin = self.margin(*positions.last()?).filter(|&margin| margin != 0)?;
        let winner = if margin > 0 { Side::Me } else { Side::Them };
        let is_far_behind = |counts: BySide<u32>| counts[winner] + COMEBACK_DEFICIT <= counts[!winner];
        // Pieces that are about to be taken back are no deficit.
        let settled = positions.iter().filter(|position| !position.board().must_jump());
        settled.copied().map(piece_counts).any(is_far_behind).then_some((Highlight::Comeback, winner))
    }
}

fn start_from(board: CheckersBoard) -> Start {
    if board == CheckersBoard::default() {
        Start::Usual
    } else {
        Start::Given(format!("{FEN_PARAMETER}{board}"))
    }
}

fn piece_counts(position: CheckersPosition) -> BySide<u32> {
    BySide { me: position.me(), them: !position.me() }.map(|colour| position.board().count(colour))
}
