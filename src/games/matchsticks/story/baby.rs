//! Chapter 1: a table of eight tallies, from its first game until nobody can beat it.

use std::rc::Rc;

use super::picture::MatchsticksPicture;
use super::pupil::{Pupil, Sparring, rules};
use crate::bot::{Learning, Tallies};
use crate::catalogue::Listed;
use crate::game::{History, Matchsticks, Side};
use crate::games::matchsticks::opponents::{ORIGINAL_GAMES, ORIGINAL_TALLIES, secret};
use crate::opponents::{Secret, Tutor, winning_keys};
use crate::screens::play::{Mood, TallyChart};
use crate::screens::story::{
    Cast, Raised, SceneAct, SceneEntry, SceneStep, StoryChapter, StoryScene, StoryTable, Telling,
};
use crate::util::Dice;
use crate::words::{Message, message};

pub(super) const CHAPTER: StoryChapter = StoryChapter {
    number: 1,
    title: message!("story-baby-title"),
    scenes: &[
        SceneEntry {
            note: message!("story-baby-meet-note"),
            question: message!("story-baby-meet-question"),
            open: |cast| Box::new(FirstGame(Sparring::new(baby(), cast.seed))),
        },
        SceneEntry {
            note: message!("story-baby-tallies-note"),
            question: message!("story-baby-tallies-question"),
            open: |cast| Box::new(FirstLesson { history: first_game(cast), pupil: baby() }),
        },
        SceneEntry {
            note: message!("story-baby-raise-note"),
            question: message!("story-baby-raise-question"),
            open: |cast| Box::new(Upbringing(Sparring::new(toddler(cast), cast.seed + 1))),
        },
        SceneEntry {
            note: message!("story-baby-try-note"),
            question: message!("story-baby-try-question"),
            open: |cast| Box::new(HopelessGame(Sparring::new(grown(cast), cast.seed))),
        },
        SceneEntry {
            note: message!("story-baby-secret-note"),
            question: message!("story-baby-secret-question"),
            open: |_| Box::new(SecretOf1998 { guess: None }),
        },
    ],
};

fn baby() -> Pupil {
    Pupil::blank(rules(8, 3))
}

fn taught_by(game: &History<Matchsticks>) -> Pupil {
    let mut pupil = baby();
    pupil.learn(game);
    pupil
}

/// The person's, or else one that is played for them and leaves it more to learn.
fn first_game(cast: &Cast) -> History<Matchsticks> {
    let mut history = baby().new_game();
    if history.push_numbers(&cast.first_game).is_ok() && history.margin().is_some() {
        return history;
    }
    let mut dice = Dice::new(cast.seed);
    std::iter::repeat_with(|| baby().play(Tutor::Strict, &mut dice))
        .find(|game| !taught_by(game).strength().is_unbeatable())
        .expect("the games never run out")
}

/// One lucky game can teach it all that there is to know. Then there is a new baby to raise.
fn toddler(cast: &Cast) -> Pupil {
    let pupil = taught_by(&first_game(cast));
    if pupil.strength().is_unbeatable() { baby() } else { pupil }
}

/// The one that the person raised, or else one that is raised for them.
fn grown(cast: &Cast) -> Pupil {
    let mut pupil = toddler(cast);
    if let Some(Raised { learning, games, .. }) = cast.raised_in(pupil.game.any()) {
        (pupil.tallies, pupil.games) = (learning.tallies.clone(), *games);
    }
    let mut dice = Dice::new(cast.seed);
    while !pupil.strength().is_unbeatable() {
        pupil.take_lesson(Tutor::Strict, &mut dice);
    }
    pupil
}

pub(super) fn pupil_of_1998() -> Pupil {
    let tallies = Rc::new(Tallies::from_array(&ORIGINAL_TALLIES));
    Pupil { game: Matchsticks::default(), tallies, games: ORIGINAL_GAMES }
}

fn ended(caption: Message) -> Telling {
    Telling { choices: vec![message!("story-baby-again")], ..Telling::new(caption, SceneStep::Done) }
}

struct FirstGame(Sparring);

impl StoryScene for FirstGame {
    fn telling(&self) -> Telling {
        let telling = match self.0.has_pupil_won() {
            None => Telling::new(message!("story-baby-meet"), self.0.step()),
            Some(has_won) => ended(message!("story-baby-met", has_won)),
        };
        let table = Some(StoryTable::played(&self.0.history));
        Telling { character: baby().character(self.0.mood()), table, ..telling }
    }

    /// Its first lesson is the next scene's.
    fn act(&mut self, act: SceneAct) {
        self.0.act(act);
        self.0.pupil = baby();
    }

    fn hand_on(&self, cast: &mut Cast) {
        cast.first_game = self.0.history.numbers();
    }
}

struct FirstLesson {
    history: History<Matchsticks>,
    pupil: Pupil,
}

impl StoryScene for FirstLesson {
    fn telling(&self) -> Telling {
        let (lesson, has_won) = (self.history.lesson(Side::Them), self.history.winner() == Some(Side::Them));
        let compared: Vec<_> = lesson.sorted().map(|(left, _)| left).collect();
        let (telling, mood) = if self.pupil.games == 0 {
            let caption = message!("story-baby-tallies", piles = Message::and(compared.iter().rev()));
            (Telling::asking(caption, message!("story-baby-learn")), Mood::Calm)
        } else {
            let mood = if has_won { Mood::Pleased } else { Mood::Dismayed };
            (Telling::new(message!("story-baby-learned", has_won), SceneStep::Done), mood)
        };
        let tallies = self.pupil.tallies.clone();
        let chart = TallyChart { lesson: tallies.clone(), tallies, compared, ..TallyChart::default() };
        let table = Some(StoryTable { ratings: Some(chart), ..StoryTable::still(&self.history) });
        Telling { character: baby().character(mood), table, ..telling }
    }

    fn act(&mut self, _: SceneAct) {
        if self.pupil.games == 0 {
            self.pupil.learn(&self.history);
        }
    }
}

struct Upbringing(Sparring);

impl StoryScene for Upbringing {
    fn telling(&self) -> Telling {
        let (pupil, mood) = (&self.0.pupil, self.0.mood());
        let strength = pupil.strength();
        let telling = match self.0.has_pupil_won() {
            None if pupil.games == 0 => Telling::new(message!("story-baby-raise-another"), self.0.step()),
            None => Telling::new(message!("story-baby-raise"), self.0.step()),
            Some(_) if strength.is_unbeatable() => {
                Telling::new(message!("story-baby-raised", games = pupil.games), SceneStep::Done)
            }
            Some(has_won) => {
                let strength = Message::percent(strength.growth().strength);
                Telling::asking(
                    message!("story-baby-growing", has_won, strength),
                    message!("story-baby-again"),
                )
            }
        };
        let mood = if telling.step == SceneStep::Done { Mood::Pleased } else { mood };
        Telling { character: pupil.character(mood), table: Some(self.0.coached_table()), ..telling }
            .with_picture(MatchsticksPicture::Growth(strength.growth(), mood))
    }

    fn act(&mut self, act: SceneAct) {
        self.0.act(act);
    }

    fn hand_on(&self, cast: &mut Cast) {
        let Pupil { game, tallies, games } = self.0.pupil.clone();
        cast.raise(Raised { rules: game.any(), learning: Learning { tallies, networks: None }, games });
    }
}

struct HopelessGame(Sparring);

impl StoryScene for HopelessGame {
    fn telling(&self) -> Telling {
        let telling = match self.0.has_pupil_won() {
            None => Telling::new(message!("story-baby-try"), self.0.step()),
            Some(_) => ended(message!("story-baby-tried")),
        };
        Telling { character: self.0.pupil.character(self.0.mood()), table: Some(self.0.table()), ..telling }
    }

    fn act(&mut self, act: SceneAct) {
        self.0.act(act);
    }
}

/// Each guess is that it leaves the multiples of a number.
const GUESSES: [u8; 3] = [2, 3, 4];

struct SecretOf1998 {
    guess: Option<u8>,
}

impl StoryScene for SecretOf1998 {
    fn telling(&self) -> Telling {
        let pupil = pupil_of_1998();
        let (keys, size) = (winning_keys(pupil.game), pupil.game.largest_take() + 1);
        let mut chart = TallyChart { tallies: pupil.tallies.clone(), ..TallyChart::default() };
        let telling = if let Some(guess) = self.guess {
            let caption =
                message!("story-baby-secret-told", is_right = guess == size, piles = Message::and(&keys));
            chart.secret = Some(Secret { keys, caption: secret(pupil.game) });
            Telling::new(caption, SceneStep::Done)
        } else {
            let right = GUESSES.iter().position(|&guess| guess == size).unwrap_or_default();
            let choices =
                GUESSES.map(|size| message!("story-baby-multiples", first = size, second = 2 * size)).into();
            let step = SceneStep::Yours(SceneAct::Choose(right));
            Telling { choices, ..Telling::new(message!("story-baby-secret"), step) }
        };
        let table = Some(StoryTable { ratings: Some(chart), ..pupil.portrait() });
        Telling { character: pupil.character(Mood::Calm), table, ..telling }
    }

    fn act(&mut self, act: SceneAct) {
        if let (SceneAct::Choose(index), None) = (act, self.guess) {
            self.guess = GUESSES.get(index).copied();
        }
    }
}
