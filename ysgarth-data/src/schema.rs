//! JSON Schemas for editors.

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};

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

fn tidy(schema: &mut Schema) {
    // Formats such as "uint32" are not standard, and strict validators refuse them.
    schema.remove("format");
    if let Some(serde_json::Value::String(text)) = schema.get_mut("description") {
        // Editors show the first paragraph. The rest is for Rust programmers.
        *text = text.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    }
}
