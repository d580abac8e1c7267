//! Each function and constant, with its signature.

use super::*;

mod chess_gold_rules {
    use super::*;

    fn built_in(name: &str) -> Option<Arc<chess_gold::Rules>> {
        chess_gold::Rules::built_in(name)
    }
    fn built_in_names() -> impl Iterator<Item = &'static str> {
        chess_gold::Rules::built_in_names()
    }
    fn from_json(bytes: &[u8]) -> Result<Loaded<chess_gold::Rules>, Refusal> {
        chess_gold::Rules::from_json(bytes)
    }
}

mod game {
    use super::*;

    fn position<G: Game>(value: G::Position) -> impl Clone + Debug + PartialEq {
        value
    }
    fn action<G: Game>(value: G::Action) -> impl Copy + Debug + Eq {
        value
    }
    fn event<G: Game>(value: G::Event) -> impl Clone + Debug + PartialEq {
        value
    }
    fn illegal<G: Game>(value: G::Illegal) -> impl Error + Clone + PartialEq {
        value
    }
    fn start<G: Game>(this: &G) -> G::Position {
        G::start(this)
    }
    fn seeded_start<G: Game>(this: &G, seed: u64) -> G::Position {
        G::seeded_start(this, seed)
    }
    fn has_draws<G: Game>(this: &G) -> bool {
        G::has_draws(this)
    }
    fn side_to_move<G: Game>(this: &G, position: &G::Position) -> Side {
        G::side_to_move(this, position)
    }
    fn push_actions<G: Game>(this: &G, position: &G::Position, actions: &mut Vec<G::Action>) {
        G::push_actions(this, position, actions)
    }
    fn actions<G: Game>(this: &G, position: &G::Position) -> Vec<G::Action> {
        G::actions(this, position)
    }
    fn play<G: Game>(this: &G, position: &G::Position, action: G::Action) -> G::Position {
        G::play(this, position, action)
    }
    type Played<G> = (<G as Game>::Position, Vec<<G as Game>::Event>);
    fn try_play<G: Game>(this: &G, position: &G::Position, action: G::Action) -> Result<Played<G>, G::Illegal> {
        G::try_play(this, position, action)
    }
    fn outcome<G: Game>(this: &G, position: &G::Position) -> Option<Outcome> {
        G::outcome(this, position)
    }
    fn key<G: Game>(this: &G, position: &G::Position) -> u64 {
        G::key(this, position)
    }
    fn repetition_limit<G: Game>(this: &G) -> u32 {
        G::repetition_limit(this)
    }
    fn repetition_outcome<G: Game>(this: &G, position: &G::Position) -> Outcome {
        G::repetition_outcome(this, position)
    }
    fn turn_seconds<G: Game>(this: &G) -> Option<u32> {
        G::turn_seconds(this)
    }
    fn read_position<G: Game>(this: &G, text: &str) -> Result<G::Position, NotationError> {
        G::read_position(this, text)
    }
    fn write_position<G: Game>(this: &G, position: &G::Position) -> String {
        G::write_position(this, position)
    }
    fn read_action<G: Game>(this: &G, text: &str) -> Result<G::Action, NotationError> {
        G::read_action(this, text)
    }
    fn write_action<G: Game>(this: &G, position: &G::Position, action: G::Action) -> String {
        G::write_action(this, position, action)
    }
}
fn perft<G: Game>(rules: &G, position: &G::Position, depth: u32) -> u64 {
    ::wachesaw::core::perft(rules, position, depth)
}

mod record {
    use super::*;

    fn new<G: Game>(timeline: Timeline<G>) -> Record<G> {
        Record::new(timeline)
    }
    fn player<G: Game>(this: &Record<G>, side: Side) -> Player {
        Record::player(this, side)
    }
    fn pie_is_on_offer<G: Game>(this: &Record<G>) -> bool {
        Record::pie_is_on_offer(this)
    }
    fn answer_pie<G: Game>(this: &mut Record<G>, take_over: bool) {
        Record::answer_pie(this, take_over)
    }
    fn rewind_to<G: Game>(this: &mut Record<G>, count: usize) {
        Record::rewind_to(this, count)
    }
    fn to_json<G: Game>(this: &Record<G>) -> String {
        Record::to_json(this)
    }
    fn from_json<G: Game>(bytes: &[u8]) -> Result<Loaded<Record<G>>, Refusal> {
        Record::from_json(bytes)
    }
}

mod search_level {
    use super::*;

    const ALL: &[search::Level] = search::Level::ALL;
    const TIME_LIMIT: Duration = search::Level::TIME_LIMIT;
    fn from_number(number: u8) -> Option<search::Level> {
        search::Level::from_number(number)
    }
    fn number(this: search::Level) -> u8 {
        search::Level::number(this)
    }
    fn name(this: search::Level) -> &'static str {
        search::Level::name(this)
    }
}

mod search_thinker {
    use super::*;

    fn new(timeline: &Timeline<wachesaw::Rules>, level: search::Level, seed: u64) -> search::Thinker<wachesaw::Rules> {
        search::Thinker::new(timeline, level, seed)
    }
    fn step(this: &mut search::Thinker<wachesaw::Rules>, nodes: u32) -> Option<wachesaw::Action> {
        search::Thinker::step(this, nodes)
    }
    fn hurry(this: &mut search::Thinker<wachesaw::Rules>) -> wachesaw::Action {
        search::Thinker::hurry(this)
    }
    fn nodes(this: &search::Thinker<wachesaw::Rules>) -> u64 {
        search::Thinker::nodes(this)
    }
}

mod side {
    use super::*;

    const BOTH: [Side; 2] = Side::BOTH;
}

mod square {
    use super::*;

    const fn new(file: u8, rank: u8) -> Option<Square> {
        Square::new(file, rank)
    }
    const fn file(this: Square) -> u8 {
        Square::file(this)
    }
    const fn rank(this: Square) -> u8 {
        Square::rank(this)
    }
}

mod timeline {
    use super::*;

    fn new<G: Game>(rules: Arc<G>) -> Timeline<G> {
        Timeline::new(rules)
    }
    fn from_position<G: Game>(rules: Arc<G>, start: G::Position) -> Timeline<G> {
        Timeline::from_position(rules, start)
    }
    fn rules<G: Game>(this: &Timeline<G>) -> &Arc<G> {
        Timeline::rules(this)
    }
    fn plies<G: Game>(this: &Timeline<G>) -> &[Ply<G>] {
        Timeline::plies(this)
    }
    fn position<G: Game>(this: &Timeline<G>) -> &G::Position {
        Timeline::position(this)
    }
    fn position_after<G: Game>(this: &Timeline<G>, count: usize) -> &G::Position {
        Timeline::position_after(this, count)
    }
    fn side_to_move<G: Game>(this: &Timeline<G>) -> Side {
        Timeline::side_to_move(this)
    }
    fn outcome<G: Game>(this: &Timeline<G>) -> Option<Outcome> {
        Timeline::outcome(this)
    }
    fn actions<G: Game>(this: &Timeline<G>) -> Vec<G::Action> {
        Timeline::actions(this)
    }
    fn occurrences<G: Game>(this: &Timeline<G>, position: &G::Position) -> u32 {
        Timeline::occurrences(this, position)
    }
    fn outcome_after<G: Game>(this: &Timeline<G>, action: G::Action) -> Option<Outcome> {
        Timeline::outcome_after(this, action)
    }
    fn play<G: Game>(this: &mut Timeline<G>, action: G::Action) -> Result<&Ply<G>, PlayError<G::Illegal>> {
        Timeline::play(this, action)
    }
    fn undo<G: Game>(this: &mut Timeline<G>) -> Option<Ply<G>> {
        Timeline::undo(this)
    }
    fn rewind_to<G: Game>(this: &mut Timeline<G>, count: usize) {
        Timeline::rewind_to(this, count)
    }
    fn resign<G: Game>(this: &mut Timeline<G>, side: Side) {
        Timeline::resign(this, side)
    }
    fn agree_draw<G: Game>(this: &mut Timeline<G>) {
        Timeline::agree_draw(this)
    }
    fn pass_time<G: Game>(this: &mut Timeline<G>, time: Duration) {
        Timeline::pass_time(this, time)
    }
    fn time_left<G: Game>(this: &Timeline<G>) -> Option<Duration> {
        Timeline::time_left(this)
    }
}

mod wachesaw_position {
    use super::*;

    fn piece_at(this: &wachesaw::Position, square: Square) -> Option<wachesaw::Piece> {
        wachesaw::Position::piece_at(this, square)
    }
    fn pieces(this: &wachesaw::Position) -> impl Iterator<Item = (Square, wachesaw::Piece)> {
        wachesaw::Position::pieces(this)
    }
    fn side_to_move(this: &wachesaw::Position) -> Side {
        wachesaw::Position::side_to_move(this)
    }
}

mod wachesaw_rules {
    use super::*;

    fn classic() -> Arc<wachesaw::Rules> {
        wachesaw::Rules::classic()
    }
    fn built_in_names() -> impl Iterator<Item = &'static str> {
        wachesaw::Rules::built_in_names()
    }
    fn built_in(name: &str) -> Option<Arc<wachesaw::Rules>> {
        wachesaw::Rules::built_in(name)
    }
    fn from_json(bytes: &[u8]) -> Result<Loaded<wachesaw::Rules>, Refusal> {
        wachesaw::Rules::from_json(bytes)
    }
    fn name(this: &wachesaw::Rules) -> &str {
        wachesaw::Rules::name(this)
    }
    fn width(this: &wachesaw::Rules) -> u8 {
        wachesaw::Rules::width(this)
    }
    fn height(this: &wachesaw::Rules) -> u8 {
        wachesaw::Rules::height(this)
    }
    fn kinds(this: &wachesaw::Rules) -> impl Iterator<Item = wachesaw::Kind> {
        wachesaw::Rules::kinds(this)
    }
    fn piece_type(this: &wachesaw::Rules, kind: wachesaw::Kind) -> &wachesaw::PieceType {
        wachesaw::Rules::piece_type(this, kind)
    }
}
