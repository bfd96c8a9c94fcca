//! Chapter 2: a Learner is only as good as its games.

use std::cmp::Ordering;

use super::picture::{MatchsticksPicture, SchoolReport};
use super::pupil::{Pupil, Sparring};
use crate::analysis::BestReply;
use crate::bot::Learner;
use crate::game::Matchsticks;
use crate::opponents::Tutor;
use crate::screens::play::Mood;
use crate::screens::story::{SceneAct, SceneEntry, SceneStep, StoryChapter, StoryScene, Telling};
use crate::util::Dice;
use crate::words::message;

pub(super) const CHAPTER: StoryChapter = StoryChapter {
    number: 2,
    title: message!("story-teacher-title"),
    scenes: &[
        SceneEntry {
            note: message!("story-teacher-bet-note"),
            question: message!("story-teacher-bet-question"),
            open: |cast| Box::new(TeacherBet::new(cast.seed)),
        },
        SceneEntry {
            note: message!("story-teacher-punish-note"),
            question: message!("story-teacher-punish-question"),
            open: |cast| Box::new(Unlearning::new(cast.seed)),
        },
    ],
};

/// The strict teacher's games. The careless one gives so many for each of them.
const STRICT_GAMES: u32 = 20;
const CARELESS_PACE: u32 = 10;

/// In milliseconds.
const LESSON_PAUSE: u32 = 180;
const CURE_PAUSE: u32 = 60;

struct School {
    pupil: Pupil,
    teacher: Tutor,
    pace: u32,
    dice: Dice,
}

impl School {
    fn new(teacher: Tutor, pace: u32, seed: u64) -> Self {
        Self { pupil: Pupil::blank(Matchsticks::default()), teacher, pace, dice: Dice::new(seed) }
    }

    fn teach(&mut self) {
        (0..self.pace).for_each(|_| self.pupil.take_lesson(self.teacher, &mut self.dice));
    }
}

struct TeacherBet {
    /// The strict one, and then the careless one.
    schools: [School; 2],
    bet: Option<usize>,
}

impl TeacherBet {
    fn new(seed: u64) -> Self {
        Self {
            schools: [School::new(Tutor::Strict, 1, seed), School::new(Tutor::Careless, CARELESS_PACE, seed)],
            bet: None,
        }
    }

    fn is_over(&self) -> bool {
        self.schools[0].pupil.games == STRICT_GAMES
    }

    fn verdict(&self, bet: usize) -> Telling {
        let [strict, careless] = self.schools.each_ref().map(|school| school.pupil.strength().figure());
        let caption = match strict.total_cmp(&careless) {
            Ordering::Greater => message!("story-teacher-strict-won", is_right = bet == 0),
            Ordering::Equal | Ordering::Less => message!("story-teacher-lucky"),
        };
        Telling::new(caption, SceneStep::Done)
    }
}

impl StoryScene for TeacherBet {
    fn telling(&self) -> Telling {
        let label = |index, games| message!("story-teacher-school", is_strict = index == 0, games);
        let schools = self.schools.iter().enumerate();
        let telling = match self.bet {
            None => Telling {
                choices: schools
                    .clone()
                    .map(|(index, school)| label(index, STRICT_GAMES * school.pace))
                    .collect(),
                ..Telling::new(message!("story-teacher-bet"), SceneStep::Yours(SceneAct::Choose(0)))
            },
            Some(bet) if self.is_over() => self.verdict(bet),
            Some(_) => Telling::new(message!("story-teacher-running"), SceneStep::Wait(LESSON_PAUSE)),
        };
        let report = |(index, School { pupil, .. }): (usize, &School)| SchoolReport {
            label: label(index, pupil.games),
            growth: pupil.strength().growth(),
            table: pupil.portrait(),
        };
        telling.with_picture(MatchsticksPicture::Schools(schools.map(report).collect()))
    }

    fn act(&mut self, act: SceneAct) {
        match (act, self.bet) {
            (SceneAct::Choose(bet), None) => self.bet = Some(bet),
            (SceneAct::Tick, Some(_)) if !self.is_over() => self.schools.iter_mut().for_each(School::teach),
            _ => {}
        }
    }
}

/// The careless teacher's pupil from the bet. If luck spared that one, it is the next that can surely be beaten.
fn superstitious(seed: u64) -> Pupil {
    let taught = |seed| {
        let mut school = School::new(Tutor::Careless, CARELESS_PACE, seed);
        (0..STRICT_GAMES).for_each(|_| school.teach());
        school.pupil
    };
    let is_misled = |pupil: &Pupil| {
        let reply = BestReply::new(pupil.game, Learner::knowing(pupil.game, pupil.tallies.clone()));
        reply.score(pupil.new_game().position()) == 1.0 && !pupil.strength().superstitions().is_empty()
    };
    (seed..).map(taught).find(is_misled).expect("most of them are")
}

struct Unlearning {
    sparring: Sparring,
    /// Its age when the strict teacher took over.
    cure_began: Option<u32>,
}

impl Unlearning {
    fn new(seed: u64) -> Self {
        Self { sparring: Sparring::new(superstitious(seed), seed), cure_began: None }
    }

    fn is_cured(&self) -> bool {
        self.sparring.pupil.strength().is_unbeatable()
    }
}

impl StoryScene for Unlearning {
    fn telling(&self) -> Telling {
        let (sparring, pupil) = (&self.sparring, &self.sparring.pupil);
        let Some(began) = self.cure_began else {
            let telling = match sparring.has_pupil_won() {
                None => Telling::new(message!("story-teacher-punish"), sparring.step()),
                Some(has_won) => Telling::asking(
                    message!("story-teacher-punished", has_won),
                    message!("story-teacher-call"),
                ),
            };
            return Telling {
                character: pupil.character(sparring.mood()),
                table: Some(sparring.coached_table()),
                ..telling
            };
        };
        let (telling, mood) = if self.is_cured() {
            (
                Telling::new(message!("story-teacher-cured", games = pupil.games - began), SceneStep::Done),
                Mood::Pleased,
            )
        } else {
            (Telling::new(message!("story-teacher-curing"), SceneStep::Wait(CURE_PAUSE)), Mood::Dismayed)
        };
        Telling { character: pupil.character(mood), table: Some(pupil.portrait()), ..telling }
    }

    fn act(&mut self, act: SceneAct) {
        match (act, self.cure_began) {
            (SceneAct::Choose(_), None) if self.sparring.has_pupil_won().is_some() => {
                self.cure_began = Some(self.sparring.pupil.games);
            }
            (_, None) => self.sparring.act(act),
            // It speeds up, so that a deep superstition takes no longer to watch than a few seconds.
            (SceneAct::Tick, Some(began)) => {
                for _ in 0..=(self.sparring.pupil.games - began) / 16 {
                    if !self.is_cured() {
                        self.sparring.pupil.take_lesson(Tutor::Strict, &mut self.sparring.dice);
                    }
                }
            }
            _ => {}
        }
    }
}
