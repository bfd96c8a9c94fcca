use super::*;
use crate::bot::Learning;
use crate::dice::Dice;
use crate::game::{BySide, Femto, Game, LastMatch, Pack, Reveal};
use crate::testing::{assert_near, play_out, rows};

fn findings(pack: Pack) -> Findings {
    let rules = Rules::Femto(Femto::new(pack, Reveal::Together));
    let mut findings = Findings::none(rules);
    investigate(rules, &Learning::default(), &mut |finding| findings.add(finding));
    assert!(findings.is_complete());
    findings
}

#[test]
fn the_hands_table_equals_the_reference_for_both_of_nrichs_packs() {
    for (pack, reference) in [
        (Pack::STANDARD, include_str!("../../tests/reference/standard-pack.csv")),
        (Pack::NRICH_SECOND, include_str!("../../tests/reference/nrich-second-pack.csv")),
    ] {
        let csv = findings(pack).hands_csv().unwrap();
        assert_eq!(rows(&csv).len(), 70);
        for (ours, theirs) in rows(&csv).iter().zip(rows(reference)) {
            assert_eq!((ours[0], &ours[2..7]), (theirs[0], &theirs[2..7]));
            for score in [1, 7] {
                assert_near(ours[score].parse().unwrap(), theirs[score].parse().unwrap(), 1e-9);
            }
        }
    }
}

#[test]
fn the_standard_pack_gives_the_reference_averages() {
    let (game, findings) = (Femto::default(), findings(Pack::STANDARD));
    let random = findings.survey(BotName::Random).unwrap();
    assert_near(random.mean_length(), 5.8125, 1e-9);
    assert_near(random.draws, 0.016741071, 1e-9);
    assert_near(random.mean_total(), 22.856980704, 1e-9);

    let perfect = findings.survey(BotName::Perfect).unwrap();
    assert_eq!(game.hand(game.deals()[perfect.strongest as usize]), [2, 3, 4, 10]);
    assert_eq!(perfect.scores.iter().filter(|&&score| score > 1.0 - 1e-9).count(), 1);
    assert_near(perfect.reply_score, 0.0, 1e-9);
    assert_near(perfect.scores[69], 0.264705882, 1e-9);
    assert_eq!(lopsided_deals(&perfect.scores), 24);
    let powers = [0.5610, 0.5807, 0.5003, 0.4436, 0.4134, 0.4439, 0.4779, 0.5793];
    for (ours, theirs) in card_powers(game, &perfect.scores).into_iter().zip(powers) {
        assert_near(ours, theirs, 5e-5);
    }

    let draft = findings.draft.as_ref().unwrap();
    assert_near(draft[1], 0.611111111, 1e-9);
    assert!(draft.iter().all(|&score| score <= draft[1]));

    let arena = findings.arena_csv().unwrap();
    let score = |bot, opponent| {
        rows(&arena).iter().find(|row| row[..2] == [bot, opponent]).unwrap()[2].parse().unwrap()
    };
    assert_eq!(rows(&arena).len(), 42);
    assert_near(score("fembot", "random"), 0.888025139, 1e-9);
    assert_near(score("random", "fembot"), 1.0 - 0.888025139, 1e-9);
    assert_near(score("random", "worst-case"), 1.0 - 0.977202497, 1e-9);
    assert_near(score("fembot", "worst-case"), 0.0, 1e-9);
    assert_near(score("perfect", "worst-case"), 0.5, 1e-9);
}

#[test]
fn distributions_sum_to_one_and_agree_with_real_games() {
    const GAMES: usize = 20_000;
    for (reveal, style) in Reveal::all().flat_map(|reveal| STYLES.map(|style| (reveal, style))) {
        let game = Femto::new(Pack::STANDARD, reveal);
        let (bot, deals, mut dice) = (style.build(game, &Default::default()), game.deals(), Dice::new(5));
        let survey = Survey::new(game, &*bot);
        let (mut lengths, mut totals) = (vec![0; survey.lengths.len()], vec![0; survey.totals.len()]);
        for _ in 0..GAMES {
            let history = play_out(game, dice.choose(&deals), BySide { me: &*bot, them: &*bot }, &mut dice);
            let points = game.totals(history.position());
            lengths[history.turns().len() / if reveal == Reveal::FaceUp { 3 } else { 2 }] += 1;
            if points.me != points.them {
                totals[points.me.max(points.them) as usize] += 1;
            }
        }
        for (exact, counts) in [(&survey.lengths, lengths), (&survey.totals, totals)] {
            assert_near(exact.iter().sum(), 1.0, 1e-12);
            let games = f64::from(counts.iter().sum::<i32>());
            for (chance, count) in exact.iter().zip(counts) {
                let four_standard_errors = 4.0 * (chance * (1.0 - chance) / games).abs().sqrt();
                assert_near(f64::from(count) / games, *chance, four_standard_errors + 1e-12);
            }
        }
    }
}

#[test]
fn multiples_of_four_lose_unless_the_last_match_does() {
    let losing = |last| {
        let wins = winning_piles(Matchsticks::new(13, 3, last).unwrap());
        (1..).zip(wins).filter(|(_, wins)| !wins).map(|(pile, _)| pile).collect::<Vec<_>>()
    };
    assert_eq!(losing(LastMatch::Wins), [4, 8, 12]);
    assert_eq!(losing(LastMatch::Loses), [1, 5, 9, 13]);
}
