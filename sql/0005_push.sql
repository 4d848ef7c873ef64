-- Web Push. Keys are in URL-safe base 64.

-- The server's VAPID key, in one row. Browsers tie their subscriptions to it, so it never changes.
CREATE TABLE push_key (
  public_key  TEXT NOT NULL,
  private_key TEXT NOT NULL
) STRICT;

-- The endpoint and the keys are secret: they let anybody write to that browser.
CREATE TABLE push_subscriptions (
  token_hash TEXT PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
  endpoint   TEXT NOT NULL UNIQUE,
  public_key TEXT NOT NULL,
  auth       TEXT NOT NULL,
  language   TEXT NOT NULL
) STRICT;

CREATE TRIGGER token_revoked AFTER UPDATE OF revoked ON tokens BEGIN
  DELETE FROM push_subscriptions WHERE token_hash = new.hash;
END;

CREATE TRIGGER player_banned AFTER UPDATE OF banned_at ON players WHEN new.banned_at IS NOT NULL BEGIN
  DELETE FROM push_subscriptions WHERE token_hash IN (SELECT hash FROM tokens WHERE player_id = new.id);
END;
