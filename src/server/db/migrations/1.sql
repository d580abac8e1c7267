-- For SQLite and PostgreSQL alike. Times are milliseconds since 1970, and a flag is 0 or 1.
-- A migration that has been released is never edited: its checksum is in every database.

CREATE TABLE players (
  id BIGINT PRIMARY KEY,
  -- Empty once the player has deleted their data.
  name TEXT NOT NULL,
  portrait TEXT NOT NULL,
  is_bot BIGINT NOT NULL,
  joined_at BIGINT NOT NULL,
  wins BIGINT NOT NULL DEFAULT 0,
  losses BIGINT NOT NULL DEFAULT 0,
  draws BIGINT NOT NULL DEFAULT 0,
  -- An account's name in lower case, and its secrets. A guest has none of them.
  login TEXT UNIQUE,
  password_hash TEXT,
  recovery_hash TEXT
);

CREATE TABLE tokens (hash TEXT PRIMARY KEY, player BIGINT NOT NULL, issued_at BIGINT NOT NULL);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE ratings (
  player BIGINT NOT NULL,
  pool TEXT NOT NULL,
  rating DOUBLE PRECISION NOT NULL,
  deviation DOUBLE PRECISION NOT NULL,
  volatility DOUBLE PRECISION NOT NULL,
  games BIGINT NOT NULL,
  rated_at BIGINT NOT NULL,
  PRIMARY KEY (player, pool)
);

-- Rules that any game was played by have no `keep_until`.
CREATE TABLE rules (id TEXT PRIMARY KEY, file TEXT NOT NULL, keep_until BIGINT);
CREATE INDEX rules_by_expiry ON rules (keep_until) WHERE keep_until IS NOT NULL;

-- The first player begins as White.
CREATE TABLE games (
  id BIGINT PRIMARY KEY,
  rules TEXT NOT NULL,
  terms TEXT NOT NULL,
  origin TEXT NOT NULL,
  seed BIGINT NOT NULL,
  started_at BIGINT NOT NULL,
  first_player BIGINT NOT NULL,
  first_rating BIGINT NOT NULL,
  first_is_provisional BIGINT NOT NULL,
  second_player BIGINT NOT NULL,
  second_rating BIGINT NOT NULL,
  second_is_provisional BIGINT NOT NULL,
  -- The rest is written as the game ends.
  ended_at BIGINT,
  winner TEXT,
  reason TEXT,
  plies BIGINT,
  first_side TEXT,
  first_change BIGINT,
  second_change BIGINT
);
CREATE INDEX games_by_first_player ON games (first_player, id);
CREATE INDEX games_by_second_player ON games (second_player, id);

-- All that has happened in a game, numbered from 1. The key settles every race.
CREATE TABLE steps (game BIGINT NOT NULL, seq BIGINT NOT NULL, at BIGINT NOT NULL, step TEXT NOT NULL, PRIMARY KEY (game, seq));

-- Both players of each game in progress. The first's row says when some server must next look at the clocks.
CREATE TABLE ongoing (
  game BIGINT NOT NULL,
  player BIGINT NOT NULL,
  is_live BIGINT NOT NULL,
  rating BIGINT NOT NULL,
  due_at BIGINT,
  PRIMARY KEY (game, player)
);
CREATE INDEX ongoing_by_player ON ongoing (player);
CREATE UNIQUE INDEX one_live_game_each ON ongoing (player) WHERE is_live = 1;
CREATE INDEX ongoing_by_due ON ongoing (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE challenges (
  code TEXT PRIMARY KEY,
  challenger BIGINT NOT NULL,
  rules TEXT NOT NULL,
  terms TEXT NOT NULL,
  pool TEXT NOT NULL,
  side TEXT NOT NULL,
  is_live BIGINT NOT NULL,
  is_public BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  -- In the lobby until then. A live challenge is renewed while its challenger is online.
  listed_until BIGINT NOT NULL,
  taker BIGINT,
  game BIGINT
);
CREATE INDEX open_challenges ON challenges (challenger) WHERE game IS NULL;
CREATE INDEX public_challenges ON challenges (created_at) WHERE game IS NULL AND is_public = 1;
CREATE INDEX challenges_by_expiry ON challenges (expires_at);

CREATE TABLE seeks (
  player BIGINT PRIMARY KEY,
  server BIGINT NOT NULL,
  socket BIGINT NOT NULL,
  seek TEXT NOT NULL,
  rating BIGINT NOT NULL,
  is_bot BIGINT NOT NULL,
  -- The player's latest game, negated if they began it as Black.
  latest_game BIGINT NOT NULL,
  since BIGINT NOT NULL
);

-- Each running server's heartbeat. A gap in it is an outage, which no clock is charged for.
CREATE TABLE servers (id BIGINT PRIMARY KEY, started_at BIGINT NOT NULL, alive_at BIGINT NOT NULL, online BIGINT NOT NULL);
CREATE TABLE outages (server BIGINT NOT NULL, began_at BIGINT NOT NULL, ended_at BIGINT NOT NULL, is_total BIGINT NOT NULL);
CREATE INDEX outages_by_end ON outages (ended_at);

-- Recent news for players on other servers, in case NATS loses it.
CREATE TABLE notices (id BIGINT NOT NULL, server BIGINT NOT NULL, at BIGINT NOT NULL, notice TEXT NOT NULL);
CREATE INDEX notices_by_time ON notices (at);
