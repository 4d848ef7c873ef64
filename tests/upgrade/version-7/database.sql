BEGIN TRANSACTION;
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
CREATE TABLE counters (
  name  TEXT PRIMARY KEY,
  value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "counters" VALUES('match',7);
INSERT INTO "counters" VALUES('probe',0);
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
INSERT INTO "filed_actions" VALUES(1,1,'fire',0,'A1 A2 A7',NULL,1798519623185);
INSERT INTO "filed_actions" VALUES(1,2,'fire',0,'A8 A9 B8',NULL,1798519623187);
INSERT INTO "filed_actions" VALUES(1,3,'fire',0,'C8 G4 G5',NULL,1798519623191);
INSERT INTO "filed_actions" VALUES(1,4,'fire',0,'G6 G7 H10',NULL,1798519623194);
INSERT INTO "filed_actions" VALUES(1,5,'fire',0,'I10 J10 A5',NULL,1798519623195);
INSERT INTO "filed_actions" VALUES(1,6,'fire',0,'B5 C5 A3',NULL,1798519623197);
INSERT INTO "filed_actions" VALUES(1,7,'fire',0,'B3 E9 F9',NULL,1798519623199);
INSERT INTO "filed_actions" VALUES(1,8,'fire',0,'F2 G2 I8',NULL,1798519623201);
INSERT INTO "filed_actions" VALUES(1,9,'fire',0,'I4 I6 I1',NULL,1798519623203);
INSERT INTO "filed_actions" VALUES(2,1,'resign',0,NULL,NULL,1798519623262);
INSERT INTO "filed_actions" VALUES(3,1,'fire',1,'A1',NULL,1798519623276);
INSERT INTO "filed_actions" VALUES(3,2,'fire',0,'D6',NULL,1798519623279);
INSERT INTO "filed_actions" VALUES(3,3,'fire',1,'A2',NULL,1798519623282);
INSERT INTO "filed_actions" VALUES(3,4,'fire',0,'E6',NULL,1798519623286);
INSERT INTO "filed_actions" VALUES(3,5,'fire',1,'A7',NULL,1798519623288);
INSERT INTO "filed_actions" VALUES(3,6,'fire',0,'F6',NULL,1798519623290);
INSERT INTO "filed_actions" VALUES(3,7,'fire',1,'A8',NULL,1798519623293);
INSERT INTO "filed_actions" VALUES(3,8,'fire',0,'G6',NULL,1798519623295);
INSERT INTO "filed_actions" VALUES(3,9,'fire',1,'A9',NULL,1798519623297);
INSERT INTO "filed_actions" VALUES(3,10,'fire',0,'H6',NULL,1798519623299);
INSERT INTO "filed_actions" VALUES(3,11,'fire',1,'A10',NULL,1798519623301);
INSERT INTO "filed_actions" VALUES(3,12,'fire',0,'H2',NULL,1798519623302);
INSERT INTO "filed_actions" VALUES(3,13,'fire',1,'B1',NULL,1798519623304);
INSERT INTO "filed_actions" VALUES(3,14,'fire',0,'H3',NULL,1798519623305);
INSERT INTO "filed_actions" VALUES(3,15,'fire',1,'B2',NULL,1798519623307);
INSERT INTO "filed_actions" VALUES(3,16,'fire',0,'H4',NULL,1798519623308);
INSERT INTO "filed_actions" VALUES(3,17,'fire',1,'B3',NULL,1798519623311);
INSERT INTO "filed_actions" VALUES(3,18,'fire',0,'H5',NULL,1798519623314);
INSERT INTO "filed_actions" VALUES(3,19,'fire',1,'B4',NULL,1798519623316);
INSERT INTO "filed_actions" VALUES(3,20,'fire',0,'D1',NULL,1798519623318);
INSERT INTO "filed_actions" VALUES(3,21,'fire',1,'B5',NULL,1798519623321);
INSERT INTO "filed_actions" VALUES(3,22,'fire',0,'E1',NULL,1798519623323);
INSERT INTO "filed_actions" VALUES(3,23,'fire',1,'B6',NULL,1798519623326);
INSERT INTO "filed_actions" VALUES(3,24,'fire',0,'F1',NULL,1798519623328);
INSERT INTO "filed_actions" VALUES(3,25,'fire',1,'B7',NULL,1798519623332);
INSERT INTO "filed_actions" VALUES(3,26,'fire',0,'B8',NULL,1798519623335);
INSERT INTO "filed_actions" VALUES(3,27,'fire',1,'B8',NULL,1798519623336);
INSERT INTO "filed_actions" VALUES(3,28,'fire',0,'C8',NULL,1798519623337);
INSERT INTO "filed_actions" VALUES(3,29,'fire',1,'B9',NULL,1798519623340);
INSERT INTO "filed_actions" VALUES(3,30,'fire',0,'D8',NULL,1798519623342);
INSERT INTO "filed_actions" VALUES(3,31,'fire',1,'B10',NULL,1798519623343);
INSERT INTO "filed_actions" VALUES(3,32,'fire',0,'A6',NULL,1798519623344);
INSERT INTO "filed_actions" VALUES(3,33,'fire',1,'C1',NULL,1798519623345);
INSERT INTO "filed_actions" VALUES(3,34,'fire',0,'B6',NULL,1798519623346);
INSERT INTO "filed_actions" VALUES(4,1,'fire',1,'B6',NULL,1798519623359);
INSERT INTO "filed_actions" VALUES(4,2,'fire',0,'A1',NULL,1798519623362);
INSERT INTO "filed_actions" VALUES(4,3,'fire',1,'B7',NULL,1798519623363);
INSERT INTO "filed_actions" VALUES(4,4,'fire',0,'A2',NULL,1798519623369);
INSERT INTO "filed_actions" VALUES(4,5,'fire',1,'B8',NULL,1798519623370);
INSERT INTO "filed_actions" VALUES(4,6,'fire',0,'A3',NULL,1798519623373);
INSERT INTO "filed_actions" VALUES(4,7,'fire',1,'B9',NULL,1798519623376);
INSERT INTO "filed_actions" VALUES(4,8,'fire',0,'A4',NULL,1798519623379);
INSERT INTO "filed_actions" VALUES(4,9,'fire',1,'B10',NULL,1798519623382);
INSERT INTO "filed_actions" VALUES(4,10,'fire',0,'A5',NULL,1798519623385);
INSERT INTO "filed_actions" VALUES(4,11,'fire',1,'D6',NULL,1798519623388);
INSERT INTO "filed_actions" VALUES(4,12,'fire',0,'A6',NULL,1798519623390);
INSERT INTO "filed_actions" VALUES(4,13,'fire',1,'D7',NULL,1798519623393);
INSERT INTO "filed_actions" VALUES(4,14,'fire',0,'A7',NULL,1798519623396);
INSERT INTO "filed_actions" VALUES(4,15,'fire',1,'D8',NULL,1798519623400);
INSERT INTO "filed_actions" VALUES(4,16,'fire',0,'A8',NULL,1798519623402);
INSERT INTO "filed_actions" VALUES(4,17,'fire',1,'D9',NULL,1798519623405);
INSERT INTO "filed_actions" VALUES(4,18,'fire',0,'A9',NULL,1798519623412);
INSERT INTO "filed_actions" VALUES(4,19,'fire',1,'A1',NULL,1798519623413);
INSERT INTO "filed_actions" VALUES(4,20,'fire',0,'A10',NULL,1798519623419);
INSERT INTO "filed_actions" VALUES(4,21,'fire',1,'B1',NULL,1798519623423);
INSERT INTO "filed_actions" VALUES(4,22,'fire',0,'B1',NULL,1798519623425);
INSERT INTO "filed_actions" VALUES(4,23,'fire',1,'C1',NULL,1798519623427);
INSERT INTO "filed_actions" VALUES(4,24,'fire',0,'B2',NULL,1798519623431);
INSERT INTO "filed_actions" VALUES(4,25,'fire',1,'G3',NULL,1798519623434);
INSERT INTO "filed_actions" VALUES(4,26,'fire',0,'B3',NULL,1798519623437);
INSERT INTO "filed_actions" VALUES(4,27,'fire',1,'G4',NULL,1798519623440);
INSERT INTO "filed_actions" VALUES(4,28,'fire',0,'B4',NULL,1798519623444);
INSERT INTO "filed_actions" VALUES(4,29,'fire',1,'G5',NULL,1798519623446);
INSERT INTO "filed_actions" VALUES(4,30,'fire',0,'B5',NULL,1798519623449);
INSERT INTO "filed_actions" VALUES(4,31,'fire',1,'A3',NULL,1798519623451);
INSERT INTO "filed_actions" VALUES(7,1,'fire',0,'F2',NULL,1798519623506);
INSERT INTO "filed_actions" VALUES(7,2,'fire',0,'G2',NULL,1798519623510);
INSERT INTO "filed_actions" VALUES(7,3,'fire',0,'H1',NULL,1798519623515);
INSERT INTO "filed_actions" VALUES(7,4,'fire',0,'H2',NULL,1798519623517);
INSERT INTO "filed_actions" VALUES(7,5,'fire',0,'H3',NULL,1798519623521);
INSERT INTO "filed_actions" VALUES(7,6,'fire',0,'E5',NULL,1798519623525);
INSERT INTO "filed_actions" VALUES(7,7,'fire',0,'F5',NULL,1798519623528);
INSERT INTO "filed_actions" VALUES(7,8,'fire',0,'G5',NULL,1798519623530);
INSERT INTO "filed_actions" VALUES(7,9,'fire',0,'H5',NULL,1798519623532);
INSERT INTO "filed_actions" VALUES(7,10,'fire',0,'G7',NULL,1798519623536);
INSERT INTO "filed_actions" VALUES(7,11,'fire',0,'G8',NULL,1798519623539);
INSERT INTO "filed_actions" VALUES(7,12,'fire',0,'G9',NULL,1798519623543);
INSERT INTO "filed_actions" VALUES(7,13,'fire',0,'C8',NULL,1798519623546);
INSERT INTO "filed_actions" VALUES(7,14,'fire',0,'C9',NULL,1798519623548);
INSERT INTO "filed_actions" VALUES(7,15,'fire',0,'C10',NULL,1798519623549);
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
) STRICT, WITHOUT ROWID;
INSERT INTO "held_names" VALUES('gone',1801111623262);
CREATE TABLE invitations (
  room_id   INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  player_id INTEGER NOT NULL,
  host_id   INTEGER NOT NULL,
  lapses_at INTEGER NOT NULL,
  PRIMARY KEY (room_id, player_id)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "matches" VALUES(1,'solo',1,'finished',NULL,0,0,0,0,'A7+A8+A9+B8+C8,G4+G5+G6+G7,H10+I10+J10,A5+B5+C5,A3+B3,E9+F9,F2+G2,I8,I4,I6,I1','','7aa358ed23ff195b38758cb8dcdd45d66c3859dea1a6272b29619250d36f0cd3','93fae8e0db5bec65c082f974122d4bb7cd0402c47a93169b36d6c14e3c91fc81',1798519623179,1798519623203,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
INSERT INTO "matches" VALUES(2,'minefield',1,'finished',NULL,1,30,0,0,'A3+B3+C3,E4+F4+G4,F5+F6,A1+A2,C2,D3/B5+C5+D5,E2+F2+G2,A6+A7,F3+G3,B4,F1','B7,D7,E1,E3,E6,G6,G7','ae7d8d4dc72bfaf71a07f40f215a61bc19225bec432c5e27005831bf6c065b0c','380491836fc536d7272f5d31509dda9875817cae28e5b1ed811d6c4ded3c3a1f',1798519623218,1798519623262,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',0,'3 5');
INSERT INTO "matches" VALUES(3,'duel',1,'finished',NULL,1,30,0,1,'F6+G6+H6+I6+J6,A3+A4+A5+A6,C5+C6+C7,H3+H4+H5,D9+E9/D6+E6+F6+G6+H6,H2+H3+H4+H5,D1+E1+F1,B8+C8+D8,A6+B6','','5ab57eed827fd4fb8df090f970fa6b71547c4766631c4f53bdc86f985b2ad789','df1ee5c9786d9974969f387387576373a9f230dd549648324c2577afb1b998bb',1798519623270,1798519623346,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(4,'duel',1,'playing',NULL,1,30,0,1,'B6+B7+B8+B9+B10,D6+D7+D8+D9,A1+B1+C1,G3+G4+G5,A3+B3/D10+E10+F10+G10+H10,E4+F4+G4+H4,C5+C6+C7,E8+F8+G8,I7+J7','','330445ac3b91416a4d8bb94aa2d203442d3f5bc06343402278fa553951e61852','13f73aef19849ebe11a57d6899185ae187e8293d734b1625e484ab580b3488c5',1798519623352,NULL,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(5,'minefield',1,'playing','c9ebb03deac70243',0,3600,0,1,'E5+E6+E7,D5+D6+D7,A2+B2,F4+F5,E1,G5/F1+F2+F3,D1+D2+D3,B6+B7,C3+C4,A1,F6','A4,A6,C7,D4,E2,G4,G7','15de39e9b02686df2ff3288ab626a9b9464f2caa19435f3fe52ed8af5b052da1','8d9fcbce41be207a96b69cf18ab3389e9840c6f455e28c71cf972f6749ea72b4',1798519623460,NULL,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',1,NULL);
INSERT INTO "matches" VALUES(6,'melee',1,'playing','a9b6fb7f32d8b562',0,3600,0,0,'E1+E2,A2+B2,C5+D5/B1+B2,A4+B4,E2+E3','','5446d1a14d0e5c6ded8a7a57b787e9fc1a5605878ab48275ce361f21c9670800','2a99b67f86d78bae25fc9808a73d77ef7eab18bd6531b9de6b2055ff87d95739',1798519623484,NULL,'rows=5 cols=5 fleet=2,2,2 touch=no shots=1 again=no bombs=0 min_seats=2 max_seats=10 pace=rounds boards=shared',1,NULL);
INSERT INTO "matches" VALUES(7,'solo',1,'playing',NULL,0,0,0,0,'F2+G2+H1+H2+H3,E5+F5+G5+H5,G7+G8+G9,C8+C9+C10,I8+I9,C1+C2,E7+E8,B4,J3,B6,J5','','7e9e6a0fce421f9635d3b7250b43466824b6deebb7f1299b174f995116d2303a','039c72459255f6de500511de23da0a156ec30496d2f9433c0ee209aef037c932',1798519623500,NULL,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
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
, nick TEXT) STRICT;
INSERT INTO "players" VALUES(1,'account','ana','ana','$argon2id$v=19$m=19456,t=2,p=1$nBjmODNeuiXdbNk9t2KYyA$u8H97iP9CTI3eET/5rQqN5qgu6iWsxHQm0Mfz5B8Wag',1798519622880,1798519623584,NULL,NULL,NULL);
INSERT INTO "players" VALUES(2,'account','João','joão','$argon2id$v=19$m=19456,t=2,p=1$Sr1a6Q5y5PMvtMHMllOONg$hqqaB0erkDyBAXw6aWIRem1NrXdbNGOEpXpFStgDk6c',1798519622974,1798519623585,NULL,NULL,NULL);
INSERT INTO "players" VALUES(3,'account','cid','cid','$argon2id$v=19$m=19456,t=2,p=1$C+uVoFNWZOod7OkGZ1hr/Q$iLa91Cspri4Gk5pD2ayZBB+Npywey6mgtk828EBNR2s',1798519623049,1798519623584,NULL,NULL,NULL);
INSERT INTO "players" VALUES(4,'account','dora','dora','$argon2id$v=19$m=19456,t=2,p=1$Hd0VRB1xyzUjtaYLjXYDoQ$xArZjlFryTjG8gz5/v+Uz+FQfYhyc2Qxm/TqqwkQp8o',1798519623111,1798519623584,NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'deleted','deleted-5','deleted-5',NULL,1798519623152,1798519623266,NULL,NULL,NULL);
INSERT INTO "players" VALUES(6,'guest','guest-6','guest-6',NULL,1798519623156,1798519623584,NULL,NULL,NULL);
INSERT INTO "players" VALUES(7,'guest','guest-7','guest-7',NULL,1798519623159,1798519623584,NULL,NULL,NULL);
INSERT INTO "players" VALUES(8,'guest','guest-8','guest-8',NULL,1798519623163,1798519623584,NULL,NULL,NULL);
INSERT INTO "players" VALUES(9,'guest','guest-9','guest-9',NULL,1798519623165,1798519623584,NULL,NULL,NULL);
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
INSERT INTO "recent_actions" VALUES(4,32,'fire',0,'B6',NULL,1798519623454);
INSERT INTO "recent_actions" VALUES(5,1,'fire',1,'A3',NULL,1798519623469);
INSERT INTO "recent_actions" VALUES(5,2,'fire',0,'A5',NULL,1798519623473);
INSERT INTO "recent_actions" VALUES(5,3,'fire',1,'A7',NULL,1798519623476);
INSERT INTO "recent_actions" VALUES(6,1,'fire',0,'B2',NULL,1798519623491);
INSERT INTO "recent_actions" VALUES(6,2,'fire',1,'B2',NULL,1798519623493);
INSERT INTO "recent_actions" VALUES(6,3,'fire',0,'B2',NULL,1798519623496);
INSERT INTO "recent_actions" VALUES(7,16,'fire',0,'I8',NULL,1798519623550);
INSERT INTO "recent_actions" VALUES(7,17,'fire',0,'I9',NULL,1798519623552);
INSERT INTO "recent_actions" VALUES(7,18,'fire',0,'C1',NULL,1798519623555);
INSERT INTO "recent_actions" VALUES(7,19,'fire',0,'C2',NULL,1798519623559);
INSERT INTO "recent_actions" VALUES(7,20,'fire',0,'E7',NULL,1798519623560);
INSERT INTO "recent_actions" VALUES(7,21,'fire',0,'E8',NULL,1798519623561);
INSERT INTO "recent_actions" VALUES(7,22,'fire',0,'B4',NULL,1798519623573);
INSERT INTO "recent_actions" VALUES(7,23,'fire',0,'J3',NULL,1798519623578);
INSERT INTO "recent_actions" VALUES(7,24,'fire',0,'B6',NULL,1798519623580);
CREATE TABLE removed_scores (
  match_id   INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  removed_at INTEGER NOT NULL
) STRICT;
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
) STRICT;
INSERT INTO "scores" VALUES(1,1,6,27,1798519623203,1,'Zé Ninguém');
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
INSERT INTO "seats" VALUES(1,0,6,NULL,NULL,0,1798519623203,1,27,27,25,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,5,NULL,NULL,0,1798519623262,2,0,0,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "seats" VALUES(2,1,3,NULL,NULL,0,1798519623262,1,0,0,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "seats" VALUES(3,0,1,NULL,NULL,0,1798519623346,1,17,17,17,1,2.76353894931404973087e+01,8.06590141354368,138);
INSERT INTO "seats" VALUES(3,1,2,NULL,NULL,0,1798519623346,2,0,17,0,1,2.23646105068595026912e+01,8.06590141354368,-73);
INSERT INTO "seats" VALUES(4,0,1,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,3,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,8,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,9,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,7,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "tokens" VALUES('15abbeb409ed00c443da1bb80c4447c1c4f66d005c5bf07cee0c545e24a54390',7,1798519623584,0);
INSERT INTO "tokens" VALUES('21cb1ce5d57961fd1a3f970c8c0ea4f8946c4a7227b841b3c39fde869e64bac6',8,1798519623584,0);
INSERT INTO "tokens" VALUES('600b87f87916ee4e7bdc2fa3fffc49c31d5427a32aac8e5b9cc3cad5e8903d47',1,1798519623584,0);
INSERT INTO "tokens" VALUES('90eede5da6b6ab30c323719fe1b5828623792096dd1162f7923edd3b5ca800e1',3,1798519623584,0);
INSERT INTO "tokens" VALUES('a90603db3035f15528632a67acb378132f170643081e53772287739bad653ccd',6,1798519623584,0);
INSERT INTO "tokens" VALUES('b66b7d5e9b5739ca03114398ff0133ba0894e2b2d2ea9b851450cc1e99242983',2,1798519623585,0);
INSERT INTO "tokens" VALUES('e0a1887481bc2c5a84feb0bd40216f953abf57f2ca3aa1b9c0aed023b1b54ac7',4,1798519623584,0);
INSERT INTO "tokens" VALUES('fd71de2a2310490df5cc03fe18ed992ac11a18a65edac03faff9df4bd0a81974',9,1798519623584,0);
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
CREATE VIEW public_standings AS SELECT * FROM standings WHERE player_id NOT IN banned_players;
CREATE VIEW public_scores AS SELECT * FROM scores WHERE player_id NOT IN banned_players;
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',9);
COMMIT;
PRAGMA application_id = 1312904780;
PRAGMA user_version = 7;
