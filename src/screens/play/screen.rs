//! What each press at the table does.

use super::bot_client::{Asking, Rival};
use super::finish;
use super::finish::Outcome;
use super::help::Coaching;
use crate::catalogue::GameName;
use crate::game::{Move, Side};
use crate::opponents::{Answer, Portrait};
use crate::session::{Awaiting, Help, Opponent, SavedGame, Secret, Setup, Sitting};
use crate::storage::{Part, Vault};
use crate::util::Keyword;

/// The name under which the training room leaves a game that beats its student.
pub(crate) const WINNING_LINE: &str = "winning-line";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Press {
    Choose(Move),
    HandOver,
    /// The bot's pause is over.
    LetBotMove,
    Hint,
    CloseHint,
    Guide,
    /// Go back to just before this turn.
    Retry(usize),
    NewGame,
    SameDeal,
    Swap,
    Begin(Setup),
    /// The same friends under other names. The game goes on.
    Rename(Opponent),
    Freeze(bool),
}

pub(crate) struct Table {
    pub(super) sitting: Sitting,
    /// 0 until a person moves, so that two tabs on one fresh deal play two different games.
    id: u64,
    pub(super) rival: Rival,
    /// A press that came before the bot had made up its mind.
    pub(super) held: Option<Press>,
    /// What finishing changed, if the game was finished here.
    pub(super) outcome: Option<Outcome>,
    pub(super) coaching: Coaching,
}

fn secret_name(game: GameName) -> String {
    format!("secret/{}", game.word())
}

impl Table {
    /// Begins the game that a link asks for, or else resumes the one that this tab was playing.
    pub fn open(vault: &mut Vault, game: GameName, asked: Option<Setup>) -> Self {
        let resume = || {
            let saved = vault.game(game)?;
            let mut sitting = saved.restore();
            let kept = vault.recall::<(SavedGame, Option<Secret>)>(&secret_name(game));
            if let Some((_, Some(secret))) = kept.filter(|(then, _)| *then == saved) {
                sitting.restore_secret(secret);
            }
            Some((sitting, saved.id))
        };
        let usual = || (Sitting::new(Setup::usual(game.standard_rules(), vault.random_seed())), 0);
        let (mut sitting, id) =
            asked.map(|setup| (Sitting::new(setup), 0)).or_else(resume).unwrap_or_else(usual);
        let coaching = Coaching::new(vault.recall(WINNING_LINE));
        coaching.attend(&mut sitting);
        let mut table = Self { sitting, id, rival: Rival::default(), held: None, outcome: None, coaching };
        table.refresh(vault);
        table.save(vault);
        table
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame::of(&self.sitting, self.id)
    }

    pub fn part(&self) -> Option<Part> {
        self.sitting.setup.bot().map(|bot| Part { bot, rules: self.sitting.setup.rules })
    }

    pub fn portrait(&self) -> Option<&Portrait> {
        self.rival.portrait()
    }

    /// Whose choice it is, unless a choice has been made and waits for the bot's.
    pub fn chooser(&self) -> Option<Side> {
        match self.sitting.awaiting() {
            Awaiting::Choice(side) if self.held.is_none() => Some(side),
            _ => None,
        }
    }

    /// The milliseconds after which to press [`Press::LetBotMove`], if that is what comes next.
    pub fn bots_pause(&self) -> Option<u32> {
        (self.sitting.awaiting() == Awaiting::Bot && self.held.is_none())
            .then(|| self.sitting.history.pause())
    }

    /// Catches up with saved data, which a run or another tab may have changed, and says whether
    /// the bot knows anything new.
    pub fn refresh(&mut self, vault: &Vault) -> bool {
        let part = self.part();
        self.rival.seat(part.map(|part| (part, vault.known(part))), &self.sitting)
    }

    pub fn press(&mut self, vault: &mut Vault, press: Press) {
        let setup = &self.sitting.setup;
        match press {
            Press::Choose(_) | Press::LetBotMove => self.play(vault, press),
            Press::HandOver => _ = self.sitting.hand_over(),
            Press::Hint => self.coaching.hint(&mut self.sitting),
            Press::CloseHint => self.coaching.close(),
            Press::Guide => {
                if self.sitting.is_over() {
                    self.sit(vault, Sitting::new(setup.afresh(vault.random_seed())));
                }
                self.sitting.accept(Help::Guided);
            }
            Press::Retry(turn) => {
                let was_over = self.sitting.is_over();
                if self.sitting.retry(turn) {
                    // A finished game is in the journal, so what is played from here is another.
                    self.id = if was_over { vault.random_id() } else { self.id };
                    self.go_back_to(turn);
                }
            }
            Press::NewGame => self.sit(vault, Sitting::new(setup.afresh(vault.random_seed()))),
            Press::SameDeal => {
                self.sit(vault, Sitting::new(Setup { seed: vault.random_seed(), ..setup.clone() }))
            }
            Press::Swap => self.sit(vault, self.sitting.swapped()),
            Press::Begin(setup) => self.sit(vault, Sitting::new(setup)),
            Press::Rename(friends) => self.sitting.setup.opponent = friends,
            Press::Freeze(frozen) => self.part().into_iter().for_each(|part| vault.freeze(part, frozen)),
        }
        self.save(vault);
    }

    /// The next thing to ask the bot, unless an answer is still awaited.
    pub fn question(&mut self) -> Option<Asking> {
        self.rival.question(&self.sitting, self.id)
    }

    pub fn hear(&mut self, vault: &mut Vault, answer: Answer) {
        if let Some((id, figures)) = self.rival.hear(answer, &self.sitting) {
            vault.annotate(id, figures);
            self.refresh(vault);
        }
        if let Some(press) = self.held.take() {
            self.press(vault, press);
        }
    }

    /// The thread that the bot was thinking on has gone, so it must be asked again.
    pub fn lose_answer(&mut self) {
        self.rival.unseat();
    }

    fn play(&mut self, vault: &mut Vault, press: Press) {
        let needs_thought = self.sitting.setup.bot().is_some() && !self.sitting.is_over();
        let bots = self.rival.thought(self.sitting.history.turns().len()).map(|thought| thought.chosen);
        if needs_thought && bots.is_none() {
            self.held.get_or_insert(press);
            return;
        }
        let was_played = match press {
            Press::Choose(chosen) => self.sitting.choose(chosen, bots),
            _ => bots.is_some_and(|chosen| self.sitting.move_bot(chosen)),
        };
        if !was_played {
            return;
        }
        self.coaching.close();
        if self.id == 0 && (self.sitting.undo_target().is_some() || self.sitting.is_over()) {
            self.id = vault.random_id();
        }
        if self.sitting.is_over() {
            self.finish(vault);
        }
    }

    /// Counted before it is saved as finished. If the tab closes in between, the game resumes a move
    /// early, and its id stops it from counting again.
    fn finish(&mut self, vault: &mut Vault) {
        let outcome = finish::count(vault, &self.sitting, self.id);
        if outcome.concerns_the_bot() {
            self.rival.assess(self.saved());
        }
        self.outcome = Some(outcome);
        self.refresh(vault);
    }

    fn sit(&mut self, vault: &Vault, sitting: Sitting) {
        self.sitting = sitting;
        self.coaching.attend(&mut self.sitting);
        self.id = 0;
        self.go_back_to(0);
        self.refresh(vault);
    }

    fn go_back_to(&mut self, turn: usize) {
        self.outcome = None;
        self.held = None;
        self.rival.forget_from(turn);
        self.coaching.close();
    }

    fn save(&self, vault: &mut Vault) {
        let (game, saved) = (self.sitting.setup.rules.name(), self.saved());
        vault.keep(&secret_name(game), &(&saved, self.sitting.secret()));
        vault.save_game(game, saved);
    }
}
