-- Times are milliseconds since 1970, in UTC. Seats count from 0.

CREATE TABLE counters (
  name  TEXT PRIMARY KEY,
  value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- `match`: no higher number has been given to any match, started or not.
-- `probe`: written to find out whether a failing disk is back.
INSERT INTO counters VALUES ('match', 0), ('probe', 0);

CREATE TABLE players (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  kind          TEXT NOT NULL CHECK (kind IN ('guest', 'account', 'deleted')),
  name          TEXT NOT NULL,
  name_key      TEXT NOT NULL UNIQUE,  -- the name after NFKC case folding
  password_hash TEXT,                  -- Argon2id
  created_at    INTEGER NOT NULL,
  seen_at       INTEGER NOT NULL,
  banned_at     INTEGER,
  unseen_match  INTEGER                -- an ended match whose result may not have reached them
) STRICT;

CREATE TABLE tokens (
  hash      TEXT PRIMARY KEY,  -- SHA-256
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  used_at   INTEGER NOT NULL,
  revoked   INTEGER NOT NULL DEFAULT 0  -- the row stays until it lapses, which is when a guest is cleared away
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX tokens_by_use ON tokens (used_at);

-- The names of deleted accounts, which nobody can take for a while.
CREATE TABLE held_names (
  name_key TEXT PRIMARY KEY,
  until    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX held_names_by_time ON held_names (until);

-- Two rows for each pair, one from either side. `asked`: player_id asked other_id.
CREATE TABLE friendships (
  player_id INTEGER NOT NULL REFERENCES players,
  other_id  INTEGER NOT NULL REFERENCES players,
  state     TEXT NOT NULL CHECK (state IN ('asked', 'asking', 'friends')),
  PRIMARY KEY (player_id, other_id),
  CHECK (player_id <> other_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX friendships_by_other ON friendships (other_id);

CREATE TABLE blocks (
  player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  blocked_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- A match has a row from the moment it starts. While it runs, fleets, bombs and salt are secret.
CREATE TABLE matches (
  id            INTEGER PRIMARY KEY,
  mode          TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  state         TEXT NOT NULL CHECK (state IN ('playing', 'finished', 'aborted')),
  code          TEXT,  -- of a private match
  rated         INTEGER NOT NULL,
  clock_seconds INTEGER NOT NULL,
  bot_pause_ms  INTEGER NOT NULL,
  first_seat    INTEGER NOT NULL,
  fleets        TEXT NOT NULL,
  bombs         TEXT NOT NULL,
  salt          TEXT NOT NULL,
  commitment    TEXT NOT NULL,  -- the hash that was published at the start
  started_at    INTEGER NOT NULL,
  ended_at      INTEGER
) STRICT;
CREATE INDEX matches_under_way ON matches (mode) WHERE state = 'playing';

CREATE TABLE seats (
  match_id      INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat          INTEGER NOT NULL,
  player_id     INTEGER REFERENCES players,  -- none for a computer player
  bot_level     TEXT,
  bot_name      TEXT,
  classic       INTEGER NOT NULL DEFAULT 0,  -- came by the classic door
  -- The rest is filled in at the end.
  ended_at      INTEGER,
  place         INTEGER,                     -- none if aborted
  points        INTEGER,
  shots         INTEGER,
  hits          INTEGER,
  counted       INTEGER NOT NULL DEFAULT 0,  -- went into the player's standing
  mu            REAL,                        -- after a rated match
  sigma         REAL,
  rating_change INTEGER,
  PRIMARY KEY (match_id, seat),
  CHECK ((player_id IS NULL) = (bot_level IS NOT NULL))
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id, ended_at) WHERE player_id IS NOT NULL;

CREATE TABLE filed_actions (
  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  number   INTEGER NOT NULL,  -- from 1
  kind     TEXT NOT NULL,     -- fire, timeout, resign or abort
  seat     INTEGER,           -- who fired or resigned
  cells    TEXT,              -- as in 'A1 J10 B3'
  seats    TEXT,              -- instead of seat when several resigned together, as in '0 2'
  at       INTEGER NOT NULL,
  PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

-- The last few actions of each running match, until they are filed. Here many matches share a page, so a
-- commit of a thousand shots writes a fraction of the pages that it would in `filed_actions`.
CREATE TABLE recent_actions (
  match_id INTEGER NOT NULL,
  number   INTEGER NOT NULL,
  kind     TEXT NOT NULL,
  seat     INTEGER,
  cells    TEXT,
  seats    TEXT,
  at       INTEGER NOT NULL,
  PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

-- With its row in `matches`, these are the match: all else about it is found by replaying them.
CREATE VIEW actions AS SELECT * FROM filed_actions UNION ALL SELECT * FROM recent_actions;

-- Every finished solo, in the order in which they ended. The high scores are the best five.
CREATE TABLE scores (
  id        INTEGER PRIMARY KEY,
  match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  shots     INTEGER NOT NULL,
  ended_at  INTEGER NOT NULL,
  entered   INTEGER NOT NULL,  -- was among the best five when it ended
  signature TEXT               -- the name that a guest gave it
) STRICT;
CREATE INDEX scores_by_shots ON scores (shots);
CREATE INDEX scores_by_player ON scores (player_id, shots);

CREATE TABLE standings (
  player_id INTEGER NOT NULL REFERENCES players,
  mode      TEXT NOT NULL,
  played    INTEGER NOT NULL,
  wins      INTEGER NOT NULL,
  points    INTEGER NOT NULL,
  mu        REAL,  -- these three: none until a rated match
  sigma     REAL,
  rating    INTEGER,
  PRIMARY KEY (player_id, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (mode, rating DESC) WHERE rating IS NOT NULL;
CREATE INDEX standings_by_wins ON standings (mode, wins DESC);
CREATE INDEX standings_by_points ON standings (mode, points DESC);

-- How many players have each rating and each number of wins, so that a rank is a short sum rather than a
-- count of all who are ahead. The triggers keep it.
CREATE TABLE standing_counts (
  mode    TEXT NOT NULL,
  measure TEXT NOT NULL,  -- rating or wins
  value   INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (mode, measure, value)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER standing_added AFTER INSERT ON standings BEGIN
  INSERT INTO standing_counts VALUES (new.mode, 'wins', new.wins, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
  INSERT INTO standing_counts SELECT new.mode, 'rating', new.rating, 1 WHERE new.rating IS NOT NULL
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER standing_changed AFTER UPDATE ON standings BEGIN
  UPDATE standing_counts SET players = players - 1 WHERE mode = old.mode AND measure = 'wins' AND value = old.wins;
  UPDATE standing_counts SET players = players - 1
    WHERE mode = old.mode AND measure = 'rating' AND value = old.rating;
  INSERT INTO standing_counts VALUES (new.mode, 'wins', new.wins, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
  INSERT INTO standing_counts SELECT new.mode, 'rating', new.rating, 1 WHERE new.rating IS NOT NULL
    ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
  UPDATE standing_counts SET players = players - 1 WHERE mode = old.mode AND measure = 'wins' AND value = old.wins;
  UPDATE standing_counts SET players = players - 1
    WHERE mode = old.mode AND measure = 'rating' AND value = old.rating;
END;
