use crate::util::Keyword;
use crate::words::Message;

/// One of a game's settings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    /// Its parameter in links.
    pub key: &'static str,
    pub label: Message,
    /// As a form shows it. A link has commas in place of spaces.
    pub value: String,
    pub input: FieldInput,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FieldInput {
    Number,
    /// Free text, with some named values to fill it with.
    Text {
        presets: Vec<(Message, String)>,
    },
    /// Each value with its label.
    Menu(Vec<(String, Message)>),
}

impl Field {
    pub fn menu<K: Keyword>(key: &'static str, label: Message, value: K, labels: &[(K, Message)]) -> Self {
        let options = labels.iter().map(|(option, label)| (option.word().to_owned(), label.clone()));
        Self { key, label, value: value.word().to_owned(), input: FieldInput::Menu(options.collect()) }
    }

    /// Such as `pile=20`.
    pub fn parameter(&self) -> String {
        format!("{}={}", self.key, self.value.replace(' ', ","))
    }
}
