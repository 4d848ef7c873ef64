-- A match keeps the values that it was played by, so that a mode can change without harming its old matches.

ALTER TABLE matches ADD COLUMN rules TEXT NOT NULL DEFAULT '';

UPDATE matches SET rules = CASE mode
  WHEN 'solo' THEN 'rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no shots=3 again=no bombs=0 min_seats=1 max_seats=1 pace=free boards=shared'
  WHEN 'minefield' THEN 'rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no bombs=7 min_seats=2 max_seats=4 pace=turns boards=shared'
  WHEN 'melee' THEN 'rows=5 cols=5 fleet=2,2,2 touch=no shots=1 again=no bombs=0 min_seats=2 max_seats=10 pace=rounds boards=shared'
  WHEN 'duel' THEN 'rows=10 cols=10 fleet=5,4,3,3,2 touch=yes shots=1 again=no bombs=0 min_seats=2 max_seats=2 pace=turns boards=each'
  ELSE '' END;
