ALTER TABLE "messages" ADD COLUMN "bounces" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
CREATE INDEX "messages_bounced" ON "messages" USING btree ("id") WHERE bounces <> '[]';