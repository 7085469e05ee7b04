-- Settings are read through the rules that validate them, and a required text made only of invisible characters does
-- not pass those. It becomes a dash.
UPDATE "settings"
SET "value" = regexp_replace(
  "value"::text,
  '(?<=: )"[ \u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0]+"',
  '"–"',
  'g'
)::jsonb;
