//! What each press at the table does.

use super::bot_client::{BotClient, BotQuestion};
use super::finish;
use super::finish::{AfterGame, FinishOutcome};
use super::help::{HelpState, linked_game, note_rehearsal};
use super::resume::{TabState, take_displaced};
use crate::catalogue::{AnyMove, GameName};
use crate::game::Side;
use crate::opponents::{BotPanel, BotResponse};
use crate::session::{Awaiting, GameRecord, Help, Opponent, Session, Setup};
use crate::storage::{BotKey, Store};
use crate::util::{random_id, random_seed};

/// The name under which the training room leaves a game that beats its student.
pub(crate) const WINNING_LINE: &str = "winning-line";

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
    SameDeal,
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
    /// The unfinished game that this one took the place of.
    set_aside: Option<GameRecord>,
}

impl PlayScreen {
    /// Begins the game that a link asks for, or else resumes the one that this tab was playing.
    pub fn open(store: &mut Store, game: GameName, asked: Option<Setup>) -> Self {
        let set_aside =
            if asked.is_some() { store.own_in_progress(game) } else { take_displaced(store, game) };
        let state = match asked {
            Some(setup) => TabState::fresh(&linked_game(store, setup)),
            None => TabState::resumed(store, game),
        };
        let mut screen = Self {
            session: state.session(),
            id: state.game.id,
            bot_client: BotClient::default(),
            held: None,
            outcome: None,
            after_game: None,
            shows_secret: false,
            pointed_feature: None,
            help_state: HelpState::new(store.recall(WINNING_LINE)),
            inspected_turn: None,
            set_aside,
        };
        screen.help_state.attend(&mut screen.session);
        screen.refresh(store);
        screen.bot_client.restore_thoughts(state.thoughts);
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

    /// Whether an unfinished game made way for this one, which nobody has moved in yet.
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
        // Another tab may have gone on with it, finished it or discarded it.
        let latest = |id| store.games_in_progress().into_iter().find(|game| game.id == id);
        self.set_aside = self.set_aside.take().and_then(|game| latest(game.id));
        let part = self.bot_key();
        let bot = part.map(|part| (part, store.known(part)));
        self.after_game.take_if(|after| bot.as_ref().is_none_or(|(_, now)| now.learning != after.learning));
        self.bot_client.seat(bot, &self.session)
    }

    pub fn press(&mut self, store: &mut Store, press: PlayAction) {
        let setup = &self.session.setup;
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
            PlayAction::SameDeal => {
                self.replay(store, Session::new(Setup { seed: random_seed(), ..setup.clone() }));
            }
            PlayAction::Swap => self.replay(store, self.session.swapped()),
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
        self.inspected_turn = None;
        if self.session.undo_target().is_some() || self.session.is_over() {
            self.id = if self.id == 0 { random_id() } else { self.id };
            self.set_aside = None;
        }
        if self.session.is_over() {
            self.finish(store);
        }
    }

    /// Counted before it is saved as finished. If the tab closes in between, the game resumes a move
    /// early, and its id stops it from counting again.
    fn finish(&mut self, store: &mut Store) {
        let outcome = finish::count(store, &self.session, self.id);
        if outcome.concerns_the_bot() {
            self.bot_client.assess(self.saved());
        }
        self.outcome = Some(outcome);
        self.after_game = self.bot_key().map(|key| AfterGame {
            learning: store.knowledge(key).learning,
            growth_before: self.panel().and_then(|panel| panel.growth.clone()),
        });
        self.refresh(store);
    }

    /// Begins another game. Saving it sets aside any that is in progress.
    fn begin(&mut self, store: &Store, session: Session) {
        let unfinished = self.session.is_in_progress().then(|| self.saved());
        self.set_aside = unfinished.or(self.set_aside.take());
        self.show(store, session, 0);
    }

    /// A start that has been rehearsed with help stays practice, however often it is played again.
    fn replay(&mut self, store: &Store, mut session: Session) {
        if self.session.help == Help::Practice && self.session.has_given_start() {
            session.accept(Help::Practice);
        }
        self.begin(store, session);
    }

    fn show(&mut self, store: &Store, session: Session, id: u64) {
        self.session = session;
        self.help_state.attend(&mut self.session);
        self.id = id;
        self.go_back_to(0);
        self.refresh(store);
    }

    fn go_back_to(&mut self, turn: usize) {
        self.outcome = None;
        self.after_game = None;
        self.held = None;
        self.inspected_turn = None;
        self.bot_client.forget_from(turn);
        self.help_state.close();
    }

    fn save(&self, store: &mut Store) {
        let (game, saved) = (self.session.setup.rules.name(), self.saved());
        let thoughts = self.bot_client.thoughts_before(saved.turns.len());
        TabState { game: saved.clone(), hidden_move: self.session.hidden_move(), thoughts }.keep(store);
        store.save_game(game, saved);
        note_rehearsal(store, &self.session);
    }
}
