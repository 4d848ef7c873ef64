BEGIN TRANSACTION;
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
CREATE TABLE address_bans (
  network   TEXT PRIMARY KEY,  -- as in 203.0.113.0/24
  banned_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (
  player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  blocked_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "blocks" VALUES(4,9);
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
INSERT INTO "chat" VALUES(1,8,11,'batoteiro',1798799515992,'[10,11]','[]',NULL);
CREATE TABLE counters (
  name  TEXT PRIMARY KEY,
  value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "counters" VALUES('match',8);
INSERT INTO "counters" VALUES('probe',0);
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
INSERT INTO "filed_actions" VALUES(1,1,'fire',0,'A1 A2 C5',NULL,1798799515693);
INSERT INTO "filed_actions" VALUES(1,2,'fire',0,'D3 D4 D5',NULL,1798799515696);
INSERT INTO "filed_actions" VALUES(1,3,'fire',0,'E5 E8 F8',NULL,1798799515699);
INSERT INTO "filed_actions" VALUES(1,4,'fire',0,'G8 H8 B1',NULL,1798799515701);
INSERT INTO "filed_actions" VALUES(1,5,'fire',0,'B2 B3 F1',NULL,1798799515705);
INSERT INTO "filed_actions" VALUES(1,6,'fire',0,'G1 H1 F3',NULL,1798799515707);
INSERT INTO "filed_actions" VALUES(1,7,'fire',0,'G3 G5 G6',NULL,1798799515710);
INSERT INTO "filed_actions" VALUES(1,8,'fire',0,'E10 F10 I3',NULL,1798799515711);
INSERT INTO "filed_actions" VALUES(1,9,'fire',0,'D1 B9 B7',NULL,1798799515714);
INSERT INTO "filed_actions" VALUES(2,1,'resign',0,NULL,NULL,1798799515763);
INSERT INTO "filed_actions" VALUES(3,1,'fire',1,'A1',NULL,1798799515781);
INSERT INTO "filed_actions" VALUES(3,2,'fire',0,'E10',NULL,1798799515784);
INSERT INTO "filed_actions" VALUES(3,3,'fire',1,'A2',NULL,1798799515787);
INSERT INTO "filed_actions" VALUES(3,4,'fire',0,'F10',NULL,1798799515790);
INSERT INTO "filed_actions" VALUES(3,5,'fire',1,'A7',NULL,1798799515794);
INSERT INTO "filed_actions" VALUES(3,6,'fire',0,'G10',NULL,1798799515797);
INSERT INTO "filed_actions" VALUES(3,7,'fire',1,'A8',NULL,1798799515799);
INSERT INTO "filed_actions" VALUES(3,8,'fire',0,'H10',NULL,1798799515800);
INSERT INTO "filed_actions" VALUES(3,9,'fire',1,'A9',NULL,1798799515803);
INSERT INTO "filed_actions" VALUES(3,10,'fire',0,'I10',NULL,1798799515805);
INSERT INTO "filed_actions" VALUES(3,11,'fire',1,'A10',NULL,1798799515807);
INSERT INTO "filed_actions" VALUES(3,12,'fire',0,'H6',NULL,1798799515808);
INSERT INTO "filed_actions" VALUES(3,13,'fire',1,'B2',NULL,1798799515810);
INSERT INTO "filed_actions" VALUES(3,14,'fire',0,'H7',NULL,1798799515810);
INSERT INTO "filed_actions" VALUES(3,15,'fire',1,'B3',NULL,1798799515812);
INSERT INTO "filed_actions" VALUES(3,16,'fire',0,'H8',NULL,1798799515814);
INSERT INTO "filed_actions" VALUES(3,17,'fire',1,'B4',NULL,1798799515815);
INSERT INTO "filed_actions" VALUES(3,18,'fire',0,'H9',NULL,1798799515816);
INSERT INTO "filed_actions" VALUES(3,19,'fire',1,'B5',NULL,1798799515817);
INSERT INTO "filed_actions" VALUES(3,20,'fire',0,'A8',NULL,1798799515820);
INSERT INTO "filed_actions" VALUES(3,21,'fire',1,'B6',NULL,1798799515822);
INSERT INTO "filed_actions" VALUES(3,22,'fire',0,'A9',NULL,1798799515825);
INSERT INTO "filed_actions" VALUES(3,23,'fire',1,'B7',NULL,1798799515828);
INSERT INTO "filed_actions" VALUES(3,24,'fire',0,'A10',NULL,1798799515831);
INSERT INTO "filed_actions" VALUES(3,25,'fire',1,'B8',NULL,1798799515834);
INSERT INTO "filed_actions" VALUES(3,26,'fire',0,'F5',NULL,1798799515839);
INSERT INTO "filed_actions" VALUES(3,27,'fire',1,'B9',NULL,1798799515842);
INSERT INTO "filed_actions" VALUES(3,28,'fire',0,'F6',NULL,1798799515844);
INSERT INTO "filed_actions" VALUES(3,29,'fire',1,'B10',NULL,1798799515845);
INSERT INTO "filed_actions" VALUES(3,30,'fire',0,'F7',NULL,1798799515847);
INSERT INTO "filed_actions" VALUES(3,31,'fire',1,'C2',NULL,1798799515849);
INSERT INTO "filed_actions" VALUES(3,32,'fire',0,'H3',NULL,1798799515852);
INSERT INTO "filed_actions" VALUES(3,33,'fire',1,'C3',NULL,1798799515855);
INSERT INTO "filed_actions" VALUES(3,34,'fire',0,'I3',NULL,1798799515856);
INSERT INTO "filed_actions" VALUES(4,1,'fire',0,'A1',NULL,1798799515870);
INSERT INTO "filed_actions" VALUES(4,2,'fire',1,'I1',NULL,1798799515871);
INSERT INTO "filed_actions" VALUES(4,3,'fire',0,'A2',NULL,1798799515873);
INSERT INTO "filed_actions" VALUES(4,4,'fire',1,'I2',NULL,1798799515876);
INSERT INTO "filed_actions" VALUES(4,5,'fire',0,'A3',NULL,1798799515879);
INSERT INTO "filed_actions" VALUES(4,6,'fire',1,'I3',NULL,1798799515881);
INSERT INTO "filed_actions" VALUES(4,7,'fire',0,'A4',NULL,1798799515885);
INSERT INTO "filed_actions" VALUES(4,8,'fire',1,'I4',NULL,1798799515886);
INSERT INTO "filed_actions" VALUES(4,9,'fire',0,'A5',NULL,1798799515889);
INSERT INTO "filed_actions" VALUES(4,10,'fire',1,'I5',NULL,1798799515891);
INSERT INTO "filed_actions" VALUES(4,11,'fire',0,'A6',NULL,1798799515893);
INSERT INTO "filed_actions" VALUES(4,12,'fire',1,'J6',NULL,1798799515894);
INSERT INTO "filed_actions" VALUES(4,13,'fire',0,'A7',NULL,1798799515895);
INSERT INTO "filed_actions" VALUES(4,14,'fire',1,'J7',NULL,1798799515896);
INSERT INTO "filed_actions" VALUES(4,15,'fire',0,'A8',NULL,1798799515898);
INSERT INTO "filed_actions" VALUES(4,16,'fire',1,'J8',NULL,1798799515899);
INSERT INTO "filed_actions" VALUES(4,17,'fire',0,'A9',NULL,1798799515901);
INSERT INTO "filed_actions" VALUES(4,18,'fire',1,'J9',NULL,1798799515902);
INSERT INTO "filed_actions" VALUES(4,19,'fire',0,'A10',NULL,1798799515903);
INSERT INTO "filed_actions" VALUES(4,20,'fire',1,'F8',NULL,1798799515904);
INSERT INTO "filed_actions" VALUES(4,21,'fire',0,'B1',NULL,1798799515905);
INSERT INTO "filed_actions" VALUES(4,22,'fire',1,'G8',NULL,1798799515906);
INSERT INTO "filed_actions" VALUES(4,23,'fire',0,'B2',NULL,1798799515907);
INSERT INTO "filed_actions" VALUES(4,24,'fire',1,'H8',NULL,1798799515907);
INSERT INTO "filed_actions" VALUES(4,25,'fire',0,'B3',NULL,1798799515908);
INSERT INTO "filed_actions" VALUES(4,26,'fire',1,'A6',NULL,1798799515908);
INSERT INTO "filed_actions" VALUES(4,27,'fire',0,'B4',NULL,1798799515908);
INSERT INTO "filed_actions" VALUES(4,28,'fire',1,'A7',NULL,1798799515908);
INSERT INTO "filed_actions" VALUES(4,29,'fire',0,'B5',NULL,1798799515909);
INSERT INTO "filed_actions" VALUES(4,30,'fire',1,'A8',NULL,1798799515909);
INSERT INTO "filed_actions" VALUES(4,31,'fire',0,'B8',NULL,1798799515910);
INSERT INTO "filed_actions" VALUES(7,1,'fire',0,'F7',NULL,1798799515919);
INSERT INTO "filed_actions" VALUES(7,2,'fire',0,'G7',NULL,1798799515919);
INSERT INTO "filed_actions" VALUES(7,3,'fire',0,'G8',NULL,1798799515920);
INSERT INTO "filed_actions" VALUES(7,4,'fire',0,'G9',NULL,1798799515920);
INSERT INTO "filed_actions" VALUES(7,5,'fire',0,'H7',NULL,1798799515920);
INSERT INTO "filed_actions" VALUES(7,6,'fire',0,'C2',NULL,1798799515920);
INSERT INTO "filed_actions" VALUES(7,7,'fire',0,'C3',NULL,1798799515921);
INSERT INTO "filed_actions" VALUES(7,8,'fire',0,'C4',NULL,1798799515921);
INSERT INTO "filed_actions" VALUES(7,9,'fire',0,'C5',NULL,1798799515921);
INSERT INTO "filed_actions" VALUES(7,10,'fire',0,'J3',NULL,1798799515921);
INSERT INTO "filed_actions" VALUES(7,11,'fire',0,'J4',NULL,1798799515921);
INSERT INTO "filed_actions" VALUES(7,12,'fire',0,'J5',NULL,1798799515921);
INSERT INTO "filed_actions" VALUES(7,13,'fire',0,'A2',NULL,1798799515921);
INSERT INTO "filed_actions" VALUES(7,14,'fire',0,'A3',NULL,1798799515922);
INSERT INTO "filed_actions" VALUES(7,15,'fire',0,'A4',NULL,1798799515922);
CREATE TABLE friendships (
  player_id INTEGER NOT NULL REFERENCES players,
  other_id  INTEGER NOT NULL REFERENCES players,
  state     TEXT NOT NULL CHECK (state IN ('asked', 'asking', 'friends')),
  PRIMARY KEY (player_id, other_id),
  CHECK (player_id <> other_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "friendships" VALUES(1,2,'friends');
INSERT INTO "friendships" VALUES(1,3,'asking');
INSERT INTO "friendships" VALUES(2,1,'friends');
INSERT INTO "friendships" VALUES(3,1,'asked');
CREATE TABLE held_names (
  name_key TEXT PRIMARY KEY,
  until    INTEGER NOT NULL
, player_id INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO "held_names" VALUES('gone',1801391515763,5);
CREATE TABLE invitations (
  room_id   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  player_id INTEGER NOT NULL,
  host_id   INTEGER NOT NULL,
  lapses_at INTEGER NOT NULL,
  PRIMARY KEY (room_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE ladder_matches (
  number   INTEGER PRIMARY KEY,
  match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
) STRICT;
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
, rules TEXT NOT NULL DEFAULT '', counts INTEGER NOT NULL DEFAULT 1, rated_among TEXT) STRICT;
INSERT INTO "matches" VALUES(1,'solo',1,'finished',NULL,0,0,0,0,'C5+D3+D4+D5+E5,E8+F8+G8+H8,B1+B2+B3,F1+G1+H1,F3+G3,G5+G6,E10+F10,I3,D1,B9,B7','','a8b69c1951201d8949906032f9b8b60b4de6a7ead37a899df3bea0ba475750c4','de3dd966231ae053a45b9a355f321f865b683dfbc6eee9853af16b81d9ef374b',1798799515686,1798799515714,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
INSERT INTO "matches" VALUES(2,'minefield',1,'finished',NULL,1,30,0,0,'D5+D6+D7,C3+D3+E3,A7+B7,A1+A2,B3,G6/A4+A5+A6,E5+E6+E7,B1+B2,E4+F4,E2,G5','A3,B4,C2,C5,D4,F2,G4','38d99b19bb1630c9513fa2520bb5cf27a752a7463a915ebae6b4d3a3a47916b7','971e08c944366d87db37b55d64731d89f6621b06df1dd3028a306c0b265a9d0b',1798799515726,1798799515763,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',0,'3 5');
INSERT INTO "matches" VALUES(3,'duel',1,'finished',NULL,1,30,0,1,'B1+C1+D1+E1+F1,A3+A4+A5+A6,C10+D10+E10,D3+E3+F3,C6+D6/E10+F10+G10+H10+I10,H6+H7+H8+H9,A8+A9+A10,F5+F6+F7,H3+I3','','96e8dc103fcc8d23e1caf5a2f5d94e258d5eb75b23c3bae8a0cbd7b4e51a1b88','4a3e55ec6be740ffc6fd5d445ac3546537615f67020595922c8fba33ed366930',1798799515771,1798799515856,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(4,'duel',1,'playing',NULL,1,30,0,0,'I1+I2+I3+I4+I5,J6+J7+J8+J9,F8+G8+H8,A6+A7+A8,A2+B2/H6+H7+H8+H9+H10,C1+D1+E1+F1,F8+F9+F10,G5+G6+G7,B6+B7','','0a3400fbbfe1f2d4279abc77720c8f4b7944da37a403ee884029e866dc4220b6','75006e12a17a85fb37c23c05e8f5e9ea30062f1f77ed6eea71a31b00257ea400',1798799515864,NULL,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(5,'minefield',1,'playing','51714857372f7f71',0,3600,0,1,'G5+G6+G7,A2+A3+A4,A5+B5,A1+B1,D2,C4/E4+E5+E6,D3+D4+D5,C6+D6,C1+C2,E2,C5','A7,B3,B4,D1,E3,F4,G4','15dce4b60ad1defa82046e8cbf18b940d835b58ffe9f5942ec3eefb69ce74ac7','ff7d0b67b274da9366dae020a7315c102718f76acc92b3894440f5714bea1e11',1798799515911,NULL,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',1,NULL);
INSERT INTO "matches" VALUES(6,'melee',1,'playing','f846a7399ce9a429',0,3600,0,0,'A4+B4,D3+D4,C1+D1/B3+B4,C1+D1,E4+E5','','bfd9e321d983a303e540745d5d40d72eb14d91a02398141212919d10db153046','2dce6d67f1c7761374c115c0f4554d4b46d2e67b126487cd36343698b4ccbb79',1798799515916,NULL,'rows=5 cols=5 fleet=2,2,2 touch=no shots=1 again=no bombs=0 min_seats=2 max_seats=10 pace=rounds boards=shared',1,NULL);
INSERT INTO "matches" VALUES(7,'solo',1,'playing',NULL,0,0,0,0,'F7+G7+G8+G9+H7,C2+C3+C4+C5,J3+J4+J5,A2+A3+A4,B7+B8,E4+E5,F1+G1,I1,J7,B10,D7','','2651752f3134189619eddb717b6654b8e531c06dd6d7e4743ba1270ca47f7fda','a002cf672611c81357b56f4292df46e8ff3215e46cbadd708f83e81c324c62c9',1798799515918,NULL,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
INSERT INTO "matches" VALUES(8,'portuguese',1,'playing','88ca6cc940fe66dd',0,3600,0,1,'C4+C5+C6+D5+E5,C8+D8+E8+F8,A4+A5+A6,G4+G5+G6,A1+A2,I4+J4,D1+D2,F10,H8,G1,D10/E4+F2+F3+F4+G4,A7+A8+A9+A10,G8+G9+G10,C8+C9+C10,E6+F6,B1+C1,I10+J10,I8,I2,J6,A3','','35af16d163b5b2fc2448a08ae0c70760e93be3b1fc2d8c52b73aa28ce3937427','34f49c617ca9c81435002ab521c9cd198d96daf0e3b3788edd8f66d02d473230',1798799515987,NULL,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,NULL);
CREATE TABLE moderators (
  player_id INTEGER PRIMARY KEY REFERENCES players
) STRICT;
CREATE TABLE name_looks (
  name_key TEXT NOT NULL,
  look     TEXT NOT NULL,
  PRIMARY KEY (name_key, look)
) STRICT, WITHOUT ROWID;
INSERT INTO "name_looks" VALUES('ana','ana');
INSERT INTO "name_looks" VALUES('cid','cid');
INSERT INTO "name_looks" VALUES('dora','dora');
INSERT INTO "name_looks" VALUES('gone','gone');
INSERT INTO "name_looks" VALUES('joão','joão');
INSERT INTO "name_looks" VALUES('robô','robô');
INSERT INTO "name_looks" VALUES('troll','troll');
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
CREATE TABLE pairings (
  tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  round         INTEGER NOT NULL,
  table_number  INTEGER NOT NULL,
  games         INTEGER NOT NULL,  -- settled: played, drawn or forfeited
  aborted       INTEGER NOT NULL,  -- the next game has been aborted once
  PRIMARY KEY (tournament_id, round, table_number)
) STRICT, WITHOUT ROWID;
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
, nick TEXT, program INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "players" VALUES(1,'account','ana','ana','$argon2id$v=19$m=19456,t=2,p=1$bn0E3dVoDD8RQJMpkh8NPw$fU5ocZoF4pMYiWiPGHABGV/xdI/psSrpzs93wD38zrI',1798799515574,1798799515997,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(2,'account','João','joão','$argon2id$v=19$m=19456,t=2,p=1$u6HlEC6xquB1yZu5xDmnJQ$1E3UsVFWr1WeHl/TdLNS3C647mL/2IhVHDcDeuDb3s8',1798799515590,1798799515998,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(3,'account','cid','cid','$argon2id$v=19$m=19456,t=2,p=1$G2+QHp+7dA84jiFLAyHF/g$vkQffVUgPgOcCs7X8uL3phJkBZUIm//xLpsfW53tAgE',1798799515604,1798799515999,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(4,'account','dora','dora','$argon2id$v=19$m=19456,t=2,p=1$fTpPlpMl8BwTu615Hkt6KA$MfLUAYthUoNJv08T56RoxFSDSKBfxpk4tWSMiFAB0zI',1798799515624,1798799516000,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(5,'deleted','deleted-5','deleted-5',NULL,1798799515649,1798799515766,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(6,'guest','guest-6','guest-6',NULL,1798799515654,1798799515998,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(7,'guest','guest-7','guest-7',NULL,1798799515661,1798799516000,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(8,'guest','guest-8','guest-8',NULL,1798799515666,1798799516000,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(9,'guest','guest-9','guest-9',NULL,1798799515669,1798799516000,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(10,'account','robô','robô','$argon2id$v=19$m=19456,t=2,p=1$CyEw6yVK3rHV7vLHqErmfQ$9Rkq+kyMrRE7i/V9zfA3anKfVWk3ubKPe9WSCmUnMss',1798799515938,1798799515999,NULL,NULL,NULL,1);
INSERT INTO "players" VALUES(11,'account','troll','troll','$argon2id$v=19$m=19456,t=2,p=1$jDv5ZEE1KjmQ7BwFHexiYw$2HvKJO5oH2tAerTtV+/C5v/nGUPSsc4xxGuPh0v2NBc',1798799515965,1798799515998,NULL,NULL,NULL,0);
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
CREATE TABLE push_key (
  public_key  TEXT NOT NULL,
  private_key TEXT NOT NULL
) STRICT;
CREATE TABLE push_subscriptions (
  token_hash TEXT PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
  endpoint   TEXT NOT NULL UNIQUE,
  public_key TEXT NOT NULL,
  auth       TEXT NOT NULL,
  language   TEXT NOT NULL
) STRICT;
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
INSERT INTO "recent_actions" VALUES(4,32,'fire',1,'A2',NULL,1798799515910);
INSERT INTO "recent_actions" VALUES(4,33,'fire',0,'B9',NULL,1798799515910);
INSERT INTO "recent_actions" VALUES(5,1,'fire',1,'A6',NULL,1798799515914);
INSERT INTO "recent_actions" VALUES(5,2,'fire',0,'B2',NULL,1798799515915);
INSERT INTO "recent_actions" VALUES(5,3,'fire',1,'B6',NULL,1798799515915);
INSERT INTO "recent_actions" VALUES(6,1,'fire',0,'B2',NULL,1798799515917);
INSERT INTO "recent_actions" VALUES(6,2,'fire',1,'B2',NULL,1798799515917);
INSERT INTO "recent_actions" VALUES(6,3,'fire',0,'B2',NULL,1798799515917);
INSERT INTO "recent_actions" VALUES(7,16,'fire',0,'B7',NULL,1798799515922);
INSERT INTO "recent_actions" VALUES(7,17,'fire',0,'B8',NULL,1798799515922);
INSERT INTO "recent_actions" VALUES(7,18,'fire',0,'E4',NULL,1798799515922);
INSERT INTO "recent_actions" VALUES(7,19,'fire',0,'E5',NULL,1798799515923);
INSERT INTO "recent_actions" VALUES(7,20,'fire',0,'F1',NULL,1798799515923);
INSERT INTO "recent_actions" VALUES(7,21,'fire',0,'G1',NULL,1798799515923);
INSERT INTO "recent_actions" VALUES(7,22,'fire',0,'I1',NULL,1798799515923);
INSERT INTO "recent_actions" VALUES(7,23,'fire',0,'J7',NULL,1798799515923);
INSERT INTO "recent_actions" VALUES(7,24,'fire',0,'B10',NULL,1798799515923);
INSERT INTO "recent_actions" VALUES(8,1,'fire',1,'A1 A2 A3',NULL,1798799515991);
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
CREATE TABLE removed_scores (
  match_id   INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  removed_at INTEGER NOT NULL
) STRICT;
CREATE TABLE report_lines (
  report_id INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
  line      INTEGER NOT NULL,  -- chat.id
  match_id  INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  text      TEXT NOT NULL,
  at        INTEGER NOT NULL,
  PRIMARY KEY (report_id, line)
) STRICT, WITHOUT ROWID;
INSERT INTO "report_lines" VALUES(1,1,8,11,'batoteiro',1798799515992);
CREATE TABLE reports (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  at          INTEGER NOT NULL,
  reporter_id INTEGER REFERENCES players ON DELETE SET NULL,
  player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  reason      TEXT NOT NULL,
  outcome     TEXT  -- the act that closed it
) STRICT;
INSERT INTO "reports" VALUES(1,1798799515994,10,11,'insultou-me',NULL);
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
CREATE TABLE scores (
  id        INTEGER PRIMARY KEY,
  match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  shots     INTEGER NOT NULL,
  ended_at  INTEGER NOT NULL,
  entered   INTEGER NOT NULL,  -- was among the best five when it ended
  signature TEXT               -- the name that a guest gave it
, program INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "scores" VALUES(1,1,6,27,1798799515714,1,'Zé Ninguém',0);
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
  rating_change INTEGER, annulled INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (match_id, seat),
  CHECK ((player_id IS NULL) = (bot_level IS NOT NULL))
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,6,NULL,NULL,0,1798799515714,1,27,27,25,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,0,5,NULL,NULL,0,1798799515763,2,0,0,0,0,25.0,8.33333333333333392545e+00,0,0);
INSERT INTO "seats" VALUES(2,1,3,NULL,NULL,0,1798799515763,1,0,0,0,0,25.0,8.33333333333333392545e+00,0,0);
INSERT INTO "seats" VALUES(3,0,1,NULL,NULL,0,1798799515856,1,17,17,17,1,2.76353894931404973087e+01,8.06590141354368,138,0);
INSERT INTO "seats" VALUES(3,1,2,NULL,NULL,0,1798799515856,2,0,17,0,1,2.23646105068595026912e+01,8.06590141354368,-73,0);
INSERT INTO "seats" VALUES(4,0,1,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,0,3,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(6,0,8,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(6,1,9,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(7,0,7,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(8,0,10,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(8,1,11,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,0);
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
CREATE TABLE standing_counts (
  mode    TEXT NOT NULL,
  measure TEXT NOT NULL,  -- rating or wins
  value   INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (mode, measure, value)
) STRICT, WITHOUT ROWID;
INSERT INTO "standing_counts" VALUES('duel','rating',927,1);
INSERT INTO "standing_counts" VALUES('duel','rating',1138,1);
INSERT INTO "standing_counts" VALUES('duel','wins',0,1);
INSERT INTO "standing_counts" VALUES('duel','wins',1,1);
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
INSERT INTO "standings" VALUES(1,'duel',1,1,17,2.76353894931404973087e+01,8.06590141354368,1138);
INSERT INTO "standings" VALUES(2,'duel',1,0,0,2.23646105068595026912e+01,8.06590141354368,927);
CREATE TABLE tokens (
  hash      TEXT PRIMARY KEY,  -- SHA-256
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  used_at   INTEGER NOT NULL,
  revoked   INTEGER NOT NULL DEFAULT 0  -- the row stays until it lapses, which is when a guest is cleared away
) STRICT, WITHOUT ROWID;
INSERT INTO "tokens" VALUES('0b2ee9af71bfb813713da4aa90e1deee3dff8a2a48d930e12ffded748128d8e8',9,1798799516000,0);
INSERT INTO "tokens" VALUES('2334f058a59478ef621d4e09cce37416e5f104232596f6e6e56df1bd4d2673ec',1,1798799515997,0);
INSERT INTO "tokens" VALUES('6cba2fdf5dae049ed4ddec654c5802be9e59410a3a9e2bfcd7c5f3a584b3c163',4,1798799516000,0);
INSERT INTO "tokens" VALUES('8932c4ecfdb4019c7b899cb0b06448a2923563d21ae228abcc7f05e453d97dd7',7,1798799516000,0);
INSERT INTO "tokens" VALUES('92af915fa0b79e48c3eba49feaab05763e20e99e7b35e26417b66a78f450d87e',6,1798799515998,0);
INSERT INTO "tokens" VALUES('9314c658c83529accf528a7dd430dfc288602814e6fc8da8e4c8b5985e2265ab',11,1798799515998,0);
INSERT INTO "tokens" VALUES('a08cd48e0d414be3fa9e90648e005ffbea4e7bc16094abb958bd2e91a1fcb9b5',3,1798799515999,0);
INSERT INTO "tokens" VALUES('be39299f65bdb7773cb6b01a6176da46d228ae8a50ed55b4b26370254b69e704',8,1798799516000,0);
INSERT INTO "tokens" VALUES('cc2e48ceb0add491b613b8a0b42a28e9ce2baccca336f79167a7697e386e2ccf',10,1798799515999,0);
INSERT INTO "tokens" VALUES('f36731cdc96f8a694c247da65927ae945193bcd7be57dcc2010399c20e1f5d36',2,1798799515998,0);
CREATE TABLE tournament_games (
  match_id      INTEGER PRIMARY KEY,
  tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  round         INTEGER NOT NULL,
  table_number  INTEGER NOT NULL,
  game          INTEGER NOT NULL,            -- from 1
  void          INTEGER NOT NULL DEFAULT 0,  -- whatever comes of it is left out of its pairing
  ended         INTEGER NOT NULL DEFAULT 0
) STRICT;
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
, rules TEXT NOT NULL DEFAULT '') STRICT;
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
CREATE TABLE watchers (
  match_id   INTEGER NOT NULL,
  player_id  INTEGER NOT NULL,
  after_line INTEGER NOT NULL,  -- the last line of its chat when they first came
  ended_at   INTEGER,
  PRIMARY KEY (match_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX tokens_by_use ON tokens (used_at);
CREATE INDEX held_names_by_time ON held_names (until);
CREATE INDEX friendships_by_other ON friendships (other_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX matches_under_way ON matches (mode) WHERE state = 'playing';
CREATE INDEX seats_by_player ON seats (player_id, ended_at) WHERE player_id IS NOT NULL;
CREATE INDEX scores_by_shots ON scores (shots);
CREATE INDEX scores_by_player ON scores (player_id, shots);
CREATE INDEX standings_by_rating ON standings (mode, rating DESC) WHERE rating IS NOT NULL;
CREATE INDEX standings_by_wins ON standings (mode, wins DESC);
CREATE INDEX standings_by_points ON standings (mode, points DESC);
CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX matches_by_end ON matches (ended_at) WHERE state = 'finished';
CREATE INDEX room_seats_by_player ON room_seats (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX slow_matches_by_deadline ON slow_matches (deadline);
CREATE INDEX slow_matches_by_warning ON slow_matches (warn_at) WHERE warn_at IS NOT NULL;
CREATE INDEX slow_matches_for_bots ON slow_matches (match_id) WHERE bot_due;
CREATE INDEX live_matches ON matches (id) WHERE state = 'playing' AND clock_seconds BETWEEN 1 AND 3600;
CREATE INDEX chat_by_match ON chat (match_id);
CREATE INDEX chat_by_player ON chat (player_id);
CREATE INDEX chat_by_end ON chat (ended_at);
CREATE INDEX watchers_by_end ON watchers (ended_at);
CREATE INDEX matches_rated_among ON matches (rated_among, started_at) WHERE rated_among IS NOT NULL;
CREATE INDEX names_by_look ON name_looks (look);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX unfinished_tournaments ON tournaments (organiser_id) WHERE ending IS NULL;
CREATE INDEX games_by_pairing ON tournament_games (tournament_id, round, table_number);
CREATE UNIQUE INDEX open_games ON tournament_games (tournament_id, round, table_number) WHERE NOT ended;
CREATE INDEX refused_lines_by_player ON refused_lines (player_id);
CREATE INDEX players_programs ON players (id) WHERE program;
CREATE INDEX scores_by_kind ON scores (program, shots);
CREATE INDEX acts_by_player ON acts (player_id);
CREATE INDEX acts_by_moderator ON acts (moderator_id);
CREATE INDEX acts_by_time ON acts (at);
CREATE UNIQUE INDEX acts_in_force ON acts (player_id, act) WHERE in_force;
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_time ON reports (at);
CREATE INDEX report_lines_by_player ON report_lines (player_id);
CREATE VIEW actions AS SELECT * FROM filed_actions UNION ALL SELECT * FROM recent_actions;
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
CREATE VIEW results AS
SELECT matches.id AS match, mode, strftime('%Y-%m-%dT%H:%M:%SZ', matches.ended_at / 1000, 'unixepoch') AS ended_at,
       coalesce(name, bot_name) AS player, seat, place, points, shots, hits, rated
FROM matches CROSS JOIN seats ON match_id = matches.id LEFT JOIN players ON players.id = player_id
WHERE state = 'finished';
CREATE VIEW moves AS
SELECT match_id AS match, number, strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch') AS at, actions.kind,
       seat, coalesce(name, bot_name) AS player, cells
FROM actions LEFT JOIN seats USING (match_id, seat) LEFT JOIN players ON id = player_id;
CREATE VIEW daily_matches AS
SELECT date(started_at / 1000, 'unixepoch') AS day, mode, count(*) AS started,
       sum(state = 'finished') AS finished, sum(state = 'aborted') AS aborted
FROM matches GROUP BY day, mode;
CREATE TRIGGER match_ended AFTER UPDATE OF ended_at ON matches BEGIN
  DELETE FROM slow_matches WHERE match_id = new.id;
  UPDATE chat SET ended_at = new.ended_at WHERE match_id = new.id;
  UPDATE watchers SET ended_at = new.ended_at WHERE match_id = new.id;
END;
CREATE TRIGGER match_pruned AFTER DELETE ON matches BEGIN
  DELETE FROM chat WHERE match_id = old.id;
  DELETE FROM watchers WHERE match_id = old.id;
END;
CREATE VIEW slow_seats AS
SELECT player_id, match_id FROM seats JOIN slow_matches USING (match_id)
WHERE player_id IS NOT NULL AND ended_at IS NULL AND in_play >> seat & 1
UNION ALL
SELECT player_id, room_id FROM room_seats JOIN rooms ON id = room_id
WHERE player_id IS NOT NULL AND clock_seconds > 3600;
CREATE TRIGGER token_revoked AFTER UPDATE OF revoked ON tokens BEGIN
  DELETE FROM push_subscriptions WHERE token_hash = new.hash;
END;
CREATE TRIGGER player_banned AFTER UPDATE OF banned_at ON players WHEN new.banned_at IS NOT NULL BEGIN
  DELETE FROM push_subscriptions WHERE token_hash IN (SELECT hash FROM tokens WHERE player_id = new.id);
END;
CREATE VIEW banned_players AS SELECT id FROM players WHERE banned_at IS NOT NULL;
CREATE VIEW rankings AS
SELECT mode, rank() OVER (PARTITION BY mode ORDER BY rating DESC) AS rating_rank,
       rank() OVER (PARTITION BY mode ORDER BY wins DESC) AS wins_rank, name, rating, wins, played, points
FROM public_standings CROSS JOIN players ON id = player_id;
CREATE VIEW solo_scores AS
SELECT row_number() OVER (ORDER BY shots, scores.id) AS rank, coalesce(signature, name) AS name, shots,
       strftime('%Y-%m-%dT%H:%M:%SZ', ended_at / 1000, 'unixepoch') AS ended_at, match_id AS match
FROM public_scores AS scores CROSS JOIN players ON players.id = player_id;
CREATE TRIGGER name_freed AFTER DELETE ON held_names BEGIN
  DELETE FROM name_looks WHERE name_key = old.name_key;
END;
CREATE TRIGGER entrant_gone AFTER UPDATE OF banned_at, kind ON players
WHEN new.banned_at IS NOT NULL OR new.kind = 'deleted' BEGIN
  UPDATE entrants SET state = 'left' WHERE player_id = new.id AND state = 'in'
    AND (SELECT ending IS NULL FROM tournaments WHERE id = tournament_id);
END;
CREATE VIEW unlisted_players AS SELECT id FROM banned_players UNION SELECT id FROM players WHERE program;
CREATE VIEW public_standings AS SELECT * FROM standings WHERE player_id NOT IN unlisted_players;
CREATE VIEW program_standings AS
SELECT standings.* FROM players CROSS JOIN standings ON player_id = id WHERE program AND banned_at IS NULL;
CREATE VIEW public_scores AS
SELECT id, match_id, player_id, shots, ended_at, entered, signature FROM scores
WHERE program = 0 AND player_id NOT IN banned_players;
CREATE VIEW program_scores AS
SELECT id, match_id, player_id, shots, ended_at, entered, signature FROM scores
WHERE program = 1 AND player_id NOT IN banned_players;
CREATE VIEW versus_matches AS
SELECT own.match_id, own.player_id, mode, bot.bot_level AS level, own.place < bot.place AS won,
       own.place > bot.place AS lost
FROM seats AS own
CROSS JOIN seats AS bot ON bot.match_id = own.match_id AND bot.seat = 1 - own.seat
CROSS JOIN matches ON id = own.match_id
WHERE own.player_id IS NOT NULL AND own.place IS NOT NULL AND bot.bot_level IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = own.match_id AND seat = 2);
CREATE TRIGGER versus_match_pruned BEFORE DELETE ON matches BEGIN
  UPDATE versus SET pruned = pruned + 1
  WHERE (player_id, mode, level) = (SELECT player_id, mode, level FROM versus_matches WHERE match_id = old.id);
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',11);
INSERT INTO "sqlite_sequence" VALUES('chat',1);
INSERT INTO "sqlite_sequence" VALUES('reports',1);
COMMIT;
PRAGMA application_id = 1312904780;
PRAGMA user_version = 11;
