-- What counts for the standings, and who is shown in them.

-- 0: the match gives no standing, rating or high score. The transaction that stores its result reads this, and
-- clears it if fewer than two players fired. Named apart from `seats.counted`, so that joins stay unambiguous.
ALTER TABLE matches ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;

-- The players of a rated match, lowest first, as in '3 8': the same ones get only so many a day.
ALTER TABLE matches ADD COLUMN rated_among TEXT;
CREATE INDEX matches_rated_among ON matches (rated_among, started_at) WHERE rated_among IS NOT NULL;

-- A banned player keeps their standings and scores, but is in no table.
CREATE VIEW banned_players AS SELECT id FROM players WHERE banned_at IS NOT NULL;
CREATE VIEW public_standings AS SELECT * FROM standings WHERE player_id NOT IN banned_players;
CREATE VIEW public_scores AS SELECT * FROM scores WHERE player_id NOT IN banned_players;

DROP VIEW rankings;
CREATE VIEW rankings AS
SELECT mode, rank() OVER (PARTITION BY mode ORDER BY rating DESC) AS rating_rank,
       rank() OVER (PARTITION BY mode ORDER BY wins DESC) AS wins_rank, name, rating, wins, played, points
FROM public_standings CROSS JOIN players ON id = player_id;

DROP VIEW solo_scores;
CREATE VIEW solo_scores AS
SELECT row_number() OVER (ORDER BY shots, scores.id) AS rank, coalesce(signature, name) AS name, shots,
       strftime('%Y-%m-%dT%H:%M:%SZ', ended_at / 1000, 'unixepoch') AS ended_at, match_id AS match
FROM public_scores AS scores CROSS JOIN players ON players.id = player_id;
