//! The long walks. Those that can share a table are one study, and each drops a table that it is done
//! with before it builds the next, which is what lets 12 cards fit.

use itertools::join;

use super::hands::{BestCounter, PackFigures};
use super::parts::{BEST_CARD, BEST_HAND, DRAFT, EVERY_HAND, FAIRNESS, LEAD, LENGTH, TOTAL};
use super::survey::Survey;
use super::{cards, hands};
use crate::analysis::{
    AgainstChance, AllEndings, BestReply, ByChance, MatchUp, SafeMargins, Solver, Strategy, odds_of,
};
use crate::bot::{Fembot, Perfect, Random};
use crate::game::{Femto, FemtoPosition, Game, Move, Pack, Reveal, Side, Solvable};
use crate::teaching::lab::{AssumedPlay, Reporter, Study};
use crate::util::{Keyword, fixed};
use crate::words::{Message, message};

pub(super) const ENDINGS: &str = "endings";
pub(super) const MARGINS: &str = "margins";
pub(super) const FACE_UP: &str = "face-up";

struct StudyEntry {
    name: &'static str,
    /// With the cards shown together, and face up. Measured at 12 cards, and rounded up.
    bytes_per_slot: (usize, usize),
    run: fn(Femto, &mut Reporter),
}

fn entries() -> [StudyEntry; 6] {
    [
        StudyEntry { name: AssumedPlay::Perfect.word(), bytes_per_slot: (19, 12), run: perfect_play },
        StudyEntry { name: AssumedPlay::Random.word(), bytes_per_slot: (12, 13), run: random_play },
        StudyEntry { name: AssumedPlay::Fembot.word(), bytes_per_slot: (18, 19), run: fembots_play },
        StudyEntry { name: MARGINS, bytes_per_slot: (8, 8), run: safe_margins },
        StudyEntry { name: ENDINGS, bytes_per_slot: (7, 4), run: all_endings },
        StudyEntry { name: FACE_UP, bytes_per_slot: (7, 4), run: face_up },
    ]
}

pub(super) fn all(game: Femto) -> Vec<Study> {
    let study = |entry: &StudyEntry| {
        let bytes_per_slot = match game.reveal() {
            Reveal::Together => entry.bytes_per_slot.0,
            Reveal::FaceUp => entry.bytes_per_slot.1,
        };
        Study { name: entry.name, bytes: bytes_per_slot * game.slots() }
    };
    entries().iter().map(study).collect()
}

pub(super) fn run(game: Femto, name: &str, reporter: &mut Reporter) {
    let entry =
        entries().into_iter().find(|entry| entry.name == name).expect("only a listed study is asked for");
    (entry.run)(game, reporter);
}

/// The first start of a walk does much of its work. To keep the progress moving, this visits what lies
/// below that start a piece at a time, deepest first, as the given share of the stage.
fn lead_up_to(
    game: Femto,
    start: FemtoPosition,
    share: f64,
    reporter: &mut Reporter,
    visit: &mut dyn FnMut(FemtoPosition),
) {
    let (mut position, mut pieces) = (start, Vec::new());
    while game.margin(position).is_none() && game.rounds_played(position) < 3 {
        for mine in game.moves(position) {
            pieces.extend(game.replies(position).map(|theirs| game.after(position, mine, theirs)));
        }
        position = pieces[pieces.len() - 1];
    }
    for (done, &piece) in (1..).zip(pieces.iter().rev()) {
        visit(piece);
        reporter.advance(share * f64::from(done) / pieces.len() as f64);
    }
}

fn each_deal<T>(game: Femto, reporter: &mut Reporter, fact: &mut dyn FnMut(FemtoPosition) -> T) -> Vec<T> {
    const FIRST_DEAL: f64 = 0.4;
    let deals = game.deals();
    lead_up_to(game, deals[0], FIRST_DEAL, reporter, &mut |position| drop(fact(position)));
    let mut facts = Vec::new();
    for &deal in &deals {
        facts.push(fact(deal));
        // Later deals find most of their positions in the table.
        reporter.advance(FIRST_DEAL + (1.0 - FIRST_DEAL) * (facts.len() as f64 / deals.len() as f64).sqrt());
    }
    facts
}

fn cells(scores: &[f64]) -> Vec<String> {
    scores.iter().map(|&score| fixed(score, 12)).collect()
}

fn number(game: Femto, position: FemtoPosition, chosen: Move) -> Option<u8> {
    game.action(position, chosen).map(|action| action.number)
}

/// The strongest deal, as its opponent sees it.
fn facing_strongest(game: Femto, scores: &[f64]) -> FemtoPosition {
    game.flip(game.deals()[hands::strongest(scores)])
}

fn perfect_play(game: Femto, reporter: &mut Reporter) {
    let (perfect, play) = (Perfect::new(game), AssumedPlay::Perfect);
    let solver = perfect.solver();
    reporter.begin(message!("femto-lab-doing-perfect-scores"), 0.3);
    let scores = each_deal(game, reporter, &mut |deal| solver.value(deal));
    report_scores(game, &scores, reporter);
    reporter.column("hand", game.deals().into_iter().map(|deal| join(game.hand(deal), " ")).collect());

    // Nothing does better against an equilibrium than the other side of that equilibrium.
    let facing = facing_strongest(game, &scores);
    let reply = solver.equilibrium(facing);
    let likeliest = game.moves(facing).best_by(|card| reply.mine.of(card)).lowest();
    let counter = BestCounter { score: reply.value, opening: number(game, facing, likeliest) };
    reporter.answer(BEST_HAND, hands::best(game, play, &scores, &counter));

    reporter.begin(message!("femto-lab-doing-pick"), 0.35);
    let picks = solver.payoffs(game.draft());
    let after_each: Vec<f64> = picks.rows().map(|card| picks.guarantee(card)).collect();
    let link = hands::game_link(game, play, Side::Me, "deal=draft");
    reporter.answer(DRAFT, cards::first_pick(game, after_each, link));

    reporter.begin(message!("femto-lab-doing-ties"), 0.6);
    each_deal(game, reporter, &mut |deal| perfect.against_random().score(deal));
    reporter.begin(message!("femto-lab-doing-perfect-games"), 1.0);
    report_games(game, play, &perfect, &scores, reporter);
}

fn fembots_play(game: Femto, reporter: &mut Reporter) {
    let (fembot, play) = (Fembot::new(game), AssumedPlay::Fembot);
    reporter.begin(message!("femto-lab-doing-endings-won"), 0.7);
    let won = each_deal(game, reporter, &mut |deal| fembot.endings_won(deal));
    reporter.column("winning_endings", won.iter().map(|won| won.iter().sum::<u128>().to_string()).collect());
    reporter.column("endings_won_per_card", won.iter().map(|won| join(won, " ")).collect());
    let opens = |deal| join(number(game, deal, fembot.odds(deal).pick(0.0)), "");
    reporter.column("fembot_opens", game.deals().into_iter().map(opens).collect());

    reporter.begin(message!("femto-lab-doing-fembot-games"), 0.8);
    let scores = self_play(game, &fembot);
    report_scores(game, &scores, reporter);
    report_games(game, play, &fembot, &scores, reporter);

    reporter.begin(message!("femto-lab-doing-counter"), 1.0);
    let (reply, facing) = (BestReply::new(game, &fembot), facing_strongest(game, &scores));
    let theirs = odds_of(&game, &fembot, game.flip(facing)).pick(0.0);
    for (tried, mine) in (1..).zip(game.moves(facing)) {
        reply.score(game.after(facing, mine, theirs));
        reporter.walked(tried, game.moves(facing).len());
    }
    let counter = BestCounter {
        score: reply.score(facing),
        opening: number(game, facing, reply.odds(facing).pick(0.0)),
    };
    reporter.answer(BEST_HAND, hands::best(game, play, &scores, &counter));
}

fn random_play(game: Femto, reporter: &mut Reporter) {
    reporter.begin(message!("femto-lab-doing-random-scores"), 0.2);
    let scores = {
        let mut by_chance = ByChance::new(game);
        each_deal(game, reporter, &mut |deal| by_chance.score(deal))
    };
    report_scores(game, &scores, reporter);

    reporter.begin(message!("femto-lab-doing-counter"), 0.3);
    let counter = {
        let (reply, facing) = (AgainstChance::new(game), facing_strongest(game, &scores));
        lead_up_to(game, facing, 1.0, reporter, &mut |position| _ = reply.score(position));
        let opening = number(game, facing, reply.best_among(facing, game.moves(facing)));
        BestCounter { score: reply.score(facing), opening }
    };
    reporter.answer(BEST_HAND, hands::best(game, AssumedPlay::Random, &scores, &counter));

    reporter.begin(message!("femto-lab-doing-random-games"), 1.0);
    report_games(game, AssumedPlay::Random, &Random::new(game), &scores, reporter);
}

fn self_play(game: Femto, strategy: &dyn Strategy<Femto>) -> Vec<f64> {
    let mut match_up = MatchUp::new(game, strategy, strategy);
    game.deals().into_iter().map(|deal| match_up.score(deal)).collect()
}

fn report_scores(game: Femto, scores: &[f64], reporter: &mut Reporter) {
    reporter.column("score", cells(scores));
    reporter.answer(BEST_CARD, cards::best(game, scores));
    reporter.answer(EVERY_HAND, hands::scored(scores));
}

fn report_games(
    game: Femto,
    play: AssumedPlay,
    strategy: &dyn Strategy<Femto>,
    scores: &[f64],
    reporter: &mut Reporter,
) {
    let survey = Survey::new(game, strategy, &mut |fraction| reporter.advance(fraction));
    for (part, mut answer) in [(LENGTH, survey.length()), (TOTAL, survey.total())] {
        if play == AssumedPlay::Perfect {
            answer.reason = Message::sentences([answer.reason, message!("femto-lab-equilibria")]);
        }
        reporter.answer(part, answer);
    }
    let usual = (*game.pack() != Pack::STANDARD).then(|| {
        let game = Femto::new(Pack::STANDARD, game.reveal());
        let strategy = play.strategy(game);
        (self_play(game, &*strategy), Survey::new(game, &*strategy, &mut |_| ()))
    });
    let standard = usual.as_ref().map(|(scores, survey)| PackFigures { scores, survey });
    reporter.answer(FAIRNESS, hands::fairness(&PackFigures { scores, survey: &survey }, standard.as_ref()));
}

fn safe_margins(game: Femto, reporter: &mut Reporter) {
    let mut safe = SafeMargins::new(game);
    reporter.begin(message!("femto-lab-doing-margins"), 1.0);
    let margins = each_deal(game, reporter, &mut |deal| safe.from(deal).to_string());
    reporter.column("safe_margin", margins);
}

fn all_endings(game: Femto, reporter: &mut Reporter) {
    // Showing a card first changes who knows what, but not what can happen, and this table is half the size.
    let game = Femto::new(*game.pack(), Reveal::Together);
    let mut endings = AllEndings::new(game);
    reporter.begin(message!("femto-lab-doing-endings"), 1.0);
    let counts = each_deal(game, reporter, &mut |deal| endings.from(deal).to_string());
    reporter.column("all_endings", counts);
}

fn face_up(game: Femto, reporter: &mut Reporter) {
    let game = Femto::new(*game.pack(), Reveal::FaceUp);
    let solver = Solver::new(game);
    reporter.begin(message!("femto-lab-doing-face-up"), 1.0);
    let scores = each_deal(game, reporter, &mut |deal| solver.value(deal));
    reporter.column("face_up_score", cells(&scores));
    reporter.answer(LEAD, hands::leading(&scores));
}
