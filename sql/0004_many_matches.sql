-- Rooms that outlive a restart, slow matches, chat, and guests' nicknames.

ALTER TABLE players ADD COLUMN nick TEXT;

-- A private or slow match that has not started. Its row goes when the match's comes.
CREATE TABLE rooms (
  id            INTEGER PRIMARY KEY,  -- the number of its match
  mode          TEXT NOT NULL,
  rules         TEXT NOT NULL,
  code          TEXT,                 -- of a private one
  seats         INTEGER NOT NULL,
  clock_seconds INTEGER NOT NULL,
  bot_pause_ms  INTEGER NOT NULL,
  queue         TEXT,                 -- in which `find` or `rematch` looks for it
  ordered       INTEGER NOT NULL,     -- the order to start has been given
  bots_seated   INTEGER NOT NULL,
  starts_at     INTEGER,              -- the end of a slow countdown
  lapses_at     INTEGER               -- when a slow one closes, unless somebody comes or is invited
) STRICT;

-- Fleets are secret.
CREATE TABLE room_seats (
  room_id   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  arrival   INTEGER NOT NULL,
  seat      INTEGER NOT NULL,
  player_id INTEGER REFERENCES players,  -- none for a computer player
  bot_level TEXT,
  bot_name  TEXT,
  ready     INTEGER NOT NULL,
  found     INTEGER NOT NULL,            -- came by `find`
  fleet     TEXT NOT NULL,
  PRIMARY KEY (room_id, arrival)
) STRICT, WITHOUT ROWID;
CREATE INDEX room_seats_by_player ON room_seats (player_id) WHERE player_id IS NOT NULL;

CREATE TABLE invitations (
  room_id   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  player_id INTEGER NOT NULL,
  host_id   INTEGER NOT NULL,
  lapses_at INTEGER NOT NULL,
  PRIMARY KEY (room_id, player_id)
) STRICT, WITHOUT ROWID;

-- What must be known of a slow match under way without replaying it. It is written with each action.
CREATE TABLE slow_matches (
  match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  deadline INTEGER NOT NULL,
  warn_at  INTEGER,           -- none once its players have been warned
  in_play  INTEGER NOT NULL,  -- seats, as bits from the lowest
  due      INTEGER NOT NULL,  -- likewise: those that are to fire
  bot_due  INTEGER NOT NULL,
  -- As in `matches`, whose wide rows would double the pages that a list of 50 reads.
  mode          TEXT NOT NULL,
  clock_seconds INTEGER NOT NULL,
  code          TEXT
) STRICT;
CREATE INDEX slow_matches_by_deadline ON slow_matches (deadline);
CREATE INDEX slow_matches_by_warning ON slow_matches (warn_at) WHERE warn_at IS NOT NULL;
CREATE INDEX slow_matches_for_bots ON slow_matches (match_id) WHERE bot_due;

-- So that a start need not look at the matches that wait: the slow ones, and those with no clock.
CREATE INDEX live_matches ON matches (id) WHERE state = 'playing' AND clock_seconds BETWEEN 1 AND 3600;

-- A line may be read by those in `heard_by`, and by those who were watching by then, unless in `kept_from`.
CREATE TABLE chat (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  match_id  INTEGER NOT NULL,  -- or a room's
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  text      TEXT NOT NULL,
  at        INTEGER NOT NULL,
  heard_by  TEXT NOT NULL,     -- a JSON array of players: those with a seat who could hear it
  kept_from TEXT NOT NULL,     -- likewise: those with a seat who could not, and watchers who blocked the speaker
  ended_at  INTEGER            -- of its match
) STRICT;
CREATE INDEX chat_by_match ON chat (match_id);
CREATE INDEX chat_by_player ON chat (player_id);
CREATE INDEX chat_by_end ON chat (ended_at);

CREATE TABLE watchers (
  match_id   INTEGER NOT NULL,
  player_id  INTEGER NOT NULL,
  after_line INTEGER NOT NULL,  -- the last line of its chat when they first came
  ended_at   INTEGER,
  PRIMARY KEY (match_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX watchers_by_end ON watchers (ended_at);

CREATE TRIGGER match_ended AFTER UPDATE OF ended_at ON matches BEGIN
  DELETE FROM slow_matches WHERE match_id = new.id;
  UPDATE chat SET ended_at = new.ended_at WHERE match_id = new.id;
  UPDATE watchers SET ended_at = new.ended_at WHERE match_id = new.id;
END;

CREATE TRIGGER match_pruned AFTER DELETE ON matches BEGIN
  DELETE FROM chat WHERE match_id = old.id;
  DELETE FROM watchers WHERE match_id = old.id;
END;

-- Where each person holds a seat in a slow match, started or not.
CREATE VIEW slow_seats AS
SELECT player_id, match_id FROM seats JOIN slow_matches USING (match_id)
WHERE player_id IS NOT NULL AND ended_at IS NULL AND in_play >> seat & 1
UNION ALL
SELECT player_id, room_id FROM room_seats JOIN rooms ON id = room_id
WHERE player_id IS NOT NULL AND clock_seconds > 3600;
