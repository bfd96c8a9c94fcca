//! Checks `locales/*/*.ftl`, and tells `message!` which values each English message takes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::parser;

use crate::{Result, entries, stem};

/// The names of each message's values, by its id.
type Signatures = BTreeMap<String, BTreeSet<String>>;

pub fn generate() -> Result<()> {
    let mut arms = String::new();
    for folder in entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let mut signatures = Signatures::new();
        for path in entries(folder)?.iter().filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
            check(path, &mut signatures).map_err(|error| format!("{}: {error}", path.display()))?;
        }
        for (id, names) in signatures.iter().filter(|_| stem(folder) == "en") {
            writeln!(arms, "({id:?}) => {{ &{:?} }};", Vec::from_iter(names))?;
        }
    }
    let unknown = r#"($id:tt) => { compile_error!(concat!("locales/en has no message ", $id)) };"#;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("value_names.rs"), format!("macro_rules! value_names {{\n{arms}{unknown}\n}}"))?)
}

fn check(path: &Path, signatures: &mut Signatures) -> Result<()> {
    let source = fs::read_to_string(path)?;
    if source.to_lowercase().contains("script>") || source.contains("<!--") {
        return Err(
            "It goes into the page inside a script tag, so it can hold no such tag and no HTML comment."
                .into(),
        );
    }
    let resource: Resource<&str> = parser::parse_runtime(source.as_str()).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: {}", errors[0])
    })?;
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            return Err("The page parses each message by itself, so there can be no terms.".into());
        };
        let (id, mut names) = (message.id.name, BTreeSet::new());
        if !id.starts_with(&format!("{}-", stem(path))) {
            return Err(format!("{id} must begin with the name of its file.").into());
        }
        let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
        in_pattern(pattern.ok_or(format!("{id} must have a value, and no attributes."))?, &mut names)?;
        if signatures.insert(id.to_owned(), names).is_some() {
            return Err(format!("{id} is defined twice.").into());
        }
    }
    Ok(())
}

fn in_pattern(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) -> Result<()> {
    pattern.elements.iter().try_for_each(|element| match element {
        PatternElement::TextElement { .. } => Ok(()),
        PatternElement::Placeable { expression } => in_expression(expression, names),
    })
}

fn in_expression(expression: &Expression<&str>, names: &mut BTreeSet<String>) -> Result<()> {
    match expression {
        Expression::Inline(inline) => in_inline(inline, names),
        Expression::Select { selector, variants } => {
            in_inline(selector, names)?;
            variants.iter().try_for_each(|variant| in_pattern(&variant.value, names))
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>, names: &mut BTreeSet<String>) -> Result<()> {
    match inline {
        InlineExpression::VariableReference { id } => _ = names.insert(id.name.to_owned()),
        InlineExpression::Placeable { expression } => in_expression(expression, names)?,
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().try_for_each(|argument| in_inline(argument, names))?;
        }
        // The page parses each message by itself.
        InlineExpression::MessageReference { id, .. } => {
            return Err(format!("Pass {} as a value: one message cannot name another.", id.name).into());
        }
        _ => {}
    }
    Ok(())
}
