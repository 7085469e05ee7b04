ALTER TABLE "appointments" drop column "search_text";--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '') || ' ' || coalesce(regexp_replace(phone, '[^0-9+]', '', 'g'), '') || ' ' || coalesce(regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g'), '') || ' ' || coalesce(company, '') || ' ' || coalesce(notes, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "job_applications" drop column "search_text";--> statement-breakpoint
ALTER TABLE "job_applications" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '') || ' ' || coalesce(regexp_replace(phone, '[^0-9+]', '', 'g'), '') || ' ' || coalesce(regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g'), '') || ' ' || coalesce("position", '') || ' ' || coalesce(cover_letter, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "job_positions" drop column "search_text";--> statement-breakpoint
ALTER TABLE "job_positions" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(title, '') || ' ' || coalesce(title_en, '') || ' ' || coalesce(department, '') || ' ' || coalesce(location, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "contact_requests" drop column "search_text";--> statement-breakpoint
ALTER TABLE "contact_requests" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '') || ' ' || coalesce(regexp_replace(phone, '[^0-9+]', '', 'g'), '') || ' ' || coalesce(regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g'), '') || ' ' || coalesce(company, '') || ' ' || coalesce(message, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "outbox" drop column "search_text";--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(recipient, '') || ' ' || coalesce(subject, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "offers" drop column "search_text";--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(number, '') || ' ' || coalesce(title, '') || ' ' || coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(company, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "people" drop column "search_text";--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "soc_quotes" drop column "search_text";--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '') || ' ' || coalesce(regexp_replace(phone, '[^0-9+]', '', 'g'), '') || ' ' || coalesce(regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g'), '') || ' ' || coalesce(company, '') || ' ' || coalesce(additional_requirements, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "needs_no_offer" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "appointments_by_name" ON "appointments" USING btree ((fold_text("last_name") collate "C"),(fold_text("first_name") collate "C"),"created_at","id");--> statement-breakpoint
CREATE INDEX "appointments_by_status" ON "appointments" USING btree (array_position('{no_show,rescheduled,cancelled,completed,scheduled}'::text[], "status"),"created_at","id");--> statement-breakpoint
CREATE INDEX "job_applications_by_name" ON "job_applications" USING btree ((fold_text("last_name") collate "C"),(fold_text("first_name") collate "C"),"created_at","id");--> statement-breakpoint
CREATE INDEX "job_applications_by_status" ON "job_applications" USING btree (array_position('{accepted,rejected,interview,reviewed,new}'::text[], "status"),"created_at","id");--> statement-breakpoint
CREATE INDEX "contact_requests_by_name" ON "contact_requests" USING btree ((fold_text("last_name") collate "C"),(fold_text("first_name") collate "C"),"created_at","id");--> statement-breakpoint
CREATE INDEX "contact_requests_by_status" ON "contact_requests" USING btree (array_position('{closed,answered,in_progress,new}'::text[], "status"),"created_at","id");--> statement-breakpoint
CREATE INDEX "contact_requests_imported" ON "contact_requests" USING btree ("created_at","id") WHERE imported_at is not null and not is_spam;--> statement-breakpoint
CREATE INDEX "offers_by_name" ON "offers" USING btree ((fold_text("last_name") collate "C"),(fold_text("first_name") collate "C"),"created_at","id");--> statement-breakpoint
CREATE INDEX "offers_by_amount" ON "offers" USING btree ("net_cents","created_at","id");--> statement-breakpoint
CREATE INDEX "offers_by_expiry" ON "offers" USING btree ("valid_until","created_at","id");--> statement-breakpoint
CREATE INDEX "soc_quotes_by_name" ON "soc_quotes" USING btree ((fold_text("last_name") collate "C"),(fold_text("first_name") collate "C"),"created_at","id");--> statement-breakpoint
CREATE INDEX "soc_quotes_by_status" ON "soc_quotes" USING btree (array_position('{closed,quoted,reviewed,pending}'::text[], "status"),"created_at","id");--> statement-breakpoint
-- Each of these went with the column that was replaced above.
CREATE INDEX "appointments_search" ON "appointments" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "job_applications_search" ON "job_applications" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "contact_requests_search" ON "contact_requests" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "offers_search" ON "offers" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "people_search" ON "people" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "soc_quotes_search" ON "soc_quotes" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
-- The planner knows nothing of the new columns and sort keys until it has sampled them.
ANALYZE "appointments", "job_applications", "contact_requests", "offers", "people", "soc_quotes";
