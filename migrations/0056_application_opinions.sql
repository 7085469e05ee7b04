CREATE TABLE "application_opinions" (
	"application_id" uuid NOT NULL,
	"member_id" uuid NOT NULL,
	"verdict" text,
	"note" text,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "application_opinions_application_id_member_id_pk" PRIMARY KEY("application_id","member_id")
);
--> statement-breakpoint
ALTER TABLE "application_opinions" ADD CONSTRAINT "application_opinions_application_id_job_applications_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."job_applications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "application_opinions" ADD CONSTRAINT "application_opinions_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;