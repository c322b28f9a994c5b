//! The file formats, from their JSON Schemas.

use schemars::JsonSchema;
use serde_json::Value;
use ysgarth_data::{Character, Map, Pack, schema_for};

use super::{
    Source,
    markdown::{Anchor, Doc, Md, md},
};
use crate::encounter::{Command, Encounter, Log};

pub(super) fn character(_: &Source<'_>, doc: &mut Doc) {
    doc.prose("`ysgarth schema character` prints this as a JSON Schema.");
    types(doc, "character-format.md", &[schema_for::<Character>().to_value()]);
}

pub(super) fn pack(_: &Source<'_>, doc: &mut Doc) {
    doc.prose("`ysgarth schema pack` prints this as a JSON Schema.");
    types(doc, "pack-format.md", &[schema_for::<Pack>().to_value()]);
}

pub(super) fn encounter(_: &Source<'_>, doc: &mut Doc) {
    doc.prose("A host writes commands. It keeps encounters and logs as the library gives them.");
    let roots = [schema_for::<Command>(), schema_for::<Encounter>(), schema_for::<Log>()];
    types(doc, "encounter-format.md", &roots.map(schemars::Schema::to_value));
}

/// A table of the members of a closed set.
pub(super) fn choices<T: JsonSchema>(doc: &mut Doc, title: &str) {
    let schema = schema_for::<T>().to_value();
    let row = |it: &Value| [Md::or_blank(it["const"].as_str().map(Md::code)), description(it)];
    doc.table([title, "Meaning"], items(&schema["oneOf"]).iter().map(row));
}

/// A section for each root, and then for each type that they use.
fn types(doc: &mut Doc, page: &'static str, roots: &[Value]) {
    let mut named: Map<&str, &Value> = Map::new();
    named.extend(roots.iter().filter_map(|root| Some((root["title"].as_str()?, root))));
    for (name, schema) in roots.iter().flat_map(|root| fields(&root["definitions"])) {
        named.get_or_insert(name, schema);
    }
    let shapes = Shapes(Anchor(page, "type"));
    for (name, schema) in named {
        doc.section(shapes.0, name, name);
        doc.paragraph(description(schema));
        if schema["oneOf"].is_array() {
            let row = |it| [shapes.of(it), description(it)];
            doc.table(["One of", "Meaning"], items(&schema["oneOf"]).iter().map(row));
        } else if schema["properties"].is_object() {
            shapes.fields(doc, schema);
        } else {
            doc.paragraph(md!("In JSON: {}.", shapes.of(schema)));
        }
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// In order of name, whether or not serde_json keeps the order of objects in this build.
fn fields(value: &Value) -> Vec<(&str, &Value)> {
    let fields = value.as_object().into_iter().flatten();
    let mut fields: Vec<_> = fields.map(|(name, value)| (name.as_str(), value)).collect();
    fields.sort_by_key(|(name, _)| *name);
    fields
}

fn description(schema: &Value) -> Md {
    Md::or_blank(schema["description"].as_str().map(Md::prose))
}

/// Puts schemas into words, with links to the types of one page.
struct Shapes(Anchor);

impl Shapes {
    fn fields(&self, doc: &mut Doc, schema: &Value) {
        let is_required = |name: &str| items(&schema["required"]).iter().any(|it| it == name);
        let mut fields = fields(&schema["properties"]);
        fields.sort_by_key(|(name, _)| !is_required(name));
        let row = |(name, field): (&str, &Value)| {
            let absent = match &field["default"] {
                _ if is_required(name) => md!("required"),
                Value::Null | Value::Object(_) | Value::Array(_) => Md::default(),
                default => Md::code(default),
            };
            [Md::code(name), self.of(field), absent, description(field)]
        };
        doc.table(["Field", "Type", "Default", "Meaning"], fields.into_iter().map(row));
    }

    fn of(&self, schema: &Value) -> Md {
        if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            return self.0.link(name, name);
        }
        let parts = ["allOf", "anyOf", "oneOf"].into_iter().flat_map(|key| items(&schema[key]));
        let constants = schema.get("const").into_iter().chain(items(&schema["enum"]));
        let mut shapes: Vec<Md> =
            parts.map(|it| self.of(it)).chain(constants.map(Md::code)).collect();
        if shapes.is_empty() {
            let kinds = [&schema["type"]].into_iter().chain(items(&schema["type"]));
            shapes.extend(kinds.filter_map(Value::as_str).map(|kind| self.of_kind(kind, schema)));
        }
        if shapes.is_empty() { md!("anything") } else { Md::join(" or ", shapes) }
    }

    fn of_kind(&self, kind: &str, schema: &Value) -> Md {
        match (kind, schema.get("minimum"), schema.get("maximum")) {
            ("integer", Some(min), Some(max)) if min == max => Md::code(min),
            ("integer", Some(min), Some(max)) => md!("whole number ({} to {})", min, max),
            ("integer", Some(min), None) => md!("whole number (from {})", min),
            ("integer", ..) => md!("whole number"),
            ("string", ..) => md!("text"),
            ("boolean", ..) => md!("true or false"),
            ("array", ..) => match schema.get("maxItems") {
                Some(most) => md!("list of {}, at most {}", self.of(&schema["items"]), most),
                None => md!("list of {}", self.of(&schema["items"])),
            },
            ("object", ..) if schema["additionalProperties"].is_object() => {
                md!("map from names to {}", self.of(&schema["additionalProperties"]))
            }
            ("object", ..) => {
                let field = |(name, it)| md!("{}: {}", Md::code(name), self.of(it));
                let fields = fields(&schema["properties"]).into_iter().map(field);
                md!("\\{{ {} \\}}", Md::join(", ", fields))
            }
            _ => kind.into(),
        }
    }
}
