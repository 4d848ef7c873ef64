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
INSERT INTO "filed_actions" VALUES(1,1,'fire',0,'A1 A2 E8',NULL,1798190708144);
INSERT INTO "filed_actions" VALUES(1,2,'fire',0,'F6 F7 F8',NULL,1798190708145);
INSERT INTO "filed_actions" VALUES(1,3,'fire',0,'G8 G10 H10',NULL,1798190708146);
INSERT INTO "filed_actions" VALUES(1,4,'fire',0,'I10 J10 A7',NULL,1798190708146);
INSERT INTO "filed_actions" VALUES(1,5,'fire',0,'A8 A9 B5',NULL,1798190708147);
INSERT INTO "filed_actions" VALUES(1,6,'fire',0,'C5 D5 C8',NULL,1798190708147);
INSERT INTO "filed_actions" VALUES(1,7,'fire',0,'C9 D1 E1',NULL,1798190708148);
INSERT INTO "filed_actions" VALUES(1,8,'fire',0,'B3 C3 G3',NULL,1798190708148);
INSERT INTO "filed_actions" VALUES(1,9,'fire',0,'J8 J1 E10',NULL,1798190708149);
INSERT INTO "filed_actions" VALUES(2,1,'resign',0,NULL,NULL,1798190708185);
INSERT INTO "filed_actions" VALUES(3,1,'fire',1,'A1',NULL,1798190708192);
INSERT INTO "filed_actions" VALUES(3,2,'fire',0,'C5',NULL,1798190708192);
INSERT INTO "filed_actions" VALUES(3,3,'fire',1,'A2',NULL,1798190708193);
INSERT INTO "filed_actions" VALUES(3,4,'fire',0,'D5',NULL,1798190708194);
INSERT INTO "filed_actions" VALUES(3,5,'fire',1,'A3',NULL,1798190708195);
INSERT INTO "filed_actions" VALUES(3,6,'fire',0,'E5',NULL,1798190708196);
INSERT INTO "filed_actions" VALUES(3,7,'fire',1,'A4',NULL,1798190708197);
INSERT INTO "filed_actions" VALUES(3,8,'fire',0,'F5',NULL,1798190708197);
INSERT INTO "filed_actions" VALUES(3,9,'fire',1,'A5',NULL,1798190708198);
INSERT INTO "filed_actions" VALUES(3,10,'fire',0,'G5',NULL,1798190708199);
INSERT INTO "filed_actions" VALUES(3,11,'fire',1,'A6',NULL,1798190708200);
INSERT INTO "filed_actions" VALUES(3,12,'fire',0,'C10',NULL,1798190708200);
INSERT INTO "filed_actions" VALUES(3,13,'fire',1,'A10',NULL,1798190708201);
INSERT INTO "filed_actions" VALUES(3,14,'fire',0,'D10',NULL,1798190708202);
INSERT INTO "filed_actions" VALUES(3,15,'fire',1,'B1',NULL,1798190708202);
INSERT INTO "filed_actions" VALUES(3,16,'fire',0,'E10',NULL,1798190708203);
INSERT INTO "filed_actions" VALUES(3,17,'fire',1,'B2',NULL,1798190708204);
INSERT INTO "filed_actions" VALUES(3,18,'fire',0,'F10',NULL,1798190708205);
INSERT INTO "filed_actions" VALUES(3,19,'fire',1,'B3',NULL,1798190708206);
INSERT INTO "filed_actions" VALUES(3,20,'fire',0,'B7',NULL,1798190708206);
INSERT INTO "filed_actions" VALUES(3,21,'fire',1,'B4',NULL,1798190708207);
INSERT INTO "filed_actions" VALUES(3,22,'fire',0,'B8',NULL,1798190708208);
INSERT INTO "filed_actions" VALUES(3,23,'fire',1,'B5',NULL,1798190708209);
INSERT INTO "filed_actions" VALUES(3,24,'fire',0,'B9',NULL,1798190708209);
INSERT INTO "filed_actions" VALUES(3,25,'fire',1,'B6',NULL,1798190708210);
INSERT INTO "filed_actions" VALUES(3,26,'fire',0,'A1',NULL,1798190708211);
INSERT INTO "filed_actions" VALUES(3,27,'fire',1,'B7',NULL,1798190708212);
INSERT INTO "filed_actions" VALUES(3,28,'fire',0,'A2',NULL,1798190708212);
INSERT INTO "filed_actions" VALUES(3,29,'fire',1,'B8',NULL,1798190708213);
INSERT INTO "filed_actions" VALUES(3,30,'fire',0,'A3',NULL,1798190708214);
INSERT INTO "filed_actions" VALUES(3,31,'fire',1,'B9',NULL,1798190708215);
INSERT INTO "filed_actions" VALUES(3,32,'fire',0,'A6',NULL,1798190708215);
INSERT INTO "filed_actions" VALUES(3,33,'fire',1,'C1',NULL,1798190708216);
INSERT INTO "filed_actions" VALUES(3,34,'fire',0,'A7',NULL,1798190708217);
INSERT INTO "filed_actions" VALUES(4,1,'fire',1,'J4',NULL,1798190708221);
INSERT INTO "filed_actions" VALUES(4,2,'fire',0,'A1',NULL,1798190708223);
INSERT INTO "filed_actions" VALUES(4,3,'fire',1,'J5',NULL,1798190708223);
INSERT INTO "filed_actions" VALUES(4,4,'fire',0,'A3',NULL,1798190708224);
INSERT INTO "filed_actions" VALUES(4,5,'fire',1,'J6',NULL,1798190708225);
INSERT INTO "filed_actions" VALUES(4,6,'fire',0,'A4',NULL,1798190708226);
INSERT INTO "filed_actions" VALUES(4,7,'fire',1,'J7',NULL,1798190708226);
INSERT INTO "filed_actions" VALUES(4,8,'fire',0,'A5',NULL,1798190708227);
INSERT INTO "filed_actions" VALUES(4,9,'fire',1,'J8',NULL,1798190708228);
INSERT INTO "filed_actions" VALUES(4,10,'fire',0,'A6',NULL,1798190708229);
INSERT INTO "filed_actions" VALUES(4,11,'fire',1,'F9',NULL,1798190708229);
INSERT INTO "filed_actions" VALUES(4,12,'fire',0,'A7',NULL,1798190708230);
INSERT INTO "filed_actions" VALUES(4,13,'fire',1,'G9',NULL,1798190708231);
INSERT INTO "filed_actions" VALUES(4,14,'fire',0,'A8',NULL,1798190708232);
INSERT INTO "filed_actions" VALUES(4,15,'fire',1,'H9',NULL,1798190708232);
INSERT INTO "filed_actions" VALUES(4,16,'fire',0,'A9',NULL,1798190708233);
INSERT INTO "filed_actions" VALUES(4,17,'fire',1,'I9',NULL,1798190708234);
INSERT INTO "filed_actions" VALUES(4,18,'fire',0,'A10',NULL,1798190708235);
INSERT INTO "filed_actions" VALUES(4,19,'fire',1,'I1',NULL,1798190708235);
INSERT INTO "filed_actions" VALUES(4,20,'fire',0,'B1',NULL,1798190708236);
INSERT INTO "filed_actions" VALUES(4,21,'fire',1,'I2',NULL,1798190708237);
INSERT INTO "filed_actions" VALUES(4,22,'fire',0,'B3',NULL,1798190708238);
INSERT INTO "filed_actions" VALUES(4,23,'fire',1,'I3',NULL,1798190708238);
INSERT INTO "filed_actions" VALUES(4,24,'fire',0,'B4',NULL,1798190708239);
INSERT INTO "filed_actions" VALUES(4,25,'fire',1,'E1',NULL,1798190708239);
INSERT INTO "filed_actions" VALUES(4,26,'fire',0,'B5',NULL,1798190708240);
INSERT INTO "filed_actions" VALUES(4,27,'fire',1,'F1',NULL,1798190708241);
INSERT INTO "filed_actions" VALUES(4,28,'fire',0,'C1',NULL,1798190708242);
INSERT INTO "filed_actions" VALUES(4,29,'fire',1,'G1',NULL,1798190708242);
INSERT INTO "filed_actions" VALUES(4,30,'fire',0,'C3',NULL,1798190708243);
INSERT INTO "filed_actions" VALUES(4,31,'fire',1,'D6',NULL,1798190708244);
INSERT INTO "filed_actions" VALUES(7,1,'fire',0,'B4',NULL,1798190708257);
INSERT INTO "filed_actions" VALUES(7,2,'fire',0,'C4',NULL,1798190708257);
INSERT INTO "filed_actions" VALUES(7,3,'fire',0,'C5',NULL,1798190708258);
INSERT INTO "filed_actions" VALUES(7,4,'fire',0,'C6',NULL,1798190708258);
INSERT INTO "filed_actions" VALUES(7,5,'fire',0,'D4',NULL,1798190708259);
INSERT INTO "filed_actions" VALUES(7,6,'fire',0,'G8',NULL,1798190708259);
INSERT INTO "filed_actions" VALUES(7,7,'fire',0,'H8',NULL,1798190708259);
INSERT INTO "filed_actions" VALUES(7,8,'fire',0,'I8',NULL,1798190708260);
INSERT INTO "filed_actions" VALUES(7,9,'fire',0,'J8',NULL,1798190708260);
INSERT INTO "filed_actions" VALUES(7,10,'fire',0,'F4',NULL,1798190708261);
INSERT INTO "filed_actions" VALUES(7,11,'fire',0,'F5',NULL,1798190708261);
INSERT INTO "filed_actions" VALUES(7,12,'fire',0,'F6',NULL,1798190708262);
INSERT INTO "filed_actions" VALUES(7,13,'fire',0,'A10',NULL,1798190708262);
INSERT INTO "filed_actions" VALUES(7,14,'fire',0,'B10',NULL,1798190708263);
INSERT INTO "filed_actions" VALUES(7,15,'fire',0,'C10',NULL,1798190708263);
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
INSERT INTO "held_names" VALUES('gone',1800782708186);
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
INSERT INTO "matches" VALUES(1,'solo',1,'finished',NULL,0,0,0,0,'E8+F6+F7+F8+G8,G10+H10+I10+J10,A7+A8+A9,B5+C5+D5,C8+C9,D1+E1,B3+C3,G3,J8,J1,E10','','0b8905a00378d15d098d3ea26181818ec7fa9c8fa5445c93234bd8fcc36b5fd6','b8f2631de13f19a8c77dfe1dc7e00db772cc9eecdead2090e077d99be8294feb',1798190708140,1798190708149);
INSERT INTO "matches" VALUES(2,'minefield',1,'finished',NULL,1,30,0,0,'D5+E5+F5,F1+F2+F3,B4+C4,C1+D1,F6,B7/D4+E4+F4,C3+D3+E3,A4+A5,B2+C2,G6,E7','A2,B1,C5,G1,G4,G5,G7','d0614e8269901aa00a490d5f4a5a3a31224de4e1bf758981e2f3ae687b6b488f','fe70d746a43758e1863d861ce68d72f0c57d97c97f37509af39acce09518e0b4',1798190708152,1798190708185);
INSERT INTO "matches" VALUES(3,'duel',1,'finished',NULL,1,30,0,1,'D1+D2+D3+D4+D5,F8+G8+H8+I8,B10+C10+D10,A7+A8+A9,F4+F5/C5+D5+E5+F5+G5,C10+D10+E10+F10,B7+B8+B9,A1+A2+A3,A6+A7','','9cf5bfb7f334d812be6d0749f92dd02e04ad6fc8b044b53bfa7c80a02cb186a4','ebddb16e4263f880a788f640c0e60ca45d5b095cb24355a87b59f83af431f976',1798190708189,1798190708217);
INSERT INTO "matches" VALUES(4,'duel',1,'playing',NULL,1,30,0,1,'J4+J5+J6+J7+J8,F9+G9+H9+I9,I1+I2+I3,E1+F1+G1,D6+D7/B6+B7+B8+B9+B10,J6+J7+J8+J9,H7+H8+H9,A2+B2+C2,F8+G8','','1851ea3aa25ec1599fe8dd040115425711104d3c62a50b23a88c58a8a8e4c298','049ddfeeacbc10c058d393aad223bb6396ab3ef20c09ae023c36e4fbc3fbc70e',1798190708218,NULL);
INSERT INTO "matches" VALUES(5,'minefield',1,'playing','6a93fb24784b6198',0,3600,0,1,'E4+F4+G4,E3+F3+G3,A5+B5,E2+F2,D1,B1/C7+D7+E7,C3+C4+C5,E1+F1,E6+F6,C1,G7','A7,B3,B7,D2,D3,D5,F7','ddd9854699169bf2a853c90fd671af055e8dc00ff3b090515a206d43930236f0','4a3a963e6bcd7d7aff06747b2c643855dfa4bc21a9e4ae5eae34e55e26fd0820',1798190708246,NULL);
INSERT INTO "matches" VALUES(6,'melee',1,'playing','e8393a892a47900d',0,3600,0,0,'B2+B3,E4+E5,B5+C5/E1+E2,B5+C5,A2+B2','','297f9867c6c77858bbb3456f048d38dd523569de1bb441d60ba94ca0bf49a24f','a05135db5c1b0568b64b3764d8af1fcf9373a4d1aba9db587618701eff0f8c70',1798190708252,NULL);
INSERT INTO "matches" VALUES(7,'solo',1,'playing',NULL,0,0,0,0,'B4+C4+C5+C6+D4,G8+H8+I8+J8,F4+F5+F6,A10+B10+C10,E2+F2,I3+J3,B2+C2,I10,F10,I6,C8','','d6048dfd5d15e74ff925593556d75ac66b7efa90b243c779c541d1c28341d06f','13a7b4b7e38fbd9e05d054eaafa74e38a3ceee0136422cadfb8aaff75a4cb6c8',1798190708255,NULL);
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
INSERT INTO "players" VALUES(1,'account','ana','ana','$argon2id$v=19$m=19456,t=2,p=1$IVzwzbGmQBgxa/m5O/lG8Q$oqotuZ7n/CIcRhondzF21KLc2zHIiSlB1g018wW+wlU',1798190707997,1798190708269,NULL,NULL);
INSERT INTO "players" VALUES(2,'account','João','joão','$argon2id$v=19$m=19456,t=2,p=1$XsxV7TXhcN+OTwguyNnTOA$aHatpkGrPe7ZhI/SwqKyVZ7nvKTKD+LoWFBtDGlFycQ',1798190708031,1798190708270,NULL,NULL);
INSERT INTO "players" VALUES(3,'account','cid','cid','$argon2id$v=19$m=19456,t=2,p=1$dRroFujclVXAMHtcs5FhSg$5ndjCMronCU7v5cfqJwqztddrGorBIZPeTjlEULhO5E',1798190708064,1798190708270,NULL,NULL);
INSERT INTO "players" VALUES(4,'account','dora','dora','$argon2id$v=19$m=19456,t=2,p=1$cn3WgWupEw43bMkMHlSBpg$7ccP8aterNkQIiF8GBy5PUlqWJTGV3zFz0s5JcN3KOM',1798190708097,1798190708270,NULL,NULL);
INSERT INTO "players" VALUES(5,'deleted','deleted-5','deleted-5',NULL,1798190708131,1798190708188,NULL,NULL);
INSERT INTO "players" VALUES(6,'guest','guest-6','guest-6',NULL,1798190708133,1798190708270,NULL,NULL);
INSERT INTO "players" VALUES(7,'guest','guest-7','guest-7',NULL,1798190708134,1798190708270,NULL,NULL);
INSERT INTO "players" VALUES(8,'guest','guest-8','guest-8',NULL,1798190708136,1798190708270,NULL,NULL);
INSERT INTO "players" VALUES(9,'guest','guest-9','guest-9',NULL,1798190708137,1798190708270,NULL,NULL);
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
INSERT INTO "recent_actions" VALUES(4,32,'fire',0,'C4',NULL,1798190708245);
INSERT INTO "recent_actions" VALUES(5,1,'fire',1,'A1',NULL,1798190708249);
INSERT INTO "recent_actions" VALUES(5,2,'fire',0,'A2',NULL,1798190708250);
INSERT INTO "recent_actions" VALUES(5,3,'fire',1,'A3',NULL,1798190708251);
INSERT INTO "recent_actions" VALUES(6,1,'fire',0,'B2',NULL,1798190708253);
INSERT INTO "recent_actions" VALUES(6,2,'fire',1,'B2',NULL,1798190708254);
INSERT INTO "recent_actions" VALUES(6,3,'fire',0,'B2',NULL,1798190708254);
INSERT INTO "recent_actions" VALUES(7,16,'fire',0,'E2',NULL,1798190708264);
INSERT INTO "recent_actions" VALUES(7,17,'fire',0,'F2',NULL,1798190708264);
INSERT INTO "recent_actions" VALUES(7,18,'fire',0,'I3',NULL,1798190708265);
INSERT INTO "recent_actions" VALUES(7,19,'fire',0,'J3',NULL,1798190708265);
INSERT INTO "recent_actions" VALUES(7,20,'fire',0,'B2',NULL,1798190708265);
INSERT INTO "recent_actions" VALUES(7,21,'fire',0,'C2',NULL,1798190708266);
INSERT INTO "recent_actions" VALUES(7,22,'fire',0,'I10',NULL,1798190708266);
INSERT INTO "recent_actions" VALUES(7,23,'fire',0,'F10',NULL,1798190708267);
INSERT INTO "recent_actions" VALUES(7,24,'fire',0,'I6',NULL,1798190708267);
CREATE TABLE removed_scores (
  match_id   INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  removed_at INTEGER NOT NULL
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
INSERT INTO "scores" VALUES(1,1,6,27,1798190708149,1,'Zé Ninguém');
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
INSERT INTO "seats" VALUES(1,0,6,NULL,NULL,0,1798190708149,1,27,27,25,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,5,NULL,NULL,0,1798190708185,2,0,0,0,1,2.23646105068595026912e+01,8.06590141354368,-73);
INSERT INTO "seats" VALUES(2,1,3,NULL,NULL,0,1798190708185,1,0,0,0,1,2.76353894931404973087e+01,8.06590141354368,138);
INSERT INTO "seats" VALUES(3,0,1,NULL,NULL,0,1798190708217,1,17,17,17,1,2.76353894931404973087e+01,8.06590141354368,138);
INSERT INTO "seats" VALUES(3,1,2,NULL,NULL,0,1798190708217,2,0,17,0,1,2.23646105068595026912e+01,8.06590141354368,-73);
INSERT INTO "seats" VALUES(4,0,1,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,3,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,8,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,9,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,0,7,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "standing_counts" VALUES('minefield','rating',927,0);
INSERT INTO "standing_counts" VALUES('minefield','rating',1138,1);
INSERT INTO "standing_counts" VALUES('minefield','wins',0,0);
INSERT INTO "standing_counts" VALUES('minefield','wins',1,1);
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
INSERT INTO "standings" VALUES(3,'minefield',1,1,0,2.76353894931404973087e+01,8.06590141354368,1138);
CREATE TABLE tokens (
  hash      TEXT PRIMARY KEY,  -- SHA-256
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  used_at   INTEGER NOT NULL,
  revoked   INTEGER NOT NULL DEFAULT 0  -- the row stays until it lapses, which is when a guest is cleared away
) STRICT, WITHOUT ROWID;
INSERT INTO "tokens" VALUES('1fac23fd723b7563285429ec46222716b4f76fbd9155195f4a043e09ce83fb7f',6,1798190708270,0);
INSERT INTO "tokens" VALUES('41843e7dc298616d871412888ba480a2c6f88841956fa712412d8036cd9f117d',7,1798190708270,0);
INSERT INTO "tokens" VALUES('7afffab846c7119bd8c490b95d5d286f8a704549078a35551337b67c2062ac58',1,1798190708269,0);
INSERT INTO "tokens" VALUES('8cfa39a7039c29713cf72aa2a35d53ce4c5b5300ad32f2c5a32c3a4e277c8195',9,1798190708270,0);
INSERT INTO "tokens" VALUES('91f06c56fd2e9dc6ee49098b17c9090ed4f4361ce91a1cd16dbeefc8c2de39bf',3,1798190708270,0);
INSERT INTO "tokens" VALUES('ac325fefd4e70074da48da2383b757740f3dd48896161fae414cb62726def692',4,1798190708270,0);
INSERT INTO "tokens" VALUES('d5578f9e5810a27be2fb2b96279ddb4a07430b252b0e6fc9cf91fc75058f9798',2,1798190708270,0);
INSERT INTO "tokens" VALUES('e7925c0beaf7437bf92b7879d8c4839c611d268db88b1aa3e82d17cc91f22027',8,1798190708270,0);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX tokens_by_use ON tokens (used_at);
CREATE INDEX held_names_by_time ON held_names (until);
CREATE INDEX friendships_by_other ON friendships (other_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX matches_under_way ON matches (mode) WHERE state = 'playing';
CREATE INDEX seats_by_player ON seats (player_id, ended_at) WHERE player_id IS NOT NULL;
CREATE VIEW actions AS SELECT * FROM filed_actions UNION ALL SELECT * FROM recent_actions;
CREATE INDEX scores_by_shots ON scores (shots);
CREATE INDEX scores_by_player ON scores (player_id, shots);
CREATE INDEX standings_by_rating ON standings (mode, rating DESC) WHERE rating IS NOT NULL;
CREATE INDEX standings_by_wins ON standings (mode, wins DESC);
CREATE INDEX standings_by_points ON standings (mode, points DESC);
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
CREATE INDEX players_banned ON players (banned_at) WHERE banned_at IS NOT NULL;
CREATE INDEX matches_by_end ON matches (ended_at) WHERE state = 'finished';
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',9);
COMMIT;
PRAGMA application_id = 1312904780;
PRAGMA user_version = 2;
