CREATE TABLE tournaments (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  -- A regular one has no host. Its slot is its starting time, and a full section is followed by another.
  host BIGINT,
  slot BIGINT,
  section BIGINT,
  is_public BIGINT NOT NULL,
  is_hidden BIGINT NOT NULL DEFAULT 0,
  format TEXT NOT NULL,
  rules TEXT NOT NULL,
  terms TEXT NOT NULL,
  most_rounds BIGINT NOT NULL,
  break_seconds BIGINT NOT NULL,
  phase TEXT NOT NULL,
  round BIGINT NOT NULL DEFAULT 0,
  -- When the next round begins, and when some server must next look at it.
  next_at BIGINT,
  due_at BIGINT,
  -- Lists descend by it: the soonest to start, and then the latest to have started or ended.
  list_key BIGINT NOT NULL,
  winner BIGINT
);
CREATE INDEX listed_tournaments ON tournaments (phase, list_key, id) WHERE is_public = 1 AND is_hidden = 0;
CREATE INDEX tournaments_by_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_host ON tournaments (host);
CREATE UNIQUE INDEX regular_tournaments ON tournaments (slot, section);

CREATE TABLE entrants (
  tournament BIGINT NOT NULL,
  player BIGINT NOT NULL,
  -- 0 until the start. From then on they run from 1 with no gap, so no row is deleted.
  seed BIGINT NOT NULL,
  rating BIGINT NOT NULL,
  joined_at BIGINT NOT NULL,
  is_withdrawn BIGINT NOT NULL DEFAULT 0,
  is_over BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (tournament, player)
);
CREATE INDEX entrants_by_player ON entrants (player, tournament);
CREATE INDEX current_entrants ON entrants (player) WHERE is_over = 0;

CREATE TABLE pairings (
  tournament BIGINT NOT NULL,
  round BIGINT NOT NULL,
  board BIGINT NOT NULL,
  first_seed BIGINT NOT NULL,
  second_seed BIGINT,
  is_replayed BIGINT NOT NULL,
  game BIGINT,
  verdict TEXT,
  changed_at BIGINT NOT NULL,
  PRIMARY KEY (tournament, round, board)
);
