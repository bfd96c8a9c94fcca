//! The ladder of opponents as one person has climbed it, the game that each offers, and the next step after one.

use serde::{Deserialize, Serialize};

use super::screen::PlayScreen;
use super::settings::remembered_friends;
use crate::analysis::Solver;
use crate::catalogue::AnyGame;
use crate::game::Side;
use crate::opponents::{PanelAction, Rung, Seat, rungs, rungs_matched};
use crate::screens::job::Job;
use crate::session::{BotName, GameRecord, Opponent, Session, Setup, lineup};
use crate::storage::{BotKey, Store};
use crate::teaching::{Playable, Start};
use crate::util::random_seed;
use crate::words::Message;

/// How many deals to look through for one that can be won. About half of them can.
const DEALS_TO_TRY: usize = 40;

#[derive(Debug, PartialEq)]
pub(crate) struct LadderStep {
    pub rung: Rung,
    pub is_beaten: bool,
    /// The lowest that is not yet beaten.
    pub is_next: bool,
    /// Bots that are about as strong.
    pub beside: Vec<BotName>,
}

/// The bot that the person raises, which has a row to itself.
#[derive(Debug, PartialEq)]
pub(crate) struct RaisedBot {
    pub rung: Rung,
    pub stage: u32,
    /// The highest rung that it does at least as well as.
    pub matches: Option<Rung>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Ladder {
    pub raised: Option<RaisedBot>,
    /// Weakest first.
    pub steps: Vec<LadderStep>,
    /// Other students that are weaker than every rung, or not yet measured.
    pub below: Vec<BotName>,
}

impl Ladder {
    /// `measured` has the students' places, as far as they are known.
    pub fn new(store: &Store, rules: AnyGame, measured: &[StudentPlace]) -> Self {
        let (rungs, bots) = (rungs(rules), lineup(rules).bots);
        let place = |bot| measured.iter().find(|place| place.bot == bot);
        let height = |bot: BotName| match place(bot) {
            Some(place) => place.rungs_matched,
            None if bot.learns() => 0,
            // It plays as well as the top rung.
            None => rungs.len(),
        };
        let student = bots.iter().copied().find(|bot| bot.learns());
        let others =
            bots.into_iter().filter(|&bot| Some(bot) != student && rungs.iter().all(|rung| rung.bot != bot));
        let at = |wanted| others.clone().filter(|&bot| height(bot) == wanted).collect();
        let beaten: Vec<_> =
            rungs.iter().map(|rung| store.has_beaten(BotKey { bot: rung.bot, rules }, rung.level)).collect();
        let next = beaten.iter().position(|is_beaten| !is_beaten);
        let step = |(index, &rung)| LadderStep {
            rung,
            is_beaten: beaten[index],
            is_next: next == Some(index),
            beside: at(index + 1),
        };
        let raised = student.map(|bot| RaisedBot {
            rung: Rung { bot, level: None },
            stage: place(bot).map_or(0, |place| place.stage),
            matches: rungs[..height(bot)].last().copied(),
        });
        Self { raised, steps: rungs.iter().enumerate().map(step).collect(), below: at(0) }
    }

    /// The bots whose place has to be measured.
    pub fn students(store: &Store, rules: AnyGame) -> Vec<Seat<AnyGame>> {
        let seat = |&bot| Seat { bot, rules, known: store.bot_state(BotKey { bot, rules }) };
        lineup(rules).bots.iter().filter(|bot| bot.learns()).map(seat).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StudentPlace {
    pub bot: BotName,
    pub rungs_matched: usize,
    pub stage: u32,
}

/// Measures how far each student has come.
#[derive(Serialize, Deserialize)]
pub(crate) struct PlaceStudents(pub Vec<Seat<AnyGame>>);

impl Job for PlaceStudents {
    type Reply = Vec<StudentPlace>;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        let place = |seat: Seat<AnyGame>| {
            let (bot, rungs_matched) = (seat.bot, rungs_matched(&seat));
            let game = Session::new(game_against(&Setup::usual(seat.rules, 0), Rung { bot, level: None }));
            StudentPlace { bot, rungs_matched, stage: seat.player().panel(&game).stage }
        };
        reply(self.0.into_iter().map(place).collect());
    }
}

/// The start of a game against someone else. A position that was set up stays, but odds were the last opponent's.
fn with_new_opponent(current: &Setup, opponent: Opponent, level: Option<u8>) -> Setup {
    let fresh = Setup { opponent, level, ..current.afresh(random_seed()) };
    if current.has_odds() {
        Setup { start: Start::Usual, ..fresh }
    } else if current.is_custom_position() {
        Setup { start: current.start.clone(), ..fresh }
    } else {
        fresh
    }
}

/// A game against a rung at each of the odds that these rules offer, with their labels.
pub(crate) fn games_at_odds(current: &Setup, rung: Rung) -> Vec<(Setup, Message)> {
    let starts = current.rules.starts_on_offer().into_iter().flat_map(|(_, starts)| starts);
    let even = with_new_opponent(current, Opponent::Bot(rung.bot), rung.level);
    let games = starts.map(|(start, label)| (Setup { start, ..even.clone() }, label));
    games.filter(|(game, _)| game.has_odds()).collect()
}

/// Whether a game is against this rung, and is on the person's record.
pub(super) fn counts_against(game: &GameRecord, rules: AnyGame, rung: Rung) -> bool {
    game.counts() && game.setup.rules == rules && Rung::of(&game.setup) == Some(rung)
}

/// A new game under the same rules, from a seat and a deal that the person can win from, if the game is
/// small enough to know. A student gets that seat itself, since it could learn nothing from the other.
pub(crate) fn game_against(current: &Setup, Rung { bot, level }: Rung) -> Setup {
    let deal = |first| Setup { first, ..with_new_opponent(current, Opponent::Bot(bot), level) };
    let Some(rules) = current.rules.solvable().filter(|rules| rules.is_instant_to_solve()) else {
        return deal(current.first);
    };
    let solver = Solver::new(rules);
    let is_favourable = |setup: &Setup| {
        let chances = solver.value(setup.opening());
        if bot.learns() { chances < 1.0 } else { chances > 0.5 }
    };
    let mut candidates = Side::BOTH.into_iter().cycle().take(DEALS_TO_TRY).map(deal);
    candidates.find(is_favourable).unwrap_or_else(|| deal(current.first))
}

/// A new game between the friends who last played on this device.
pub(crate) fn game_between_friends(store: &Store, current: &Setup) -> Setup {
    Setup { first: Side::Me, ..with_new_opponent(current, remembered_friends(store), None) }
}

/// After this many losses in a row, an easier opponent is offered.
const LOSSES_TO_STEP_DOWN: usize = 2;

/// How far back in the journal to look for them.
const GAMES_SEARCHED: usize = 20;

#[derive(Debug, PartialEq)]
pub(crate) enum NextStep {
    NewGame,
    StepUp(Rung),
    StepDown(Rung),
    /// The same game from the seat that can win it.
    OtherSeat,
    /// What the bot itself asks for.
    Offer(PanelAction),
}

impl PlayScreen {
    pub fn next_step(&self, store: &Store) -> NextStep {
        let Some(rung) = Rung::of(&self.session.setup) else { return NextStep::NewGame };
        let urgent = self.panel().and_then(|panel| panel.urgent.clone());
        if let Some(offer) = urgent.or_else(|| self.way_to_raise(store)) {
            return NextStep::Offer(offer);
        }
        let rungs = rungs(self.session.setup.rules);
        let neighbour = |offset| {
            let index = rungs.iter().position(|&other| other == rung)?;
            rungs.get(index.checked_add_signed(offset)?).copied().filter(|_| self.saved().counts())
        };
        let step = match self.session.history.winner() {
            _ if rung.bot.learns() => None,
            Some(Side::Me) => neighbour(1).map(NextStep::StepUp),
            Some(Side::Them) if self.is_lost_by_turn_order() => Some(NextStep::OtherSeat),
            Some(Side::Them) if self.keeps_losing_to(store, rung) => neighbour(-1).map(NextStep::StepDown),
            Some(Side::Them) | None => None,
        };
        step.unwrap_or(NextStep::NewGame)
    }

    fn keeps_losing_to(&self, store: &Store, rung: Rung) -> bool {
        let games = store.latest_games(0..GAMES_SEARCHED).map(|played| &played.game);
        let latest = games
            .filter(|game| counts_against(game, self.session.setup.rules, rung))
            .take(LOSSES_TO_STEP_DOWN);
        latest.filter(|game| game.restore().history.winner() == Some(Side::Them)).count()
            == LOSSES_TO_STEP_DOWN
    }

    fn is_lost_by_turn_order(&self) -> bool {
        let (rules, start) = (self.session.setup.rules.solvable(), self.session.history.at(0));
        rules.is_some_and(|rules| rules.is_lost_by_turn_order(start))
    }
}
