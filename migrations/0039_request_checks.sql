ALTER TABLE "appointments" ADD COLUMN "checks" jsonb;--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "checks_words" text;--> statement-breakpoint
ALTER TABLE "contact_requests" ADD COLUMN "checks" jsonb;--> statement-breakpoint
ALTER TABLE "contact_requests" ADD COLUMN "checks_words" text;--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD COLUMN "checks" jsonb;--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD COLUMN "checks_words" text;--> statement-breakpoint
ALTER TABLE "appointments" drop column "search_text";--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '') || ' ' || coalesce(regexp_replace(phone, '[^0-9+]', '', 'g'), '') || ' ' || coalesce(regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g'), '') || ' ' || coalesce(company, '') || ' ' || coalesce(notes, '') || ' ' || coalesce(checks_words, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "contact_requests" drop column "search_text";--> statement-breakpoint
ALTER TABLE "contact_requests" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '') || ' ' || coalesce(regexp_replace(phone, '[^0-9+]', '', 'g'), '') || ' ' || coalesce(regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g'), '') || ' ' || coalesce(company, '') || ' ' || coalesce(message, '') || ' ' || coalesce(campaign_title, '') || ' ' || coalesce(scope_words, '') || ' ' || coalesce(checks_words, '')), '.''-', '')) STORED;--> statement-breakpoint
ALTER TABLE "soc_quotes" drop column "search_text";--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(phone, '') || ' ' || coalesce(regexp_replace(phone, '[^0-9+]', '', 'g'), '') || ' ' || coalesce(regexp_replace(regexp_replace(regexp_replace(phone, '\(0\)|[^0-9+/,;]', '', 'g'), '(^|[/,;])00', '+', 'g'), '(^|[/,;])([0-9])', '+39\2', 'g'), '') || ' ' || coalesce(company, '') || ' ' || coalesce(additional_requirements, '') || ' ' || coalesce(checks_words, '')), '.''-', '')) STORED;--> statement-breakpoint
CREATE INDEX "appointments_search" ON "appointments" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
ANALYZE "appointments";--> statement-breakpoint
CREATE INDEX "contact_requests_search" ON "contact_requests" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
ANALYZE "contact_requests";--> statement-breakpoint
CREATE INDEX "soc_quotes_search" ON "soc_quotes" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
ANALYZE "soc_quotes";
