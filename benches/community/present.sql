-- One player in twenty is in a live game, and one in a thousand offers one. No server sweeps these, so each run makes them anew.
CREATE TEMPORARY TABLE numbers AS SELECT id AS n FROM players WHERE id <= :players / 40;
CREATE TEMPORARY TABLE model AS SELECT rules, terms FROM games WHERE id = 1;
DELETE FROM games WHERE id IN (SELECT game FROM ongoing WHERE is_live = 1);
DELETE FROM ongoing WHERE is_live = 1;
DELETE FROM challenges WHERE is_public = 1;

INSERT INTO games (id, rules, terms, origin, seed, started_at, first_player, first_rating, first_is_provisional,
    second_player, second_rating, second_is_provisional)
  SELECT :now * 1048576 + n, rules, terms, 'pairing', n, :now, 40 * n, 1500, 0, 40 * n - 1, 1500, 0 FROM model CROSS JOIN numbers;
INSERT INTO ongoing (game, player, is_live, rating, due_at)
  SELECT :now * 1048576 + n, 40 * n, 1, 700 + n * 7919 % 1600, :now + 86400000 FROM numbers
  UNION ALL SELECT :now * 1048576 + n, 40 * n - 1, 1, 700 + n * 7919 % 1600, NULL FROM numbers;
INSERT INTO challenges (code, challenger, rules, terms, pool, side, is_live, is_public, created_at, expires_at, listed_until)
  SELECT 'OFFER' || n, 40 * n - 2, rules, terms, 'wachesaw', 'random', 0, 1, n, :now + 86400000, :now + 86400000
  FROM model CROSS JOIN numbers WHERE n <= :players / 1000;
