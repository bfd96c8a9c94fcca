//! Holds `src` to the layout in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree, Visibility};

/// Each may use only those before it.
const LAYERS: [&str; 14] = [
    "words",
    "util",
    "game",
    "analysis",
    "bot",
    "teaching",
    "catalogue",
    "session",
    "opponents",
    "storage",
    "screens",
    "games",
    "app",
    "web",
];

/// The one file that names the games, and so the one that may point up to them.
const LIST: [&str; 2] = ["catalogue", "registry"];

/// The product's name, in lower case and in each of its spellings. It names no game in particular.
const PRODUCT: [&str; 3] = ["femto-matchsticks", "femto & matchsticks", "femtopage"];

/// Such as `["game", "femto", "pack"]`.
type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    is_folder: bool,
    /// Paths from the crate's root that its code mentions, and those that only its tests do.
    uses: Vec<ModulePath>,
    test_uses: Vec<ModulePath>,
    re_exports: BTreeMap<String, ModulePath>,
    types: Vec<String>,
    /// The names and literals in its code, in lower case, without its comments and tests.
    words: Vec<String>,
    has_code: bool,
}

struct Source(BTreeMap<ModulePath, Module>);

impl Source {
    fn of_this_crate() -> Self {
        let mut files = Vec::new();
        read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
        Self::parse(files.iter().map(|(name, text)| (name.as_str(), text.as_str())))
    }

    fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |(name, text): (&str, &str)| {
            let path: ModulePath =
                name.trim_end_matches(".rs").split('/').filter(|&part| part != "mod").map_into().collect();
            let mut module = Module { is_folder: name.ends_with("mod.rs"), ..Module::default() };
            let is_test = path.iter().any(|part| part.contains("tests") || part == "testing");
            module.read(&syn::parse_file(text).unwrap().items, &path, is_test);
            // Macros such as `html!` hide their paths from the syntax tree.
            let (code, tests) = text.split_once("#[cfg(test)]\nmod tests {").unwrap_or((text, "}"));
            let mut in_code = Vec::new();
            rooted_paths(code.parse().unwrap(), &mut in_code);
            if !is_test {
                words_of(code.parse().unwrap(), &mut module.words);
            }
            if path == LIST {
                in_code.retain(|used| used[0] != "games");
            }
            (if is_test { &mut module.test_uses } else { &mut module.uses }).extend(in_code);
            rooted_paths(format!("{{{tests}").parse().unwrap(), &mut module.test_uses);
            (path, module)
        };
        Self(files.into_iter().map(module).collect())
    }

    /// The file that defines what a path names, through any re-exports.
    fn file_of(&self, path: &[String]) -> ModulePath {
        let length = (0..=path.len()).rfind(|&length| self.0.contains_key(&path[..length])).unwrap_or(0);
        let origin = path.get(length).and_then(|name| self.0.get(&path[..length])?.re_exports.get(name));
        origin.map_or_else(|| path[..length].to_vec(), |origin| self.file_of(origin))
    }

    fn upward_imports(&self) -> BTreeSet<String> {
        let layer = |path: &[String]| {
            LAYERS.iter().position(|layer| Some(*layer) == path.first().map(String::as_str))
        };
        let mut found = BTreeSet::new();
        for (path, module) in &self.0 {
            assert!(layer(path).is_some(), "{} is in no layer", path.join("/"));
            let all = module.uses.iter().chain(&module.test_uses).chain(module.re_exports.values());
            for used in all.filter(|used| layer(used) > layer(path)) {
                found.insert(format!("{} uses {}", path.join("/"), used.join("::")));
            }
        }
        found
    }

    /// Each has a folder in `games`.
    fn games(&self) -> Vec<&str> {
        let folders = self.0.iter().filter(|(_, module)| module.is_folder);
        folders
            .filter(|(path, _)| path.len() == 2 && path[0] == "games")
            .map(|(path, _)| path[1].as_str())
            .collect()
    }

    /// A game may be named in the list, in the `mod` lines that declare it, and under a path that has its name.
    fn games_named_elsewhere(&self) -> BTreeSet<String> {
        let files = self.0.iter().filter(|(path, module)| **path != LIST && !module.is_folder);
        let named = files.cartesian_product(self.games()).filter(|((path, module), game)| {
            !path.iter().any(|part| part == game) && module.words.iter().any(|word| word.contains(game))
        });
        named.map(|((path, _), game)| format!("{} names {game}", path.join("/"))).collect()
    }

    /// Imports that are part of a cycle among the files and folders of one folder.
    fn cycles(&self) -> BTreeSet<String> {
        let mut edges = BTreeMap::<(ModulePath, ModulePath), String>::new();
        for (from, module) in &self.0 {
            for used in &module.uses {
                let to = self.file_of(used);
                if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                    let import = format!("{} uses {}", from.join("/"), used.join("::"));
                    edges.insert((from[..=fork].to_vec(), to[..=fork].to_vec()), import);
                }
            }
        }
        let leads_to = |start: &ModulePath, goal: &ModulePath| {
            let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
            while let Some(node) = pending.pop() {
                pending.extend(
                    edges.keys().filter(|(from, to)| from == node && seen.insert(to)).map(|(_, to)| to),
                );
            }
            seen.contains(goal)
        };
        edges.iter().filter(|((from, to), _)| leads_to(to, from)).map(|(_, import)| import.clone()).collect()
    }
}

impl Module {
    fn read(&mut self, items: &[Item], path: &[String], is_test: bool) {
        for item in items {
            match item {
                Item::Use(import) => {
                    for leaf in leaves(&import.tree) {
                        let is_re_export = self.is_folder && !matches!(import.vis, Visibility::Inherited);
                        let name = leaf.last().unwrap().clone();
                        match from_root(leaf, path, is_re_export) {
                            Some(origin) if is_re_export => _ = self.re_exports.insert(name, origin),
                            Some(origin) if is_test => self.test_uses.push(origin),
                            origin => self.uses.extend(origin),
                        }
                    }
                }
                Item::Mod(inner) => {
                    if let Some((_, items)) = &inner.content {
                        let name = inner.ident.to_string();
                        self.read(
                            items,
                            &[path, std::slice::from_ref(&name)].concat(),
                            is_test || name == "tests",
                        );
                    }
                }
                _ if is_test => {}
                _ => {
                    self.has_code = true;
                    self.types.extend(match item {
                        Item::Struct(item) => Some(item.ident.to_string()),
                        Item::Enum(item) => Some(item.ident.to_string()),
                        Item::Trait(item) => Some(item.ident.to_string()),
                        _ => None,
                    });
                }
            }
        }
    }
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), files);
        } else if name.ends_with(".rs") && name != "lib.rs" && name != "main.rs" {
            files.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
}

fn leaves(tree: &UseTree) -> Vec<ModulePath> {
    match tree {
        UseTree::Path(path) => {
            leaves(&path.tree).into_iter().map(|rest| [vec![path.ident.to_string()], rest].concat()).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(rename) => vec![vec![rename.ident.to_string()]],
        UseTree::Glob(_) => vec![vec!["*".to_owned()]],
    }
}

/// `None` for another crate's item. A re-export may begin with the name of a child module.
fn from_root(path: ModulePath, module: &[String], is_re_export: bool) -> Option<ModulePath> {
    let ups = path.iter().take_while(|part| *part == "super").count();
    match path[0].as_str() {
        "crate" => Some(path[1..].to_vec()),
        "self" => Some([module, &path[1..]].concat()),
        "super" => Some([&module[..module.len() - ups], &path[ups..]].concat()),
        _ => is_re_export.then(|| [module, &path].concat()),
    }
}

/// Every path that is spelt out from `crate::`, outside a `use`.
fn rooted_paths(tokens: TokenStream, found: &mut Vec<ModulePath>) {
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => rooted_paths(group.stream(), found),
            TokenTree::Ident(word) if word == "crate" => {
                let mut path = Vec::new();
                while tokens.next_if(|token| token.to_string() == ":").is_some() {
                    path.extend(
                        tokens
                            .next_if(|token| matches!(token, TokenTree::Ident(_)))
                            .map(|word| word.to_string()),
                    );
                }
                found.extend((!path.is_empty()).then_some(path));
            }
            _ => {}
        }
    }
}

fn words_of(tokens: TokenStream, found: &mut Vec<String>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) if group.stream().to_string().starts_with("doc =") => {}
            TokenTree::Group(group) => words_of(group.stream(), found),
            TokenTree::Punct(_) => {}
            word => found.push(
                PRODUCT
                    .iter()
                    .fold(word.to_string().to_lowercase(), |word, product| word.replace(product, "")),
            ),
        }
    }
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = faults.into_iter().join("\n");
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn no_import_points_up_the_layers() {
    assert_none(Source::of_this_crate().upward_imports());
}

#[test]
fn no_files_or_folders_import_each_other() {
    assert_none(Source::of_this_crate().cycles());
}

#[test]
fn only_the_list_and_a_games_own_files_name_it() {
    let source = Source::of_this_crate();
    assert!(source.games().contains(&"checkers"));
    assert_none(source.games_named_elsewhere());
}

#[test]
fn a_game_is_found_in_names_and_strings_but_not_in_comments() {
    let source = Source::parse([
        ("games/chess/mod.rs", "mod board;"),
        ("games/chess/board.rs", "struct ChessBoard;"),
        ("web/a.rs", "fn draw() { html! { {is_chess()} } }"),
        ("web/b.rs", "const LINK: &str = \"train?game=chess\";"),
        ("web/c.rs", "/// Such as Chess.\nstruct Title;"),
    ]);
    assert_eq!(Vec::from_iter(source.games_named_elsewhere()), ["web/a names chess", "web/b names chess"]);
}

#[test]
fn a_mod_file_only_declares_and_re_exports() {
    let modules = Source::of_this_crate().0.into_iter();
    assert_none(
        modules.filter(|(_, module)| module.is_folder && module.has_code).map(|(path, _)| path.join("/")),
    );
}

#[test]
fn no_type_name_is_defined_twice() {
    assert_none(Source::of_this_crate().0.into_values().flat_map(|module| module.types).duplicates());
}

#[test]
fn the_checks_see_through_re_exports_and_macros() {
    let source = Source::parse([
        ("util/mod.rs", "mod a; mod b; mod c; pub use a::A; pub use b::B;"),
        ("util/a.rs", "use super::B; pub struct A;"),
        ("util/b.rs", "use crate::util::{A}; pub struct B;"),
        ("util/c.rs", "use super::A; fn draw() { html! { {crate::web::page()} } }"),
    ]);
    assert_eq!(Vec::from_iter(source.cycles()), ["util/a uses util::B", "util/b uses util::A"]);
    assert_eq!(Vec::from_iter(source.upward_imports()), ["util/c uses web::page"]);
}
