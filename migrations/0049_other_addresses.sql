ALTER TABLE "people" ADD COLUMN "other_emails" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
CREATE INDEX "people_other_emails" ON "people" USING gin ("other_emails");