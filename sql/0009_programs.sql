-- Programs, their ladder, and everybody's results against computer players.

ALTER TABLE players ADD COLUMN program INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_programs ON players (id) WHERE program;

-- As its player's, so that the people's best are found without passing over the programs' many.
ALTER TABLE scores ADD COLUMN program INTEGER NOT NULL DEFAULT 0;
CREATE INDEX scores_by_kind ON scores (program, shots);

-- Programs have tables of their own, and are in no other.
CREATE VIEW unlisted_players AS SELECT id FROM banned_players UNION SELECT id FROM players WHERE program;

DROP VIEW public_standings;
CREATE VIEW public_standings AS SELECT * FROM standings WHERE player_id NOT IN unlisted_players;
CREATE VIEW program_standings AS
SELECT standings.* FROM players CROSS JOIN standings ON player_id = id WHERE program AND banned_at IS NULL;

DROP VIEW public_scores;
CREATE VIEW public_scores AS
SELECT id, match_id, player_id, shots, ended_at, entered, signature FROM scores
WHERE program = 0 AND player_id NOT IN banned_players;
CREATE VIEW program_scores AS
SELECT id, match_id, player_id, shots, ended_at, entered, signature FROM scores
WHERE program = 1 AND player_id NOT IN banned_players;

-- The ladder's matches, in the order of their starts. Only the newest are kept.
CREATE TABLE ladder_matches (
  number   INTEGER PRIMARY KEY,
  match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
) STRICT;

-- What the others had added to each standing, so that it can still be checked.
CREATE TABLE pruned_standings (
  player_id     INTEGER NOT NULL,
  mode          TEXT NOT NULL,
  played        INTEGER NOT NULL,
  wins          INTEGER NOT NULL,
  points        INTEGER NOT NULL,
  rating_change INTEGER NOT NULL,
  mu            REAL NOT NULL,  -- after the last of them
  sigma         REAL NOT NULL,
  PRIMARY KEY (player_id, mode),
  FOREIGN KEY (player_id, mode) REFERENCES standings ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A program's rating after each of its latest rated matches, and after ever fewer of the older ones.
CREATE TABLE rating_history (
  player_id INTEGER NOT NULL,
  mode      TEXT NOT NULL,
  played    INTEGER NOT NULL,
  mu        REAL NOT NULL,
  sigma     REAL NOT NULL,
  at        INTEGER NOT NULL,
  PRIMARY KEY (player_id, mode, played),
  FOREIGN KEY (player_id, mode) REFERENCES standings ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The stored matches of one player against one computer player that were played to their end.
CREATE VIEW versus_matches AS
SELECT own.match_id, own.player_id, mode, bot.bot_level AS level, own.place < bot.place AS won,
       own.place > bot.place AS lost
FROM seats AS own
CROSS JOIN seats AS bot ON bot.match_id = own.match_id AND bot.seat = 1 - own.seat
CROSS JOIN matches ON id = own.match_id
WHERE own.player_id IS NOT NULL AND own.place IS NOT NULL AND bot.bot_level IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = own.match_id AND seat = 2);

-- Their sums, which outlive them.
CREATE TABLE versus (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  mode      TEXT NOT NULL,
  level     TEXT NOT NULL,
  played    INTEGER NOT NULL,
  wins      INTEGER NOT NULL,
  losses    INTEGER NOT NULL,
  pruned    INTEGER NOT NULL DEFAULT 0,  -- of those played, the ones that are no longer stored
  PRIMARY KEY (player_id, mode, level)
) STRICT, WITHOUT ROWID;

INSERT INTO versus (player_id, mode, level, played, wins, losses)
SELECT player_id, mode, level, count(*), sum(won), sum(lost) FROM versus_matches
WHERE player_id NOT IN (SELECT id FROM players WHERE kind = 'deleted') GROUP BY player_id, mode, level;

CREATE TRIGGER versus_match_pruned BEFORE DELETE ON matches BEGIN
  UPDATE versus SET pruned = pruned + 1
  WHERE (player_id, mode, level) = (SELECT player_id, mode, level FROM versus_matches WHERE match_id = old.id);
END;
