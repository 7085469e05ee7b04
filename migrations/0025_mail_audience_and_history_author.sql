ALTER TABLE "outbox" ADD COLUMN "audience" text DEFAULT 'customer' NOT NULL;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "is_receipt" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "history" ADD COLUMN "member_id" uuid;--> statement-breakpoint
UPDATE "outbox" SET "audience" = 'staff' WHERE "kind" ~ '_(notice|missing|warning)$|^(todo|test|sign_in)$';--> statement-breakpoint
UPDATE "outbox" SET "is_receipt" = true WHERE "kind" ~ '_receipt$';
