ALTER TABLE "people" ADD COLUMN "former_emails" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
-- The only record of an earlier correction is the mail that had already gone to the old address.
UPDATE people SET former_emails = former.emails FROM (
  SELECT person_id, jsonb_agg(DISTINCT recipient) AS emails
  FROM outbox JOIN people ON people.id = outbox.person_id
  WHERE about_kind IN ('contact', 'quote', 'appointment') AND kind !~ '_(notice|missing)$' AND recipient <> people.email
  GROUP BY person_id
) AS former WHERE people.id = former.person_id;
