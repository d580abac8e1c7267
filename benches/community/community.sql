-- All that the later versions hold. The first hundred players have the most of everything.
CREATE TEMPORARY TABLE numbers AS SELECT id AS n FROM players WHERE id <= :players;
CREATE TEMPORARY TABLE few AS SELECT n AS k FROM numbers WHERE n <= 500;
CREATE TEMPORARY TABLE model AS SELECT rules, terms FROM games WHERE id = 1;

INSERT INTO friendships (player, friend, since) SELECT n, 1 + (n * 7919) % :players, n FROM numbers WHERE n > 100;
INSERT INTO friendships (player, friend, since)
  SELECT n, 1 + (n + k * 7919) % :players, k FROM (SELECT k AS n FROM few WHERE k <= 100) AS busy CROSS JOIN few;
INSERT INTO blocks (player, blocked, since) SELECT n, 1 + (n * 104729) % :players, n FROM numbers WHERE n > 100 AND n % 10 = 0;
INSERT INTO blocks (player, blocked, since)
  SELECT n, 1 + (n + k * 104729) % :players, k FROM (SELECT k AS n FROM few WHERE k <= 100) AS busy CROSS JOIN few;

INSERT INTO clubs (id, name, motto, emblem, is_closed, leader, members, wins)
  SELECT n, 'Club ' || n, '', '{"shape":0,"pattern":0,"color":0,"sign":0}', 0, n, 50, n * 7919 % 100
  FROM numbers WHERE n <= :players / 100;
INSERT INTO club_members (player, club, role, since, points)
  SELECT n, 1 + (n - 1) % (:players / 100), CASE WHEN n <= :players / 100 THEN 'leader' ELSE 'member' END, n, n % 97
  FROM numbers WHERE n <= :players / 2;
INSERT INTO club_matches (id, home, away, terms, boards, stage, closes_at)
  SELECT n, 1 + n % (:players / 100), 1 + (n * 7919 + 1) % (:players / 100), terms, 5, 'over', :now
  FROM model CROSS JOIN numbers WHERE n <= :players / 4;

INSERT INTO tournaments (id, name, host, is_public, format, rules, terms, most_rounds, break_seconds, phase, round, list_key)
  SELECT n, 'Cup ' || n, n, 1, 'swiss', rules, terms, 3, 30, CASE WHEN n % 10 = 0 THEN 'open' ELSE 'finished' END, 0, n
  FROM model CROSS JOIN numbers WHERE n <= :players / 20;
INSERT INTO entrants (tournament, player, seed, rating, joined_at, is_over)
  SELECT n, CASE k WHEN 1 THEN 1 + n % 100 ELSE 101 + (n * 7919 + k) % (:players - 100) END, k, 1500, :now, 1
  FROM numbers CROSS JOIN (SELECT k FROM few WHERE k <= 16) AS seats WHERE n <= :players / 20;

-- Migration 5 has made the boards of ratings. A fifth of the players are in one region, and a fifth solve the daily puzzle.
UPDATE players SET region = 'europe' WHERE id <= 100 OR id % 5 = 0;
UPDATE scores SET region = 'europe' WHERE player <= 100 OR player % 5 = 0;
INSERT INTO scores (player, board, merit, region)
  SELECT id, 1000000 + :day, -1 - id * 7919 % 3600, region FROM players WHERE id <= :players / 5;
DELETE FROM score_counts;
INSERT INTO score_counts (board, region, merit, players) SELECT board, '', merit, COUNT(*) FROM scores GROUP BY board, merit;
INSERT INTO score_counts (board, region, merit, players)
  SELECT board, region, merit, COUNT(*) FROM scores WHERE region <> '' GROUP BY board, region, merit;

INSERT INTO works (id, author, kind, title, digest, edition, published_at, plays, ratings, stars)
  SELECT n, CASE WHEN n % 2 = 0 THEN 1 + n / 2 % 100 ELSE n END, CASE n % 7 WHEN 0 THEN 'chapter' ELSE 'map' END,
    'River ' || n, 'digest ' || n, 1, n, n * 7919 % 1000, 10, 10 + n * 104729 % 41
  FROM numbers WHERE n <= :players / 10;
INSERT INTO work_files (work, look, file)
  SELECT id, '{"description":"A walk by the river.","puzzles":0,"matches":0,"preview":{"rules":"classic","position":"nqkbr/5/5/5/RBKQN w"}}', file
  FROM works CROSS JOIN (SELECT file FROM rules WHERE id = (SELECT rules FROM model)) AS classic;
INSERT INTO work_words (word, work)
  SELECT 'river', id FROM works UNION ALL SELECT 'common' || (id % 10), id FROM works UNION ALL SELECT 'rare' || (id % (:players / 400)), id FROM works;

INSERT INTO sync_accounts (player, revision, size) SELECT n, CASE WHEN n <= 100 THEN 500 ELSE 1 END, 1 FROM numbers WHERE n <= :players / 2;
INSERT INTO sync_parts (player, name, revision, size, body)
  SELECT player, 'part' || k, k, 2, '{}' FROM sync_accounts CROSS JOIN few WHERE player <= 100
  UNION ALL SELECT player, 'part1', 1, 2, '{}' FROM sync_accounts WHERE player > 100;
