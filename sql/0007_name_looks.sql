-- How each account's name looks, as it is shown and as it is folded, so that no new name can pass for it. The rows
-- last for as long as `name_key` is an account's or is held. `look_of` is that of naval/base/names.hpp.
CREATE TABLE name_looks (
  name_key TEXT NOT NULL,
  look     TEXT NOT NULL,
  PRIMARY KEY (name_key, look)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_by_look ON name_looks (look);

-- A lapsed hold may be left on a name that has been taken again.
DELETE FROM held_names WHERE name_key IN (SELECT name_key FROM players);

CREATE TRIGGER name_freed AFTER DELETE ON held_names BEGIN
  DELETE FROM name_looks WHERE name_key = old.name_key;
END;

INSERT INTO name_looks
SELECT name_key, look_of(name) FROM players WHERE kind = 'account'
UNION SELECT name_key, look_of(name_key) FROM players WHERE kind = 'account'
UNION SELECT name_key, look_of(name_key) FROM held_names;
