//! Chapter 3: a table knows only what it has seen, and a neuron guesses the rest.

use super::baby::pupil_of_1998;
use super::neurons::Neurons;
use super::picture::{GuessChart, MatchsticksPicture, PileGuess};
use super::pupil::rules;
use crate::analysis::Solver;
use crate::game::Matchsticks;
use crate::screens::play::Mood;
use crate::screens::story::{Character, SceneAct, SceneEntry, SceneStep, StoryChapter, StoryScene, Telling};
use crate::session::BotName;
use crate::util::Dice;
use crate::words::message;

pub(super) const CHAPTER: StoryChapter = StoryChapter {
    number: 3,
    title: message!("story-guess-title"),
    scenes: &[
        SceneEntry {
            note: message!("story-guess-table-note"),
            question: message!("story-guess-table-question"),
            open: |_| Box::new(UnseenPiles { is_widened: false }),
        },
        SceneEntry {
            note: message!("story-guess-lamps-note"),
            question: message!("story-guess-lamps-question"),
            open: |_| Box::new(LampsByHand { neuron: Neurons::single(), pile: 0, is_corrected: false }),
        },
        SceneEntry {
            note: message!("story-guess-neuron-note"),
            question: message!("story-guess-neuron-question"),
            open: |cast| Box::new(OneNeuron(SelfStudy::new(Matchsticks::default(), cast.seed))),
        },
        SceneEntry {
            note: message!("story-guess-network-note"),
            question: message!("story-guess-network-question"),
            open: |cast| Box::new(AddedLayer(SelfStudy::new(rules(21, 2), cast.seed))),
        },
    ],
};

/// Marks each guess against the solved game.
fn chart(game: Matchsticks, piles: u8, guess: &dyn Fn(u8) -> f64) -> GuessChart {
    let wider = rules(piles, game.largest_take());
    let solver = Solver::new(wider);
    let marked = |pile| {
        let (guess, is_good_to_leave) = (guess(pile), solver.value(wider.facing(pile)) == 0.0);
        PileGuess { guess, is_right: if is_good_to_leave { guess > 0.0 } else { guess < 0.0 } }
    };
    GuessChart { piles: (0..piles).map(marked).collect(), seen: game.pile().into() }
}

fn neural(mood: Mood) -> Option<Character> {
    Some(Character { bot: BotName::Neural, stage: 0, mood })
}

struct UnseenPiles {
    is_widened: bool,
}

impl StoryScene for UnseenPiles {
    fn telling(&self) -> Telling {
        const PILES: u8 = 60;
        let pupil = pupil_of_1998();
        let (telling, piles, mood) = if self.is_widened {
            (Telling::new(message!("story-guess-table-lost"), SceneStep::Done), PILES, Mood::Dismayed)
        } else {
            let widen = message!("story-guess-widen", piles = PILES);
            (Telling::asking(message!("story-guess-table"), widen), pupil.game.pile(), Mood::Calm)
        };
        let chart =
            chart(pupil.game, piles, &|pile| libm::tanh(f64::from(pupil.tallies.get(pile.into())) / 3.0));
        Telling { character: pupil.character(mood), ..telling }
            .with_picture(MatchsticksPicture::Guesses(None, chart))
    }

    fn act(&mut self, _: SceneAct) {
        self.is_widened = true;
    }
}

/// Two piles that lose for whoever leaves them, and share a lamp.
const TAUGHT: u8 = 5;
const UNTAUGHT: u8 = 9;

/// As many as a finger can tell apart on a phone.
const LAMPS_IN_REACH: usize = 5;

struct LampsByHand {
    neuron: Neurons,
    pile: u8,
    is_corrected: bool,
}

impl LampsByHand {
    fn wanted(&self) -> u8 {
        if self.is_corrected { UNTAUGHT } else { TAUGHT }
    }
}

impl StoryScene for LampsByHand {
    fn telling(&self) -> Telling {
        let wrong_lamps = self.pile ^ self.wanted();
        let touch = SceneStep::Yours(SceneAct::Touch(wrong_lamps.trailing_zeros() as usize));
        let telling = match (self.is_corrected, wrong_lamps == 0) {
            (false, false) => Telling::new(message!("story-guess-lamps", pile = TAUGHT), touch),
            (false, true) => {
                Telling::asking(message!("story-guess-sum", pile = TAUGHT), message!("story-guess-correct"))
            }
            (true, false) => Telling::new(message!("story-guess-corrected", pile = UNTAUGHT), touch),
            (true, true) => Telling::new(
                message!("story-guess-shared", pile = UNTAUGHT, taught = TAUGHT),
                SceneStep::Done,
            ),
        };
        let mood = if telling.step == SceneStep::Done { Mood::Pleased } else { Mood::Calm };
        Telling { character: neural(mood), ..telling }.with_picture(MatchsticksPicture::Lamps {
            neuron: self.neuron.clone(),
            lamps: LAMPS_IN_REACH,
            pile: self.pile,
            is_open: wrong_lamps != 0,
        })
    }

    fn act(&mut self, act: SceneAct) {
        match act {
            SceneAct::Touch(lamp) if lamp < LAMPS_IN_REACH && self.pile != self.wanted() => {
                self.pile ^= 1 << lamp
            }
            SceneAct::Choose(_) if self.pile == TAUGHT && !self.is_corrected => {
                self.neuron.correct(self.pile, -1.0);
                self.is_corrected = true;
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum StudyPhase {
    Blank,
    Playing,
    Trained,
    Tested,
}

/// Neurons that play themselves on a small pile, and are then asked about larger ones.
struct SelfStudy {
    game: Matchsticks,
    neurons: Neurons,
    games: u32,
    phase: StudyPhase,
    dice: Dice,
}

impl SelfStudy {
    const PILES: u8 = 100;
    const PAUSE: u32 = 100;
    const SETTLED: u32 = 30;

    fn new(game: Matchsticks, seed: u64) -> Self {
        Self { game, neurons: Neurons::single(), games: 0, phase: StudyPhase::Blank, dice: Dice::new(seed) }
    }

    fn is_layered(&self) -> bool {
        !self.neurons.layer.is_empty()
    }

    fn chart(&self) -> GuessChart {
        let piles = if self.phase == StudyPhase::Tested { Self::PILES } else { self.game.pile() };
        chart(self.game, piles, &|pile| self.neurons.guess(pile))
    }

    /// It plays until it has settled and is right about the small piles, or is plainly stuck.
    fn play(&mut self) {
        let (pace, most) = if self.is_layered() { (8, 1_000) } else { (1, 50) };
        (0..pace).for_each(|_| self.neurons.play_itself(self.game, &mut self.dice));
        self.games += pace;
        if self.games >= most
            || self.games >= Self::SETTLED && self.chart().right().0 == usize::from(self.game.pile())
        {
            self.phase = StudyPhase::Trained;
        }
    }

    fn act(&mut self, act: SceneAct) {
        match (act, self.phase) {
            (SceneAct::Choose(_), StudyPhase::Blank) => self.phase = StudyPhase::Playing,
            (SceneAct::Tick, StudyPhase::Playing) => self.play(),
            (SceneAct::Choose(_), StudyPhase::Trained) => self.phase = StudyPhase::Tested,
            _ => {}
        }
    }

    fn shown(&self, telling: Telling) -> Telling {
        let chart = self.chart();
        let mood = match self.phase {
            StudyPhase::Blank | StudyPhase::Playing => Mood::Calm,
            _ if chart.piles.iter().all(|pile| pile.is_right) => Mood::Pleased,
            _ => Mood::Dismayed,
        };
        Telling { character: neural(mood), ..telling }
            .with_picture(MatchsticksPicture::Guesses(Some(self.neurons.clone()), chart))
    }
}

struct OneNeuron(SelfStudy);

impl StoryScene for OneNeuron {
    fn telling(&self) -> Telling {
        let (study, chart) = (&self.0, self.0.chart());
        study.shown(match study.phase {
            StudyPhase::Blank => Telling::asking(
                message!("story-guess-neuron", pile = study.game.pile()),
                message!("story-guess-play"),
            ),
            StudyPhase::Playing => {
                Telling::new(message!("story-guess-playing"), SceneStep::Wait(SelfStudy::PAUSE))
            }
            StudyPhase::Trained => Telling::asking(
                message!("story-guess-neuron-trained", games = study.games),
                message!("story-guess-widen", piles = SelfStudy::PILES),
            ),
            StudyPhase::Tested => {
                Telling::new(message!("story-guess-neuron-tested", right = chart.right().1), SceneStep::Done)
            }
        })
    }

    fn act(&mut self, act: SceneAct) {
        self.0.act(act);
    }
}

struct AddedLayer(SelfStudy);

impl StoryScene for AddedLayer {
    fn telling(&self) -> Telling {
        let (study, chart) = (&self.0, self.0.chart());
        study.shown(match study.phase {
            StudyPhase::Blank => {
                Telling::asking(message!("story-guess-new-rule"), message!("story-guess-play"))
            }
            StudyPhase::Playing => {
                Telling::new(message!("story-guess-playing"), SceneStep::Wait(SelfStudy::PAUSE))
            }
            StudyPhase::Trained if !study.is_layered() => {
                Telling::asking(message!("story-guess-too-simple"), message!("story-guess-add-layer"))
            }
            StudyPhase::Trained => Telling::asking(
                message!(
                    "story-guess-network",
                    games = study.games,
                    is_right = chart.right().0 == chart.seen
                ),
                message!("story-guess-widen", piles = SelfStudy::PILES),
            ),
            StudyPhase::Tested => Telling::new(
                message!("story-guess-network-tested", wrong = chart.unseen() - chart.right().1),
                SceneStep::Done,
            ),
        })
    }

    fn act(&mut self, act: SceneAct) {
        let study = &mut self.0;
        if matches!(act, SceneAct::Choose(_)) && study.phase == StudyPhase::Trained && !study.is_layered() {
            (study.neurons, study.games, study.phase) =
                (Neurons::layered(&mut study.dice), 0, StudyPhase::Blank);
        }
        study.act(act);
    }
}
