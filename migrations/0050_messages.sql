CREATE TABLE "erased_mail" (
	"hash" text PRIMARY KEY NOT NULL,
	"erased_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "message_attachments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"message_id" uuid,
	"draft_for" uuid,
	"name" text NOT NULL,
	"size" integer NOT NULL,
	"content" "bytea" NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"person_id" uuid,
	"application_id" uuid,
	"address" text NOT NULL,
	"direction" text NOT NULL,
	"kind" text DEFAULT 'message' NOT NULL,
	"message_id" text,
	"in_reply_to" text,
	"references" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"dedupe_key" text NOT NULL,
	"from_address" text NOT NULL,
	"from_name" text,
	"to" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"cc" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"quoted_text" text,
	"is_pec" boolean DEFAULT false NOT NULL,
	"member_id" uuid,
	"mail_id" uuid,
	"needs_answer" boolean DEFAULT false NOT NULL,
	"answered_at" timestamp (3) with time zone,
	"answer_mail_id" uuid,
	"dismissed_at" timestamp (3) with time zone,
	"is_demo" boolean DEFAULT false NOT NULL,
	"search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(subject, '') || ' ' || coalesce(left("text", 20000), '')), '.''-', '')) STORED,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "messages_one_owner" CHECK ((person_id is null) <> (application_id is null))
);
--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "personal" jsonb;--> statement-breakpoint
ALTER TABLE "message_attachments" ADD CONSTRAINT "message_attachments_message_id_messages_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."messages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_mail_id_outbox_id_fk" FOREIGN KEY ("mail_id") REFERENCES "public"."outbox"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "message_attachments_message" ON "message_attachments" USING btree ("message_id");--> statement-breakpoint
CREATE INDEX "message_attachments_draft" ON "message_attachments" USING btree ("draft_for") WHERE draft_for is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "messages_once" ON "messages" USING btree ("dedupe_key",coalesce(person_id, application_id));--> statement-breakpoint
CREATE INDEX "messages_person" ON "messages" USING btree ("person_id","sent_at","id");--> statement-breakpoint
CREATE INDEX "messages_application" ON "messages" USING btree ("application_id","sent_at","id") WHERE application_id is not null;--> statement-breakpoint
CREATE INDEX "messages_message_id" ON "messages" USING hash ("message_id");--> statement-breakpoint
CREATE INDEX "messages_mail" ON "messages" USING btree ("mail_id") WHERE mail_id is not null;--> statement-breakpoint
CREATE INDEX "messages_answer" ON "messages" USING btree ("answer_mail_id") WHERE answer_mail_id is not null;--> statement-breakpoint
CREATE INDEX "messages_unanswered" ON "messages" USING btree ("sent_at") WHERE needs_answer and answered_at is null and dismissed_at is null;--> statement-breakpoint
CREATE INDEX "messages_search" ON "messages" USING gin ("search_text" gin_trgm_ops);