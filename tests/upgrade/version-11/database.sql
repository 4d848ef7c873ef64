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
INSERT INTO "chat" VALUES(1,8,11,'batoteiro',1798803107724,'[10,11]','[]',NULL);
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
INSERT INTO "filed_actions" VALUES(1,1,'fire',0,'A2 A3 B4',NULL,1798803107587);
INSERT INTO "filed_actions" VALUES(1,2,'fire',0,'C4 D3 D4',NULL,1798803107587);
INSERT INTO "filed_actions" VALUES(1,3,'fire',0,'D5 F2 F3',NULL,1798803107588);
INSERT INTO "filed_actions" VALUES(1,4,'fire',0,'F4 F5 C8',NULL,1798803107588);
INSERT INTO "filed_actions" VALUES(1,5,'fire',0,'C9 C10 H1',NULL,1798803107589);
INSERT INTO "filed_actions" VALUES(1,6,'fire',0,'H2 H3 F9',NULL,1798803107589);
INSERT INTO "filed_actions" VALUES(1,7,'fire',0,'G9 H7 I7',NULL,1798803107589);
INSERT INTO "filed_actions" VALUES(1,8,'fire',0,'J4 J5 A6',NULL,1798803107590);
INSERT INTO "filed_actions" VALUES(1,9,'fire',0,'I10 A1 D1',NULL,1798803107590);
INSERT INTO "filed_actions" VALUES(2,1,'resign',0,NULL,NULL,1798803107612);
INSERT INTO "filed_actions" VALUES(3,1,'fire',1,'A1',NULL,1798803107617);
INSERT INTO "filed_actions" VALUES(3,2,'fire',0,'D10',NULL,1798803107617);
INSERT INTO "filed_actions" VALUES(3,3,'fire',1,'A2',NULL,1798803107618);
INSERT INTO "filed_actions" VALUES(3,4,'fire',0,'E10',NULL,1798803107619);
INSERT INTO "filed_actions" VALUES(3,5,'fire',1,'A3',NULL,1798803107619);
INSERT INTO "filed_actions" VALUES(3,6,'fire',0,'F10',NULL,1798803107620);
INSERT INTO "filed_actions" VALUES(3,7,'fire',1,'A4',NULL,1798803107620);
INSERT INTO "filed_actions" VALUES(3,8,'fire',0,'G10',NULL,1798803107621);
INSERT INTO "filed_actions" VALUES(3,9,'fire',1,'A5',NULL,1798803107621);
INSERT INTO "filed_actions" VALUES(3,10,'fire',0,'H10',NULL,1798803107622);
INSERT INTO "filed_actions" VALUES(3,11,'fire',1,'A6',NULL,1798803107623);
INSERT INTO "filed_actions" VALUES(3,12,'fire',0,'D1',NULL,1798803107623);
INSERT INTO "filed_actions" VALUES(3,13,'fire',1,'A7',NULL,1798803107624);
INSERT INTO "filed_actions" VALUES(3,14,'fire',0,'E1',NULL,1798803107624);
INSERT INTO "filed_actions" VALUES(3,15,'fire',1,'A8',NULL,1798803107625);
INSERT INTO "filed_actions" VALUES(3,16,'fire',0,'F1',NULL,1798803107626);
INSERT INTO "filed_actions" VALUES(3,17,'fire',1,'A9',NULL,1798803107627);
INSERT INTO "filed_actions" VALUES(3,18,'fire',0,'G1',NULL,1798803107627);
INSERT INTO "filed_actions" VALUES(3,19,'fire',1,'A10',NULL,1798803107628);
INSERT INTO "filed_actions" VALUES(3,20,'fire',0,'E7',NULL,1798803107628);
INSERT INTO "filed_actions" VALUES(3,21,'fire',1,'B1',NULL,1798803107629);
INSERT INTO "filed_actions" VALUES(3,22,'fire',0,'E8',NULL,1798803107629);
INSERT INTO "filed_actions" VALUES(3,23,'fire',1,'B2',NULL,1798803107630);
INSERT INTO "filed_actions" VALUES(3,24,'fire',0,'E9',NULL,1798803107630);
INSERT INTO "filed_actions" VALUES(3,25,'fire',1,'B3',NULL,1798803107630);
INSERT INTO "filed_actions" VALUES(3,26,'fire',0,'D6',NULL,1798803107631);
INSERT INTO "filed_actions" VALUES(3,27,'fire',1,'B4',NULL,1798803107631);
INSERT INTO "filed_actions" VALUES(3,28,'fire',0,'D7',NULL,1798803107632);
INSERT INTO "filed_actions" VALUES(3,29,'fire',1,'B5',NULL,1798803107632);
INSERT INTO "filed_actions" VALUES(3,30,'fire',0,'D8',NULL,1798803107633);
INSERT INTO "filed_actions" VALUES(3,31,'fire',1,'B6',NULL,1798803107633);
INSERT INTO "filed_actions" VALUES(3,32,'fire',0,'B2',NULL,1798803107635);
INSERT INTO "filed_actions" VALUES(3,33,'fire',1,'B7',NULL,1798803107636);
INSERT INTO "filed_actions" VALUES(3,34,'fire',0,'B3',NULL,1798803107636);
INSERT INTO "filed_actions" VALUES(4,1,'fire',0,'A1',NULL,1798803107640);
INSERT INTO "filed_actions" VALUES(4,2,'fire',1,'D4',NULL,1798803107640);
INSERT INTO "filed_actions" VALUES(4,3,'fire',0,'A2',NULL,1798803107641);
INSERT INTO "filed_actions" VALUES(4,4,'fire',1,'E4',NULL,1798803107642);
INSERT INTO "filed_actions" VALUES(4,5,'fire',0,'A3',NULL,1798803107642);
INSERT INTO "filed_actions" VALUES(4,6,'fire',1,'F4',NULL,1798803107643);
INSERT INTO "filed_actions" VALUES(4,7,'fire',0,'A4',NULL,1798803107643);
INSERT INTO "filed_actions" VALUES(4,8,'fire',1,'G4',NULL,1798803107644);
INSERT INTO "filed_actions" VALUES(4,9,'fire',0,'A5',NULL,1798803107644);
INSERT INTO "filed_actions" VALUES(4,10,'fire',1,'H4',NULL,1798803107645);
INSERT INTO "filed_actions" VALUES(4,11,'fire',0,'A6',NULL,1798803107645);
INSERT INTO "filed_actions" VALUES(4,12,'fire',1,'F6',NULL,1798803107646);
INSERT INTO "filed_actions" VALUES(4,13,'fire',0,'A7',NULL,1798803107647);
INSERT INTO "filed_actions" VALUES(4,14,'fire',1,'G6',NULL,1798803107647);
INSERT INTO "filed_actions" VALUES(4,15,'fire',0,'A8',NULL,1798803107648);
INSERT INTO "filed_actions" VALUES(4,16,'fire',1,'H6',NULL,1798803107648);
INSERT INTO "filed_actions" VALUES(4,17,'fire',0,'A9',NULL,1798803107649);
INSERT INTO "filed_actions" VALUES(4,18,'fire',1,'I6',NULL,1798803107649);
INSERT INTO "filed_actions" VALUES(4,19,'fire',0,'A10',NULL,1798803107650);
INSERT INTO "filed_actions" VALUES(4,20,'fire',1,'G10',NULL,1798803107650);
INSERT INTO "filed_actions" VALUES(4,21,'fire',0,'B1',NULL,1798803107651);
INSERT INTO "filed_actions" VALUES(4,22,'fire',1,'H10',NULL,1798803107651);
INSERT INTO "filed_actions" VALUES(4,23,'fire',0,'B2',NULL,1798803107652);
INSERT INTO "filed_actions" VALUES(4,24,'fire',1,'I10',NULL,1798803107652);
INSERT INTO "filed_actions" VALUES(4,25,'fire',0,'B3',NULL,1798803107653);
INSERT INTO "filed_actions" VALUES(4,26,'fire',1,'B4',NULL,1798803107653);
INSERT INTO "filed_actions" VALUES(4,27,'fire',0,'B4',NULL,1798803107654);
INSERT INTO "filed_actions" VALUES(4,28,'fire',1,'B5',NULL,1798803107654);
INSERT INTO "filed_actions" VALUES(4,29,'fire',0,'B5',NULL,1798803107655);
INSERT INTO "filed_actions" VALUES(4,30,'fire',1,'B6',NULL,1798803107655);
INSERT INTO "filed_actions" VALUES(4,31,'fire',0,'B6',NULL,1798803107656);
INSERT INTO "filed_actions" VALUES(7,1,'fire',0,'E1',NULL,1798803107669);
INSERT INTO "filed_actions" VALUES(7,2,'fire',0,'F1',NULL,1798803107669);
INSERT INTO "filed_actions" VALUES(7,3,'fire',0,'F2',NULL,1798803107670);
INSERT INTO "filed_actions" VALUES(7,4,'fire',0,'F3',NULL,1798803107670);
INSERT INTO "filed_actions" VALUES(7,5,'fire',0,'G1',NULL,1798803107671);
INSERT INTO "filed_actions" VALUES(7,6,'fire',0,'E5',NULL,1798803107671);
INSERT INTO "filed_actions" VALUES(7,7,'fire',0,'F5',NULL,1798803107671);
INSERT INTO "filed_actions" VALUES(7,8,'fire',0,'G5',NULL,1798803107672);
INSERT INTO "filed_actions" VALUES(7,9,'fire',0,'H5',NULL,1798803107672);
INSERT INTO "filed_actions" VALUES(7,10,'fire',0,'E8',NULL,1798803107673);
INSERT INTO "filed_actions" VALUES(7,11,'fire',0,'E9',NULL,1798803107673);
INSERT INTO "filed_actions" VALUES(7,12,'fire',0,'E10',NULL,1798803107674);
INSERT INTO "filed_actions" VALUES(7,13,'fire',0,'J6',NULL,1798803107674);
INSERT INTO "filed_actions" VALUES(7,14,'fire',0,'J7',NULL,1798803107675);
INSERT INTO "filed_actions" VALUES(7,15,'fire',0,'J8',NULL,1798803107675);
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
INSERT INTO "held_names" VALUES('gone',1801395107612,5);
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
INSERT INTO "matches" VALUES(1,'solo',1,'finished',NULL,0,0,0,0,'B4+C4+D3+D4+D5,F2+F3+F4+F5,C8+C9+C10,H1+H2+H3,F9+G9,H7+I7,J4+J5,A6,I10,A1,D1','','83c8cdf5586b9527ea0bce9e7124e98783df69c107999c21b6c2bae64674904c','e4faaddac229bf0b833027135b7eaf25053ae85fa15e2b4f60f9fd5eaa8e8415',1798803107583,1798803107590,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
INSERT INTO "matches" VALUES(2,'minefield',1,'finished',NULL,1,30,0,0,'E5+F5+G5,A1+A2+A3,C3+D3,C4+C5,F2,G1/A4+A5+A6,B1+C1+D1,C7+D7,F6+G6,F4,C6','B4,C2,E4,E6,F1,F3,G7','c5bcd2964f4685ba9ba7f1b9045ef4a4ee1fb6b501a422da062edeece4fca47d','f763f54dacedeeba14a24f7099152c07f0900415088aaaad14568388af14665a',1798803107594,1798803107612,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',0,'3 5');
INSERT INTO "matches" VALUES(3,'duel',1,'finished',NULL,1,30,0,1,'D1+E1+F1+G1+H1,D6+D7+D8+D9,G3+H3+I3,F5+G5+H5,F6+G6/D10+E10+F10+G10+H10,D1+E1+F1+G1,E7+E8+E9,D6+D7+D8,B2+B3','','870f1fa9af4eb1b520ced2067b61029012fab39f88fbfd233536f69a0d178285','5142ba195f6a55cb983da0816a68a14d8621044d6d95322c39bf419edf474809',1798803107614,1798803107636,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(4,'duel',1,'playing',NULL,1,30,0,0,'D4+E4+F4+G4+H4,F6+G6+H6+I6,G10+H10+I10,B4+B5+B6,F8+G8/J5+J6+J7+J8+J9,C4+C5+C6+C7,E6+E7+E8,H3+I3+J3,G7+H7','','f1cb8dcf5d1461a76b795e69259fa3777d4d57c83eb050f6d92922b1cd93367e','8b69934e0dc729063ea69bc58b20d89d3139acb63c983f49858edcbaa05aa4e4',1798803107638,NULL,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(5,'minefield',1,'playing','3b9848739bd2b607',0,3600,0,0,'E4+E5+E6,C2+D2+E2,A1+A2,D1+E1,F5,C7/B6+C6+D6,B4+C4+D4,F7+G7,A3+A4,G4,C5','A7,B1,D7,F1,F3,F4,G1','9d17656c38dfaf3cacfc0251c8fa8ff0ee6dcf05cb743c9d2b04351a3e48a8c6','0a0b674ffa8633fbc16d5111fb7772d6b15a767bf82fcc0ae7b5f7077406cd7d',1798803107658,NULL,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',1,NULL);
INSERT INTO "matches" VALUES(6,'melee',1,'playing','700cdfca0434cd87',0,3600,0,0,'E4+E5,C1+D1,A4+B4/D5+E5,A5+B5,B1+C1','','544bf369e66227c6a02c453859da8e8891544d386d5f5961c7253e2a881ccbeb','829a101b161ffc3d58bf5578f698fb8af16e82455dbae29055b842892b434d7c',1798803107665,NULL,'rows=5 cols=5 fleet=2,2,2 touch=no shots=1 again=no bombs=0 min_seats=2 max_seats=10 pace=rounds boards=shared',1,NULL);
INSERT INTO "matches" VALUES(7,'solo',1,'playing',NULL,0,0,0,0,'E1+F1+F2+F3+G1,E5+F5+G5+H5,E8+E9+E10,J6+J7+J8,C9+C10,B3+B4,G7+G8,J1,B1,H10,J3','','69124a92124101b365aae95611b1eba67da45e6d4eefee91a582e911699a9eae','6a2c9e83a186bdacd61cfaa0d3217ff3e69796eabf00b1b7defec921b4e2fd20',1798803107667,NULL,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
INSERT INTO "matches" VALUES(8,'portuguese',1,'playing','85d297a6f49f41db',0,3600,0,0,'G4+H4+I3+I4+I5,E10+F10+G10+H10,E3+E4+E5,C1+C2+C3,I1+J1,H7+H8,E1+F1,A5,D7,J9,B10/H3+I1+I2+I3+J3,J6+J7+J8+J9,F10+G10+H10,E2+E3+E4,A6+B6,A9+A10,F7+F8,A4,G5,H8,D9','','291f2eedc7b6f722598a19ac508d6161d2cb4397fd4e5d3278aef5d581541550','c8ea3113ec4a2ea45515cf61bdabd7f63046e553675d7c4c3d2c479cbb2a2647',1798803107723,NULL,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,NULL);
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
INSERT INTO "players" VALUES(1,'account','ana','ana','$argon2id$v=19$m=19456,t=2,p=1$bZ4cY5Xo7bUpAwb99opdNg$oWBNFvctODuqjIdq8VINpz2gs32Su7EklJkntmxndXs',1798803107479,1798803107727,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(2,'account','João','joão','$argon2id$v=19$m=19456,t=2,p=1$irVioy/rIGdYZ3KVdDj/Sw$dXoduEqKWkVsp+q+DgHXJKeFlEtOwqqPqv1JjFCiGEc',1798803107508,1798803107728,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(3,'account','cid','cid','$argon2id$v=19$m=19456,t=2,p=1$kthEOLjGPKl8exsU70/Hew$8qI3EXkNY0f+3/uFuF1wa6gVoQl4hyPLtZ312G6zQtE',1798803107535,1798803107728,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(4,'account','dora','dora','$argon2id$v=19$m=19456,t=2,p=1$ZiipccTrFSgtiX2d7BqxfA$SXBzlLY+fvCiznD8X/xx0m2H5j4/j1Af+virfiPtRk4',1798803107558,1798803107728,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(5,'deleted','deleted-5','deleted-5',NULL,1798803107575,1798803107613,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(6,'guest','guest-6','guest-6',NULL,1798803107577,1798803107728,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(7,'guest','guest-7','guest-7',NULL,1798803107578,1798803107728,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(8,'guest','guest-8','guest-8',NULL,1798803107579,1798803107728,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(9,'guest','guest-9','guest-9',NULL,1798803107579,1798803107728,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(10,'account','robô','robô','$argon2id$v=19$m=19456,t=2,p=1$dYCOMb9FZY0KX5iynWdH8g$TCnXTV/hZxVR6fULm9R4vy/v2wPgzkQ0l1VNEv+F7Ns',1798803107699,1798803107728,NULL,NULL,NULL,1);
INSERT INTO "players" VALUES(11,'account','troll','troll','$argon2id$v=19$m=19456,t=2,p=1$UCD0OB8gH++63n3z2ezGDg$Jf9G0PIKOEBpjfsnnCTh49J0EPD8MQiAOnprHVBRfgQ',1798803107718,1798803107728,NULL,NULL,NULL,0);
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
INSERT INTO "recent_actions" VALUES(4,32,'fire',1,'F8',NULL,1798803107656);
INSERT INTO "recent_actions" VALUES(4,33,'fire',0,'B7',NULL,1798803107657);
INSERT INTO "recent_actions" VALUES(5,1,'fire',0,'A5',NULL,1798803107661);
INSERT INTO "recent_actions" VALUES(5,2,'fire',1,'A6',NULL,1798803107662);
INSERT INTO "recent_actions" VALUES(5,3,'fire',0,'B2',NULL,1798803107663);
INSERT INTO "recent_actions" VALUES(6,1,'fire',0,'B2',NULL,1798803107666);
INSERT INTO "recent_actions" VALUES(6,2,'fire',1,'B2',NULL,1798803107666);
INSERT INTO "recent_actions" VALUES(6,3,'fire',0,'B2',NULL,1798803107667);
INSERT INTO "recent_actions" VALUES(7,16,'fire',0,'C9',NULL,1798803107675);
INSERT INTO "recent_actions" VALUES(7,17,'fire',0,'C10',NULL,1798803107676);
INSERT INTO "recent_actions" VALUES(7,18,'fire',0,'B3',NULL,1798803107676);
INSERT INTO "recent_actions" VALUES(7,19,'fire',0,'B4',NULL,1798803107677);
INSERT INTO "recent_actions" VALUES(7,20,'fire',0,'G7',NULL,1798803107677);
INSERT INTO "recent_actions" VALUES(7,21,'fire',0,'G8',NULL,1798803107678);
INSERT INTO "recent_actions" VALUES(7,22,'fire',0,'J1',NULL,1798803107678);
INSERT INTO "recent_actions" VALUES(7,23,'fire',0,'B1',NULL,1798803107678);
INSERT INTO "recent_actions" VALUES(7,24,'fire',0,'H10',NULL,1798803107679);
INSERT INTO "recent_actions" VALUES(8,1,'fire',0,'A1 A2 A3',NULL,1798803107724);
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
INSERT INTO "report_lines" VALUES(1,1,8,11,'batoteiro',1798803107724);
CREATE TABLE reports (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  at          INTEGER NOT NULL,
  reporter_id INTEGER REFERENCES players ON DELETE SET NULL,
  player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  reason      TEXT NOT NULL,
  outcome     TEXT  -- the act that closed it
) STRICT;
INSERT INTO "reports" VALUES(1,1798803107725,10,11,'insultou-me',NULL);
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
INSERT INTO "scores" VALUES(1,1,6,27,1798803107590,1,'Zé Ninguém',0);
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
INSERT INTO "seats" VALUES(1,0,6,NULL,NULL,0,1798803107590,1,27,27,25,0,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(2,0,5,NULL,NULL,0,1798803107612,2,0,0,0,0,25.0,8.33333333333333392545e+00,0,0);
INSERT INTO "seats" VALUES(2,1,3,NULL,NULL,0,1798803107612,1,0,0,0,0,25.0,8.33333333333333392545e+00,0,0);
INSERT INTO "seats" VALUES(3,0,1,NULL,NULL,0,1798803107636,1,17,17,17,1,2.76353894931404973087e+01,8.06590141354368,138,0);
INSERT INTO "seats" VALUES(3,1,2,NULL,NULL,0,1798803107636,2,0,17,0,1,2.23646105068595026912e+01,8.06590141354368,-73,0);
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
INSERT INTO "tokens" VALUES('0df536f992d1a0e91d5f50a5a992b628bc4af7b1fe6688252f9368271b964cf3',11,1798803107728,0);
INSERT INTO "tokens" VALUES('0df6bcabe6564c2485739c62ffbe77a8dc309bf571ec4ee16cadd98e5a9d30f2',4,1798803107728,0);
INSERT INTO "tokens" VALUES('2d673a2304ba2297ddee239286700a0f70af24a81721d22ed5bed73804a5cda6',6,1798803107728,0);
INSERT INTO "tokens" VALUES('39cb3abff4f2bbce4c3d635747517819723b1f85aa1bb4d5ee7952b519139b64',2,1798803107728,0);
INSERT INTO "tokens" VALUES('77bdb1c8efaee9637e40e572d703636047a678530118d0bb1f71cd91b1d3f60e',7,1798803107728,0);
INSERT INTO "tokens" VALUES('a21cebc606de1fddc1dfd26c52327cdd324978b8c1d839fff58811abdb3f9945',8,1798803107728,0);
INSERT INTO "tokens" VALUES('baee19ee4f0cdcaba5cc66b2a01ce0a7c400309a65dc2c6ba3a5a56b706de1d8',3,1798803107728,0);
INSERT INTO "tokens" VALUES('cc41f5155315415fb7f4ed795d4492ea38d5a7561e40a1ae5226417b6de858ea',1,1798803107727,0);
INSERT INTO "tokens" VALUES('ce6e63ed086c4bdf33a6e98c3c687de8032dcbf844dbc22c8abac3c741d92008',9,1798803107728,0);
INSERT INTO "tokens" VALUES('d9b3fda6ccb4d6480b23834a1b1b8a692dac8e256930f70a434f998663448e21',10,1798803107728,0);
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
