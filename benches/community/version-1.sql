-- Players, ratings and finished games, in a database of version 1. The first hundred players are the busiest.
CREATE TEMPORARY TABLE numbers AS
  WITH RECURSIVE up (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < :players) SELECT n FROM up;
CREATE TEMPORARY TABLE model AS SELECT rules, terms FROM challenges WHERE pool = 'wachesaw' AND game IS NULL;

INSERT INTO players (id, name, portrait, is_bot, joined_at, login)
  SELECT n, 'Player' || n, 'otter', 0, :now, 'player' || n FROM numbers;
INSERT INTO ratings (player, pool, rating, deviation, volatility, games, rated_at)
  SELECT n, 'wachesaw', 700 + n * 7919 % 811 + n * 104729 % 797, 60 + n % 70, 0.06, 20, :now FROM numbers;

DROP INDEX games_by_first_player;
DROP INDEX games_by_second_player;
INSERT INTO games (id, rules, terms, origin, seed, started_at, first_player, first_rating, first_is_provisional,
    second_player, second_rating, second_is_provisional, ended_at, winner, reason, plies, first_side)
  SELECT tens.ten * :players + n, rules, terms, 'pairing', n, :now,
    CASE WHEN n % 50 = 0 THEN 1 + n / 50 % 100 ELSE 1 + (n * 7919 + ten) % :players END, 1500, 0,
    1 + (n * 104729 + ten * 31) % :players, 1500, 0, :now, 'white', 'crossed', 31, 'white'
  FROM model CROSS JOIN (SELECT n - 1 AS ten FROM numbers WHERE n <= 10) AS tens CROSS JOIN numbers;
CREATE INDEX games_by_first_player ON games (first_player, id);
CREATE INDEX games_by_second_player ON games (second_player, id);
