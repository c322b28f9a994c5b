use crate::{ALDRIC, Desk};

/// Sets the window's title, clears the screen by a C1 code, and turns the text around.
const HOSTILE: &str = "x\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\r\u{2066}\u{7f}";

#[track_caller]
fn assert_harmless(text: &str) {
    let harmful = |c: char| c != 'x' && HOSTILE.contains(c) && !c.is_ascii_graphic();
    assert!(!text.contains(harmful), "{text:?}");
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let quoted = serde_json::to_string(HOSTILE).unwrap();
    let desk = Desk::new()
        .with("name.json", ALDRIC.replace("\"Aldric\"", &quoted))
        .with("skill.json", ALDRIC.replace("\"pyromancer\"", &quoted))
        .with("raw.json", HOSTILE);
    for (line, status) in [
        ("sheet name.json".into(), 0),
        ("attack name.json name.json --weapon dagger".into(), 0),
        ("sheet skill.json".into(), 2),
        ("sheet raw.json".into(), 2),
        (format!("sheet {HOSTILE}"), 2),
        (format!("check a.json {HOSTILE}"), 2),
        (format!("check a.json riding --required {HOSTILE}"), 2),
    ] {
        assert_harmless(&desk.run(&line, status));
        assert_harmless(&desk.run(&format!("{line} --json"), status));
    }
    assert_eq!(desk.json("sheet name.json")["name"], HOSTILE);

    // With colour on, nothing is stripped on the way out.
    let mut command = desk.command("sheet name.json");
    let page = command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap().stdout;
    let title = "\u{1b}[1mx\\u001b]0;x\\u0007\\u009b2J\\u202e\\u000d\\u2066\\u007f\u{1b}[0m\n";
    assert!(page.starts_with(title.as_bytes()));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for line in ["sheet a.json", "schema pack", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Desk::new().command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let desk = Desk::new();
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    for line in ["sheet a.json", "schema pack --json", "completions zsh", "--version"] {
        let output = desk.command(line).stdout(full()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("standard output: cannot be written"), "{message}");
        assert_eq!(output.status.code(), Some(2));
    }
    let status = desk.command("sheet absent.json").stderr(full()).status().unwrap();
    assert_eq!(status.code(), Some(2));
}

#[test]
fn help_and_completions_know_the_options() {
    let desk = Desk::new();
    for line in ["attack --help", "completions bash", "completions zsh", "completions fish"] {
        let text = desk.text(line);
        assert!(["damage-effort", "pack", "json"].iter().all(|it| text.contains(it)), "{line}");
        assert!(!text.contains("\\u00"), "{line}");
    }
    assert!(desk.run("shet a.json", 2).contains("'sheet'"));
}
