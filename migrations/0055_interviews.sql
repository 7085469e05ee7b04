CREATE TABLE "interviews" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"application_id" uuid NOT NULL,
	"status" text DEFAULT 'invited' NOT NULL,
	"minutes" integer NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"meeting_link" text,
	"reminder_sent" boolean DEFAULT false NOT NULL,
	"reminder_hours" integer DEFAULT 24 NOT NULL,
	"invite_sequence" integer,
	"accepted_clashes" text[] DEFAULT '{}' NOT NULL,
	"invited_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"token" text DEFAULT translate(encode(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()), 'base64'), '+/=', '-_') NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "interviews_token" UNIQUE("token"),
	CONSTRAINT "interviews_scheduled_has_time" CHECK (status <> 'scheduled' or coalesce(starts_at < ends_at, false))
);
--> statement-breakpoint
ALTER TABLE "interviews" ADD CONSTRAINT "interviews_application_id_job_applications_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."job_applications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "interviews_application" ON "interviews" USING btree ("application_id","created_at");--> statement-breakpoint
CREATE INDEX "interviews_date" ON "interviews" USING btree ("starts_at");--> statement-breakpoint
ALTER TABLE "interviews" ADD CONSTRAINT "interviews_no_overlap"
EXCLUDE USING gist (tstzrange("starts_at", "ends_at") WITH &&) WHERE ("status" = 'scheduled');
--> statement-breakpoint
-- An exclusion constraint can't span two tables. The lock makes a writer wait for the one before it, whose row the
-- query that follows then sees.
CREATE FUNCTION keep_calls_and_interviews_apart() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  is_taken boolean;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtextextended('calls-and-interviews', 0));
  IF TG_TABLE_NAME = 'interviews' THEN
    is_taken := EXISTS (
      SELECT FROM appointments
      WHERE tstzrange(appointment_date, ends_at) && tstzrange(NEW.starts_at, NEW.ends_at)
      AND status NOT IN ('cancelled', 'rescheduled') AND NOT is_spam);
  ELSE
    is_taken := EXISTS (
      SELECT FROM interviews
      WHERE tstzrange(starts_at, ends_at) && tstzrange(NEW.appointment_date, NEW.ends_at) AND status = 'scheduled');
  END IF;
  IF is_taken THEN
    RAISE exclusion_violation USING MESSAGE = 'a call and an interview overlap', CONSTRAINT = TG_TABLE_NAME || '_no_overlap';
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER interviews_apart_from_calls AFTER INSERT OR UPDATE OF starts_at, ends_at, status ON interviews
FOR EACH ROW WHEN (NEW.status = 'scheduled') EXECUTE FUNCTION keep_calls_and_interviews_apart();
--> statement-breakpoint
CREATE TRIGGER appointments_apart_from_interviews AFTER INSERT OR UPDATE OF appointment_date, ends_at, status, is_spam ON appointments
FOR EACH ROW WHEN (NEW.status NOT IN ('cancelled', 'rescheduled') AND NOT NEW.is_spam)
EXECUTE FUNCTION keep_calls_and_interviews_apart();
