BEGIN TRANSACTION;
CREATE TABLE actions (
  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  number   INTEGER NOT NULL,  -- from 1
  kind     TEXT NOT NULL,     -- fire, timeout, resign or abort
  seat     INTEGER,           -- who fired or resigned
  cells    TEXT,              -- as in 'A1 J10 B3'
  seats    TEXT,              -- instead of seat when several resigned together, as in '0 2'
  at       INTEGER NOT NULL,
  PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,1,'fire',0,'A1 A2 E4',NULL,1798183092613);
INSERT INTO "actions" VALUES(1,2,'fire',0,'F4 F5 F6',NULL,1798183092614);
INSERT INTO "actions" VALUES(1,3,'fire',0,'G4 C3 C4',NULL,1798183092614);
INSERT INTO "actions" VALUES(1,4,'fire',0,'C5 C6 A3',NULL,1798183092621);
INSERT INTO "actions" VALUES(1,5,'fire',0,'A4 A5 G10',NULL,1798183092629);
INSERT INTO "actions" VALUES(1,6,'fire',0,'H10 I10 J5',NULL,1798183092633);
INSERT INTO "actions" VALUES(1,7,'fire',0,'J6 F1 F2',NULL,1798183092637);
INSERT INTO "actions" VALUES(1,8,'fire',0,'E9 E10 C10',NULL,1798183092645);
INSERT INTO "actions" VALUES(1,9,'fire',0,'I3 H8 C1',NULL,1798183092653);
INSERT INTO "actions" VALUES(2,1,'resign',0,NULL,NULL,1798183093040);
INSERT INTO "actions" VALUES(3,1,'fire',1,'A1',NULL,1798183093073);
INSERT INTO "actions" VALUES(3,2,'fire',0,'D3',NULL,1798183093076);
INSERT INTO "actions" VALUES(3,3,'fire',1,'A2',NULL,1798183093080);
INSERT INTO "actions" VALUES(3,4,'fire',0,'D4',NULL,1798183093091);
INSERT INTO "actions" VALUES(3,5,'fire',1,'A3',NULL,1798183093101);
INSERT INTO "actions" VALUES(3,6,'fire',0,'D5',NULL,1798183093105);
INSERT INTO "actions" VALUES(3,7,'fire',1,'A4',NULL,1798183093110);
INSERT INTO "actions" VALUES(3,8,'fire',0,'D6',NULL,1798183093111);
INSERT INTO "actions" VALUES(3,9,'fire',1,'A5',NULL,1798183093115);
INSERT INTO "actions" VALUES(3,10,'fire',0,'D7',NULL,1798183093125);
INSERT INTO "actions" VALUES(3,11,'fire',1,'A6',NULL,1798183093134);
INSERT INTO "actions" VALUES(3,12,'fire',0,'C3',NULL,1798183093153);
INSERT INTO "actions" VALUES(3,13,'fire',1,'A7',NULL,1798183093254);
INSERT INTO "actions" VALUES(3,14,'fire',0,'C4',NULL,1798183093276);
INSERT INTO "actions" VALUES(3,15,'fire',1,'A8',NULL,1798183093294);
INSERT INTO "actions" VALUES(3,16,'fire',0,'C5',NULL,1798183093333);
INSERT INTO "actions" VALUES(3,17,'fire',1,'A9',NULL,1798183093347);
INSERT INTO "actions" VALUES(3,18,'fire',0,'C6',NULL,1798183093363);
INSERT INTO "actions" VALUES(3,19,'fire',1,'A10',NULL,1798183093373);
INSERT INTO "actions" VALUES(3,20,'fire',0,'E6',NULL,1798183093385);
INSERT INTO "actions" VALUES(3,21,'fire',1,'B1',NULL,1798183093397);
INSERT INTO "actions" VALUES(3,22,'fire',0,'E7',NULL,1798183093400);
INSERT INTO "actions" VALUES(3,23,'fire',1,'B2',NULL,1798183093409);
INSERT INTO "actions" VALUES(3,24,'fire',0,'E8',NULL,1798183093412);
INSERT INTO "actions" VALUES(3,25,'fire',1,'B3',NULL,1798183093429);
INSERT INTO "actions" VALUES(3,26,'fire',0,'H3',NULL,1798183093453);
INSERT INTO "actions" VALUES(3,27,'fire',1,'B6',NULL,1798183093467);
INSERT INTO "actions" VALUES(3,28,'fire',0,'I3',NULL,1798183093477);
INSERT INTO "actions" VALUES(3,29,'fire',1,'B7',NULL,1798183093493);
INSERT INTO "actions" VALUES(3,30,'fire',0,'J3',NULL,1798183093494);
INSERT INTO "actions" VALUES(3,31,'fire',1,'B8',NULL,1798183093528);
INSERT INTO "actions" VALUES(3,32,'fire',0,'I8',NULL,1798183093549);
INSERT INTO "actions" VALUES(3,33,'fire',1,'B9',NULL,1798183093569);
INSERT INTO "actions" VALUES(3,34,'fire',0,'J8',NULL,1798183093585);
INSERT INTO "actions" VALUES(4,1,'fire',1,'A6',NULL,1798183093595);
INSERT INTO "actions" VALUES(4,2,'fire',0,'A1',NULL,1798183093601);
INSERT INTO "actions" VALUES(4,3,'fire',1,'B6',NULL,1798183093602);
INSERT INTO "actions" VALUES(4,4,'fire',0,'A2',NULL,1798183093603);
INSERT INTO "actions" VALUES(4,5,'fire',1,'C6',NULL,1798183093603);
INSERT INTO "actions" VALUES(4,6,'fire',0,'A3',NULL,1798183093609);
INSERT INTO "actions" VALUES(4,7,'fire',1,'D6',NULL,1798183093610);
INSERT INTO "actions" VALUES(4,8,'fire',0,'A4',NULL,1798183093611);
INSERT INTO "actions" VALUES(4,9,'fire',1,'E6',NULL,1798183093611);
INSERT INTO "actions" VALUES(4,10,'fire',0,'A5',NULL,1798183093612);
INSERT INTO "actions" VALUES(4,11,'fire',1,'B7',NULL,1798183093612);
INSERT INTO "actions" VALUES(4,12,'fire',0,'A6',NULL,1798183093614);
INSERT INTO "actions" VALUES(4,13,'fire',1,'B8',NULL,1798183093617);
INSERT INTO "actions" VALUES(4,14,'fire',0,'A7',NULL,1798183093618);
INSERT INTO "actions" VALUES(4,15,'fire',1,'B9',NULL,1798183093618);
INSERT INTO "actions" VALUES(4,16,'fire',0,'A8',NULL,1798183093622);
INSERT INTO "actions" VALUES(4,17,'fire',1,'B10',NULL,1798183093629);
INSERT INTO "actions" VALUES(4,18,'fire',0,'A9',NULL,1798183093630);
INSERT INTO "actions" VALUES(4,19,'fire',1,'H3',NULL,1798183093631);
INSERT INTO "actions" VALUES(4,20,'fire',0,'A10',NULL,1798183093632);
INSERT INTO "actions" VALUES(4,21,'fire',1,'H4',NULL,1798183093632);
INSERT INTO "actions" VALUES(4,22,'fire',0,'B1',NULL,1798183093633);
INSERT INTO "actions" VALUES(4,23,'fire',1,'H5',NULL,1798183093637);
INSERT INTO "actions" VALUES(4,24,'fire',0,'B2',NULL,1798183093638);
INSERT INTO "actions" VALUES(4,25,'fire',1,'C5',NULL,1798183093638);
INSERT INTO "actions" VALUES(4,26,'fire',0,'B3',NULL,1798183093641);
INSERT INTO "actions" VALUES(4,27,'fire',1,'D5',NULL,1798183093645);
INSERT INTO "actions" VALUES(4,28,'fire',0,'B4',NULL,1798183093649);
INSERT INTO "actions" VALUES(4,29,'fire',1,'E5',NULL,1798183093650);
INSERT INTO "actions" VALUES(4,30,'fire',0,'B5',NULL,1798183093651);
INSERT INTO "actions" VALUES(4,31,'fire',1,'D10',NULL,1798183093653);
INSERT INTO "actions" VALUES(4,32,'fire',0,'B6',NULL,1798183093654);
INSERT INTO "actions" VALUES(5,1,'fire',0,'A1',NULL,1798183093663);
INSERT INTO "actions" VALUES(5,2,'fire',1,'A4',NULL,1798183093664);
INSERT INTO "actions" VALUES(5,3,'fire',0,'A7',NULL,1798183093669);
INSERT INTO "actions" VALUES(6,1,'fire',0,'B2',NULL,1798183093681);
INSERT INTO "actions" VALUES(6,2,'fire',1,'B2',NULL,1798183093682);
INSERT INTO "actions" VALUES(6,3,'fire',0,'B2',NULL,1798183093683);
INSERT INTO "actions" VALUES(7,1,'fire',0,'B5',NULL,1798183093698);
INSERT INTO "actions" VALUES(7,2,'fire',0,'C5',NULL,1798183093698);
INSERT INTO "actions" VALUES(7,3,'fire',0,'C6',NULL,1798183093701);
INSERT INTO "actions" VALUES(7,4,'fire',0,'C7',NULL,1798183093710);
INSERT INTO "actions" VALUES(7,5,'fire',0,'D5',NULL,1798183093711);
INSERT INTO "actions" VALUES(7,6,'fire',0,'G6',NULL,1798183093714);
INSERT INTO "actions" VALUES(7,7,'fire',0,'H6',NULL,1798183093714);
INSERT INTO "actions" VALUES(7,8,'fire',0,'I6',NULL,1798183093716);
INSERT INTO "actions" VALUES(7,9,'fire',0,'J6',NULL,1798183093717);
INSERT INTO "actions" VALUES(7,10,'fire',0,'H9',NULL,1798183093725);
INSERT INTO "actions" VALUES(7,11,'fire',0,'I9',NULL,1798183093727);
INSERT INTO "actions" VALUES(7,12,'fire',0,'J9',NULL,1798183093731);
INSERT INTO "actions" VALUES(7,13,'fire',0,'G1',NULL,1798183093733);
INSERT INTO "actions" VALUES(7,14,'fire',0,'G2',NULL,1798183093734);
INSERT INTO "actions" VALUES(7,15,'fire',0,'G3',NULL,1798183093734);
INSERT INTO "actions" VALUES(7,16,'fire',0,'A2',NULL,1798183093736);
INSERT INTO "actions" VALUES(7,17,'fire',0,'A3',NULL,1798183093737);
INSERT INTO "actions" VALUES(7,18,'fire',0,'E10',NULL,1798183093737);
INSERT INTO "actions" VALUES(7,19,'fire',0,'F10',NULL,1798183093741);
INSERT INTO "actions" VALUES(7,20,'fire',0,'C1',NULL,1798183093742);
INSERT INTO "actions" VALUES(7,21,'fire',0,'C2',NULL,1798183093745);
INSERT INTO "actions" VALUES(7,22,'fire',0,'J1',NULL,1798183093746);
INSERT INTO "actions" VALUES(7,23,'fire',0,'A10',NULL,1798183093746);
INSERT INTO "actions" VALUES(7,24,'fire',0,'J3',NULL,1798183093749);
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
INSERT INTO "held_names" VALUES('gone',1800775093041);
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
INSERT INTO "matches" VALUES(1,'solo',1,'finished',NULL,0,0,0,0,'E4+F4+F5+F6+G4,C3+C4+C5+C6,A3+A4+A5,G10+H10+I10,J5+J6,F1+F2,E9+E10,C10,I3,H8,C1','','973fbf2d6d67e2ee24ca0771d8e7105615dbe0a0e3a4700ed9e65390ebbb3498','b28221520d4673627e449585cd6e31f4503716afb9cea328c48d90a9fed4057f',1798183092600,1798183092653);
INSERT INTO "matches" VALUES(2,'minefield',1,'finished',NULL,1,30,0,1,'D1+E1+F1,G5+G6+G7,E3+F3,C2+D2,G2,E2/B6+C6+D6,A5+B5+C5,E4+E5,A1+A2,C7,A3','B2,B7,C1,C3,D5,E7,F5','2af270e362b993889dedac5f9735420a6d0453d6d8f2973ee11fe59fee251e05','5b7ddf34576c38206ca01ba6d93a55e6c38b3a3eb064dc936f9b56b498192d57',1798183092685,1798183093040);
INSERT INTO "matches" VALUES(3,'duel',1,'finished',NULL,1,30,0,1,'J3+J4+J5+J6+J7,E9+F9+G9+H9,G2+G3+G4,E7+F7+G7,B4+B5/D3+D4+D5+D6+D7,C3+C4+C5+C6,E6+E7+E8,H3+I3+J3,I8+J8','','45ddda1bf2ced4fc15e4636bdb5db8e4bf89f85ded98471e2d341a7b468393f1','fc96614e814ea1e45d2a18c58461595bc222a262068ed5b63dfbbfd736cda801',1798183093059,1798183093585);
INSERT INTO "matches" VALUES(4,'duel',1,'playing',NULL,1,30,0,1,'A6+B6+C6+D6+E6,B7+B8+B9+B10,H3+H4+H5,C5+D5+E5,D10+E10/D1+E1+F1+G1+H1,E7+F7+G7+H7,G8+G9+G10,B7+B8+B9,C10+D10','','9eb6bb379ad9eb83cc48c6abafadb83882f8f05d9954561b1838341309a9fbee','de2bb346b788d9057989b35017809f64fc597853c9cb66b055c121cd5028cba1',1798183093587,NULL);
INSERT INTO "matches" VALUES(5,'minefield',1,'playing','a276d7d07001b2d1',0,3600,0,0,'E6+F6+G6,C4+D4+E4,D7+E7,C3+D3,F1,D2/G2+G3+G4,B3+B4+B5,A6+B6,B1+C1,C5,B7','A2,A3,A5,C7,D1,F5,G1','274e9b3833a3b07c079b767e511b2ea9aa297bd48d857655b70597c2eeb97ddb','ad5ba71ea1e6f14b3269c784d8a384abd1937bc010a3a4be296f3353f7536a7c',1798183093657,NULL);
INSERT INTO "matches" VALUES(6,'melee',1,'playing','93d11b5ddf759d4d',0,3600,0,0,'E4+E5,B5+C5,E1+E2/A2+B2,D4+E4,D2+E2','','128be13ff8072f04cf384d63892cd39f12de1dd172ddb4bdda214678b188af5f','d55f67f7b36b529802eab844664f578404f861d7e3fe0a9d2fd19b8ea1e622f7',1798183093677,NULL);
INSERT INTO "matches" VALUES(7,'solo',1,'playing',NULL,0,0,0,0,'B5+C5+C6+C7+D5,G6+H6+I6+J6,H9+I9+J9,G1+G2+G3,A2+A3,E10+F10,C1+C2,J1,A10,J3,A8','','a1f238f44243dc0420cfa885a01d7973ade10a7edcad67dea638b38435cdc795','21495cc564974d6e67851768c48119e06c3442a0ed800c3061af869a992499f0',1798183093693,NULL);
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
INSERT INTO "players" VALUES(1,'account','ana','ana','$argon2id$v=19$m=19456,t=2,p=1$uVUpLoxAhlu4zo6O1BH6BQ$Bu4ErWFHcD7TjA3NDqUM08piZvP4t5sStsibiMwAZFQ',1798183091869,1798183093756,NULL,NULL);
INSERT INTO "players" VALUES(2,'account','João','joão','$argon2id$v=19$m=19456,t=2,p=1$C/R9He2bNSqNMfByZQO17w$qG/ottKCs1GdF4L3+E7dmvYSil04lWUTiaBni0NTmXc',1798183092039,1798183093757,NULL,NULL);
INSERT INTO "players" VALUES(3,'account','cid','cid','$argon2id$v=19$m=19456,t=2,p=1$mdYFUHIEhR23VS8CWcAiqw$cT7YZ/Sm+fhvmIoX3vPfNQI62E3XiyoBoK7bTc6fgz0',1798183092165,1798183093757,NULL,NULL);
INSERT INTO "players" VALUES(4,'account','dora','dora','$argon2id$v=19$m=19456,t=2,p=1$mncLnH9pJAXnB3LqcsqedQ$ygIxW9MiyTl02EEJZ6t86ed78Dy8DdMEub5awpomMNM',1798183092285,1798183093757,NULL,NULL);
INSERT INTO "players" VALUES(5,'deleted','deleted-5','deleted-5',NULL,1798183092533,1798183093053,NULL,NULL);
INSERT INTO "players" VALUES(6,'guest','guest-6','guest-6',NULL,1798183092566,1798183093757,NULL,NULL);
INSERT INTO "players" VALUES(7,'guest','guest-7','guest-7',NULL,1798183092569,1798183093758,NULL,NULL);
INSERT INTO "players" VALUES(8,'guest','guest-8','guest-8',NULL,1798183092577,1798183093757,NULL,NULL);
INSERT INTO "players" VALUES(9,'guest','guest-9','guest-9',NULL,1798183092583,1798183093758,NULL,NULL);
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
INSERT INTO "scores" VALUES(1,1,6,27,1798183092653,1,'Zé Ninguém');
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
INSERT INTO "seats" VALUES(1,0,6,NULL,NULL,0,1798183092653,1,27,27,25,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,5,NULL,NULL,0,1798183093040,2,0,0,0,1,2.23646105068595026912e+01,8.06590141354368,-73);
INSERT INTO "seats" VALUES(2,1,3,NULL,NULL,0,1798183093040,1,0,0,0,1,2.76353894931404973087e+01,8.06590141354368,138);
INSERT INTO "seats" VALUES(3,0,1,NULL,NULL,0,1798183093585,1,17,17,17,1,2.76353894931404973087e+01,8.06590141354368,138);
INSERT INTO "seats" VALUES(3,1,2,NULL,NULL,0,1798183093585,2,0,17,0,1,2.23646105068595026912e+01,8.06590141354368,-73);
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
INSERT INTO "tokens" VALUES('19e611e039369066235d3b8adcf6ec734a3a8e2233c3d18b633e392ea888bb54',3,1798183093757,0);
INSERT INTO "tokens" VALUES('3531dff1d4bbf98272a5a005448739a94e64f6d5db0a463e9369182f643bf36d',9,1798183093758,0);
INSERT INTO "tokens" VALUES('3b364fecf8fc8b53ea903161b0cb25021346379d9793e88dd4396f5ecc0ea924',4,1798183093757,0);
INSERT INTO "tokens" VALUES('7f4993d900589543c82dfde9cac2514fecb1f26d318fa1e9f6848e9ded1c35b3',2,1798183093757,0);
INSERT INTO "tokens" VALUES('9eac2b011d4bfb7303c7135878f88c7ec7544a1d0819b99a70243b460e703520',6,1798183093757,0);
INSERT INTO "tokens" VALUES('b66c0eec7ee3fdc49e8d7305e95dc7355d6a33e865f0a78359d9d50e3ee3a038',7,1798183093758,0);
INSERT INTO "tokens" VALUES('c605b2f91878535b6844ccece2dce8c4e118aef34965fb54a399f64ce346896e',1,1798183093756,0);
INSERT INTO "tokens" VALUES('f0b759cc1cffe5b35841a53a535efe747712e3a0a20253ab9795b72fbce455ec',8,1798183093757,0);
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
