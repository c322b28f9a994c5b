//! Saved states and logs with values changed, both checked and unchecked.

#![no_main]

use serde_json::json;
use ysgarth::{Encounter, encounter::Log};
use ysgarth_fuzz::{
    Choices,
    fight::{Fight, command, look},
    report,
    tamper::tamper,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = &mut Choices::new(bytes);
    let Fight { book, mut state, mut log, mut dice } = Fight::new(choices);
    for _ in 0..choices.below(24) {
        let (command, _) = command(book, &state, choices);
        _ = log.apply(book, &mut state, &command, choices.one_in(2).then_some(&mut dice as _));
    }

    let of_log = choices.one_in(3);
    let mut saved = if of_log { json!(log) } else { json!(state) };
    (0..=choices.below(4)).for_each(|_| tamper(&mut saved, choices));
    let text = saved.to_string();
    let loaded = match of_log {
        true => Log::from_json(book, &text).and_then(|log| log.replay(book)),
        false => Encounter::from_json(book, &text),
    };
    let sound = loaded.map_err(|error| report(error, &text)).is_ok();

    // Go on as a host would that skipped the checks.
    if of_log {
        let Ok(unchecked) = serde_json::from_str::<Log>(&text) else { return };
        (state, log) = (unchecked.replay(book).unwrap_or(state), unchecked);
    } else {
        let Ok(unchecked) = serde_json::from_str(&text) else { return };
        (log, state) = (Log::new(&unchecked), unchecked);
    }
    for _ in 0..choices.below(16) {
        look(book, &state, choices);
        let ((command, offered), before) = (command(book, &state, choices), state.clone());
        match log.apply(book, &mut state, &command, Some(&mut dice)) {
            Err(error) => {
                assert!(!(sound && offered), "{command:?} was offered, but {error}");
                assert_eq!(state, before);
            }
            // The counts of revisions and rounds have a limit too, which no table reaches.
            Ok(_) if sound && state.revision().max(state.round()) < u32::MAX / 2 => {
                assert_eq!(state.check(book), Ok(()), "after {command:?} on {}", before.to_json())
            }
            Ok(_) => {}
        }
    }
});
