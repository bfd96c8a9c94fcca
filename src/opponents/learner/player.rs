//! The Learner's life at the table: how far it has grown, what misleads it, and what to do next.

use std::cell::OnceCell;
use std::rc::Rc;

use super::strength::{LINES, Strength, Superstition, punishment, winning_keys, winning_starter};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, AnyMove, Listed, SolvableGame, with_solvable};
use crate::game::Side;
use crate::opponents::basic_player::BasicPlayer;
use crate::opponents::panel::{BotPanel, LearningPreset, PanelAction, PanelItem, Secret};
use crate::opponents::panel::{GrowthStage, Practice, PracticePartner};
use crate::opponents::panel::{STRENGTH, life_chart};
use crate::opponents::player::{Player, Seat, Thought};
use crate::opponents::training::TrainingPlan;
use crate::session::{BotName, Figures, Session};
use crate::words::{Message, message};

/// A superstition that is further ahead than this would take too many games to punish by hand.
const MOST_PUNISHMENTS: i32 = 24;

/// Beyond these, practice is put before coached games: a superstition's lead, and the positions that it must learn.
const QUICK_LEAD: i32 = 5;
const QUICK_POSITIONS: usize = 8;

/// Each loss takes only 1 from a tally, so an imported one might never be mended.
const MOST_EXPERT_GAMES: u32 = 2_000;

/// In a large game, about a third of what a baby needs to reach its next stage.
const BABYS_ROUND: u32 = 600;

/// The journal's name for the experience that made it unbeatable.
const UNBEATABLE_AFTER: &str = "unbeatable_after";

/// What a game can add to the Learner's panel, where its strength is exact.
#[derive(Default)]
pub(crate) struct LearnerExtras {
    /// The pattern behind unbeatable play, in a few words.
    pub secret: Option<Message>,
    pub preset: Option<LearningPreset>,
}

pub(crate) struct LearnerPlayer {
    extras: LearnerExtras,
    basic: BasicPlayer,
    strength: OnceCell<Option<Strength>>,
}

fn strength_of(rules: SolvableGame, tallies: &Rc<Tallies>) -> Option<Strength> {
    with_solvable!(rules, game => Strength::of(game, tallies.clone()))
}

impl LearnerPlayer {
    pub fn boxed(seat: Seat<AnyGame>, extras: LearnerExtras) -> Box<dyn Player> {
        Box::new(Self { extras, basic: BasicPlayer::new(seat.solvable()), strength: OnceCell::new() })
    }

    fn seat(&self) -> &Seat {
        &self.basic.seat
    }

    fn tallies(&self) -> &Rc<Tallies> {
        &self.seat().known.learning.tallies
    }

    fn strength(&self) -> Option<&Strength> {
        self.strength.get_or_init(|| strength_of(self.seat().rules, self.tallies())).as_ref()
    }

    /// Whether the game on the table made it unbeatable, and it has learned nothing since.
    fn became_unbeatable_in(&self, session: &Session) -> bool {
        let known = &self.seat().known;
        known.games.last().is_some_and(|last| {
            last.figures.get(UNBEATABLE_AFTER) == Some(&known.trained.into())
                && last.game.restore() == *session
        })
    }

    fn explanations(&self) -> PanelItem {
        let mut items = vec![
            PanelItem::text(message!("learner-rule")),
            PanelItem::Text(message!("learner-learned-from", games = self.seat().known.trained)),
        ];
        items.extend(self.strength().map(|strength| PanelItem::Text(strength.growth().explanation)));
        items.push(PanelItem::Offer(PanelAction::Freeze));
        PanelItem::More(items)
    }

    /// A person who plays as they like rewards its mistakes, so either way to raise it aims at those.
    fn ways_to_raise(&self, strength: &Strength) -> Vec<PanelAction> {
        let game = self.seat().rules;
        let lead = |habit: &Superstition| self.tallies().get(habit.key) - self.tallies().get(habit.better);
        let lead = strength.superstitions().iter().map(lead).max().unwrap_or(0);
        let coach = PanelAction::Guide(winning_starter(game));
        let practise = PanelAction::Practise(Practice {
            partner: PracticePartner::Expert,
            stage: LINES.len() as u32 - 1,
            round_length: 1,
            most_rounds: MOST_EXPERT_GAMES,
        });
        if lead > MOST_PUNISHMENTS {
            vec![practise]
        } else if lead > QUICK_LEAD || winning_keys(game).len() > QUICK_POSITIONS {
            vec![practise, coach]
        } else {
            vec![coach, practise]
        }
    }

    /// Adds what exact strength allows: faults to punish, and a secret to find.
    fn add_exact_findings(&self, panel: &mut BotPanel, strength: &Strength, session: &Session) {
        let game = self.seat().rules;
        let has_winning_seat = session.setup.first == winning_starter(game);
        if strength.is_unbeatable() {
            panel.secret =
                self.extras.secret.clone().map(|caption| Secret { caption, keys: winning_keys(game) });
            panel.urgent = (has_winning_seat && session.is_over()).then_some(PanelAction::SwapSeats);
            panel.celebration = self
                .became_unbeatable_in(session)
                .then(|| message!("learner-unbeatable", games = self.seat().known.trained));
        } else {
            panel.goal = Some(message!("learner-goal-unbeatable"));
            panel.tools = self.ways_to_raise(strength);
        }
        if !has_winning_seat {
            panel.items.push(PanelItem::note(message!("learner-your-winning-seat")));
        }
        panel.doubted = strength.superstitions().iter().map(|habit| habit.key).collect();
        if !panel.doubted.is_empty() {
            panel.items.push(PanelItem::Text(message!(
                "learner-superstition",
                positions = Message::and(&panel.doubted)
            )));
        }
        panel.preset = self.extras.preset.clone().filter(|preset| preset.learning.tallies != *self.tallies());
    }
}

/// Its strength is its score against Random, and a teacher with habits would show it too few positions.
fn add_practice_against_random(panel: &mut BotPanel) {
    let Some(growth) = &panel.growth else { return };
    let practice = Practice::for_next_stage(growth, PracticePartner::Bot(BotName::Random), BABYS_ROUND);
    let goal =
        |last: &GrowthStage| message!("learner-goal-against-random", score = Message::percent(last.from));
    panel.goal = practice.and(growth.stages.last()).map(goal);
    panel.tools.extend(practice.map(PanelAction::Practise));
}

impl Player for LearnerPlayer {
    fn think(&self, session: &Session) -> Thought {
        self.basic.think(session)
    }

    fn panel(&self, session: &Session) -> BotPanel {
        let Seat { bot, rules, known } = self.seat();
        let stage = self.strength().map_or(0, Strength::stage);
        let mut panel = BotPanel {
            stage: stage as u32,
            line: LINES[stage].clone(),
            growth: self.strength().map(Strength::growth),
            items: Vec::from_iter(life_chart(known)),
            ..BotPanel::default()
        };
        if let Some(strength @ Strength::Exact { .. }) = self.strength() {
            self.add_exact_findings(&mut panel, strength, session);
        } else {
            let link = TrainingPlan::usual(rules.any(), *bot).to_string();
            panel.line = message!("learner-line-large-game", met = known.learning.tallies.len());
            add_practice_against_random(&mut panel);
            panel.tools.push(PanelAction::Link { label: message!("learner-train-it"), link });
        }
        panel.items.extend([PanelItem::note(message!("learner-credit")), self.explanations()]);
        panel
    }

    fn figures(&self, finished: &Session) -> Figures {
        let mut after = self.seat().known.learning.clone();
        after.absorb(&Learning::of_tallies(finished.history.as_game(self.seat().rules).lesson(Side::Them)));
        let mut figures = Figures::default();
        if let Some(strength) = strength_of(self.seat().rules, &after.tallies) {
            figures.insert(STRENGTH.to_owned(), strength.figure());
            if strength.is_unbeatable() && !self.strength().is_some_and(Strength::is_unbeatable) {
                figures.insert(UNBEATABLE_AFTER.to_owned(), f64::from(self.seat().known.trained) + 1.0);
            }
        }
        figures
    }

    fn tip(&self, session: &Session) -> Option<AnyMove> {
        let position = session.history.position();
        with_solvable!(self.seat().rules, game => punishment(game, self.tallies().clone(), game.narrow(position)))
            .map(AnyMove::from)
    }
}
