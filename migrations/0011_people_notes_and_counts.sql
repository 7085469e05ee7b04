CREATE TABLE "request_counts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"status" text NOT NULL,
	"count" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "notes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "follow_up_date" date;--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "search_text" text GENERATED ALWAYS AS (fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, ''))) STORED;--> statement-breakpoint
CREATE INDEX "appointments_spam" ON "appointments" USING btree ("created_at","id") WHERE is_spam;--> statement-breakpoint
CREATE INDEX "job_applications_spam" ON "job_applications" USING btree ("created_at","id") WHERE is_spam;--> statement-breakpoint
CREATE INDEX "contact_requests_spam" ON "contact_requests" USING btree ("created_at","id") WHERE is_spam;--> statement-breakpoint
CREATE INDEX "people_activity" ON "people" USING btree ("last_activity_at");--> statement-breakpoint
CREATE INDEX "people_follow_up" ON "people" USING btree ("follow_up_date") WHERE follow_up_date is not null;--> statement-breakpoint
CREATE INDEX "people_domain" ON "people" USING btree (split_part("email", '@', 2),"last_activity_at");--> statement-breakpoint
CREATE INDEX "people_search" ON "people" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "soc_quotes_spam" ON "soc_quotes" USING btree ("created_at","id") WHERE is_spam;