//! Recovers a link from what chat and mail make of it.

use itertools::join;

use crate::catalogue::GameName;
use crate::teaching::Playable;
use crate::util::Keyword;

/// What a sentence leaves at the end of a link, as it is and as a browser encodes it.
const PUNCTUATION: [&str; 25] = [
    ".",
    ",",
    ";",
    ":",
    "!",
    ")",
    "]",
    "}",
    ">",
    "\"",
    "'",
    "*",
    "%29",
    "%5D",
    "%3E",
    "%22",
    "%27",
    "%20",
    "%E2%80%99",
    "%E2%80%9D",
    "%E2%80%A6",
    "%E3%80%82",
    "%E3%80%81",
    "%EF%BC%89",
    "%EF%BC%8C",
];

/// How the parameters begin that other sites add to count their visitors.
const TRACKERS: [&str; 8] = ["utm_", "mc_", "_ga", "_gl", "_hs", "igsh", "mkt_tok", "ref_src"];

/// Our own parameters, apart from the games' settings.
const OURS: [&str; 31] = [
    "bot", "level", "hand", "deal", "fen", "odds", "first", "seed", "name1", "name2", "game", "student",
    "teacher", "games", "copy", "win", "loss", "explore", "rule", "memory", "seeds", "compare", "play",
    "question", "kind", "day", "puzzle", "turn", "lesson", "lang", "scene",
];

/// The address bar, sorted into what belongs to the host and what belongs to us.
#[derive(Debug, PartialEq)]
pub(crate) struct Address {
    /// Up to the `#`, with only the parameters that the host may need.
    pub page: String,
    /// From after the `#/`, with any of our parameters that were put before it.
    pub link: String,
    /// What `lang` asks for. It is in neither of the above, so no link that the page makes can carry it.
    pub language: Option<String>,
}

impl Address {
    pub fn read(href: &str) -> Self {
        let (page, hash) = href.split_once('#').unwrap_or((href, ""));
        let (path, search) = page.split_once('?').unwrap_or((page, ""));
        let (name, rest) = hash.split_once(['?', '&']).unwrap_or((hash, ""));
        let (misplaced, hosts): (Vec<_>, Vec<_>) =
            parameters(search).partition(|pair| is_ours(&key_of(pair)));
        let mut ours: Vec<_> = misplaced.into_iter().chain(parameters(rest)).collect();
        // Only the end of a link can have met a sentence. Elsewhere the punctuation is part of a name.
        let last = ours.pop().map(unpunctuated).filter(|pair| !pair.is_empty());
        ours.extend(last);
        let languages = ours.extract_if(.., |pair| key_of(pair) == "lang");
        let language = languages.last().map(|pair| pair.split_once('=').unwrap_or_default().1.to_owned());
        Self {
            language,
            page: with_parameters(path, hosts),
            link: with_parameters(unpunctuated(name).trim_matches('/'), ours),
        }
    }
}

fn parameters(text: &str) -> impl Iterator<Item = &str> {
    let pairs =
        text.split(['&', '?']).map(|pair| pair.trim_start_matches("amp;").trim_start_matches("amp%3B"));
    pairs.filter(|pair| !pair.is_empty() && !is_tracker(&key_of(pair)))
}

fn with_parameters<'a>(start: &str, pairs: impl IntoIterator<Item = &'a str>) -> String {
    match join(pairs, "&") {
        pairs if pairs.is_empty() => start.to_owned(),
        pairs => format!("{start}?{pairs}"),
    }
}

fn key_of(pair: &str) -> String {
    pair.split('=').next().unwrap_or_default().to_ascii_lowercase()
}

fn is_tracker(key: &str) -> bool {
    key.ends_with("clid") || TRACKERS.iter().any(|start| key.starts_with(start))
}

fn is_ours(key: &str) -> bool {
    let is_setting = |game: GameName| game.standard_rules().fields().iter().any(|field| field.key == key);
    OURS.contains(&key) || GameName::all().any(is_setting)
}

fn unpunctuated(mut text: &str) -> &str {
    while let Some(shorter) = PUNCTUATION.iter().find_map(|mark| text.strip_suffix(mark)) {
        text = shorter;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_no_part_of_a_link() {
        for href in
            ["a?lang=es#/lab?play=random", "a#/lab?LANG=es&play=random", "a#/lab?play=random&lang=es)."]
        {
            let Address { page, link, language } = Address::read(href);
            assert_eq!((&*page, &*link, language.as_deref()), ("a", "lab?play=random", Some("es")));
        }
    }

    #[test]
    fn every_parameter_in_the_manual_counts_when_it_is_put_before_the_hash() {
        let tables = include_str!("../../docs/links.md").split("| Parameter").skip(1);
        let rows = tables.flat_map(|table| table.lines().take_while(|line| !line.is_empty()).skip(2));
        let keys: Vec<_> =
            rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
        assert!(keys.contains(&"memory"));
        for key in keys {
            let address = Address::read(&format!("https://example.org/?{key}=1#/train"));
            assert_eq!(address.link, format!("train?{key}=1"));
        }
    }
}
