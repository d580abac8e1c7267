-- Empty for a player who has chosen none.
ALTER TABLE players ADD COLUMN region TEXT NOT NULL DEFAULT '';

-- leaderboards/board.rs says how boards are numbered and what a merit is. Higher is better.
CREATE TABLE scores (
  player BIGINT NOT NULL,
  board BIGINT NOT NULL,
  merit BIGINT NOT NULL,
  region TEXT NOT NULL,
  PRIMARY KEY (player, board)
);

-- How many have each merit, in a region or (with none) in all. A place is a sum over merits, which are few.
CREATE TABLE score_counts (
  board BIGINT NOT NULL,
  region TEXT NOT NULL,
  merit BIGINT NOT NULL,
  players BIGINT NOT NULL,
  PRIMARY KEY (board, region, merit)
);

INSERT INTO scores (player, board, merit, region)
  SELECT player, CASE pool WHEN 'wachesaw' THEN 0 WHEN 'chess' THEN 1 ELSE 2 END,
    CAST(ROUND(rating) AS BIGINT) + CASE WHEN deviation > 110 THEN 0 ELSE 100000 END, ''
  FROM ratings JOIN players ON id = player WHERE is_bot = 0 AND name <> '' AND banned_until = 0;
INSERT INTO score_counts (board, region, merit, players)
  SELECT board, '', merit, COUNT(*) FROM scores GROUP BY board, merit;

CREATE INDEX scores_by_merit ON scores (board, merit, player);
CREATE INDEX scores_by_region ON scores (board, region, merit, player);
