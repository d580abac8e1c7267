-- Maps and chapters that players publish.

-- Narrow, since a search reads many. Others see a work once `edition` is above 0.
CREATE TABLE works (
  id BIGINT PRIMARY KEY,
  author BIGINT NOT NULL,
  kind TEXT NOT NULL,
  title TEXT NOT NULL,
  -- Of the file, whatever it is called.
  digest TEXT NOT NULL,
  edition BIGINT NOT NULL DEFAULT 0,
  published_at BIGINT NOT NULL DEFAULT 0,
  is_hidden BIGINT NOT NULL DEFAULT 0,
  plays BIGINT NOT NULL DEFAULT 0,
  ratings BIGINT NOT NULL DEFAULT 0,
  stars BIGINT NOT NULL DEFAULT 0,
  -- The mean in thousandths of a star, as if three more players had given three stars.
  score BIGINT NOT NULL GENERATED ALWAYS AS ((stars + 9) * 1000 / (ratings + 3)) STORED,
  -- Why the latest submission was refused.
  problems TEXT NOT NULL DEFAULT '[]'
);
CREATE INDEX works_by_author ON works (author, id);
CREATE INDEX works_by_digest ON works (digest);
CREATE INDEX newest_works ON works (published_at, id) WHERE edition > 0 AND is_hidden = 0;
CREATE INDEX best_works ON works (score, id) WHERE edition > 0 AND is_hidden = 0;
CREATE INDEX most_played_works ON works (plays, id) WHERE edition > 0 AND is_hidden = 0;
CREATE INDEX newest_works_of_a_kind ON works (kind, published_at, id) WHERE edition > 0 AND is_hidden = 0;
CREATE INDEX best_works_of_a_kind ON works (kind, score, id) WHERE edition > 0 AND is_hidden = 0;
CREATE INDEX most_played_works_of_a_kind ON works (kind, plays, id) WHERE edition > 0 AND is_hidden = 0;

-- `look` is what a list shows besides the columns above.
CREATE TABLE work_files (work BIGINT PRIMARY KEY, look TEXT NOT NULL, file TEXT NOT NULL);

CREATE TABLE work_words (word TEXT NOT NULL, work BIGINT NOT NULL, PRIMARY KEY (word, work));
CREATE INDEX words_by_work ON work_words (work);

-- Submissions whose puzzles wait to be proved. `checker` is the server that has taken one on.
CREATE TABLE work_checks (work BIGINT PRIMARY KEY, submission BIGINT NOT NULL, checker BIGINT, draft TEXT NOT NULL);
CREATE INDEX checks_in_order ON work_checks (submission);

-- `stars` is 0 until the player rates the work. Rows outlive a withdrawn work, which may have very many.
CREATE TABLE work_plays (player BIGINT NOT NULL, work BIGINT NOT NULL, stars BIGINT NOT NULL, PRIMARY KEY (player, work));
