ALTER TABLE "conversions" ADD COLUMN "visit" jsonb;--> statement-breakpoint
CREATE INDEX "conversions_visit" ON "conversions" USING btree ("source_visit");--> statement-breakpoint
UPDATE conversions SET visit = to_jsonb(visits) - '{id,session_id,visitor_id,started_at,last_view_at,last_view_id}'::text[]
  FROM visits WHERE visits.id = source_visit;
