use super::*;

fn idle_pacer() -> Pacer {
    let mut pacer = Pacer::new();
    assert!(!pacer.gain_surface(), "nothing is asked before the first frame");
    assert!(pacer.end_frame(false));
    assert!(!pacer.end_frame(false));
    pacer
}

#[test]
fn input_during_a_frame_gets_one_more() {
    let mut pacer = idle_pacer();
    assert!(pacer.want_frame());
    assert!(!pacer.want_frame());
    assert!(pacer.end_frame(false));
    assert!(!pacer.end_frame(false));
}

#[test]
fn no_frame_is_owed_without_a_surface() {
    let mut pacer = idle_pacer();
    assert!(pacer.want_frame());
    pacer.lose_surface();
    assert!(pacer.owes_frame());
    assert!(!pacer.end_frame(true));
    assert!(!pacer.want_frame());
    assert!(!pacer.owes_frame());
    assert!(pacer.gain_surface());
}

#[test]
fn a_pause_that_comes_during_a_frame_is_heard_before_the_surface_goes() {
    let mut pacer = idle_pacer();
    assert!(pacer.want_frame());
    assert!(!pacer.want_frame());
    pacer.lose_surface();
    assert!(pacer.end_frame(true));
    assert!(!pacer.want_frame());
    assert!(!pacer.end_frame(true), "one last frame, however much more is wanted");
    assert!(!pacer.owes_frame());
}
