CREATE TABLE "consent_records" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"consent_id" uuid NOT NULL,
	"analytics" boolean NOT NULL,
	"marketing" boolean NOT NULL,
	"policy_version" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_traffic" (
	"dimension" text NOT NULL,
	"day" date NOT NULL,
	"key" text NOT NULL,
	"source" text NOT NULL,
	"visits" integer NOT NULL,
	"one_view_visits" integer NOT NULL,
	"visitors" integer NOT NULL,
	"views" integer NOT NULL,
	"timed_views" integer NOT NULL,
	"seconds" bigint NOT NULL,
	CONSTRAINT "daily_traffic_dimension_day_key_source_pk" PRIMARY KEY("dimension","day","key","source")
);
--> statement-breakpoint
CREATE TABLE "visit_salts" (
	"day" date PRIMARY KEY NOT NULL,
	"salt" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "visits" (
	"id" uuid PRIMARY KEY NOT NULL,
	"session_id" uuid,
	"visitor_id" uuid,
	"day" date NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"last_view_at" timestamp (3) with time zone NOT NULL,
	"last_view_id" uuid NOT NULL,
	"views" integer NOT NULL,
	"entry_page" text NOT NULL,
	"exit_page" text NOT NULL,
	"source" text NOT NULL,
	"medium" text NOT NULL,
	"campaign" text NOT NULL,
	"device" text NOT NULL,
	"browser" text NOT NULL,
	"country" text NOT NULL,
	"pages" jsonb NOT NULL,
	"steps" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "conversions" ALTER COLUMN "subject_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "conversions" ADD COLUMN "is_spam" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "site_visits" ADD COLUMN "visitor_id" uuid;--> statement-breakpoint
ALTER TABLE "site_visits" ADD COLUMN "utm_source" text;--> statement-breakpoint
ALTER TABLE "site_visits" ADD COLUMN "utm_medium" text;--> statement-breakpoint
ALTER TABLE "site_visits" ADD COLUMN "utm_campaign" text;--> statement-breakpoint
CREATE INDEX "visits_session" ON "visits" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "visits_visitor" ON "visits" USING btree ("visitor_id","day");--> statement-breakpoint
CREATE INDEX "conversions_time" ON "conversions" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "real_time_metrics_time" ON "real_time_metrics" USING btree ("timestamp");--> statement-breakpoint
CREATE INDEX "site_visits_time" ON "site_visits" USING btree ("timestamp");