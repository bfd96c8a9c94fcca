//! Matchsticks in the lab.

use std::rc::Rc;

use itertools::join;

use crate::analysis::Solver;
use crate::game::{Matchsticks, MatchsticksPosition};
use crate::teaching::lab::{
    AnswerSource, AssumedPlay, CsvExport, Figure, LabAnswer, LabQuestion, LabSubject, Measurement, Reporter,
    Study,
};

impl LabSubject for Matchsticks {
    fn styles(self) -> &'static [AssumedPlay] {
        &[]
    }

    fn questions(self, _: AssumedPlay) -> Vec<LabQuestion> {
        let source = AnswerSource::Ready(Rc::new(piles(self)));
        vec![
            LabQuestion::new("piles", "Winning piles", "Which piles win for the player to move?", source)
                .assuming("Assumes that both play perfectly."),
        ]
    }

    fn studies(self) -> Vec<Study> {
        Vec::new()
    }

    fn investigate(self, study: &str, _: &mut Reporter) {
        unreachable!("Matchsticks has no study called {study}");
    }

    fn sheet(self, _: AssumedPlay) -> Option<CsvExport> {
        None
    }

    fn measures(self, _: MatchsticksPosition) -> Vec<Measurement> {
        Vec::new()
    }

    fn illustration(self) -> Option<Figure> {
        None
    }
}

fn piles(game: Matchsticks) -> LabAnswer {
    let solver = Solver::new(game);
    let wins: Vec<bool> = (1..=game.pile()).map(|left| solver.value(game.facing(left)) > 0.5).collect();
    let losing: Vec<u8> = (1..).zip(&wins).filter(|(_, wins)| !**wins).map(|(pile, _)| pile).collect();
    let method = format!(
        "Leave a losing pile. Then whatever is taken, make the two moves add up to {}, and you leave another.",
        game.largest_take() + 1
    );
    let answer = match losing.len() {
        0 => LabAnswer::new("All of them", "Each can be taken in one move."),
        1 => LabAnswer::new(
            format!("All but {}", losing[0]),
            "Leave that pile, and whatever is taken, you win.",
        ),
        2..=6 => LabAnswer::new(format!("All but {}", join(&losing, ", ")), method),
        _ => LabAnswer::new(format!("All but {}, …", join(&losing[..5], ", ")), method),
    };
    answer.showing(Figure::Verdicts(wins))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::LastMatch;

    #[test]
    fn multiples_of_four_lose_unless_the_last_match_does() {
        let headline = |pile, last| piles(Matchsticks::new(pile, 3, last).unwrap()).headline;
        assert_eq!(headline(13, LastMatch::Wins), "All but 4, 8, 12");
        assert_eq!(headline(13, LastMatch::Loses), "All but 1, 5, 9, 13");
        assert_eq!(headline(3, LastMatch::Wins), "All of them");
    }
}
