//! A list of what some memories hold.

use crate::catalogue::Rules;
use crate::roster::BotName;
use yew::prelude::*;

use crate::bot::Tallies;
use crate::game::{Matchsticks, joined};
use crate::memory::import::sheet;
use crate::memory::{Knowledge, Memories, Part};
use crate::numbers::{counted, grouped, signed};
use crate::web::browser;
use crate::web::characters::face;
use crate::web::widgets::{Button, block, paragraph, span};

/// Nobody reads further than this, and a file could hold thousands.
const MOST_LISTED: usize = 100;

pub fn tally_strip(game: Matchsticks, tallies: &Tallies) -> Html {
    let cell = |(left, value): (usize, i32)| {
        let class = if value > 0 {
            "positive"
        } else if value < 0 {
            "negative"
        } else {
            ""
        };
        block(class, vec![span("note", left.to_string()), span("strong", signed(value))])
    };
    block("strip", tallies.to_array(game.pile()).into_iter().enumerate().map(cell).collect())
}

fn item(part: Part, knowledge: &Knowledge, downloads: bool) -> Html {
    let learning = &knowledge.learning;
    let mut facts = Vec::new();
    facts.extend((knowledge.record.games() > 0).then(|| knowledge.record.describe(part.bot)));
    if !learning.tallies.is_empty() {
        facts.push(format!(
            "Tallies: {}, from {}",
            grouped(learning.tallies.len() as u32),
            counted(knowledge.trained, "game")
        ));
    }
    facts.extend(
        learning
            .networks
            .is_some()
            .then(|| format!("Two networks, from {}", counted(knowledge.trained, "lesson"))),
    );
    facts.extend(knowledge.frozen.then(|| "Frozen".to_owned()));

    let mut parts = vec![span("strong", part.bot.title()), paragraph("note", joined(facts, " · "))];
    if let (BotName::Learner, Rules::Matchsticks(game)) = (part.bot, part.rules) {
        let tallies = learning.tallies.clone();
        parts.push(tally_strip(game, &tallies));
        let save = move |()| browser::download("matchsticks-tally.csv", &sheet::write(game, &tallies));
        parts.extend(downloads.then(|| Button::new("Download CSV", save.into()).class("quiet").view()));
    }
    block("item", vec![face(Some(part.bot)), block("", parts)])
}

pub fn inventory(memories: &Memories, downloads: bool) -> Html {
    let (parts, mut list, mut heading) = (memories.sorted(), Vec::new(), None);
    for &(part, knowledge) in parts.iter().take(MOST_LISTED) {
        if heading.replace(part.rules) != Some(part.rules) {
            list.push(html! { <h3>{part.rules.describe()}</h3> });
        }
        list.push(item(part, knowledge, downloads));
    }
    list.extend(
        (parts.len() > MOST_LISTED)
            .then(|| paragraph("note", format!("And {} more.", parts.len() - MOST_LISTED))),
    );
    list.extend(parts.is_empty().then(|| paragraph("pending", "No games played, and nothing learned.")));
    block("stack inventory", list)
}
