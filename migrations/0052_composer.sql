CREATE TABLE "message_drafts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"member_id" uuid NOT NULL,
	"person_id" uuid,
	"application_id" uuid,
	"to" text NOT NULL,
	"cc" text NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"files" jsonb NOT NULL,
	"last_seen_id" uuid,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "message_drafts_one_recipient" CHECK (num_nonnulls(person_id, application_id) = 1)
);
--> statement-breakpoint
CREATE TABLE "saved_replies" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"area" text NOT NULL,
	"name" text NOT NULL,
	"text" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "signatures" (
	"member_id" uuid PRIMARY KEY NOT NULL,
	"it" text NOT NULL,
	"en" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "message_drafts" ADD CONSTRAINT "message_drafts_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "message_drafts" ADD CONSTRAINT "message_drafts_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "message_drafts" ADD CONSTRAINT "message_drafts_application_id_job_applications_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."job_applications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signatures" ADD CONSTRAINT "signatures_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "message_drafts_person" ON "message_drafts" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "message_drafts_application" ON "message_drafts" USING btree ("application_id");