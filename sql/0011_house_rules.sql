-- The values of a tournament of `custom`, as in `matches`. Empty for any other mode, whose own values hold.

ALTER TABLE tournaments ADD COLUMN rules TEXT NOT NULL DEFAULT '';
