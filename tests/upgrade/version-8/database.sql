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
INSERT INTO "filed_actions" VALUES(1,1,'fire',0,'A1 A2 A5',NULL,1798520510001);
INSERT INTO "filed_actions" VALUES(1,2,'fire',0,'B3 B4 B5',NULL,1798520510007);
INSERT INTO "filed_actions" VALUES(1,3,'fire',0,'C5 D7 E7',NULL,1798520510013);
INSERT INTO "filed_actions" VALUES(1,4,'fire',0,'F7 G7 I1',NULL,1798520510019);
INSERT INTO "filed_actions" VALUES(1,5,'fire',0,'I2 I3 F10',NULL,1798520510028);
INSERT INTO "filed_actions" VALUES(1,6,'fire',0,'G10 H10 F5',NULL,1798520510034);
INSERT INTO "filed_actions" VALUES(1,7,'fire',0,'G5 C9 C10',NULL,1798520510043);
INSERT INTO "filed_actions" VALUES(1,8,'fire',0,'F2 G2 C1',NULL,1798520510046);
INSERT INTO "filed_actions" VALUES(1,9,'fire',0,'A10 A8 I5',NULL,1798520510060);
INSERT INTO "filed_actions" VALUES(2,1,'resign',0,NULL,NULL,1798520510159);
INSERT INTO "filed_actions" VALUES(3,1,'fire',0,'D7',NULL,1798520510187);
INSERT INTO "filed_actions" VALUES(3,2,'fire',1,'A1',NULL,1798520510197);
INSERT INTO "filed_actions" VALUES(3,3,'fire',0,'E7',NULL,1798520510204);
INSERT INTO "filed_actions" VALUES(3,4,'fire',1,'A2',NULL,1798520510215);
INSERT INTO "filed_actions" VALUES(3,5,'fire',0,'F7',NULL,1798520510223);
INSERT INTO "filed_actions" VALUES(3,6,'fire',1,'A3',NULL,1798520510232);
INSERT INTO "filed_actions" VALUES(3,7,'fire',0,'G7',NULL,1798520510244);
INSERT INTO "filed_actions" VALUES(3,8,'fire',1,'A4',NULL,1798520510248);
INSERT INTO "filed_actions" VALUES(3,9,'fire',0,'H7',NULL,1798520510256);
INSERT INTO "filed_actions" VALUES(3,10,'fire',1,'A5',NULL,1798520510267);
INSERT INTO "filed_actions" VALUES(3,11,'fire',0,'A8',NULL,1798520510271);
INSERT INTO "filed_actions" VALUES(3,12,'fire',1,'A6',NULL,1798520510278);
INSERT INTO "filed_actions" VALUES(3,13,'fire',0,'B8',NULL,1798520510292);
INSERT INTO "filed_actions" VALUES(3,14,'fire',1,'A7',NULL,1798520510295);
INSERT INTO "filed_actions" VALUES(3,15,'fire',0,'C8',NULL,1798520510299);
INSERT INTO "filed_actions" VALUES(3,16,'fire',1,'A8',NULL,1798520510310);
INSERT INTO "filed_actions" VALUES(3,17,'fire',0,'D8',NULL,1798520510312);
INSERT INTO "filed_actions" VALUES(3,18,'fire',1,'A9',NULL,1798520510316);
INSERT INTO "filed_actions" VALUES(3,19,'fire',0,'A7',NULL,1798520510326);
INSERT INTO "filed_actions" VALUES(3,20,'fire',1,'A10',NULL,1798520510339);
INSERT INTO "filed_actions" VALUES(3,21,'fire',0,'B7',NULL,1798520510343);
INSERT INTO "filed_actions" VALUES(3,22,'fire',1,'B3',NULL,1798520510350);
INSERT INTO "filed_actions" VALUES(3,23,'fire',0,'C7',NULL,1798520510364);
INSERT INTO "filed_actions" VALUES(3,24,'fire',1,'B4',NULL,1798520510367);
INSERT INTO "filed_actions" VALUES(3,25,'fire',0,'G3',NULL,1798520510380);
INSERT INTO "filed_actions" VALUES(3,26,'fire',1,'B5',NULL,1798520510383);
INSERT INTO "filed_actions" VALUES(3,27,'fire',0,'G4',NULL,1798520510396);
INSERT INTO "filed_actions" VALUES(3,28,'fire',1,'B6',NULL,1798520510401);
INSERT INTO "filed_actions" VALUES(3,29,'fire',0,'G5',NULL,1798520510404);
INSERT INTO "filed_actions" VALUES(3,30,'fire',1,'B7',NULL,1798520510408);
INSERT INTO "filed_actions" VALUES(3,31,'fire',0,'C3',NULL,1798520510416);
INSERT INTO "filed_actions" VALUES(3,32,'fire',1,'B8',NULL,1798520510423);
INSERT INTO "filed_actions" VALUES(3,33,'fire',0,'D3',NULL,1798520510433);
INSERT INTO "filed_actions" VALUES(4,1,'fire',0,'A1',NULL,1798520510455);
INSERT INTO "filed_actions" VALUES(4,2,'fire',1,'C2',NULL,1798520510468);
INSERT INTO "filed_actions" VALUES(4,3,'fire',0,'A2',NULL,1798520510472);
INSERT INTO "filed_actions" VALUES(4,4,'fire',1,'D2',NULL,1798520510476);
INSERT INTO "filed_actions" VALUES(4,5,'fire',0,'A3',NULL,1798520510484);
INSERT INTO "filed_actions" VALUES(4,6,'fire',1,'E2',NULL,1798520510496);
INSERT INTO "filed_actions" VALUES(4,7,'fire',0,'A4',NULL,1798520510500);
INSERT INTO "filed_actions" VALUES(4,8,'fire',1,'F2',NULL,1798520510508);
INSERT INTO "filed_actions" VALUES(4,9,'fire',0,'A5',NULL,1798520510515);
INSERT INTO "filed_actions" VALUES(4,10,'fire',1,'G2',NULL,1798520510532);
INSERT INTO "filed_actions" VALUES(4,11,'fire',0,'A6',NULL,1798520510533);
INSERT INTO "filed_actions" VALUES(4,12,'fire',1,'E3',NULL,1798520510535);
INSERT INTO "filed_actions" VALUES(4,13,'fire',0,'A7',NULL,1798520510543);
INSERT INTO "filed_actions" VALUES(4,14,'fire',1,'E4',NULL,1798520510546);
INSERT INTO "filed_actions" VALUES(4,15,'fire',0,'A9',NULL,1798520510555);
INSERT INTO "filed_actions" VALUES(4,16,'fire',1,'E5',NULL,1798520510566);
INSERT INTO "filed_actions" VALUES(4,17,'fire',0,'A10',NULL,1798520510579);
INSERT INTO "filed_actions" VALUES(4,18,'fire',1,'E6',NULL,1798520510581);
INSERT INTO "filed_actions" VALUES(4,19,'fire',0,'B1',NULL,1798520510596);
INSERT INTO "filed_actions" VALUES(4,20,'fire',1,'C7',NULL,1798520510601);
INSERT INTO "filed_actions" VALUES(4,21,'fire',0,'B2',NULL,1798520510605);
INSERT INTO "filed_actions" VALUES(4,22,'fire',1,'C8',NULL,1798520510616);
INSERT INTO "filed_actions" VALUES(4,23,'fire',0,'B3',NULL,1798520510622);
INSERT INTO "filed_actions" VALUES(4,24,'fire',1,'C9',NULL,1798520510636);
INSERT INTO "filed_actions" VALUES(4,25,'fire',0,'B4',NULL,1798520510638);
INSERT INTO "filed_actions" VALUES(4,26,'fire',1,'H1',NULL,1798520510645);
INSERT INTO "filed_actions" VALUES(4,27,'fire',0,'B5',NULL,1798520510651);
INSERT INTO "filed_actions" VALUES(4,28,'fire',1,'H2',NULL,1798520510658);
INSERT INTO "filed_actions" VALUES(4,29,'fire',0,'B6',NULL,1798520510664);
INSERT INTO "filed_actions" VALUES(4,30,'fire',1,'H3',NULL,1798520510672);
INSERT INTO "filed_actions" VALUES(4,31,'fire',0,'B7',NULL,1798520510679);
INSERT INTO "filed_actions" VALUES(7,1,'fire',0,'H8',NULL,1798520510804);
INSERT INTO "filed_actions" VALUES(7,2,'fire',0,'I8',NULL,1798520510807);
INSERT INTO "filed_actions" VALUES(7,3,'fire',0,'I9',NULL,1798520510817);
INSERT INTO "filed_actions" VALUES(7,4,'fire',0,'I10',NULL,1798520510818);
INSERT INTO "filed_actions" VALUES(7,5,'fire',0,'J8',NULL,1798520510823);
INSERT INTO "filed_actions" VALUES(7,6,'fire',0,'B2',NULL,1798520510840);
INSERT INTO "filed_actions" VALUES(7,7,'fire',0,'C2',NULL,1798520510842);
INSERT INTO "filed_actions" VALUES(7,8,'fire',0,'D2',NULL,1798520510849);
INSERT INTO "filed_actions" VALUES(7,9,'fire',0,'E2',NULL,1798520510855);
INSERT INTO "filed_actions" VALUES(7,10,'fire',0,'H3',NULL,1798520510859);
INSERT INTO "filed_actions" VALUES(7,11,'fire',0,'I3',NULL,1798520510867);
INSERT INTO "filed_actions" VALUES(7,12,'fire',0,'J3',NULL,1798520510875);
INSERT INTO "filed_actions" VALUES(7,13,'fire',0,'B9',NULL,1798520510879);
INSERT INTO "filed_actions" VALUES(7,14,'fire',0,'C9',NULL,1798520510884);
INSERT INTO "filed_actions" VALUES(7,15,'fire',0,'D9',NULL,1798520510896);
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
INSERT INTO "held_names" VALUES('gone',1801112510159);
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
INSERT INTO "matches" VALUES(1,'solo',1,'finished',NULL,0,0,0,0,'A5+B3+B4+B5+C5,D7+E7+F7+G7,I1+I2+I3,F10+G10+H10,F5+G5,C9+C10,F2+G2,C1,A10,A8,I5','','7beaa8b090e8dad0baf701188b5c670e3fbe5699ef4e3f55be9f1f68646f2003','dc101a8ec26f38d7dcce9eb09cf45f3220315bf6de42678db8e938ba9dc4e30d',1798520509988,1798520510060,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
INSERT INTO "matches" VALUES(2,'minefield',1,'finished',NULL,1,30,0,0,'D6+E6+F6,C5+D5+E5,A4+B4,E3+F3,A1,B1/D1+D2+D3,G4+G5+G6,A7+B7,A3+B3,C4,C1','A5,C2,C7,F2,F4,G2,G7','22d05b73d800354164d97c34e884e088f7e313c37154f0a21dade9363ca23311','62fb4f8273e104477621a9fa5e5422df937b8c2876315e18944685f70b1ef6b0',1798520510092,1798520510159,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',0,'3 5');
INSERT INTO "matches" VALUES(3,'duel',1,'finished',NULL,1,30,0,0,'I2+I3+I4+I5+I6,D1+E1+F1+G1,E2+E3+E4,G3+G4+G5,B1+B2/D7+E7+F7+G7+H7,A8+B8+C8+D8,A7+B7+C7,G3+G4+G5,C3+D3','','1367ff8a25eea2b2122ab16d95312c7ade17b75e8ea512ff8aff7e629a2ae904','37a7524b66a9bd9e6e1d0a184597783b5d988e892546e6cc03ed4aaebd1b192c',1798520510174,1798520510433,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(4,'duel',1,'playing',NULL,1,30,0,0,'C2+D2+E2+F2+G2,E3+E4+E5+E6,C7+C8+C9,H1+H2+H3,F8+F9/C1+D1+E1+F1+G1,F7+F8+F9+F10,A8+B8+C8,E2+F2+G2,C7+D7','','79d0d8694ff51fa47e8f6d6195069a5f9aae812dbfbc1e40ab330f52a5a0fc1b','354907638b9efb48e11e8ea250cedf4f412d134ce93c3207b9222e5b2f01eb52',1798520510446,NULL,'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each',1,'1 2');
INSERT INTO "matches" VALUES(5,'minefield',1,'playing','f9f5c9eb1e6963d0',0,3600,0,0,'F3+F4+F5,A3+B3+C3,C7+D7,B1+B2,G3,E3/E4+E5+E6,E7+F7+G7,A6+B6,C2+D2,A2,A5','A1,B4,C1,D4,D6,F2,G1','7a96d6890c89d64711082af77193aaef85b1c783d75eac2bb15fc9cb543da8ec','8e340ac2d816fa24343a76566e9c14b5943739afc7aa40da27e90df783798d0e',1798520510706,NULL,'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared',1,NULL);
INSERT INTO "matches" VALUES(6,'melee',1,'playing','2318ea97c3de64a5',0,3600,0,0,'C4+C5,C1+C2,E2+E3/E1+E2,C5+D5,A1+A2','','85172e864f7b7ddca34a1cd648ec31954934b83149f1430d858a6f4b9eda140c','cd88eb20310a292dfe75b0e49db5564b5742905717fcd0e5da3a6edeeb9b2a2b',1798520510755,NULL,'rows=5 cols=5 fleet=2,2,2 touch=no shots=1 again=no bombs=0 min_seats=2 max_seats=10 pace=rounds boards=shared',1,NULL);
INSERT INTO "matches" VALUES(7,'solo',1,'playing',NULL,0,0,0,0,'H8+I8+I9+I10+J8,B2+C2+D2+E2,H3+I3+J3,B9+C9+D9,E4+E5,I5+I6,B5+C5,J1,B7,G6,F10','','a70c72df2a8467a16e328be317cfede8ea271b2effc3b6211bf4a943047252f0','909eae416b6f7d7333b8f004f01c562d8db8fdfb3811d879fa6219ed888ad56e',1798520510790,NULL,'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared',1,NULL);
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
, nick TEXT) STRICT;
INSERT INTO "players" VALUES(1,'account','ana','ana','$argon2id$v=19$m=19456,t=2,p=1$4un5Gpe4OkCKygKDAX1n5Q$WJV7iBbjaEHHOz0eCvglvPRLvF+an7HkWed3K6emYPs',1798520509479,1798520510974,NULL,NULL,NULL);
INSERT INTO "players" VALUES(2,'account','João','joão','$argon2id$v=19$m=19456,t=2,p=1$D4CtT0D++5fTWefID2PBmw$fcw+uTUYP/3MQrIPB7YRodeDloaljCcqU7EFjZ8DPks',1798520509572,1798520510974,NULL,NULL,NULL);
INSERT INTO "players" VALUES(3,'account','cid','cid','$argon2id$v=19$m=19456,t=2,p=1$1E4NACMjFuEETWWi4Gtuiw$UKV8avCDJE/MpMqia4ZJSMHuxisHZwp7zI80lj8cemo',1798520509707,1798520510973,NULL,NULL,NULL);
INSERT INTO "players" VALUES(4,'account','dora','dora','$argon2id$v=19$m=19456,t=2,p=1$F8OF6s65Fxkrfm+etNd1AQ$mWAsb9WXgOZFfVG3h0Zn8TFRP0g7GDvfb5JYaTCenqU',1798520509820,1798520510968,NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'deleted','deleted-5','deleted-5',NULL,1798520509887,1798520510166,NULL,NULL,NULL);
INSERT INTO "players" VALUES(6,'guest','guest-6','guest-6',NULL,1798520509909,1798520510969,NULL,NULL,NULL);
INSERT INTO "players" VALUES(7,'guest','guest-7','guest-7',NULL,1798520509920,1798520510971,NULL,NULL,NULL);
INSERT INTO "players" VALUES(8,'guest','guest-8','guest-8',NULL,1798520509928,1798520510971,NULL,NULL,NULL);
INSERT INTO "players" VALUES(9,'guest','guest-9','guest-9',NULL,1798520509938,1798520510971,NULL,NULL,NULL);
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
INSERT INTO "recent_actions" VALUES(4,32,'fire',1,'F8',NULL,1798520510688);
INSERT INTO "recent_actions" VALUES(4,33,'fire',0,'B9',NULL,1798520510693);
INSERT INTO "recent_actions" VALUES(5,1,'fire',0,'A4',NULL,1798520510715);
INSERT INTO "recent_actions" VALUES(5,2,'fire',1,'A7',NULL,1798520510721);
INSERT INTO "recent_actions" VALUES(5,3,'fire',0,'B5',NULL,1798520510727);
INSERT INTO "recent_actions" VALUES(6,1,'fire',0,'B2',NULL,1798520510764);
INSERT INTO "recent_actions" VALUES(6,2,'fire',1,'B2',NULL,1798520510775);
INSERT INTO "recent_actions" VALUES(6,3,'fire',0,'B2',NULL,1798520510779);
INSERT INTO "recent_actions" VALUES(7,16,'fire',0,'E4',NULL,1798520510902);
INSERT INTO "recent_actions" VALUES(7,17,'fire',0,'E5',NULL,1798520510907);
INSERT INTO "recent_actions" VALUES(7,18,'fire',0,'I5',NULL,1798520510916);
INSERT INTO "recent_actions" VALUES(7,19,'fire',0,'I6',NULL,1798520510923);
INSERT INTO "recent_actions" VALUES(7,20,'fire',0,'B5',NULL,1798520510929);
INSERT INTO "recent_actions" VALUES(7,21,'fire',0,'C5',NULL,1798520510939);
INSERT INTO "recent_actions" VALUES(7,22,'fire',0,'J1',NULL,1798520510943);
INSERT INTO "recent_actions" VALUES(7,23,'fire',0,'B7',NULL,1798520510955);
INSERT INTO "recent_actions" VALUES(7,24,'fire',0,'G6',NULL,1798520510956);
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
INSERT INTO "scores" VALUES(1,1,6,27,1798520510060,1,'Zé Ninguém');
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
INSERT INTO "seats" VALUES(1,0,6,NULL,NULL,0,1798520510060,1,27,27,25,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,5,NULL,NULL,0,1798520510159,2,0,0,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "seats" VALUES(2,1,3,NULL,NULL,0,1798520510159,1,0,0,0,0,25.0,8.33333333333333392545e+00,0);
INSERT INTO "seats" VALUES(3,0,1,NULL,NULL,0,1798520510433,1,17,17,17,1,2.76353894931404973087e+01,8.06590141354368,138);
INSERT INTO "seats" VALUES(3,1,2,NULL,NULL,0,1798520510433,2,0,16,0,1,2.23646105068595026912e+01,8.06590141354368,-73);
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
INSERT INTO "tokens" VALUES('028191ac717bead87a8e1d18689a794b8dca47262839872ad59840892ab3b419',3,1798520510973,0);
INSERT INTO "tokens" VALUES('506da04866622abbdb7ddcea0448ec92b57ba8fe38bfe934c15fea32a3fad484',8,1798520510971,0);
INSERT INTO "tokens" VALUES('5536e19726243bba3166f6e161c342dd9b1800904330aabc3633f1d7bc12c30b',9,1798520510971,0);
INSERT INTO "tokens" VALUES('7f621c485c8dd0aaa42a64f24d2e47b29571d9f732b2777da58596d7a97784f8',4,1798520510968,0);
INSERT INTO "tokens" VALUES('b4c8e4cc43f234583dea56df8e0a9abca4abbad3277e8a9e9fdf730b050cc74f',2,1798520510974,0);
INSERT INTO "tokens" VALUES('d817e8b8ad3bb25dea08ec61800a93dfc604c1d2548ab46b52df85f4c324888d',6,1798520510969,0);
INSERT INTO "tokens" VALUES('d90a1a1ea3242f54bc44e167b26e175be887c0a424015d48db2170034358ba75',1,1798520510974,0);
INSERT INTO "tokens" VALUES('e1b22ebc07ccfcfb74195f1198f14c0bf142a0ec5e93ce8a4628a74172567cc8',7,1798520510971,0);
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
) STRICT;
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
CREATE TRIGGER entrant_gone AFTER UPDATE OF banned_at, kind ON players
WHEN new.banned_at IS NOT NULL OR new.kind = 'deleted' BEGIN
  UPDATE entrants SET state = 'left' WHERE player_id = new.id AND state = 'in'
    AND (SELECT ending IS NULL FROM tournaments WHERE id = tournament_id);
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',9);
COMMIT;
PRAGMA application_id = 1312904780;
PRAGMA user_version = 8;
