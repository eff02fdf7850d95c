//! Real processes over real WebRTC, in a network namespace.
#![cfg(target_os = "linux")]

use crate::lab::run;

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
         $T serve &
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
        "$T serve 2>/dev/null &
         await listening
         get 10.99.0.1 / >&2",
        &[],
    );
    assert!(page.contains("200 OK") && page.contains("taisen join"), "{page}");
}
