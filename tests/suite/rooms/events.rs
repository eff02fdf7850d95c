use std::collections::BTreeSet;

use taisen::net::{Rotation, Stance};

use super::crowd::{Crowd, format, plan};

fn event(rotation: Rotation, people: u8, seats: Option<u8>) -> Crowd {
    let mut crowd = Crowd::of(people, plan("chains", Some(people)), format(rotation, seats));
    crowd.make_eager();
    crowd
}

#[test]
fn in_a_round_robin_everyone_meets_once_at_several_tables_whether_odd_or_even() {
    for people in [2, 5, 6, 11] {
        let mut crowd = event(Rotation::RoundRobin, people, None);
        crowd.until(|crowd| crowd.state().tables.len() == usize::from(people / 2));
        assert_eq!(crowd.finish_event(), ["p0"]);
        let pairs = usize::from(people * (people - 1) / 2);
        assert_eq!([crowd.results().len(), BTreeSet::from_iter(crowd.results()).len()], [pairs; 2]);
        assert_eq!(crowd.was_told(1, "p0 wins the round robin"), 1);
    }
}

#[test]
fn a_round_robin_takes_a_latecomer_in_and_goes_on_without_a_leaver() {
    let mut crowd = event(Rotation::RoundRobin, 4, None);
    crowd
        .members
        .iter_mut()
        .for_each(|member| (member.is_eager, _) = (false, member.room.set_ready(true)));
    crowd.until_results(2);
    crowd.leave(3);
    crowd.enter(4, None);
    crowd.finish_event();
    let mut results = crowd.results();
    results.sort();
    assert_eq!(results, ["p0* p1", "p0* p2", "p0* p4", "p1* p2", "p1* p4", "p2* p3", "p2* p4"]);
}

#[test]
fn a_knockout_of_any_size_has_one_match_for_each_who_is_out() {
    for (people, seats, matches) in
        [(2, 2, 1), (3, 2, 2), (5, 2, 4), (8, 2, 7), (9, 3, 4), (7, 4, 4)]
    {
        let mut crowd = event(Rotation::Knockout, people, Some(seats));
        assert_eq!((crowd.finish_event(), crowd.results().len()), (vec!["p0".into()], matches));
    }
}

#[test]
fn a_drawn_knockout_match_is_played_again_and_after_three_the_earlier_seed_goes_on() {
    let mut crowd = event(Rotation::Knockout, 2, None);
    crowd.rules.winner = |_, _| None;
    assert_eq!((crowd.finish_event(), crowd.results().len()), (vec!["p0".into()], 3));

    let mut crowd = event(Rotation::Knockout, 2, None);
    crowd.rules.winner = |_, _| None;
    crowd.until_results(1);
    crowd.rules.winner = |_, _| Some(1);
    assert_eq!(crowd.finish_event(), ["p1"]);
}

#[test]
fn a_knockouts_latecomer_takes_a_bye_if_there_is_one_and_a_leaver_gives_a_walkover() {
    let mut crowd = event(Rotation::Knockout, 3, None);
    crowd.rules.frames = 100;
    crowd.until(|crowd| !crowd.state().tables.is_empty());
    (3..5).for_each(|person| crowd.enter(person, None).is_eager = true);
    crowd.wait(2.0);
    crowd.at(0).room.set_stance(Stance::Watch);
    assert_eq!(crowd.finish_event(), ["p1"]);
    assert_eq!(crowd.results(), ["p0* p2", "p1* p3"]);
}

#[test]
fn a_knockout_outlives_its_owner_who_comes_back_to_its_seat_and_its_room() {
    let mut crowd = event(Rotation::Knockout, 8, None);
    crowd.until_results(4);
    crowd.until(|crowd| (5..20).contains(&crowd.get(0).game.frames.len()));
    crowd.kill(0);
    crowd.wait(12.0);
    crowd.enter(0, Some(plan("reversi", Some(8))));
    assert_eq!((crowd.finish_event(), crowd.results().len()), (vec!["p0".into()], 7));
    assert!(crowd.get(0).room.is_owner());
}
