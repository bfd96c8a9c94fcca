//! What each press at the table does.

use super::bot_client::{BotClient, BotQuestion};
use super::finish;
use super::finish::{AfterGame, FinishOutcome};
use super::first_game::{first_game, is_first_game};
use super::help::{HelpState, linked_game, note_rehearsal};
use crate::catalogue::{AnyGame, AnyMove, GameName};
use crate::game::{Game, Side};
use crate::opponents::{BotPanel, BotResponse};
use crate::session::{Awaiting, GameRecord, Help, Opponent, Session, Setup};
use crate::storage::{BotKey, BrainId, Store, TableExtras};
use crate::util::{random_id, random_seed};

/// The name under which the workshop leaves a game that beats its student.
pub(crate) const WINNING_LINE: &str = "winning-line";

/// How long a finished game stays on its tab's table, in milliseconds.
const RESULT_LINGERS: u64 = 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayAction {
    Choose(AnyMove),
    HandOver,
    /// The bot's pause is over.
    LetBotMove,
    /// Between friends, whoever is to move resigns or offers, and the other answers.
    Resign,
    OfferDraw,
    AnswerDraw(bool),
    Hint,
    CloseHint,
    /// Begin a game with this side to start, and be shown how to punish the bot's habits.
    Guide(Side),
    ToggleSecret,
    /// Mark the squares that one of a learner's weights counts.
    PointAt(Option<usize>),
    /// Go back to just before this turn.
    Retry(usize),
    NewGame,
    Swap,
    Begin(Setup),
    /// Go back to the game that this one took the place of.
    ResumeSetAside,
    /// Show the bot's reasons at this turn.
    Inspect(usize),
    /// The same friends under other names. The game goes on.
    Rename(Opponent),
    Freeze(bool),
}

pub(crate) struct PlayScreen {
    pub(super) session: Session,
    /// 0 until a person moves, so that two tabs on one fresh deal play two different games.
    id: u64,
    pub(super) bot_client: BotClient,
    /// A press that came before the bot had made up its mind.
    pub(super) held: Option<PlayAction>,
    /// What finishing changed, if the game was finished here.
    pub(super) outcome: Option<FinishOutcome>,
    pub(super) after_game: Option<AfterGame>,
    pub(super) shows_secret: bool,
    pub(super) pointed_feature: Option<usize>,
    pub(super) help_state: HelpState,
    /// A turn whose reasons are on show in place of the latest.
    pub(super) inspected_turn: Option<usize>,
    /// The latest other unfinished game of this kind. It is on offer until a person moves in this one.
    set_aside: Option<GameRecord>,
    has_moved: bool,
    /// The latest press was the help that stopped this game from counting.
    pub(super) has_just_become_practice: bool,
    /// The brain that made the bot's latest move.
    played_by: Option<BrainId>,
}

impl PlayScreen {
    /// Begins the game that a link asks for, or else resumes the one that this tab was playing.
    pub fn open(store: &mut Store, game: GameName, asked: Option<Setup>) -> Self {
        let (session, id, extras) = match asked {
            Some(setup) => (linked_game(store, setup), 0, TableExtras::default()),
            None => resumed(store, game),
        };
        let mut screen = Self {
            session,
            id,
            bot_client: BotClient::default(),
            held: None,
            outcome: None,
            after_game: None,
            shows_secret: false,
            pointed_feature: None,
            help_state: HelpState::new(store.recall(WINNING_LINE)),
            inspected_turn: None,
            set_aside: None,
            has_moved: false,
            has_just_become_practice: false,
            played_by: None,
        };
        screen.help_state.attend(&mut screen.session);
        screen.refresh(store);
        screen.bot_client.restore_thoughts(extras.thoughts);
        screen.save(store);
        screen
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn saved(&self) -> GameRecord {
        GameRecord::of(&self.session, self.id)
    }

    pub fn bot_key(&self) -> Option<BotKey> {
        self.session.setup.bot().map(|bot| BotKey { bot, rules: self.session.setup.rules })
    }

    /// Whether a reset, a discard or an import has taken this game off the table.
    pub fn is_removed(&self, store: &Store) -> bool {
        store.table(self.session.setup.rules.name()).is_none()
    }

    /// Whether this is a newcomer's first game, which the board explains as it goes.
    pub fn is_first_game(&self, store: &Store) -> bool {
        is_first_game(store, &self.session.setup)
    }

    pub fn can_resume_set_aside(&self) -> bool {
        self.set_aside.is_some()
    }

    pub fn panel(&self) -> Option<&BotPanel> {
        self.bot_client.panel()
    }

    /// Whose choice it is, unless a choice has been made and waits for the bot's.
    pub fn chooser(&self) -> Option<Side> {
        match self.session.awaiting() {
            Awaiting::Choice(side) if self.held.is_none() => Some(side),
            _ => None,
        }
    }

    /// The milliseconds after which to press [`PlayAction::LetBotMove`], if that is what comes next.
    pub fn bots_pause(&self) -> Option<u32> {
        (self.session.awaiting() == Awaiting::Bot && self.held.is_none())
            .then(|| self.session.history.pause())
    }

    /// Catches up with saved data, which a run or another tab may have changed, and says whether
    /// the bot knows anything new.
    pub fn refresh(&mut self, store: &Store) -> bool {
        let (name, is_on_offer) =
            (self.session.setup.rules.name(), !self.has_moved && !self.session.is_over());
        let is_other = |game: &&GameRecord| game.name() == name && game.id != self.id;
        self.set_aside = store.unfinished_games().filter(|_| is_on_offer).find(is_other).cloned();
        let part = self.bot_key();
        let bot = part.map(|part| (part, store.bot_state(part)));
        self.after_game.take_if(|after| bot.as_ref().is_none_or(|(_, now)| now.learning != after.learning));
        self.bot_client.seat(bot, &self.session)
    }

    pub fn press(&mut self, store: &mut Store, press: PlayAction) {
        let setup = &self.session.setup;
        let would_cost = matches!(press, PlayAction::Hint | PlayAction::Retry(_)) && self.help_has_a_cost();
        match press {
            PlayAction::Choose(_) | PlayAction::LetBotMove => self.play(store, press),
            PlayAction::HandOver => _ = self.session.hand_over(),
            PlayAction::Resign => {
                if self.session.resign(self.person()) {
                    self.advance(store);
                }
            }
            PlayAction::OfferDraw if !self.can_offer_draw() => {}
            PlayAction::OfferDraw => _ = self.session.offer_draw(self.person()),
            PlayAction::AnswerDraw(accepts) => {
                if self.session.answer_draw(accepts) {
                    self.advance(store);
                }
            }
            PlayAction::Hint => self.help_state.hint(&mut self.session),
            PlayAction::CloseHint => self.help_state.close(),
            PlayAction::Guide(first) => {
                self.begin(store, Session::new(Setup { first, ..setup.afresh(random_seed()) }));
                self.session.accept(Help::Guided);
            }
            PlayAction::ToggleSecret => self.shows_secret = !self.shows_secret,
            PlayAction::PointAt(feature) => self.pointed_feature = feature,
            PlayAction::Retry(turn) => {
                let was_over = self.session.is_over();
                if self.session.retry(turn) {
                    // A finished game is in the journal, so what is played from here is another.
                    self.id = if was_over { random_id() } else { self.id };
                    self.go_back_to(turn);
                }
            }
            PlayAction::NewGame => self.begin(store, Session::new(setup.afresh(random_seed()))),
            PlayAction::Swap => self.swap(store),
            PlayAction::ResumeSetAside => {
                if let Some(unfinished) = self.set_aside.take() {
                    store.resume(&unfinished);
                    self.show(store, unfinished.restore(), unfinished.id);
                }
            }
            PlayAction::Inspect(turn) => self.inspected_turn = Some(turn),
            PlayAction::Begin(setup) => self.begin(store, Session::new(setup)),
            PlayAction::Rename(friends) => self.session.setup.opponent = friends,
            PlayAction::Freeze(frozen) => {
                self.bot_key().into_iter().for_each(|part| store.freeze(part, frozen))
            }
        }
        self.has_just_become_practice |= would_cost && !self.help_has_a_cost();
        self.save(store);
    }

    /// The next thing to ask the bot, unless an answer is still awaited.
    pub fn question(&mut self) -> Option<BotQuestion> {
        self.bot_client.question(&self.session, self.id, self.inspected_turn)
    }

    pub fn hear(&mut self, store: &mut Store, answer: BotResponse) {
        if let Some((id, figures)) = self.bot_client.hear(answer, &self.session) {
            store.annotate(id, figures);
            self.refresh(store);
        }
        if let Some(accepts) = self.session.draw_offer().and(self.bot_client.draw_answer(&self.session)) {
            self.press(store, PlayAction::AnswerDraw(accepts));
        }
        if let Some(press) = self.held.take() {
            self.press(store, press);
        }
    }

    /// The thread that the bot was thinking on has gone, so it must be asked again.
    pub fn lose_answer(&mut self) {
        self.bot_client.unseat();
    }

    fn play(&mut self, store: &mut Store, press: PlayAction) {
        let needs_thought = self.session.setup.bot().is_some() && !self.session.is_over();
        let bots = self.bot_client.thought(self.session.history.turns().len()).map(|thought| thought.chosen);
        if needs_thought && bots.is_none() {
            self.held.get_or_insert(press);
            return;
        }
        let was_played = match press {
            PlayAction::Choose(chosen) => self.session.choose(chosen, bots),
            _ => bots.is_some_and(|chosen| self.session.move_bot(chosen)),
        };
        if was_played {
            let has_bot_moved =
                self.session.history.turns().last().is_some_and(|turn| turn.them != AnyGame::WAIT);
            self.played_by = self
                .bot_key()
                .filter(|_| has_bot_moved)
                .map(|bot| store.brain_in_use(bot))
                .or(self.played_by);
            self.advance(store);
        }
    }

    /// On your turn, and once in a position.
    pub fn can_offer_draw(&self) -> bool {
        self.chooser().is_some() && self.session.draw_offer().is_none() && !self.is_draw_declined()
    }

    /// Whether the bot has turned down a draw in this position.
    pub fn is_draw_declined(&self) -> bool {
        self.bot_client.draw_answer(&self.session) == Some(false)
    }

    /// The side of whoever holds the device.
    pub fn person(&self) -> Side {
        self.chooser().unwrap_or(Side::Me)
    }

    /// Follows up a move, a resignation or an agreed draw.
    fn advance(&mut self, store: &mut Store) {
        self.help_state.close();
        (self.inspected_turn, self.has_just_become_practice) = (None, false);
        if self.session.undo_target().is_some() || self.session.is_over() {
            self.id = if self.id == 0 { random_id() } else { self.id };
            (self.has_moved, self.set_aside) = (true, None);
        }
        if self.session.is_over() {
            self.finish(store);
        }
    }

    fn finish(&mut self, store: &mut Store) {
        let outcome;
        (self.id, outcome) = finish::count(store, &self.session, self.id, self.played_by);
        if outcome.concerns_the_bot() {
            self.bot_client.assess(self.saved());
        }
        self.outcome = Some(outcome);
        self.after_game = self.bot_key().map(|key| AfterGame {
            learning: store.brain(key).learning,
            growth_before: self.panel().and_then(|panel| panel.growth.clone()),
        });
        self.refresh(store);
    }

    /// Begins another game. One that was in progress stays among the unfinished.
    fn begin(&mut self, store: &Store, session: Session) {
        self.show(store, session, 0);
    }

    /// A start that has been rehearsed with help stays practice, however often it is played again.
    fn swap(&mut self, store: &Store) {
        let mut session = self.session.swapped();
        if self.session.help == Help::Practice && self.session.has_given_start() {
            session.accept(Help::Practice);
        }
        self.begin(store, session);
    }

    fn show(&mut self, store: &Store, session: Session, id: u64) {
        self.session = session;
        self.help_state.attend(&mut self.session);
        (self.id, self.has_moved, self.played_by) = (id, false, None);
        self.go_back_to(0);
        self.refresh(store);
    }

    fn go_back_to(&mut self, turn: usize) {
        self.outcome = None;
        self.after_game = None;
        self.held = None;
        (self.inspected_turn, self.has_just_become_practice) = (None, false);
        self.bot_client.forget_from(turn);
        self.help_state.close();
    }

    fn save(&self, store: &mut Store) {
        let thoughts = self.bot_client.thoughts_before(self.session.history.turns().len());
        store.save_game(
            &self.session,
            self.id,
            TableExtras { hidden_move: self.session.hidden_move(), thoughts },
        );
        note_rehearsal(store, &self.session);
    }
}

/// The game in progress, or one that has only just ended in this tab, or else a new one like the last, if any.
fn resumed(store: &Store, game: GameName) -> (Session, u64, TableExtras) {
    let afresh = |setup: &Setup| (Session::new(setup.afresh(random_seed())), 0, TableExtras::default());
    match (store.table(game), store.latest_at_table(game)) {
        (Some((own, extras)), _) => {
            let mut session = own.restore();
            extras.hidden_move.into_iter().for_each(|hidden_move| session.restore_hidden_move(hidden_move));
            let is_stale = session.is_over() && store.age_of(own.id).is_some_and(|age| age > RESULT_LINGERS);
            if is_stale { afresh(&own.setup) } else { (session, own.id, extras.clone()) }
        }
        (None, Some(latest)) if latest.turns.is_empty() && !is_first_game(store, &latest.setup) => {
            afresh(&latest.setup)
        }
        (None, Some(latest)) => (latest.restore(), latest.id, TableExtras::default()),
        (None, None) => {
            let seed = random_seed();
            let setup =
                first_game(store, game, seed).unwrap_or_else(|| Setup::usual(game.standard_rules(), seed));
            (Session::new(setup), 0, TableExtras::default())
        }
    }
}
