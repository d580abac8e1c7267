-- Turn notices, by Web Push.

-- The one key with which every server signs its push messages.
CREATE TABLE push_key (id BIGINT PRIMARY KEY, pkcs8 TEXT NOT NULL);

-- A browser that wants notices, for as long as the token that asked for them holds. It has one at a time.
CREATE TABLE push_subscriptions (
  endpoint TEXT PRIMARY KEY,
  player BIGINT NOT NULL,
  token TEXT NOT NULL REFERENCES tokens (hash) ON DELETE CASCADE,
  p256dh TEXT NOT NULL,
  auth TEXT NOT NULL,
  -- This server's address, which tells a push service whom to contact.
  site TEXT NOT NULL,
  since BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);
CREATE INDEX push_subscriptions_by_token ON push_subscriptions (token);

-- Notices that are still to be sent. A server that takes one up moves `due_at` on, which is also its next try.
CREATE TABLE pushes (
  endpoint TEXT NOT NULL REFERENCES push_subscriptions (endpoint) ON DELETE CASCADE,
  game BIGINT NOT NULL,
  due_at BIGINT NOT NULL,
  tries BIGINT NOT NULL,
  PRIMARY KEY (endpoint, game)
);
CREATE INDEX pushes_by_due ON pushes (due_at);
