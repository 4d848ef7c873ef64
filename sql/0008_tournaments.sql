-- Tournaments. Standings are worked out from `entrants` and `pairing_sides`, which outlive pruned matches.

CREATE TABLE tournaments (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  title         TEXT NOT NULL,
  organiser_id  INTEGER NOT NULL REFERENCES players,
  format        TEXT NOT NULL,
  mode          TEXT NOT NULL,
  state         TEXT NOT NULL CHECK (state IN ('open', 'playing', 'paused', 'over', 'cancelled')),
  code          TEXT,              -- of a private one, and of all its matches
  rounds        INTEGER NOT NULL,  -- before the start, 0 leaves it to the number of entrants
  games         INTEGER NOT NULL,  -- in each pairing
  seats         INTEGER NOT NULL,
  clock_seconds INTEGER NOT NULL,
  wait_seconds  INTEGER NOT NULL,
  round         INTEGER NOT NULL DEFAULT 0,  -- the latest that has begun
  ending        TEXT,                        -- why it is over or cancelled
  created_at    INTEGER NOT NULL,
  starts_at     INTEGER,                     -- if it is to start by itself
  changed_at    INTEGER NOT NULL             -- when it came into its state
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX unfinished_tournaments ON tournaments (organiser_id) WHERE ending IS NULL;

CREATE TABLE entrants (
  id            INTEGER PRIMARY KEY,
  tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  number        INTEGER,                     -- from 0, given at the start or on joining late
  player_id     INTEGER REFERENCES players,  -- none for a computer player
  bot_level     TEXT,
  bot_name      TEXT,
  label         TEXT NOT NULL DEFAULT '',
  label_fixed   INTEGER NOT NULL DEFAULT 0,  -- by a roster
  state         TEXT NOT NULL DEFAULT 'in' CHECK (state IN ('in', 'left', 'removed')),
  awaited       INTEGER NOT NULL DEFAULT 1,  -- not from a forfeit until they compete again
  rating        INTEGER NOT NULL DEFAULT 0,  -- when they got their number
  refusals      INTEGER NOT NULL DEFAULT 0,
  timeouts      INTEGER NOT NULL DEFAULT 0,
  UNIQUE (tournament_id, number),
  UNIQUE (player_id, tournament_id),
  CHECK ((player_id IS NULL) = (bot_level IS NOT NULL))
) STRICT;

CREATE TABLE pairings (
  tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  round         INTEGER NOT NULL,
  table_number  INTEGER NOT NULL,
  games         INTEGER NOT NULL,  -- settled: played, drawn or forfeited
  aborted       INTEGER NOT NULL,  -- the next game has been aborted once
  PRIMARY KEY (tournament_id, round, table_number)
) STRICT, WITHOUT ROWID;

-- Each game is added here in the transaction that stores its result. A bye has one side.
CREATE TABLE pairing_sides (
  tournament_id INTEGER NOT NULL,
  round         INTEGER NOT NULL,
  table_number  INTEGER NOT NULL,
  side          INTEGER NOT NULL,
  entrant       INTEGER NOT NULL,  -- entrants.number
  wins          INTEGER NOT NULL,  -- with the games that the others forfeited
  played        INTEGER NOT NULL,
  points        INTEGER NOT NULL,  -- 2 for each entrant placed below, and 1 for each equal
  forfeited     INTEGER NOT NULL,
  PRIMARY KEY (tournament_id, round, table_number, side),
  FOREIGN KEY (tournament_id, round, table_number) REFERENCES pairings ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A game has a row from before its room opens. The row goes if the room is lost without a start.
CREATE TABLE tournament_games (
  match_id      INTEGER PRIMARY KEY,
  tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  round         INTEGER NOT NULL,
  table_number  INTEGER NOT NULL,
  game          INTEGER NOT NULL,            -- from 1
  void          INTEGER NOT NULL DEFAULT 0,  -- whatever comes of it is left out of its pairing
  ended         INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX games_by_pairing ON tournament_games (tournament_id, round, table_number);
-- No pairing has two games at once.
CREATE UNIQUE INDEX open_games ON tournament_games (tournament_id, round, table_number) WHERE NOT ended;

-- The first 20 of each seat. They can betray a ship, so they are secret until the match ends.
CREATE TABLE refused_lines (
  match_id  INTEGER NOT NULL REFERENCES tournament_games ON DELETE CASCADE ON UPDATE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  number    INTEGER NOT NULL,  -- from 1
  line      TEXT,              -- none, like the cause, for a line that may hold a password
  error     TEXT NOT NULL,
  cause     TEXT,
  at        INTEGER NOT NULL,
  PRIMARY KEY (match_id, player_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX refused_lines_by_player ON refused_lines (player_id);

CREATE TRIGGER entrant_gone AFTER UPDATE OF banned_at, kind ON players
WHEN new.banned_at IS NOT NULL OR new.kind = 'deleted' BEGIN
  UPDATE entrants SET state = 'left' WHERE player_id = new.id AND state = 'in'
    AND (SELECT ending IS NULL FROM tournaments WHERE id = tournament_id);
END;
