-- Safety and friends.

ALTER TABLE players ADD COLUMN banned_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN ban_reason TEXT;
-- Players whom the operator has banned or renamed, until a running server has seen to their games and sockets.
CREATE TABLE rulings (id BIGINT PRIMARY KEY, player BIGINT NOT NULL);

CREATE TABLE blocks (player BIGINT NOT NULL, blocked BIGINT NOT NULL, since BIGINT NOT NULL, PRIMARY KEY (player, blocked));
CREATE INDEX blocks_by_blocked ON blocks (blocked, player);

-- Only those that the operator has not dealt with. `name` is what the reporter saw.
CREATE TABLE reports (
  kind TEXT NOT NULL,
  subject BIGINT NOT NULL,
  reporter BIGINT NOT NULL,
  owner BIGINT NOT NULL,
  name TEXT NOT NULL,
  reason TEXT NOT NULL,
  note TEXT NOT NULL,
  at BIGINT NOT NULL,
  PRIMARY KEY (kind, subject, reporter)
);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_owner ON reports (owner);

-- One row each way, with the player's score against the friend.
CREATE TABLE friendships (
  player BIGINT NOT NULL,
  friend BIGINT NOT NULL,
  since BIGINT NOT NULL,
  played_at BIGINT NOT NULL DEFAULT 0,
  wins BIGINT NOT NULL DEFAULT 0,
  losses BIGINT NOT NULL DEFAULT 0,
  draws BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (player, friend)
);

CREATE TABLE friend_requests (sender BIGINT NOT NULL, recipient BIGINT NOT NULL, since BIGINT NOT NULL, PRIMARY KEY (sender, recipient));
CREATE INDEX friend_requests_by_recipient ON friend_requests (recipient, since);

-- Who has a socket open, and where. A row counts only while its server is in `servers`.
CREATE TABLE presence (player BIGINT NOT NULL, server BIGINT NOT NULL, PRIMARY KEY (player, server));
CREATE INDEX presence_by_server ON presence (server);

-- The one friend who may accept it.
ALTER TABLE challenges ADD COLUMN invitee BIGINT;
CREATE INDEX invitations ON challenges (invitee) WHERE invitee IS NOT NULL AND game IS NULL;
