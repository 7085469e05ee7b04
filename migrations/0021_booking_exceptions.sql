ALTER TABLE "appointments" ADD COLUMN "refused_dates" timestamp (3) with time zone[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "accepted_clashes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "is_vetted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "retry_key_hash" text;--> statement-breakpoint
ALTER TABLE "submissions" ADD COLUMN "network_hash" text;--> statement-breakpoint
CREATE INDEX "submissions_network" ON "submissions" USING btree ("network_hash","created_at");