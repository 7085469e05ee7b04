ALTER TABLE "appointments" ADD COLUMN "notes_edited_by" uuid;--> statement-breakpoint
ALTER TABLE "appointments" ADD COLUMN "notes_edited_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "job_applications" ADD COLUMN "notes_edited_by" uuid;--> statement-breakpoint
ALTER TABLE "job_applications" ADD COLUMN "notes_edited_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "job_applications" ADD COLUMN "assignee_id" uuid;--> statement-breakpoint
ALTER TABLE "contact_requests" ADD COLUMN "notes_edited_by" uuid;--> statement-breakpoint
ALTER TABLE "contact_requests" ADD COLUMN "notes_edited_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "people" ADD COLUMN "assignee_id" uuid;--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD COLUMN "notes_edited_by" uuid;--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD COLUMN "notes_edited_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "appointments" ADD CONSTRAINT "appointments_notes_edited_by_members_id_fk" FOREIGN KEY ("notes_edited_by") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_applications" ADD CONSTRAINT "job_applications_notes_edited_by_members_id_fk" FOREIGN KEY ("notes_edited_by") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_applications" ADD CONSTRAINT "job_applications_assignee_id_members_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_requests" ADD CONSTRAINT "contact_requests_notes_edited_by_members_id_fk" FOREIGN KEY ("notes_edited_by") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "people" ADD CONSTRAINT "people_assignee_id_members_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "soc_quotes" ADD CONSTRAINT "soc_quotes_notes_edited_by_members_id_fk" FOREIGN KEY ("notes_edited_by") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "job_applications_assignee" ON "job_applications" USING btree ("assignee_id","created_at","id");--> statement-breakpoint
CREATE INDEX "people_assignee" ON "people" USING btree ("assignee_id","id");