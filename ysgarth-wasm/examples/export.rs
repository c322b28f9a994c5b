//! Prints what the npm package takes from the library besides the wasm: the types of its calls,
//! the closed sets, the schemas and the English language file. `cargo xtask npm` runs it.

use schemars::{SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};
use ysgarth::{
    Area, Degree, Encounter, Language, Pack, Rulebook, Wound, data::schema_for, encounter::Log,
};

fn main() {
    let mut inputs = SchemaSettings::draft07().for_deserialize().into_generator();
    let mut outputs = SchemaSettings::draft07().for_serialize().into_generator();
    inputs.subschema_for::<Pack>();

    let (mut arguments, mut results) = (Map::new(), Map::new());
    for (name, takes, gives) in ysgarth_wasm::signatures(&mut inputs, &mut outputs) {
        arguments.insert(name.into(), takes.into());
        results.insert(name.into(), gives.into());
    }
    let side = |calls: Map<String, Value>, mut generator: SchemaGenerator| json!({ "calls": calls, "definitions": generator.take_definitions(true) });

    // These two go through text of their own, since a `Value` would sort their keys.
    let english = serde_json::to_string_pretty(&Language::english()).expect("it has text for keys");
    let schema = |schema| serde_json::to_string_pretty(&schema).expect("it has text for keys");
    let export = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "inputs": side(arguments, inputs),
        "outputs": side(results, outputs),
        "errorCodes": Language::english().section("error").map(|(code, _)| code).collect::<Vec<_>>(),
        "sets": { "AREAS": Area::ALL, "DEGREES": Degree::ALL, "WOUNDS": Wound::ALL },
        "files": {
            "lang/en.json": english,
            "schemas/character.json": schema(Rulebook::standard().character_schema()),
            "schemas/pack.json": schema(schema_for::<Pack>()),
            "schemas/encounter.json": schema(schema_for::<Encounter>()),
            "schemas/log.json": schema(schema_for::<Log>()),
        },
    });
    println!("{export}");
}
