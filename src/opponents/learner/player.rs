//! The Learner's life at the table: how far it has grown, what misleads it, and what to do next.

use std::cell::OnceCell;
use std::rc::Rc;

use itertools::join;

use super::strength::{Strength, Superstition, can_be_won, punishment, winning_keys};
use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyMove, Listed, SolvableGame, with_solvable};
use crate::game::Side;
use crate::opponents::basic_player::BasicPlayer;
use crate::opponents::panel::{BotPanel, PanelAction, PanelItem};
use crate::opponents::player::{Player, Seat, Thought};
use crate::opponents::training::TrainingPlan;
use crate::session::{Figures, FinishedGame, Session};
use crate::util::{counted, fixed, grouped, percent};

/// Each stage's name, and the Learner's line while it is there.
pub(super) const STAGES: [(&str, &str); 5] = [
    ("Baby", "Starts clueless, and remembers what won."),
    ("Crawling", "Has learned a thing or two, and has far to go."),
    ("Walking", "Knows its way some of the time, and falls over the rest."),
    ("Running", "Has few gaps left. Can you find one?"),
    ("Unbeatable", "Has learned the whole secret, from wins and losses alone."),
];

/// How many games Golitsine played against his program in 1998.
const ORIGINAL_GAMES: u32 = 24;

/// Practice stops once it is unbeatable, or after this many games.
const MOST_PRACTICE: u32 = 500;

/// A superstition that is further ahead than this would take too many games to punish by hand.
const MOST_PUNISHMENTS: i32 = 24;

/// As many games as fit the strip.
const GAMES_SHOWN: usize = 30;

/// The journal's names for its strength after a game, and for the experience that made it unbeatable.
const STRENGTH: &str = "strength";
const UNBEATABLE_AFTER: &str = "unbeatable_after";

pub(super) struct LearnerPlayer {
    plain: BasicPlayer,
    strength: OnceCell<Option<Strength>>,
}

fn strength_of(rules: SolvableGame, tallies: &Rc<Tallies>) -> Option<Strength> {
    with_solvable!(rules, game => Strength::of(game,  tallies.clone()))
}

impl LearnerPlayer {
    pub fn new(seat: Seat) -> Self {
        Self { plain: BasicPlayer::new(seat), strength: OnceCell::new() }
    }

    fn seat(&self) -> &Seat {
        &self.plain.seat
    }

    fn tallies(&self) -> &Rc<Tallies> {
        &self.seat().known.learning.tallies
    }

    fn strength(&self) -> Option<&Strength> {
        self.strength.get_or_init(|| strength_of(self.seat().rules, self.tallies())).as_ref()
    }

    /// The game on the table, if it is the one that made the Learner unbeatable.
    fn coming_of_age(&self, session: &Session) -> Option<u32> {
        let last = self.seat().known.games.last()?;
        let is_on_table = last.game.restore() == *session;
        last.figures.get(UNBEATABLE_AFTER).filter(|_| is_on_table).map(|&games| games as u32)
    }

    fn strip(&self) -> Option<PanelItem> {
        let games = &self.seat().known.games;
        let mark = |played: &Rc<FinishedGame>| {
            Some((-played.game.restore().history.margin()?, played.figures.get(STRENGTH).copied()))
        };
        let marks: Vec<_> =
            games[games.len().saturating_sub(GAMES_SHOWN)..].iter().filter_map(mark).collect();
        (!marks.is_empty()).then_some(PanelItem::Life(marks))
    }

    fn mastery(&self, session: &Session) -> Vec<PanelItem> {
        let rules = self.seat().rules;
        let keys = with_solvable!(rules, game => winning_keys(game));
        let listed =
            if keys.len() > 6 { format!("{}…", join(&keys[..5], ", ")) } else { join(&keys, ", ") };
        if !with_solvable!(rules, game => can_be_won(game, game.narrow(session.history.view_at(0, Side::Them))))
        {
            let advice =
                format!("From this seat you can still win. Do as it does, and always leave one of {listed}.");
            return vec![PanelItem::text(advice)];
        }
        vec![
            PanelItem::text(format!(
                "Why it cannot lose from its seat: it always leaves one of {listed}. Whatever you do, it can reach the next. Take its seat, and do the same to it."
            )),
            PanelItem::Offer(PanelAction::SwapSeats),
        ]
    }

    fn superstition(&self, Superstition { key, better }: Superstition) -> PanelItem {
        PanelItem::Text(match self.tallies().get(key) {
            tally @ 1.. => format!(
                "{key} only looks good because it got away with it {} more than it was caught. Leaving {key} loses to right play.",
                counted(tally as u32, "time")
            ),
            _ => format!(
                "It leaves {key}, which loses to right play, because {better} got the blame for its other mistakes."
            ),
        })
    }

    fn remedy(&self, Superstition { key, better }: Superstition) -> PanelItem {
        match self.tallies().get(key) - self.tallies().get(better) {
            ..=MOST_PUNISHMENTS => PanelItem::Offer(PanelAction::Guide),
            _ => PanelItem::note("Each loss takes away only 1, so that is too many to punish by hand."),
        }
    }

    fn prospects(&self, session: &Session) -> Vec<PanelItem> {
        let Seat { bot, rules, known } = self.seat();
        let link = TrainingPlan::usual(*rules, *bot).to_string();
        match self.strength() {
            Some(strength) if strength.is_unbeatable() => self.mastery(session),
            Some(Strength::Exact { superstitions, .. }) => {
                let worst =
                    superstitions.iter().max_by_key(|superstition| self.tallies().get(superstition.key));
                let mut items =
                    worst.map_or_else(Vec::new, |&worst| vec![self.superstition(worst), self.remedy(worst)]);
                let label = "Let it practise against an expert".to_owned();
                let link =
                    TrainingPlan { length: MOST_PRACTICE, ..TrainingPlan::usual(*rules, *bot) }.to_string();
                items.push(PanelItem::Offer(PanelAction::Training { label, link }));
                items
            }
            Some(Strength::AgainstRandom(_)) | None => vec![
                PanelItem::text(format!(
                    "One position tells it nothing about the next, so here it needs thousands of games. So far it has a tally for {}.",
                    counted(known.learning.tallies.len() as u32, "position")
                )),
                PanelItem::Offer(PanelAction::Link { label: "Open the training room".to_owned(), link }),
            ],
        }
    }

    fn growth(&self, stage: usize) -> Vec<PanelItem> {
        let experience = format!("It has learned from {}.", counted(self.seat().known.trained, "game"));
        let measure = match self.strength() {
            Some(Strength::Exact { share, .. }) => {
                format!(
                    "Strength {}: the share of its sure wins that it would take against your best play. ",
                    percent(*share)
                )
            }
            Some(Strength::AgainstRandom(score)) => {
                format!("Strength: it wins {}% against Random. ", fixed(100.0 * score, 1))
            }
            None => return self.strip().into_iter().chain([PanelItem::note(experience)]).collect(),
        };
        let names = STAGES.map(|(name, _)| name.to_owned()).into();
        let stages = PanelItem::Stages { names, reached: stage as u32 };
        [Some(stages), self.strip(), Some(PanelItem::note(measure + &experience))]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Player for LearnerPlayer {
    fn think(&self, session: &Session) -> Thought {
        self.plain.think(session)
    }

    fn panel(&self, session: &Session) -> BotPanel {
        let stage = self.strength().map_or(0, Strength::stage);
        let moment = self.coming_of_age(session).filter(|_| stage == STAGES.len() - 1).map(|games| {
            format!(
                "Unbeatable! That took {}. The 1998 original had {}.",
                counted(games, "game"),
                grouped(ORIGINAL_GAMES)
            )
        });
        let mut items: Vec<_> = moment.clone().map(PanelItem::Moment).into_iter().collect();
        items.extend(self.growth(stage));
        items.extend(self.prospects(session));
        if self.seat().known.games.is_empty() {
            let rule =
                "After a win it adds 1 to every position that it left you. After a loss it takes 1 away.";
            items.push(PanelItem::note(rule));
        }
        items.push(PanelItem::Offer(PanelAction::Freeze));
        let doubted: Vec<u64> = match self.strength() {
            Some(Strength::Exact { superstitions, .. }) => {
                superstitions.iter().map(|doubt| doubt.key).collect()
            }
            Some(Strength::AgainstRandom(_)) | None => Vec::new(),
        };
        let line = match self.strength() {
            Some(_) => STAGES[stage].1,
            None => "Remembers what won, one position at a time.",
        };
        let flag = match moment {
            Some(_) => Some("It is now unbeatable!".to_owned()),
            None => (session.is_over() && !doubted.is_empty()).then(|| "It has a superstition".to_owned()),
        };
        BotPanel { stage: stage as u32, line: line.to_owned(), flag, items, doubted, urgent: None }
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
        let rules = self.seat().rules;
        with_solvable!(rules, game => punishment(game, self.tallies().clone(), game.narrow(session.history.position()))).map(AnyMove::from)
    }
}
