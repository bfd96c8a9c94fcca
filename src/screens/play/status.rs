//! What the table says and shows about the game so far.

use std::rc::Rc;

use super::finish::FinishOutcome;
use super::screen::PlayScreen;
use crate::bot::Tallies;
use crate::catalogue::Listed;
use crate::game::{Move, Side, Solvable, Tallied};
use crate::opponents::PanelItem;
use crate::session::{Awaiting, Help, StatusLine};
use crate::storage::Store;
use crate::teaching::{Highlight, Playable};
use crate::util::{counted, signed};

/// How often a bot may speak before the end of a game. Any more would stop being funny.
const MOST_QUIPS: usize = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Pleased,
    Dismayed,
}

/// The bot's guess at the person's card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SealedGuess {
    Sealed,
    Opened { card: u8, was_right: bool },
}

/// A learner's tallies, for a board that has a place to draw them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TallyChart {
    pub tallies: Rc<Tallies>,
    /// The changes that the finished game brought.
    pub lesson: Rc<Tallies>,
    /// The keys that it weighed for its latest move, and the one that it moved to.
    pub compared: Vec<u64>,
    pub chosen: Option<u64>,
    pub doubted: Vec<u64>,
}

impl TallyChart {
    pub fn weighing<G: Tallied>(self, game: G, (position, chosen): (G::Position, Move)) -> Self {
        let compared = game.moves(position).map(|candidate| game.tally_key(position, candidate)).collect();
        Self { compared, chosen: Some(game.tally_key(position, chosen)), ..self }
    }
}

impl PlayScreen {
    pub fn status(&self) -> StatusLine {
        let mut status = self.session.status();
        let (name, mine) = (self.session.setup.opponent.title(), self.session.history.last_move_of(Side::Me));
        if let Some(SealedGuess::Opened { card, .. }) = mine.and_then(|turn| self.guess_at(turn)) {
            status.events = format!("{name} guessed {card}. {}", status.events);
        }
        if self.is_draw_declined() && !self.session.is_over() {
            status.events = format!("{} {name} declined a draw.", status.events);
        }
        if self.held.is_some() {
            status.prompt = format!("{name} is thinking…");
        } else if let Some((_, advice)) = self.suggestion() {
            status.prompt = advice;
        }
        status
    }

    /// What marks this game out from an ordinary one.
    pub fn flag(&self) -> Option<String> {
        let leg = self
            .session
            .scores_before_swap
            .map(|first| format!("First leg: {}", self.session.setup.names().totals(first)));
        let caveat = match self.session.help {
            _ if self.outcome == Some(FinishOutcome::CountedElsewhere) => {
                Some("Already counted in another tab")
            }
            _ if self.part().is_none() => None,
            Help::Practice => Some("Practice: does not count"),
            Help::Guided => Some("Guided: not on your record"),
            Help::None => None,
        };
        match (caveat, leg) {
            (Some(caveat), Some(_)) => Some(format!("Second leg. {caveat}")),
            (Some(caveat), None) => Some(caveat.to_owned()),
            (None, leg) => leg.or_else(|| self.panel()?.flag.clone()),
        }
    }

    /// The sides whose cards lie face down.
    pub fn face_down(&self) -> Option<Side> {
        let bot_has_chosen = self.part().is_some()
            && self.session.awaiting() == Awaiting::Choice(Side::Me)
            && !self.session.waits(Side::Them);
        self.session.hidden_move().map(|_| Side::Me).or(bot_has_chosen.then_some(Side::Them))
    }

    /// The guess that belongs to the cards now on the table, or to those about to be.
    pub fn guess(&self) -> Option<SealedGuess> {
        let history = &self.session.history;
        let turn = history.turns().len()
            - usize::from(history.game.ends_round(history.position()) && !history.turns().is_empty());
        self.guess_at(turn)
    }

    fn guess_at(&self, turn: usize) -> Option<SealedGuess> {
        let (history, guess) = (&self.session.history, self.bot_client.thought(turn)?.guess?);
        let Some(played) = history.turns().get(turn) else { return Some(SealedGuess::Sealed) };
        let rules = history.game.solvable()?;
        Some(SealedGuess::Opened {
            card: rules.action(history.at(turn), rules.narrow_move(guess))?.number,
            was_right: played.me == guess,
        })
    }

    /// Why the bot made its latest move, and any before it in the same exchange. Never about a move
    /// that is still face down.
    pub fn reasons(&self) -> Vec<PanelItem> {
        let history = &self.session.history;
        let Some(latest) = history.last_move_of(Side::Them) else { return Vec::new() };
        let first = history.last_move_of(Side::Me).map_or(latest, |mine| mine.min(latest));
        let mut reasons = Vec::new();
        for reason in
            (first..=latest).filter_map(|turn| self.bot_client.thought(turn)).flat_map(|it| &it.reasons)
        {
            // Each move has its own chart, but a remark is made once.
            if !(matches!(reason, PanelItem::Speech(_) | PanelItem::Note(_)) && reasons.contains(reason)) {
                reasons.push(reason.clone());
            }
        }
        reasons
    }

    pub fn ratings(&self, store: &Store) -> Option<TallyChart> {
        let part =
            self.part().filter(|part| part.bot.opponent().memory().is_some_and(|it| it.rates_positions()))?;
        let ratings = TallyChart {
            tallies: store.knowledge(part).learning.tallies,
            lesson: self.lesson().cloned().unwrap_or_default(),
            doubted: self.panel().map(|panel| panel.doubted.clone()).unwrap_or_default(),
            ..TallyChart::default()
        };
        let history = self.session.solvable_history()?;
        let latest = history.moves_of(Side::Them).filter(|(_, chosen)| *chosen != Move::WAIT).last();
        Some(match latest {
            Some(latest) => ratings.weighing(history.game, latest),
            None => ratings,
        })
    }

    fn lesson(&self) -> Option<&Rc<Tallies>> {
        match &self.outcome {
            Some(FinishOutcome::Counted(Some(lesson))) => Some(&lesson.tallies),
            _ => None,
        }
    }

    /// What the game that has just ended did to the bot's tallies.
    pub fn lesson_in_words(&self) -> Option<String> {
        if self.outcome == Some(FinishOutcome::Unlearned) {
            return Some("It is frozen, so it learned nothing from that game.".to_owned());
        }
        let lesson = self.lesson()?;
        let (_, change) = lesson.iter().next()?;
        let (result, positions) =
            (if change > 0 { "won" } else { "lost" }, counted(lesson.len() as u32, "position"));
        Some(format!("It {result}, so it added {} to the {positions} that it left you.", signed(change)))
    }

    /// The bot's expression, and anything that it has to say about what has happened since I last moved.
    pub fn reaction(&self) -> (Mood, Option<&'static str>) {
        let history = &self.session.history;
        let mood = |side| if side == Side::Them { Mood::Pleased } else { Mood::Dismayed };
        let Some(part) = self.part() else { return (Mood::Calm, None) };
        let highlight = |turn: usize| Some((turn, history.game.highlight(&history.positions()[..turn + 2])?));
        let (since, turns) = (history.last_move_of(Side::Me).unwrap_or(0), history.turns().len());
        let quip = |(kind, side): (Highlight, Side)| (part.bot.opponent().profile().quip)(kind)[side];
        if self.session.is_over() {
            let ending = turns.checked_sub(1).and_then(highlight).map(|(_, highlight)| quip(highlight));
            return (history.winner().map_or(Mood::Calm, mood), ending);
        }
        match (0..turns).filter_map(highlight).take(MOST_QUIPS).find(|(turn, _)| *turn >= since) {
            Some((_, highlight)) => (mood(highlight.1), Some(quip(highlight))),
            None => (Mood::Calm, None),
        }
    }
}
