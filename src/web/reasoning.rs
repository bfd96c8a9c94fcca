//! Why a bot made a move. It is only ever built for a move that is already on the table.

use crate::catalogue::GameName;
use crate::game::History;
use yew::prelude::*;

use super::widgets::{Bar, bars, block, grid, neurons, paragraph, span};
use crate::analysis::Payoffs;
use crate::bot::{Bot, Evidence};
use crate::game::{Action, Game, Move, Side, Verb};
use crate::numbers::{grouped, percent, signed};

struct Choice {
    action: Action,
    share: f64,
    tally_key: u64,
}

pub struct Reasoning {
    choices: Vec<Choice>,
    chosen: usize,
    /// What the other side could have done at the same time.
    replies: Vec<Action>,
    evidence: Evidence,
}

impl Reasoning {
    /// The reasons for the opponent's latest move, if it has made one.
    pub fn latest<G: Game>(history: &History<G>, bot: &dyn Bot<G>) -> Option<Self> {
        Some(Self::at(history, history.last_move_of(Side::Them)?, bot))
    }

    /// The reasons for the opponent's latest move that was not forced.
    pub fn latest_choice<G: Game>(history: &History<G>, bot: &dyn Bot<G>) -> Option<Self> {
        let had_choice = |&turn: &usize| history.game.replies(history.at(turn)).len() > 1;
        Some(Self::at(history, (0..history.turns().len()).rfind(had_choice)?, bot))
    }

    fn at<G: Game>(history: &History<G>, turn: usize, bot: &dyn Bot<G>) -> Self {
        let (game, position) = (history.game, history.view_at(turn, Side::Them));
        let (moves, odds) = (game.moves(position), bot.odds(position));
        let choice = |mine| {
            Some(Choice {
                action: game.action(position, mine)?,
                share: odds.of(mine),
                tally_key: game.tally_key(position, mine),
            })
        };
        Self {
            choices: moves.filter_map(choice).collect(),
            chosen: moves.index_of(history.turns()[turn].them),
            replies: game.replies(position).filter_map(|reply| game.action(position, reply)).collect(),
            evidence: bot.evidence(position),
        }
    }

    /// The tallies that it compared, and the one that it moved to.
    pub fn compared(&self) -> (Vec<u64>, u64) {
        (self.choices.iter().map(|choice| choice.tally_key).collect(), self.choices[self.chosen].tally_key)
    }

    pub fn view(&self, game: GameName) -> Html {
        let shares = || self.choices.iter().map(|choice| (choice.share, percent(choice.share))).collect();
        let numbers = |values: &[i32]| values.iter().map(|&value| (value.into(), signed(value))).collect();
        let verb = self.choices[self.chosen].action.verb;
        let (caption, values, note): (_, Vec<(f64, String)>, _) = match &self.evidence {
            Evidence::Chance => ("The odds of each move", shares(), "No thought went into it.".to_owned()),
            Evidence::Tallies(tallies) => {
                ("Its tally for what each move leaves", numbers(tallies), self.tally_note(tallies))
            }
            Evidence::Network { outputs, .. } => {
                let values = outputs.iter().map(|&output| (output, percent(output))).collect();
                match verb {
                    Verb::Keep => (
                        "Its keep network’s guess at its chances",
                        values,
                        "It keeps the card with the higher output.".to_owned(),
                    ),
                    _ => ("Its play network’s output", values, "It rolls dice with these odds.".to_owned()),
                }
            }
            Evidence::Endings(won) => {
                let flaw = match game {
                    GameName::Femto => "It treats your blunders as just as likely as your best moves.",
                    GameName::Matchsticks => {
                        "Counting plays this game badly: small takes leave more endings of every kind. It does grab an instant win."
                    }
                };
                (
                    "Endings that it wins after each move",
                    won.iter().map(|&won| (won as f64, grouped(won))).collect(),
                    flaw.to_owned(),
                )
            }
            Evidence::Search { margins, visited, skipped } => {
                let effort = format!(
                    "It visited {} positions and skipped {} branches (alpha-beta pruning).",
                    grouped(*visited),
                    grouped(*skipped)
                );
                match game {
                    GameName::Femto => ("The final lead that each move guarantees", numbers(margins), effort),
                    GameName::Matchsticks => {
                        let fate = |&margin: &i32| {
                            (margin.into(), (if margin > 0 { "win" } else { "loss" }).to_owned())
                        };
                        ("What each move guarantees", margins.iter().map(fate).collect(), effort)
                    }
                }
            }
            Evidence::Payoffs(_) => (
                "How often it makes each move (its mix)",
                shares(),
                "Its chances after each move (the payoff matrix):".to_owned(),
            ),
        };
        let bar = |(index, (value, text)): (usize, (f64, String))| {
            let choice = &self.choices[index];
            let leaves = if verb == Verb::Take && matches!(self.evidence, Evidence::Tallies(_)) {
                format!(" → {}", choice.tally_key)
            } else {
                String::new()
            };
            Bar {
                label: format!("{}{leaves}", choice.action),
                value,
                text,
                mark: (index == self.chosen).then_some("chosen"),
            }
        };
        let mut parts = vec![
            paragraph("caption", caption),
            bars(values.into_iter().enumerate().map(bar).collect(), 1.0),
            paragraph("note", note),
        ];
        match &self.evidence {
            Evidence::Payoffs(payoffs) => parts.push(self.matrix(payoffs)),
            Evidence::Network { layers, .. } => parts.push(neurons(layers)),
            _ => {}
        }
        block("stack", parts)
    }

    fn tally_note(&self, tallies: &[i32]) -> String {
        let highest = signed(tallies[self.chosen]);
        match self.choices.iter().filter(|choice| choice.share > 0.0).count() {
            _ if tallies.len() == 1 => "It had no other move.".to_owned(),
            1 => format!("It went for the highest, {highest}."),
            tied => format!("{tied} moves tied on {highest}, so it guessed."),
        }
    }

    fn matrix(&self, payoffs: &Payoffs) -> Html {
        let mut headings = vec![Html::from("Its move")];
        headings.extend(self.replies.iter().map(|reply| format!("Your {}", reply.number).into()));
        if self.replies.is_empty() {
            headings.push("Its chances".into());
        }
        let row = |(mine, choice): (Move, &Choice)| {
            let cells = payoffs.columns().map(|theirs| span("", percent(payoffs.get(mine, theirs))));
            [choice.action.to_string().into()].into_iter().chain(cells).collect()
        };
        grid("Payoff matrix", headings, payoffs.rows().zip(&self.choices).map(row).collect())
    }
}
