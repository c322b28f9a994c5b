//! Between offsets, lines and paths.

use jsonc_parser::{ast::Value, common::Ranged};
use ysgarth_core::fold;

pub(super) fn line(text: &str, offset: usize) -> u32 {
    let before = text.bytes().take(offset);
    before.filter(|byte| *byte == b'\n').count() as u32 + 1
}

/// The path of the innermost value or field at an offset, and that value.
pub(super) fn path_to<'a, 't>(root: &'a Value<'t>, offset: usize) -> (String, &'a Value<'t>) {
    let holds = |it: &dyn Ranged| (it.start()..it.end()).contains(&offset);
    let (mut path, mut value) = (String::new(), root);
    loop {
        let inner = match value {
            Value::Object(object) => object.properties.iter().find(|it| holds(*it)).map(|field| {
                path += if path.is_empty() { "" } else { "." };
                path += field.name.as_str();
                &field.value
            }),
            Value::Array(list) => list.elements.iter().position(|it| holds(it)).map(|at| {
                path += &format!("[{at}]");
                &list.elements[at]
            }),
            _ => None,
        };
        match inner {
            Some(inner) => value = inner,
            None => return (path, value),
        }
    }
}

/// Finds the lines of paths in one text.
pub(crate) struct Lines<'t>(Option<(&'t str, Value<'t>)>);

impl<'t> Lines<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self(super::parse(text).ok())
    }

    /// The line of a path, or of as much of it as the text has.
    pub(crate) fn of(&self, mut path: &str) -> Option<u32> {
        let (text, root) = self.0.as_ref()?;
        let (mut value, mut offset) = (root, None);
        while let Some((start, inner, rest)) = descend(value, path) {
            (value, offset, path) = (inner, Some(start), rest.strip_prefix('.').unwrap_or(rest));
        }
        offset.map(|offset| line(text, offset))
    }
}

fn descend<'a, 't, 'p>(
    value: &'a Value<'t>,
    path: &'p str,
) -> Option<(usize, &'a Value<'t>, &'p str)> {
    match value {
        Value::Array(list) => {
            let (index, rest) = path.strip_prefix('[')?.split_once(']')?;
            let element = list.elements.get(index.parse::<usize>().ok()?)?;
            Some((element.start(), element, rest))
        }
        Value::Object(object) if !path.is_empty() => {
            // A name as typed may hold a dot, so try whole names before splitting the path.
            let exact = object.properties.iter().filter_map(|field| {
                let rest = path.strip_prefix(field.name.as_str())?;
                (rest.is_empty() || rest.starts_with(['.', '['])).then_some((field, rest))
            });
            let (field, rest) = exact.min_by_key(|(_, rest)| rest.len()).or_else(|| {
                let (name, rest) = path.split_at(path.find(['.', '[']).unwrap_or(path.len()));
                let name = fold(name);
                Some((object.properties.iter().find(|it| fold(it.name.as_str()) == name)?, rest))
            })?;
            Some((field.start(), &field.value, rest))
        }
        _ => None,
    }
}
