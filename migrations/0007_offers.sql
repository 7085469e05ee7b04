CREATE TABLE "offer_counters" (
	"year" integer PRIMARY KEY NOT NULL,
	"last" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "offer_files" (
	"offer_id" uuid PRIMARY KEY NOT NULL,
	"content" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "offers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"series_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"number" text,
	"status" text DEFAULT 'draft' NOT NULL,
	"person_id" uuid,
	"soc_quote_id" uuid,
	"contact_id" uuid,
	"appointment_id" uuid,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"email" text NOT NULL,
	"company" text,
	"address" text,
	"tax_id" text,
	"language" text DEFAULT 'it' NOT NULL,
	"title" text NOT NULL,
	"introduction" text,
	"lines" jsonb NOT NULL,
	"vat_percent" numeric(5, 2) NOT NULL,
	"payment_terms" text,
	"valid_until" date NOT NULL,
	"net_cents" bigint DEFAULT 0 NOT NULL,
	"later_years_cents" bigint DEFAULT 0 NOT NULL,
	"needs_review" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"issuer" jsonb,
	"token" text,
	"sent_at" timestamp (3) with time zone,
	"closed_at" timestamp (3) with time zone,
	"answer" text,
	"answer_name" text,
	"answer_note" text,
	"answered_at" timestamp (3) with time zone,
	"is_demo" boolean DEFAULT false NOT NULL,
	"search_text" text GENERATED ALWAYS AS (fold_text(coalesce(number, '') || ' ' || coalesce(title, '') || ' ' || coalesce(first_name, '') || ' ' || coalesce(last_name, '') || ' ' || coalesce(email, '') || ' ' || coalesce(company, ''))) STORED,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "offers_token_unique" UNIQUE("token")
);
--> statement-breakpoint
ALTER TABLE "offer_files" ADD CONSTRAINT "offer_files_offer_id_offers_id_fk" FOREIGN KEY ("offer_id") REFERENCES "public"."offers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_soc_quote_id_soc_quotes_id_fk" FOREIGN KEY ("soc_quote_id") REFERENCES "public"."soc_quotes"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_contact_id_contact_requests_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contact_requests"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offers" ADD CONSTRAINT "offers_appointment_id_appointments_id_fk" FOREIGN KEY ("appointment_id") REFERENCES "public"."appointments"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "offers_revision" ON "offers" USING btree ("series_id","revision");--> statement-breakpoint
CREATE UNIQUE INDEX "offers_number" ON "offers" USING btree ("number","revision");--> statement-breakpoint
CREATE UNIQUE INDEX "offers_one_draft" ON "offers" USING btree ("series_id") WHERE status = 'draft';--> statement-breakpoint
CREATE UNIQUE INDEX "offers_one_current" ON "offers" USING btree ("series_id") WHERE status not in ('draft', 'superseded');--> statement-breakpoint
CREATE INDEX "offers_newest" ON "offers" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "offers_status" ON "offers" USING btree ("status","created_at","id");--> statement-breakpoint
CREATE INDEX "offers_person" ON "offers" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "offers_quote" ON "offers" USING btree ("soc_quote_id");--> statement-breakpoint
CREATE INDEX "offers_contact" ON "offers" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "offers_appointment" ON "offers" USING btree ("appointment_id");--> statement-breakpoint
CREATE INDEX "offers_email" ON "offers" USING btree ("email");--> statement-breakpoint
CREATE INDEX "offers_search" ON "offers" USING gin ("search_text" gin_trgm_ops);