ALTER TABLE "busy_calendars" ADD COLUMN "skipped_events" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "busy_calendars" ADD COLUMN "first_skipped_day" date;