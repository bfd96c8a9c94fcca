//! Names for what is saved, for what has been removed, and for what is about to happen to it.

use itertools::Itertools;

use super::games::GameSummary;
use crate::session::BotName;
use crate::storage::transfer::{BotData, Import};
use crate::storage::{
    AnyRecord, BotKey, Brain, Cause, Change, Contents, DataAction, Note, Preview, Scope, StoredClassContent,
    Topic, WinRecord,
};
use crate::teaching::Playable;
use crate::util::Ordered;
use crate::words::{Message, message};

/// The kinds of thing that can be reset, beside everything and a bot.
pub(super) const KINDS: [(Topic, Message); 4] = [
    (Topic::Game, message!("memory-your-games")),
    (Topic::Puzzle, message!("memory-puzzles")),
    (Topic::LinkGame, message!("memory-link-games")),
    (Topic::Class, message!("memory-classes")),
];

/// Parts of one line, such as a date and a level.
pub(crate) fn dotted(parts: impl IntoIterator<Item = Message>) -> Message {
    Message::joined(parts, Message::text(" · "))
}

/// `You won 9, Learner won 15`.
pub(crate) fn record_against(bot: BotName, WinRecord { won, lost, drawn }: WinRecord) -> Message {
    message!("memory-record", bot = bot.title(), won, lost, drawn)
}

fn learned(key: BotKey, brain: &Brain) -> Option<Message> {
    key.memory().and_then(|(memory, _)| memory.inventory(&brain.learning, brain.trained))
}

/// What it has learned, and the record against it: a line each, if there is any.
pub(crate) fn bot_summary(key: BotKey, BotData { total, brain }: &BotData) -> impl Iterator<Item = Message> {
    let state = [learned(key, brain), brain.frozen.then_some(message!("memory-frozen"))]
        .into_iter()
        .flatten()
        .collect_vec();
    let record = (total.record.games() > 0).then(|| record_against(key.bot, total.record));
    (!state.is_empty()).then(|| dotted(state)).into_iter().chain(record)
}

/// Such as “24 games”, or for a network “300 lessons”.
fn experience(scope: Scope, count: u32) -> Message {
    match scope {
        Scope::Key(key) if key.memory().is_some_and(|(memory, _)| memory.unit() == "lesson") => {
            message!("memory-lessons", count)
        }
        _ => message!("memory-games", count),
    }
}

pub(super) fn scope_name(scope: Scope) -> Message {
    match scope {
        Scope::All => message!("memory-everything"),
        Scope::Bot(bot) => bot.title(),
        Scope::Key(BotKey { bot, rules }) if rules == rules.name().standard_rules() => {
            message!("memory-bot-in", bot = bot.title(), rules = rules.name().title())
        }
        Scope::Key(BotKey { bot, rules }) => {
            message!("memory-bot-in", bot = bot.title(), rules = rules.describe())
        }
        Scope::Topic(topic) => {
            KINDS.into_iter().find(|(kind, _)| *kind == topic).map(|(_, name)| name).unwrap_or_default()
        }
    }
}

/// Such as “the reset of Learner”.
pub(crate) fn cause_name(cause: Cause) -> Message {
    match cause {
        Cause::Reset(Scope::All) => message!("memory-action-reset-all"),
        Cause::Reset(scope) => message!("memory-action-reset", thing = scope_name(scope)),
        Cause::ResetUnreadable => message!("memory-action-reset-unreadable"),
        Cause::Import(Scope::All) => message!("memory-action-import"),
        Cause::Import(scope) => message!("memory-action-import-for", bot = scope_name(scope)),
        Cause::Keep(scope, _) => message!("memory-action-keep", bot = scope_name(scope)),
        Cause::Discard(_) => message!("memory-action-discard"),
        Cause::Run(scope, length) => {
            message!("memory-action-run", bot = scope_name(scope), length = experience(scope, length))
        }
        Cause::Restore => message!("memory-action-restore"),
    }
}

fn count_name(topic: Topic, count: usize) -> Option<Message> {
    Some(match topic {
        Topic::Game => message!("memory-count-games", count),
        Topic::Unfinished => message!("memory-count-unfinished", count),
        Topic::Puzzle => message!("memory-count-puzzles", count),
        Topic::LinkGame => message!("memory-count-link-games", count),
        Topic::Challenge => message!("memory-count-challenges", count),
        Topic::Class => message!("memory-count-classes", count),
        Topic::Total => message!("memory-count-totals", count),
        Topic::Preference => message!("memory-count-settings", count),
        _ => return None,
    })
}

fn count_names(counts: &[(Topic, usize)]) -> Vec<Message> {
    counts.iter().filter_map(|&(topic, count)| count_name(topic, count)).collect()
}

/// The notes that have names of their own. A class is one thing, however many entries it has.
fn note_names(notes: &[Note]) -> Vec<Message> {
    let classes = notes.iter().filter_map(|note| match note.record()? {
        AnyRecord::Class(entry) => Some((entry.class.as_str(), entry)),
        _ => None,
    });
    let classes = classes.into_group_map().ordered_by(|(class, _)| *class).map(|(class, entries)| {
        match entries.iter().all(|entry| matches!(entry.content, StoredClassContent::Results { .. })) {
            true => message!("memory-paste", class),
            false => message!("memory-class", class),
        }
    });
    let games = notes.iter().filter_map(|note| match note.record() {
        Some(AnyRecord::LinkGame(stored)) => Some(stored.read().ok()?.record()),
        _ => note.game().cloned(),
    });
    games
        .map(|game| GameSummary::of(&game))
        .map(|game| dotted([game.title(), game.state()]))
        .chain(classes)
        .collect()
}

/// Each thing in it, a line each.
pub(crate) fn contents_lines(
    Contents { brains, runs, counts, notes, unreadable }: &Contents,
) -> Vec<Message> {
    let brains = brains.iter().map(|(key, brain)| {
        let bot = scope_name(Scope::Key(*key));
        learned(*key, brain).map_or(bot.clone(), |learned| message!("memory-brain", bot, learned))
    });
    let runs = runs.iter().map(|&(key, _)| message!("memory-run", bot = scope_name(Scope::Key(key))));
    let is_named = |&(topic, count): &(Topic, usize)| {
        matches!(topic, Topic::Unfinished | Topic::LinkGame | Topic::Class)
            && notes.iter().filter(|note| note.topic() == topic).count() == count
    };
    let counted = counts.iter().copied().filter(|count| !is_named(count)).collect_vec();
    let unreadable = (*unreadable > 0).then_some(message!("memory-unreadable"));
    brains.chain(runs).chain(count_names(&counted)).chain(note_names(notes)).chain(unreadable).collect()
}

/// A thing under Removed: its name, and the first few lines of what it holds.
pub(crate) fn removed_name(action: &DataAction, contents: &Contents) -> (Message, Vec<Message>) {
    let mut lines = contents_lines(contents);
    let name = match (action.cause(), &contents.brains[..]) {
        (Cause::Reset(scope @ (Scope::All | Scope::Topic(_))), _) if !action.is_undone() => scope_name(scope),
        (_, [(key, brain)]) if lines.len() == 1 => {
            lines = [key.rules.describe()].into_iter().chain(learned(*key, brain)).collect();
            key.bot.title()
        }
        (cause, []) if lines.is_empty() => cause.scope().map(scope_name).unwrap_or_default(),
        (_, []) => lines.remove(0),
        (_, brains) => Message::and(brains.iter().map(|(key, _)| key.bot).unique().map(|bot| bot.title())),
    };
    (name, first_few(lines))
}

/// What Undo or Redo would bring back, if anything.
pub(crate) fn brings_back(contents: &Contents) -> Option<Message> {
    match (&first_few(contents_lines(contents))[..], &contents.brains[..]) {
        ([], _) => None,
        ([_], [(key, brain)]) => {
            let age = experience(Scope::Key(*key), brain.trained);
            Some(message!("memory-brings-back-brain", bot = key.bot.title(), age))
        }
        (lines, _) => Some(message!("memory-brings-back", things = dotted(lines.to_vec()))),
    }
}

/// The label of Undo beside a bot, and a line for what that leaves unsaid. There is room for few words.
pub(crate) fn undo_words(cause: Cause, contents: &Contents) -> (Message, Option<Message>) {
    let label = match cause {
        Cause::Reset(_) | Cause::ResetUnreadable => message!("memory-undo-reset"),
        Cause::Import(_) => message!("memory-undo-import"),
        Cause::Run(..) | Cause::Keep(..) => message!("memory-undo-run"),
        Cause::Discard(_) | Cause::Restore => message!("memory-undo"),
    };
    let line = match (cause.scope(), &contents.brains[..]) {
        (Some(Scope::Key(_)), []) => None,
        (Some(scope @ Scope::Key(key)), [(_, brain)]) => {
            Some(message!("memory-undo-brain", bot = key.bot.title(), age = experience(scope, brain.trained)))
        }
        _ => Some(message!("memory-undo-caption", action = cause_name(cause))),
    };
    (label, line)
}

fn first_few(mut lines: Vec<Message>) -> Vec<Message> {
    const MOST_LINES: usize = 3;
    if lines.len() > MOST_LINES + 1 {
        let count = lines.split_off(MOST_LINES).len();
        lines.push(message!("memory-and-more", count));
    }
    lines
}

/// The question in a change's dialog, and what follows from it.
pub(crate) fn wording(change: &Change, preview: &Preview) -> (Message, Message) {
    let (question, consequence) = match change {
        Change::Erase(Scope::All) => (message!("memory-ask-reset"), message!("memory-erase-all")),
        Change::Reset(scope) | Change::Erase(scope) => (
            message!("memory-ask-reset"),
            match scope {
                Scope::All => message!("memory-reset-all"),
                Scope::Bot(bot) | Scope::Key(BotKey { bot, .. }) => {
                    message!("memory-reset-bot", bot = bot.title())
                }
                Scope::Topic(Topic::Game) => message!("memory-reset-games"),
                Scope::Topic(_) => Message::EMPTY,
            },
        ),
        Change::ResetUnreadable => (message!("memory-ask-unreadable"), message!("memory-only-unreadable")),
        Change::Trim(games) => (message!("memory-ask-trim", games), message!("memory-trim")),
        Change::Destroy(_) | Change::Discard(..) => (message!("memory-ask-destroy"), Message::EMPTY),
        Change::Import(Import::Everything { unreadable, removed, .. }) => {
            let unreadable =
                (*unreadable > 0).then(|| message!("memory-left-out-unreadable", count = unreadable));
            let removed = (*removed > 0).then(|| message!("memory-left-out-removed", count = removed));
            let sentences = [message!("memory-import-adds")].into_iter().chain(unreadable).chain(removed);
            (message!("memory-ask-import"), Message::sentences(sentences))
        }
        Change::Import(Import::Tally(key, _)) => (
            message!("memory-ask-tally"),
            Message::sentences([becomes(*key), message!("memory-import-tally")]),
        ),
        Change::Import(Import::Bot(key, _)) | Change::Keep(key, _) => {
            (message!("memory-ask-bot", bot = key.bot.title()), becomes(*key))
        }
    };
    let bots = Message::and(preview.forgetful.iter().map(|bot| bot.title()));
    let is_said = preview.forgetful.is_empty()
        || matches!(change, Change::Reset(Scope::All) | Change::Erase(Scope::All));
    (
        question,
        if is_said {
            consequence
        } else {
            Message::sentences([consequence, message!("memory-forgetful", bots)])
        },
    )
}

fn becomes(BotKey { bot, rules }: BotKey) -> Message {
    message!("memory-import-bot", bot = bot.title(), rules = rules.describe())
}

/// What an import adds.
pub(crate) fn additions(preview: &Preview) -> Option<Message> {
    let things = count_names(&preview.comes);
    (!things.is_empty()).then(|| message!("memory-new-here", things = Message::commas(things)))
}

/// What stands in the way of a change, or of part of it.
pub(crate) fn obstacle(preview: &Preview) -> Option<Message> {
    match *preview {
        Preview { shortfall: 1.., .. } => {
            Some(message!("memory-will-not-fit", kilobytes = preview.shortfall.div_ceil(1024)))
        }
        Preview { games_left_out: count @ 1.., .. } => Some(message!("memory-left-out-games", count)),
        _ => None,
    }
}
