# In order. A released migration is never edited: start-up compares a database's schema with what these make.
migration_files = files(
  '0001_initial.sql',
  '0002_operating.sql',
  '0003_rules.sql',
  '0004_many_matches.sql',
  '0005_push.sql',
  '0006_standings.sql',
  '0007_name_looks.sql',
  '0008_tournaments.sql',
  '0009_programs.sql',
  '0010_club.sql',
  '0011_house_rules.sql',
)
