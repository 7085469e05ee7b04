CREATE TABLE "privacy_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"email" text,
	"email_hash" text NOT NULL,
	"received_on" date NOT NULL,
	"due_on" date NOT NULL,
	"done_at" timestamp (3) with time zone,
	"outcome" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "privacy_requests_forget" CHECK ((done_at is null) = (email is not null))
);
--> statement-breakpoint
CREATE INDEX "privacy_requests_newest" ON "privacy_requests" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "privacy_requests_hash" ON "privacy_requests" USING btree ("email_hash");