-- What an operator needs: bans, removed scores, and views for the common questions.

CREATE TABLE address_bans (
  network   TEXT PRIMARY KEY,  -- as in 203.0.113.0/24
  banned_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL;

-- The finished solos that an operator took out of `scores`, so that a lost score can be told from these.
CREATE TABLE removed_scores (
  match_id   INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  removed_at INTEGER NOT NULL
) STRICT;

CREATE INDEX matches_by_end ON matches (ended_at) WHERE state = 'finished';

-- In the views, times are text in UTC, as in 2026-12-25T04:41:00Z.

CREATE VIEW results AS
SELECT matches.id AS match, mode, strftime('%Y-%m-%dT%H:%M:%SZ', matches.ended_at / 1000, 'unixepoch') AS ended_at,
       coalesce(name, bot_name) AS player, seat, place, points, shots, hits, rated
FROM matches CROSS JOIN seats ON match_id = matches.id LEFT JOIN players ON players.id = player_id
WHERE state = 'finished';

CREATE VIEW rankings AS
SELECT mode, rank() OVER (PARTITION BY mode ORDER BY rating DESC) AS rating_rank,
       rank() OVER (PARTITION BY mode ORDER BY wins DESC) AS wins_rank, name, rating, wins, played, points
FROM standings CROSS JOIN players ON id = player_id;

CREATE VIEW solo_scores AS
SELECT row_number() OVER (ORDER BY shots, scores.id) AS rank, coalesce(signature, name) AS name, shots,
       strftime('%Y-%m-%dT%H:%M:%SZ', ended_at / 1000, 'unixepoch') AS ended_at, match_id AS match
FROM scores CROSS JOIN players ON players.id = player_id;

CREATE VIEW moves AS
SELECT match_id AS match, number, strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch') AS at, actions.kind,
       seat, coalesce(name, bot_name) AS player, cells
FROM actions LEFT JOIN seats USING (match_id, seat) LEFT JOIN players ON id = player_id;

CREATE VIEW daily_matches AS
SELECT date(started_at / 1000, 'unixepoch') AS day, mode, count(*) AS started,
       sum(state = 'finished') AS finished, sum(state = 'aborted') AS aborted
FROM matches GROUP BY day, mode;
