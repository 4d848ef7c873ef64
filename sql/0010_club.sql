-- Moderators, players' reports, and the log of what was done about them.

CREATE TABLE moderators (
  player_id INTEGER PRIMARY KEY REFERENCES players
) STRICT;

-- Each order that was carried out. A mute is its act and nothing else; a ban is `players.banned_at` too.
CREATE TABLE acts (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  at           INTEGER NOT NULL,
  moderator_id INTEGER REFERENCES players,                     -- none for the operator
  act          TEXT NOT NULL,                                  -- as navalctl's command
  player_id    INTEGER REFERENCES players ON DELETE SET NULL,
  detail       TEXT NOT NULL,                                  -- a former name, a number or a network
  reason       TEXT NOT NULL,
  until        INTEGER,                                        -- of a mute or ban that ends by itself
  report_id    INTEGER,
  in_force     INTEGER NOT NULL,                               -- a mute or ban that has not ended
  untold       INTEGER NOT NULL                                -- its player has yet to hear of it
) STRICT;
CREATE INDEX acts_by_player ON acts (player_id);
CREATE INDEX acts_by_moderator ON acts (moderator_id);
CREATE INDEX acts_by_time ON acts (at);
CREATE UNIQUE INDEX acts_in_force ON acts (player_id, act) WHERE in_force;

CREATE TABLE reports (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  at          INTEGER NOT NULL,
  reporter_id INTEGER REFERENCES players ON DELETE SET NULL,
  player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  reason      TEXT NOT NULL,
  outcome     TEXT  -- the act that closed it
) STRICT;
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_time ON reports (at);

-- Copies of the chat that the reporter saw, which outlive the chat and its match.
CREATE TABLE report_lines (
  report_id INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  line      INTEGER NOT NULL,  -- chat.id
  match_id  INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  text      TEXT NOT NULL,
  at        INTEGER NOT NULL,
  PRIMARY KEY (report_id, line)
) STRICT, WITHOUT ROWID;
CREATE INDEX report_lines_by_player ON report_lines (player_id);

-- Who gave the name up, by being renamed or deleted.
ALTER TABLE held_names ADD COLUMN player_id INTEGER;

-- It was `counted`, until its player's standings were reset.
ALTER TABLE seats ADD COLUMN annulled INTEGER NOT NULL DEFAULT 0;
