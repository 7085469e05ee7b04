CREATE TABLE "deal_links" (
	"record_id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"deal_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "deals" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"person_id" uuid,
	"company" text,
	"service" text NOT NULL,
	"stage" text DEFAULT 'new' NOT NULL,
	"value_cents" bigint DEFAULT 0 NOT NULL,
	"assignee_id" uuid,
	"next_step" text,
	"next_step_date" date,
	"expected_close" date,
	"lost_reason" text,
	"lost_note" text,
	"stage_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"closed_at" timestamp (3) with time zone,
	"dropped_at" timestamp (3) with time zone,
	"is_dormant" boolean DEFAULT false NOT NULL,
	"contract_id" uuid,
	"is_demo" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "deal_links" ADD CONSTRAINT "deal_links_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_assignee_id_members_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "deal_links_deal" ON "deal_links" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "deals_newest" ON "deals" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "deals_person" ON "deals" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "deals_open" ON "deals" USING btree ("stage","stage_at") WHERE closed_at is null and dropped_at is null and not is_dormant;--> statement-breakpoint
CREATE INDEX "deals_closed" ON "deals" USING btree ("closed_at") WHERE closed_at is not null;