ALTER TABLE "login_links" ADD COLUMN "mail_id" uuid;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "paused_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "mailbox_hash" text;--> statement-breakpoint
CREATE INDEX "outbox_mailbox" ON "outbox" USING btree ("mailbox_hash","created_at");