-- The games to watch, without sorting all that are live.
CREATE INDEX live_games_by_rating ON ongoing (rating, game) WHERE is_live = 1;
