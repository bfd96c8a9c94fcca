//! Turns `locales/*/lessons/*.md` into what `LessonText::read` takes, so that the page needs no Markdown parser.
//! `scripts/inline` packs the results with each language's messages.
//!
//! A lesson is a `#` title, a paragraph that sums it up, and `##` sections, the last of them the worksheet.
//! Links to the page are written `[words](#/route)`. An alert, such as `> [!NOTE]`, is left out of the page.

use std::path::Path;
use std::{env, fs, mem};

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::{Result, entries, stem};

/// ASCII's separators of records and of fields.
const BETWEEN_SECTIONS: &str = "\x1e";
const BETWEEN_FIELDS: &str = "\x1f";

pub fn generate() -> Result<()> {
    let out = Path::new(&env::var("OUT_DIR")?).join("lessons");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    for folder in entries(Path::new("locales"))?.iter().filter(|folder| folder.join("lessons").is_dir()) {
        let (language, files) = (stem(folder), entries(&folder.join("lessons"))?);
        fs::create_dir_all(out.join(&language))?;
        for source in files.iter().filter(|path| path.extension().is_some_and(|it| it == "md")) {
            let text = convert(source).map_err(|error| format!("{}: {error}", source.display()))?;
            fs::write(
                out.join(&language).join(stem(source)),
                [language.as_str(), &text].join(BETWEEN_FIELDS),
            )?;
        }
    }
    Ok(())
}

fn convert(source: &Path) -> Result<String> {
    let markdown = fs::read_to_string(source)?;
    let events = without_alerts(Parser::new_ext(&markdown, Options::ENABLE_TABLES | Options::ENABLE_GFM));
    let is_section =
        |event: &Event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }));
    let mut parts = events.chunk_by(|_, next| !is_section(next));
    let opening = parts.next().ok_or("It is empty.")?;
    let (_, introduction) = split_heading(opening)?;
    let summary = words_until(introduction, TagEnd::Paragraph);
    let sections = [opening].into_iter().chain(parts).map(section).collect::<Result<Vec<_>>>()?;
    Ok([summary, sections.join(BETWEEN_SECTIONS)].join(BETWEEN_SECTIONS))
}

fn without_alerts(events: Parser<'_>) -> Vec<Event<'_>> {
    let mut is_in_alert = false;
    let outside = events.filter(|event| match event {
        Event::Start(Tag::BlockQuote(Some(_))) => {
            is_in_alert = true;
            false
        }
        Event::End(TagEnd::BlockQuote(Some(_))) => !mem::take(&mut is_in_alert),
        _ => !is_in_alert,
    });
    outside.collect()
}

fn section(events: &[Event]) -> Result<String> {
    let (heading, body) = split_heading(events)?;
    let html = to_html(body, &heading)?;
    Ok([vec![heading, html], live_links(body)].concat().join(BETWEEN_FIELDS))
}

fn split_heading<'a>(events: &'a [Event<'a>]) -> Result<(String, &'a [Event<'a>])> {
    let [Event::Start(heading @ Tag::Heading { .. }), ..] = events else {
        return Err("It must begin with its title.".into());
    };
    let inside = events.iter().take_while(|&event| *event != Event::End(heading.to_end())).count();
    Ok((words_until(events, heading.to_end()), &events[inside + 1..]))
}

fn words_until(events: &[Event], end: TagEnd) -> String {
    let inside = events.iter().take_while(|&event| *event != Event::End(end));
    let words = inside.map(|event| match event {
        Event::Text(text) | Event::Code(text) => &**text,
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    });
    words.collect()
}

fn live_links(events: &[Event]) -> Vec<String> {
    let links = events.iter().enumerate().filter_map(|(index, event)| {
        let Event::Start(Tag::Link { dest_url, .. }) = event else { return None };
        let (link, words) = (dest_url.strip_prefix("#/")?, words_until(&events[index..], TagEnd::Link));
        Some([words.as_str(), link].join(BETWEEN_FIELDS))
    });
    links.collect()
}

fn to_html(events: &[Event], heading: &str) -> Result<String> {
    let mut adapted = Vec::new();
    let markup = |text: String| Event::InlineHtml(text.into());
    for event in events.iter().cloned() {
        match event {
            Event::Start(Tag::Link { dest_url, .. })
                if !dest_url.starts_with("#/") && !dest_url.contains(':') =>
            {
                return Err(format!("The page is one file, so it cannot link to {dest_url}.").into());
            }
            // A wide table scrolls in a box of its own, which a keyboard must be able to reach.
            Event::Start(Tag::Table(_)) => {
                let label = heading.replace('"', "&quot;");
                let opening =
                    format!(r#"<div class="chart" role="group" aria-label="{label}" tabindex="0">"#);
                adapted.extend([markup(opening), event]);
            }
            Event::End(TagEnd::Table) => adapted.extend([event, markup("</div>".to_owned())]),
            // The page sets a section's own heading as an `h3`.
            Event::Start(Tag::Heading { .. }) => adapted.push(markup("<h4>".to_owned())),
            Event::End(TagEnd::Heading(_)) => adapted.push(markup("</h4>".to_owned())),
            Event::Start(Tag::Image { dest_url, .. }) => {
                return Err(format!("The page is one file, so it cannot show the picture {dest_url}.").into());
            }
            Event::SoftBreak => adapted.push(Event::Text(" ".into())),
            other => adapted.push(other),
        }
    }
    let mut text = String::new();
    html::push_html(&mut text, adapted.into_iter());
    Ok(text)
}
