//! Guess, look ahead, learn: turned by hand, with a new network and one position.

use super::picture::{CheckersPicture, LoopPicture, LoopStation};
use crate::bot::checkers::{CheckersSearch, CheckersWeights, ScoredLine, SearchLimit};
use crate::bot::neural::{Adam, Network, NetworkPass, Target};
use crate::catalogue::{AnyMove, BoardMarks};
use crate::game::checkers::{CheckersBoard, CheckersColour, CheckersRecord, CheckersSquare};
use crate::games::checkers::opponents::ZERO_NAME;
use crate::screens::play::Mood;
use crate::screens::story::{Character, SceneAct, SceneStep, StoryScene, Telling};
use crate::util::Dice;
use crate::words::{Message, message};

/// The two-for-one takes White's last pieces, so the rules alone say who wins.
const POSITION: &str = "B:W14,16:B3,8";

/// Zero's inputs, four kinds of piece on 32 squares, and one output. The layers between are smaller than Zero's.
const SHAPE: (usize, usize) = (4 * 32, 1);

/// Large enough for one nudge to show.
const RATE: f32 = 0.01;

/// After so many turns of the loop, the guess hardly changes.
const MOST_TURNS: usize = 4;

pub(super) struct LearningLoop {
    picture: LoopPicture,
    network: Network,
    adam: Adam,
    turns: usize,
}

fn judged(network: &Network, board: CheckersBoard) -> NetworkPass {
    let input = |square: CheckersSquare| {
        let piece = board.piece(square)?;
        let kind = 2 * usize::from(piece.colour == CheckersColour::White) + usize::from(piece.is_king);
        Some((32 * kind + usize::from(square.number() - 1), 1.0))
    };
    NetworkPass::of_inputs(network, CheckersSquare::all().filter_map(input).collect())
}

/// It has no weights, and so can see only what the rules decide.
fn look_ahead(board: CheckersBoard) -> ScoredLine {
    let search = CheckersSearch { weights: CheckersWeights::default(), limit: SearchLimit::Depth(3) };
    search.best_move(&CheckersRecord::new(board), 0).expect("Black can move").lines.swap_remove(0)
}

fn guessing(network: &Network, board: CheckersBoard) -> LoopPicture {
    let guess = judged(network, board).score().into();
    LoopPicture { board, marks: BoardMarks::default(), guess, foreseen: None, nudged: None }
}

impl LearningLoop {
    pub fn new(seed: u64) -> Self {
        let network = Network::random(SHAPE, &mut Dice::new(seed));
        let picture = guessing(&network, POSITION.parse().expect("it is a position"));
        Self { picture, network, adam: Adam::new(SHAPE), turns: 0 }
    }

    fn can_turn(&self) -> bool {
        self.turns < MOST_TURNS
    }

    fn step(&mut self) {
        let Self { picture, network, adam, turns } = self;
        match picture.station() {
            LoopStation::Guess => {
                let line = look_ahead(picture.board);
                picture.foreseen = Some(line.score.chances());
                picture.marks.line = line.moves.into_iter().map(AnyMove::Checkers).collect();
            }
            LoopStation::LookAhead => {
                let target = Target::Score(picture.foreseen.unwrap_or_default() as f32);
                judged(network, picture.board).backward(network, &target, &mut adam.gradient);
                adam.step(network, RATE);
                picture.nudged = Some(guessing(network, picture.board).guess);
            }
            LoopStation::Learn => (*picture, *turns) = (guessing(network, picture.board), *turns + 1),
        }
    }
}

impl StoryScene for LearningLoop {
    fn telling(&self) -> Telling {
        let (guess, has_turned) = (Message::percent(self.picture.guess), self.turns > 0);
        let (caption, choice) = match self.picture.station() {
            LoopStation::Guess if has_turned => {
                (message!("story-checkers-better-guess", guess), message!("story-checkers-look-ahead"))
            }
            LoopStation::Guess => {
                (message!("story-checkers-first-guess", guess), message!("story-checkers-look-ahead"))
            }
            LoopStation::LookAhead => (message!("story-checkers-foreseen"), message!("story-checkers-learn")),
            LoopStation::Learn => (message!("story-checkers-nudged"), message!("story-checkers-guess")),
        };
        let mut telling = Telling::asking(caption, choice);
        telling.choices.retain(|_| self.can_turn());
        if has_turned {
            telling.step = SceneStep::Done;
        }
        let mood = if has_turned { Mood::Pleased } else { Mood::Calm };
        Telling { character: Some(Character { bot: ZERO_NAME, stage: 0, mood }), ..telling }
            .with_picture(CheckersPicture::Loop(self.picture.clone()))
    }

    fn act(&mut self, act: SceneAct) {
        if matches!(act, SceneAct::Choose(_)) && self.can_turn() {
            self.step();
        }
    }
}
