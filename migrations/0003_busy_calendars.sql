CREATE TABLE "busy_calendars" (
	"url_hash" text PRIMARY KEY NOT NULL,
	"checked_at" timestamp (3) with time zone NOT NULL,
	"read_at" timestamp (3) with time zone,
	"failure" text,
	"failure_detail" text
);
--> statement-breakpoint
CREATE TABLE "busy_periods" (
	"url_hash" text NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "busy_periods" ADD CONSTRAINT "busy_periods_url_hash_busy_calendars_url_hash_fk" FOREIGN KEY ("url_hash") REFERENCES "public"."busy_calendars"("url_hash") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "busy_periods_start" ON "busy_periods" USING btree ("starts_at");