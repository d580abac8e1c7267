-- Clubs.

-- One that its last member has left keeps its row, without a name, for its opponents' lists of matches.
CREATE TABLE clubs (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  motto TEXT NOT NULL,
  emblem TEXT NOT NULL,
  is_closed BIGINT NOT NULL,
  leader BIGINT NOT NULL,
  members BIGINT NOT NULL,
  wins BIGINT NOT NULL DEFAULT 0,
  losses BIGINT NOT NULL DEFAULT 0,
  draws BIGINT NOT NULL DEFAULT 0,
  -- By points, and then by size.
  standing BIGINT GENERATED ALWAYS AS ((3 * wins + draws) * 1000 + members) STORED,
  is_hidden BIGINT NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX clubs_by_name ON clubs (LOWER(name)) WHERE members > 0;
CREATE INDEX club_table ON clubs (standing, id) WHERE members > 0 AND is_hidden = 0;

-- Applicants too. A player has one club at most.
CREATE TABLE club_members (
  player BIGINT PRIMARY KEY,
  club BIGINT NOT NULL,
  role TEXT NOT NULL,
  since BIGINT NOT NULL,
  points BIGINT NOT NULL DEFAULT 0,
  games BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX club_members_by_club ON club_members (club);

CREATE TABLE club_matches (
  id BIGINT PRIMARY KEY,
  home BIGINT NOT NULL,
  away BIGINT NOT NULL,
  terms TEXT NOT NULL,
  boards BIGINT NOT NULL,
  stage TEXT NOT NULL,
  closes_at BIGINT NOT NULL,
  home_score BIGINT NOT NULL DEFAULT 0,
  away_score BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX club_matches_by_home ON club_matches (home, id);
CREATE INDEX club_matches_by_away ON club_matches (away, id);
CREATE INDEX open_club_matches ON club_matches (closes_at) WHERE stage <> 'over';

-- Members who wait for an opponent.
CREATE TABLE club_seats (
  club_match BIGINT NOT NULL,
  player BIGINT NOT NULL,
  club BIGINT NOT NULL,
  kept_until BIGINT NOT NULL,
  since BIGINT NOT NULL,
  PRIMARY KEY (club_match, player)
);
CREATE INDEX club_seats_by_player ON club_seats (player);

-- The games of a match. One that is aborted gives its place back.
CREATE TABLE club_boards (
  game BIGINT PRIMARY KEY,
  club_match BIGINT NOT NULL,
  home_player BIGINT NOT NULL,
  away_player BIGINT NOT NULL,
  home_score BIGINT
);
CREATE INDEX club_boards_by_match ON club_boards (club_match);
