ALTER TABLE "outbox" ADD COLUMN "bounces" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
CREATE INDEX "outbox_message_id" ON "outbox" USING hash ("message_id");