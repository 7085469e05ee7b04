ALTER TABLE "job_applications" ADD COLUMN "position_closed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "needs_resend" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD COLUMN "estimate_cents" bigint;