use std::collections::HashMap;

use itertools::join;

use super::lesson::Lesson;
use super::text::LessonSection;
use crate::analysis::{Solver, TOLERANCE, mean};
use crate::game::{Femto, FemtoPosition, Game, Side, Solvable};
use crate::util::{Keyword, fixed};
use crate::words::Message;

fn markdown(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Maths => include_str!("../../../locales/en/lessons/maths.md"),
        Lesson::Computing => include_str!("../../../locales/en/lessons/computing.md"),
        Lesson::Workshop => include_str!("../../../locales/en/lessons/workshop.md"),
    }
}

fn sections(lesson: Lesson) -> impl Iterator<Item = LessonSection> {
    let text = lesson.english();
    [text.opening].into_iter().chain(text.sections)
}

fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

#[test]
fn every_link_to_the_page_is_live() {
    for lesson in Lesson::all() {
        let written: Vec<_> = between(markdown(lesson), "](#/", ')').collect();
        let listed: Vec<_> =
            sections(lesson).flat_map(|section| section.links).map(|live| live.link).collect();
        let html = join(sections(lesson).map(|section| section.html), "");
        let anchors = between(&html, "href=\"#/", '"');
        assert_eq!(listed, written);
        assert_eq!(anchors.map(|href| href.replace("&amp;", "&")).collect::<Vec<_>>(), written);
    }
}

#[test]
fn no_link_leads_to_a_file_that_the_page_lacks() {
    for section in Lesson::all().flat_map(sections) {
        for href in between(&section.html, "href=\"", '"') {
            assert!(href.starts_with("#/") || href.starts_with("https://"), "{href}");
        }
    }
}

#[test]
fn the_page_has_every_heading_and_none_of_the_notes_for_the_docs() {
    for lesson in Lesson::all() {
        let lines = markdown(lesson).lines();
        let headings = lines.filter_map(|line| line.strip_prefix("# ").or(line.strip_prefix("## ")));
        assert!(sections(lesson).map(|section| section.heading).eq(headings));
        assert!(lesson.english().summary.starts_with("For ages"));
        assert!(sections(lesson).all(|section| !section.html.contains("Open this lesson in the page")));
    }
}

#[test]
fn every_lesson_ends_on_a_worksheet_with_links_to_scan() {
    for lesson in Lesson::all() {
        let last = lesson.english().sections.pop().unwrap();
        assert!(
            last.heading.starts_with("Worksheet") && !last.links.is_empty(),
            "{lesson:?} ends on “{}”",
            last.heading
        );
    }
}

fn successors(game: Femto, at: FemtoPosition) -> impl Iterator<Item = FemtoPosition> {
    game.moves(at).flat_map(move |mine| game.replies(at).map(move |theirs| game.after(at, mine, theirs)))
}

/// The expected sum of `gain` over the positions of a game in which both sides move at random.
fn at_random(game: Femto, gain: &dyn Fn(FemtoPosition) -> f64) -> f64 {
    type Known = HashMap<String, f64>;
    fn onward(game: Femto, at: FemtoPosition, gain: &dyn Fn(FemtoPosition) -> f64, known: &mut Known) -> f64 {
        if game.margin(at).is_some() {
            return gain(at);
        }
        let key = format!("{at:?}");
        known.get(&key).copied().unwrap_or_else(|| {
            let sum = gain(at) + mean(successors(game, at).map(|next| onward(game, next, gain, known)));
            known.insert(key, sum);
            sum
        })
    }
    let mut known = Known::new();
    mean(game.deals().into_iter().map(|deal| onward(game, deal, gain, &mut known)))
}

#[test]
fn the_maths_lesson_gives_the_engines_answers() {
    let game = Femto::default();
    let (solver, deals, cards) = (Solver::new(game), game.deals(), game.pack().cards());
    let text = join(markdown(Lesson::Maths).split_whitespace(), " ");
    let says = |words: String| assert!(text.contains(&words), "{words}");
    says(format!("The pack is {}.", game.pack()));
    says(format!("÷ 24 = {}", deals.len()));

    let is_won = |at| game.margin(at).is_some_and(|margin| margin != 0);
    let rounds = at_random(game, &|at| f64::from(game.round_result(at).is_some()));
    let total = at_random(game, &|at| {
        f64::from(is_won(at)) * f64::from(game.totals(at).me.max(game.totals(at).them))
    });
    says(format!("{} rounds", fixed(rounds, 2)));
    says(format!("{} points", fixed(total / at_random(game, &|at| f64::from(is_won(at))), 2)));

    let reveals = deals.iter().flat_map(|&deal| successors(game, deal));
    let results: Vec<_> = reveals.filter_map(|at| game.round_result(at)).collect();
    let beaten =
        |card| cards.iter().filter(|&&other| results.contains(&(Side::Me, card, other))).collect::<Vec<_>>();
    let busiest = *cards.iter().max_by_key(|&&card| beaten(card).len()).unwrap();
    says(format!("The {busiest}, which beats {}", join(beaten(busiest), ", ")));

    let power = |card| {
        mean(deals.iter().filter(|&&deal| game.hand(deal).contains(card)).map(|&deal| solver.value(deal)))
    };
    let mut ranked: Vec<_> = cards.iter().map(|card| (*card, 100.0 * power(card))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let [best, second] = [0, 1].map(|place| format!("{} ({}%)", ranked[place].0, fixed(ranked[place].1, 1)));
    says(format!("The {best}, just ahead of the {second}"));
    says(format!("It beats {}", join(beaten(ranked[0].0), ", ")));

    let sure = deals.iter().filter(|&&deal| solver.value(deal) > 1.0 - TOLERANCE);
    says(format!("| {}, the only sure win", join(sure.map(|&deal| join(game.hand(deal), " ")), " and ")));
    let high = game.deal(&[6, 7, 8, 10]).unwrap();
    says(format!("6 7 8 10 score only {}", Message::percent(solver.value(high)).english()));
    assert!(
        game.moves(high).all(|card| solver.payoffs(high).guarantee(card) < solver.value(high) - TOLERANCE)
    );

    let picks = solver.payoffs(game.draft());
    let first =
        game.moves(game.draft()).max_by(|&a, &b| picks.guarantee(a).total_cmp(&picks.guarantee(b))).unwrap();
    says(format!(
        "Take the {}, and score {}",
        cards[first.index()],
        Message::percent(picks.guarantee(first)).english()
    ));
}

#[test]
fn the_steps_of_the_maths_lesson_add_up_to_the_time_that_it_promises() {
    let minutes = |heading: &str| between(heading, "(", ' ').next()?.parse::<u32>().ok();
    let total: u32 = sections(Lesson::Maths).filter_map(|section| minutes(&section.heading)).sum();
    assert!(total == 50 && Lesson::Maths.english().summary.contains("in 50 minutes"));
}
