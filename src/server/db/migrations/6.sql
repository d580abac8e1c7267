-- What an account carries between devices. Each change to a part takes the account's next revision.
CREATE TABLE sync_accounts (player BIGINT PRIMARY KEY, revision BIGINT NOT NULL, size BIGINT NOT NULL);

-- A removal has no text, and the size 0.
CREATE TABLE sync_parts (
  player BIGINT NOT NULL,
  name TEXT NOT NULL,
  revision BIGINT NOT NULL,
  size BIGINT NOT NULL,
  body TEXT,
  PRIMARY KEY (player, name)
);
CREATE INDEX sync_parts_by_revision ON sync_parts (player, revision, size);
CREATE INDEX sync_removals ON sync_parts (player, revision) WHERE size = 0;
