//! Every achievement. An id is stored, so it never changes.

use super::{Achievement, Goal, Standing};
use crate::core::challenges::deeds::{Deed, Deeds};
use crate::core::challenges::journal::{Learning, Medal};
use crate::core::challenges::practice::Topic;
use crate::core::rivals::{Marks, Rival};
use crate::core::story::campaign::Campaign;
use crate::core::{Reason, Side, chess_gold, wachesaw};

const MEDIUM: u8 = 3;
const HARD: u8 = 4;
const MASTER: u8 = 6;

/// Each with its heading.
pub(in crate::app) static GROUPS: [(&str, &[Achievement]); 4] = [
    (text!("achievements.first_steps"), FIRST_STEPS),
    (text!("achievements.dares"), DARES),
    (text!("achievements.chess_gold"), CHESS_GOLD),
    (text!("achievements.puzzles"), PUZZLES),
];

const FIRST_STEPS: &[Achievement] = &[
    Achievement {
        id: "far-bank",
        title: text!("achievements.far_bank"),
        task: text!("achievements.far_bank_task"),
        goal: Goal::Win(|win| win.reason == Reason::Crossed),
    },
    Achievement {
        id: "chief-hunter",
        title: text!("achievements.chief_hunter"),
        task: text!("achievements.chief_hunter_task"),
        goal: Goal::Win(|win| win.reason == Reason::LeaderCaptured),
    },
    Achievement {
        id: "slantwise",
        title: text!("achievements.slantwise"),
        task: text!("achievements.slantwise_task"),
        goal: Goal::Win(|win| win.deeds.contains(&Deed::RunnerCrossed)),
    },
    Achievement {
        id: "hard-bargain",
        title: text!("achievements.hard_bargain"),
        task: text!("achievements.hard_bargain_task"),
        goal: Goal::Win(|win| win.deeds.contains(&Deed::TraderTookChief)),
    },
    Achievement {
        id: "changed-places",
        title: text!("achievements.changed_places"),
        task: text!("achievements.changed_places_task"),
        goal: Goal::Win(|win| win.deeds.contains(&Deed::SwappedIntoPlace)),
    },
    Achievement {
        id: "bigger-slice",
        title: text!("achievements.bigger_slice"),
        task: text!("achievements.bigger_slice_task"),
        goal: Goal::Win(|win| win.took_over),
    },
    Achievement {
        id: "third-time",
        title: text!("achievements.third_time"),
        task: text!("achievements.third_time_task"),
        goal: Goal::Win(|win| win.reason.is_repetition()),
    },
    Achievement {
        id: "smoke",
        title: text!("achievements.smoke"),
        task: text!("achievements.smoke_task"),
        goal: Goal::Win(|win| win.deeds.contains(&Deed::EnemyBurned)),
    },
    Achievement {
        id: "wanderer",
        title: text!("achievements.wanderer"),
        task: text!("achievements.wanderer_task"),
        goal: Goal::Count(conquered::<wachesaw::Rules>),
    },
];

const DARES: &[Achievement] = &[
    Achievement {
        id: "chief-to-chief",
        title: text!("achievements.chief_to_chief"),
        task: text!("achievements.chief_to_chief_task"),
        goal: Goal::Win(|win| win.deeds.contains(&Deed::ChiefTookChief)),
    },
    Achievement {
        id: "swift",
        title: text!("achievements.swift"),
        task: text!("achievements.swift_task"),
        goal: Goal::Win(|win| win.level >= MEDIUM && win.deeds.contains(&Deed::Swift)),
    },
    Achievement {
        id: "bloodless",
        title: text!("achievements.bloodless"),
        task: text!("achievements.bloodless_task"),
        goal: Goal::Win(|win| win.level >= MEDIUM && win.deeds.contains(&Deed::Bloodless)),
    },
    Achievement {
        id: "untouched",
        title: text!("achievements.untouched"),
        task: text!("achievements.untouched_task"),
        goal: Goal::Win(|win| win.level >= MEDIUM && win.deeds.contains(&Deed::Untouched)),
    },
    Achievement {
        id: "last-two",
        title: text!("achievements.last_two"),
        task: text!("achievements.last_two_task"),
        goal: Goal::Win(|win| win.deeds.contains(&Deed::Outnumbered)),
    },
    Achievement {
        id: "upstream",
        title: text!("achievements.upstream"),
        task: text!("achievements.upstream_task"),
        goal: Goal::Win(|win| win.level >= HARD && win.side == Side::Black && !win.is_aided),
    },
    Achievement {
        id: "master",
        title: text!("achievements.master"),
        task: text!("achievements.master_task"),
        goal: Goal::Win(|win| win.level >= MASTER && !win.is_aided),
    },
    Achievement {
        id: "three-marks",
        title: text!("achievements.three_marks"),
        task: text!("achievements.three_marks_task"),
        goal: Goal::Count(|standing| {
            (Rival::ladder().iter().map(|rival| marks(standing, rival)).max().unwrap_or(0), 3)
        }),
    },
    Achievement {
        id: "heron",
        title: text!("achievements.heron"),
        task: text!("achievements.heron_task"),
        goal: Goal::Count(|standing| {
            (Rival::named("heron").map_or(0, |heron| standing.ladder.marks(heron).won.into()), 1)
        }),
    },
];

const CHESS_GOLD: &[Achievement] = &[
    Achievement {
        id: "special-delivery",
        title: text!("achievements.special_delivery"),
        task: text!("achievements.special_delivery_task"),
        goal: Goal::Win(|win| win.deeds.contains(&Deed::MateByPlacement)),
    },
    Achievement {
        id: "hoarder",
        title: text!("achievements.hoarder"),
        task: text!("achievements.hoarder_task"),
        goal: Goal::Win(|win| win.reason == Reason::BoxesCollected),
    },
    Achievement {
        id: "centre",
        title: text!("achievements.centre"),
        task: text!("achievements.centre_task"),
        goal: Goal::Win(|win| win.reason == Reason::CentreOccupied),
    },
    Achievement {
        id: "dark",
        title: text!("achievements.dark"),
        task: text!("achievements.dark_task"),
        goal: Goal::Win(|win| win.reason == Reason::KingCaptured),
    },
    Achievement {
        id: "converts",
        title: text!("achievements.converts"),
        task: text!("achievements.converts_task"),
        goal: Goal::Win(|win| win.reason == Reason::AllConverted),
    },
    Achievement {
        id: "nine-modes",
        title: text!("achievements.nine_modes"),
        task: text!("achievements.nine_modes_task"),
        goal: Goal::Count(conquered::<chess_gold::Rules>),
    },
];

const PUZZLES: &[Achievement] = &[
    Achievement {
        id: "story",
        title: text!("achievements.story"),
        task: text!("achievements.story_task"),
        goal: Goal::Count(|standing| (Campaign::story().frontier(&standing.progress).is_none().into(), 1)),
    },
    Achievement {
        id: "seven-dailies",
        title: text!("achievements.seven_dailies"),
        task: text!("achievements.seven_dailies_task"),
        goal: Goal::Count(|standing| (standing.dailies().len(), 7)),
    },
    Achievement {
        id: "puzzle-rating",
        title: text!("achievements.puzzle_rating"),
        task: text!("achievements.puzzle_rating_task"),
        goal: Goal::Count(|standing| (standing.progress.endless.rating().into(), 1200)),
    },
    Achievement {
        id: "run-ten",
        title: text!("achievements.run_ten"),
        task: text!("achievements.run_ten_task"),
        goal: Goal::Count(|standing| (standing.journal.best_run(None) as usize, 10)),
    },
    Achievement {
        id: "run-twenty",
        title: text!("achievements.run_twenty"),
        task: text!("achievements.run_twenty_task"),
        goal: Goal::Count(|standing| (standing.journal.best_run(None) as usize, 20)),
    },
    Achievement {
        id: "all-rounder",
        title: text!("achievements.all_rounder"),
        task: text!("achievements.all_rounder_task"),
        goal: Goal::Count(practised),
    },
    Achievement {
        id: "weeklies",
        title: text!("achievements.weeklies"),
        task: text!("achievements.weeklies_task"),
        goal: Goal::Count(|standing| {
            (standing.journal.weeks.iter().filter(|&(_, medal)| medal >= Medal::Won).count(), 3)
        }),
    },
    Achievement {
        id: "scholar",
        title: text!("achievements.scholar"),
        task: text!("achievements.scholar_task"),
        goal: Goal::Count(|standing| {
            (standing.journal.lessons.iter().filter(|&(_, how)| how == Learning::Done).count(), 5)
        }),
    },
    Achievement {
        id: "maker",
        title: text!("achievements.maker"),
        task: text!("achievements.maker_task"),
        goal: Goal::Count(|standing| (standing.works, 1)),
    },
];

fn conquered<G: Deeds>(standing: &Standing) -> (usize, usize) {
    let grounds = G::grounds();
    (grounds.iter().filter(|&&ground| standing.journal.conquests.contains(ground)).count(), grounds.len())
}

fn marks(standing: &Standing, rival: &Rival) -> usize {
    let Marks { won, unaided, as_black } = standing.ladder.marks(rival);
    [won, unaided, as_black].into_iter().map(usize::from).sum()
}

fn practised(standing: &Standing) -> (usize, usize) {
    (Topic::ALL.iter().map(|topic| topic.solved(&standing.journal).min(3)).sum(), 3 * Topic::ALL.len())
}
