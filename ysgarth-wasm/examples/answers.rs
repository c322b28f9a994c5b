//! Prints the native answer to each shared case, for the npm package's tests.

#[path = "../tests/cases/run.rs"]
mod run;

fn main() {
    println!("{}", serde_json::Value::from(run::run()));
}
