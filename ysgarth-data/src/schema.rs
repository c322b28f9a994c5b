//! JSON Schemas for editors.

use schemars::{
    JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema,
    transform::RecursiveTransform,
};
use serde_json::{Value, json};
use ysgarth_combat::Area;
use ysgarth_core::{Characteristic, Characteristics, Limits};

use crate::{Character, MAX_NUMBER, Rulebook, SpellEntry, Table};

/// Every spell can sit under every discipline, so a large pack could make millions of paths.
const MAX_OFFERED_SKILLS: usize = 50_000;

/// The JSON Schema of a file format, in draft 7, which editors support best.
///
/// ```
/// let schema = ysgarth_data::schema_for::<ysgarth_data::Character>();
/// assert_eq!(schema.as_value()["required"], serde_json::json!(["version", "characteristics"]));
/// ```
pub fn schema_for<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07()
        .with_transform(RecursiveTransform(tidy))
        .into_generator()
        .into_root_schema_for::<T>()
}

impl Rulebook {
    /// The schema of a character file, from which an editor also offers this rulebook's skills,
    /// spells, weapons and other names. Other spellings stay valid.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// let schema = ysgarth_data::Rulebook::standard().character_schema();
    /// assert!(schema.pointer("/properties/skills/properties/pyromancer~1flamepoint").is_some());
    /// # }
    /// ```
    pub fn character_schema(&self) -> Schema {
        fn keys<E>(table: &Table<E>) -> Value {
            table.iter().map(|row| row.key.as_str()).collect()
        }
        let mut schema = schema_for::<Character>();
        let mut offer = |pointer: &str, keyword: &str, names: Value| {
            if let Some(place) = schema.pointer_mut(pointer) {
                place[keyword] = names;
            }
        };
        offer("/properties/race", "examples", keys(self.races()));
        offer("/properties/culture", "examples", keys(self.cultures()));
        offer("/properties/profession", "examples", keys(self.professions()));
        offer("/properties/weapons/items", "examples", keys(self.weapons()));
        offer("/definitions/Worn/anyOf/0", "examples", keys(self.armor()));
        for area in Area::ALL {
            let pointer = format!("/definitions/Worn/anyOf/1/properties/{area}");
            offer(&pointer, "examples", keys(self.armor()));
        }
        // Editors offer only the keys of `properties`. The bounds are on a pattern for every key.
        let spells = self.disciplines().iter().flat_map(|row| self.children(&row.key));
        let skills = self.skills().iter().map(|row| row.key.clone()).chain(spells);
        let skills = skills.take(MAX_OFFERED_SKILLS).map(|key| (key.to_string(), json!({})));
        offer("/properties/skills", "properties", skills.collect());
        if let Some(Value::Object(skills)) = schema.pointer_mut("/properties/skills") {
            let levels = skills.remove("additionalProperties");
            skills.insert("patternProperties".into(), json!({ "^": levels }));
        }
        schema
    }
}

/// Bounds the numbers inside a field whose own type has no bounds.
fn bound(schema: &mut Schema, fields: &[&str], min: u32, max: u32) {
    let bounds = json!({ "type": "integer", "minimum": min, "maximum": max });
    schema.insert("properties".into(), fields.iter().map(|it| (*it, bounds.clone())).collect());
}

pub(crate) fn bound_group(schema: &mut Schema) {
    bound(schema, &["min", "max"], 0, MAX_NUMBER);
}

pub(crate) fn bound_range(schema: &mut Schema) {
    bound(schema, &["metres", "radius"], 1, u32::MAX);
}

pub(crate) fn bound_duration(schema: &mut Schema) {
    bound(schema, &["minutes"], 1, SpellEntry::MAX_MINUTES);
}

pub(crate) fn bound_effect(schema: &mut Schema) {
    bound(schema, &["damage", "damagePerLevel", "armor"], 0, MAX_NUMBER);
}

pub(crate) fn limits_by_characteristic(generator: &mut SchemaGenerator) -> Schema {
    let properties = Characteristic::ALL.map(|one| {
        let mut limits = generator.subschema_for::<Limits>();
        limits.insert("description".into(), one.name().into());
        bound(&mut limits, &["min", "max"], 0, Characteristics::MAX);
        (one.key(), limits)
    });
    let properties = Value::from_iter(properties);
    json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn tidy(schema: &mut Schema) {
    // Formats such as "uint32" are not standard, and strict validators refuse them.
    schema.remove("format");
    if let Some(Value::String(text)) = schema.get_mut("description") {
        // Editors show the first paragraph. The rest is for Rust programmers.
        *text = text.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    }
}
