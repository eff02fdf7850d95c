//! The set-up scripts, on machines whose tools are missing, old or refuse.

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

const REFUSES: &str = "exit 1";
const OLD_CARGO: &str = "echo cargo 1.65.0";
const NEW_CARGO: &str = r#"echo cargo 1.100.0 "$@""#;

/// Runs a script in a fresh home, with these tools in it. Its `bin` comes first, and nothing can be
/// downloaded. Gives the exit status, and all that was printed.
fn run(script: &str, tools: &[(&str, &str)]) -> (i32, String) {
    let home = tempfile::tempdir().unwrap();
    let offline = ["bin/curl", "bin/rustup", "bin/npm"].map(|tool| (tool, REFUSES));
    for (name, body) in
        offline.iter().chain(&[("bin/dpkg-query", "echo ' installed'")]).chain(tools)
    {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = Command::new("bash");
    command.args(script.split(' ')).env_clear().env("HOME", home.path());
    let ran = command.env("PATH", format!("{}/bin:/usr/bin:/bin", home.path().display())).output();
    let ran = ran.unwrap();
    (ran.status.code().unwrap(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

#[test]
fn a_rust_that_is_missing_or_old_is_named_when_none_can_be_installed() {
    for script in ["scripts/build-web", "scripts/play", "scripts/test", "scripts/package"] {
        for (cargo, found) in [("exit 127", "found none"), (OLD_CARGO, "found 1.65.0")] {
            let (status, messages) = run(script, &[("bin/cargo", cargo)]);
            assert!(status == 1 && messages.contains(found), "{script}: {messages}");
        }
    }
}

#[test]
fn rustups_cargo_is_used_where_the_distributions_is_too_old() {
    let ran = run("scripts/play", &[("bin/cargo", OLD_CARGO), (".cargo/bin/cargo", NEW_CARGO)]);
    assert_eq!(ran, (0, "cargo 1.100.0 run --locked --\n".into()));
}

#[test]
fn an_old_wasm_opt_is_refused_before_anything_is_built() {
    let (status, messages) = run(
        "scripts/build-web",
        &[
            ("bin/cargo", NEW_CARGO),
            ("bin/rustc", "echo /"),
            ("bin/wasm-opt", "echo wasm-opt version 108"),
        ],
    );
    assert!(status == 1 && messages.contains("needs wasm-opt 123"), "{messages}");
    assert!(!messages.contains("rustc --locked"), "{messages}");
}

#[test]
fn a_refused_namespace_comes_with_its_remedy() {
    let (status, messages) = run("scripts/in-namespace true", &[("bin/unshare", REFUSES)]);
    assert!(status == 1 && messages.contains("apparmor_restrict_unprivileged_userns=0"));
}
