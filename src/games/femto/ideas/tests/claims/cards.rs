//! Sentences that name an idea.

use super::{Scene, Shape, beats, figure, first_fit, fit, numbers, who};
use crate::game::{FemtoPosition, Game, Side, Solvable};

impl Scene<'_> {
    /// Whether one of a round's two choices does better than the other against a card.
    fn does_better(self, better: &str, worse: &str, rival: &str) -> bool {
        let replies = self.history.game.replies(self.position());
        let reply = if replies.len() == 1 { replies.lowest() } else { self.named(!self.mover, rival) };
        self.is_rival(rival) && self.score(better, reply) > self.score(worse, reply)
    }

    fn sweeps(self, position: FemtoPosition) -> bool {
        let game = self.history.game;
        match game.margin(position) {
            Some(margin) => margin > 0 && game.hand(position).is_empty(),
            None if game.round_result(position).is_some_and(|(winner, ..)| winner == Side::Them) => false,
            None => game
                .moves(position)
                .any(|own| game.replies(position).all(|reply| self.sweeps(game.after(position, own, reply)))),
        }
    }

    pub(super) fn of_cards(self, sentence: &str) -> Option<bool> {
        let (game, mover, position) = (self.history.game, self.mover, self.position());
        let beaten = |card: &str| {
            self.hand(mover).into_iter().filter(|&own| beats(figure(card), own)).collect::<Vec<_>>()
        };
        let pot = |own: &str, rival: &str| figure(own).max(figure(rival));
        let gain = |text: &str| match fit("* the * for later, while * up a card", text) {
            Some(gaps) => {
                who(gaps[0]) == mover
                    && self.hand(mover).contains(&figure(gaps[1]))
                    && self.held(!mover).len() > 1
            }
            None => {
                text.ends_with("out of cards, which ends the game")
                    && who(text) != mover
                    && self.held(!mover).len() == 1
            }
        };
        let both = |gaps: &[&str]| {
            self.does_better(gaps[0], gaps[1], gaps[2])
                && beats(figure(gaps[0]), figure(gaps[2])) == beats(figure(gaps[1]), figure(gaps[2]))
        };
        let shapes: &[Shape] = &[
            ("the * undercuts *, which is more than twice as big, but the * loses to it", &|gaps| {
                self.does_better(gaps[0], gaps[2], gaps[1])
                    && figure(gaps[1]) > 2 * figure(gaps[0])
                    && beats(figure(gaps[1]), figure(gaps[2]))
            }),
            ("the * beats *, but the * is too low", &|gaps| {
                self.does_better(gaps[0], gaps[2], gaps[1])
                    && beats(figure(gaps[0]), figure(gaps[1]))
                    && figure(gaps[2]) < figure(gaps[1])
                    && beats(figure(gaps[1]), figure(gaps[2]))
            }),
            ("the * beats *, but the * is more than double, and gets undercut", &|gaps| {
                self.does_better(gaps[0], gaps[2], gaps[1])
                    && beats(figure(gaps[0]), figure(gaps[1]))
                    && figure(gaps[2]) > 2 * figure(gaps[1])
            }),
            ("the * beats *, but it is better to lose to it with the *: *", &|gaps| {
                self.does_better(gaps[2], gaps[0], gaps[1])
                    && beats(figure(gaps[0]), figure(gaps[1]))
                    && beats(figure(gaps[1]), figure(gaps[2]))
                    && gain(gaps[3])
            }),
            ("the * cannot win this round, and that is the point: *", &|gaps| {
                self.held(!mover).into_iter().all(|rival| beats(rival, figure(gaps[0]))) && gain(gaps[1])
            }),
            ("the * and the * both *, so save the *: it beats *, and the * does not", &|gaps| {
                let is_saved_for = |card| {
                    self.hand(!mover).contains(&card)
                        && beats(figure(gaps[3]), card)
                        && beats(card, figure(gaps[5]))
                };
                both(gaps)
                    && gaps[2].starts_with("beat") == beats(figure(gaps[0]), figure(gaps[2]))
                    && numbers(gaps[4]).into_iter().all(is_saved_for)
            }),
            ("the * and the * both beat *, but the * puts * points on the table to keep, not *", &|gaps| {
                both(gaps)
                    && beats(figure(gaps[0]), figure(gaps[2]))
                    && (figure(gaps[4]), figure(gaps[5])) == (pot(gaps[3], gaps[2]), pot(gaps[1], gaps[2]))
            }),
            ("the * and the * both lose to *, but the * lets * keep only * points, not *", &|gaps| {
                both(gaps)
                    && beats(figure(gaps[2]), figure(gaps[0]))
                    && (figure(gaps[5]), figure(gaps[6])) == (pot(gaps[3], gaps[2]), pot(gaps[1], gaps[2]))
            }),
            ("by *, * can win every round that is left, and run out of cards while ahead", &|gaps| {
                let own = self.named(mover, gaps[0]);
                who(gaps[1]) == mover
                    && game.replies(position).all(|reply| self.sweeps(game.after(position, own, reply)))
            }),
            ("in * hand the * is *: it beats *, while the * beats *", &|gaps| {
                let is_weaker = beaten(gaps[1]).len() < beaten(gaps[4]).len()
                    && (gaps[2] != "a dud" || beaten(gaps[1]).len() <= 1);
                (who(gaps[0]), who(gaps[3])) == (!mover, mover)
                    && is_weaker
                    && (beaten(gaps[1]), beaten(gaps[4])) == (numbers(gaps[3]), numbers(gaps[5]))
            }),
            ("in * hand the * would beat *, and the * does not", &|gaps| {
                let is_spared = |card| beaten(gaps[1]).contains(card) && !beaten(gaps[3]).contains(card);
                (who(gaps[0]), who(gaps[2])) == (!mover, mover) && numbers(gaps[2]).iter().all(is_spared)
            }),
            ("the * scores * more than the *, which is worth the risk that the * beats *", &|gaps| {
                figure(gaps[0]) == figure(gaps[1]) + figure(gaps[2])
                    && beaten(gaps[3]) == numbers(gaps[4])
                    && self.at_worst(gaps[0]) > self.at_worst(gaps[2])
            }),
            ("* hand is empty, so the game ends here and only points matter: * is more than *", &|gaps| {
                self.hand(who(gaps[0])).is_empty() && figure(gaps[1]) > figure(gaps[2])
            }),
            (
                "the * is worth more points, and handing over the * puts no more of * cards in danger",
                &|gaps| {
                    who(gaps[2]) == mover
                        && figure(gaps[0]) > figure(gaps[1])
                        && beaten(gaps[1]).len() <= beaten(gaps[0]).len()
                },
            ),
        ];
        first_fit(shapes, sentence)
    }
}
