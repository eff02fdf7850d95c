//! Real processes over real WebRTC, in a network namespace.
#![cfg(target_os = "linux")]

use std::{fs, process::Command};

use serde_json::Value;

/// Runs a shell script in an empty folder, and gives the JSON lines of the files that it names.
fn run(script: &str, outputs: &[&str]) -> (Vec<Value>, String) {
    let folder = tempfile::tempdir().unwrap();
    let ran = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/in-namespace"))
        .args(["timeout", "90", "bash", "-euc", script])
        .env("T", env!("CARGO_BIN_EXE_taisen"))
        .env("TAISEN_HOME", folder.path())
        .env("LINK", "http://10.99.0.1:3536/?room=den")
        .current_dir(&folder)
        .output()
        .unwrap();
    let messages = String::from_utf8_lossy(&ran.stderr).into_owned();
    assert!(ran.status.success(), "{messages}");
    let read =
        |name: &&str| serde_json::from_slice(&fs::read(folder.path().join(name)).unwrap()).unwrap();
    (outputs.iter().map(read).collect(), messages)
}

#[test]
fn two_processes_agree_with_each_other_and_with_their_replays() {
    let (mut summaries, messages) = run(
        "$T host chains --room den --frames 400 --bot 2 --headless --json --record a.taisen >a &
         $T join $LINK --bot 3 --headless --json --record b.taisen >b
         wait $!
         $T verify --json a.taisen >c
         $T verify --json b.taisen >d",
        &["a", "b", "c", "d"],
    );
    assert!(messages.contains("Invite link: http://10.99.0.1:3536/?room=den"), "{messages}");
    assert_eq!([&summaries[0]["net"]["seat"], &summaries[1]["net"]["seat"]], [0, 1]);
    summaries.iter_mut().for_each(|summary| _ = summary.as_object_mut().unwrap().remove("net"));
    assert!(summaries.iter().all(|summary| *summary == summaries[0] && summary["frames"] == 400));
}

#[test]
fn a_server_that_is_down_and_an_empty_room_are_named() {
    let (_, messages) = run(
        "$T join $LINK --headless && exit 1
         $T serve & trap 'kill $!' EXIT
         $T join $LINK --headless && exit 1 || true",
        &[],
    );
    assert!(
        messages.contains("cannot reach the server") && messages.contains("nobody is in that room"),
        "{messages}"
    );
}

#[test]
fn a_server_with_no_web_build_tells_browsers_how_to_join_natively() {
    let (_, page) = run(
        r"$T serve 2>/dev/null &
          until exec 3<>/dev/tcp/10.99.0.1/3536; do sleep 0.1; done
          printf 'GET / HTTP/1.0\r\n\r\n' >&3
          cat <&3 >&2
          kill $!",
        &[],
    );
    assert!(page.contains("200 OK") && page.contains("taisen join"), "{page}");
}
