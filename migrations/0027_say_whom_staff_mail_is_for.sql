ALTER TABLE "outbox" ADD COLUMN "member_id" uuid;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "area" text;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "is_copy" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "outbox" ADD CONSTRAINT "outbox_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE cascade ON UPDATE no action;