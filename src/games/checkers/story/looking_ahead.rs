//! A tree that grows a move at a time, until the move that looked worst turns out to be the best.

use super::picture::{CheckersPicture, LookaheadPicture};
use crate::catalogue::{AnyMove, BoardMarks};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersMove, CheckersRecord};
use crate::game::{History, Side};
use crate::screens::play::Mood;
use crate::screens::story::{Character, GameTree, SceneAct, SceneStep, StoryScene, Telling};
use crate::session::BotName;
use crate::teaching::coach::{MarkKind, MoveMark};
use crate::words::{Message, message};

/// Black can give one man and take two.
pub(super) const TWO_FOR_ONE: &str = "B:W14,16,25:B3,4,8";
const DEEPEST: usize = 3;

/// The milliseconds between two moves on the board.
const MOVE_TIME: u32 = 700;

/// Plain minimax, whose guess is Black's lead in pieces. The engine's own search plays on while a jump is due, so it
/// would never show the tree being fooled.
fn grow(board: CheckersBoard, depth: usize, lit: Option<&[CheckersMove]>) -> GameTree {
    let branch =
        |legal| grow(board.after(legal), depth - 1, lit.and_then(|line| line.strip_prefix(&[legal])));
    let branches = if depth == 0 { Vec::new() } else { board.moves().into_iter().map(branch).collect() };
    let values = branches.iter().map(|branch: &GameTree| branch.value);
    let best = if board.turn() == CheckersColour::Black { values.max() } else { values.min() };
    let lead = board.count(CheckersColour::Black) as i32 - board.count(CheckersColour::White) as i32;
    GameTree { value: best.unwrap_or(lead), is_lit: lit.is_some(), branches }
}

pub(super) struct LookingAhead {
    /// The best play that the whole tree holds.
    line: CheckersRecord,
    depth: usize,
    /// How many moves of the line have been made on the board.
    shown: usize,
}

impl LookingAhead {
    pub fn new() -> Self {
        let mut line = CheckersRecord::new(TWO_FOR_ONE.parse().expect("it is a position"));
        for depth in (1..=DEEPEST).rev() {
            let tree = grow(line.board(), depth, None);
            let best = tree.branches.iter().position(|branch| branch.value == tree.value);
            line.push(line.board().moves()[best.expect("both sides can move")]);
        }
        Self { line, depth: 1, shown: 0 }
    }

    fn is_moving(&self) -> bool {
        self.depth > 1 && self.shown < self.depth
    }
}

impl StoryScene for LookingAhead {
    fn telling(&self) -> Telling {
        let (start, moves) = (self.line.start(), self.line.start().moves());
        let letter = |index: usize| Message::text(char::from(b'A' + index as u8));
        let shot = letter(moves.iter().position(|&legal| legal == self.line.moves()[0]).unwrap_or_default());
        let further = |caption| Telling::asking(caption, message!("story-checkers-look-further"));
        let (mut telling, mood) = match self.depth {
            1 => (further(message!("story-checkers-one-ahead")), Mood::Calm),
            2 => (further(message!("story-checkers-two-ahead", shot)), Mood::Dismayed),
            _ => (Telling::new(message!("story-checkers-three-ahead", shot), SceneStep::Done), Mood::Pleased),
        };
        if self.is_moving() {
            telling.step = SceneStep::Wait(MOVE_TIME);
        }

        let arrow = |(index, &legal): (usize, &CheckersMove)| MoveMark {
            label: letter(index),
            ..MoveMark::new(Side::Me, AnyMove::Checkers(legal), MarkKind::Played)
        };
        let arrows = moves.iter().enumerate().filter(|_| self.shown == 0).map(arrow).collect();
        let tree = grow(start, self.depth, (self.depth > 1).then(|| self.line.moves()));
        let picture = LookaheadPicture {
            history: History::of_checkers(&self.line.until(self.shown), CheckersColour::Black),
            marks: BoardMarks { moves: arrows, ..BoardMarks::default() },
            moves: (0..).map(letter).zip(tree.branches).collect(),
        };
        Telling { character: Some(Character { bot: BotName::Learner, stage: 0, mood }), ..telling }
            .with_picture(CheckersPicture::Lookahead(picture))
    }

    fn act(&mut self, act: SceneAct) {
        match act {
            SceneAct::Choose(_) if self.depth < DEEPEST => {
                (self.depth, self.shown) = (self.depth + 1, self.shown + 1);
            }
            SceneAct::Tick if self.is_moving() => self.shown += 1,
            _ => {}
        }
    }
}
