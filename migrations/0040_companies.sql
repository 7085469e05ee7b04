CREATE TABLE "companies" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"domain" text,
	"address" text,
	"postal_code" text,
	"city" text,
	"province" text,
	"country" text,
	"vat_number" text,
	"tax_code" text,
	"sdi_code" text,
	"pec" text,
	"referred_by_id" uuid,
	"is_demo" boolean DEFAULT false NOT NULL,
	"search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(name, '') || ' ' || coalesce(domain, '') || ' ' || coalesce(city, '') || ' ' || coalesce(vat_number, '') || ' ' || coalesce(tax_code, '') || ' ' || coalesce(pec, '')), '.''-', '')) STORED,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "company_people" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"person_id" uuid NOT NULL,
	"company_id" uuid NOT NULL,
	"proposed_billing" jsonb,
	"proposed_at" timestamp (3) with time zone,
	CONSTRAINT "company_people_personId_unique" UNIQUE("person_id")
);
--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_referred_by_id_companies_id_fk" FOREIGN KEY ("referred_by_id") REFERENCES "public"."companies"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "company_people" ADD CONSTRAINT "company_people_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "company_people" ADD CONSTRAINT "company_people_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "companies_newest" ON "companies" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "companies_domain" ON "companies" USING btree ("domain");--> statement-breakpoint
CREATE INDEX "companies_referrer" ON "companies" USING btree ("referred_by_id");--> statement-breakpoint
CREATE INDEX "companies_search" ON "companies" USING gin ("search_text" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "company_people_company" ON "company_people" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "company_people_proposed" ON "company_people" USING btree ("proposed_at") WHERE proposed_at is not null;