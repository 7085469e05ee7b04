ALTER TABLE "offers" ADD COLUMN "service" text DEFAULT 'generale' NOT NULL;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "renews_contract_id" uuid;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "service_terms" text;--> statement-breakpoint
ALTER TABLE "offers" ADD COLUMN "cover_message" text;--> statement-breakpoint
UPDATE "offers" SET "service" = coalesce(
  CASE WHEN "soc_quote_id" IS NOT NULL THEN 'soc' END,
  (SELECT nullif("service", 'generale') FROM "contact_requests" WHERE "id" = "offers"."contact_id"),
  (SELECT nullif("service_type", 'generale') FROM "appointments" WHERE "id" = "offers"."appointment_id"),
  (SELECT "deals"."service" FROM "deal_links" JOIN "deals" ON "deals"."id" = "deal_links"."deal_id"
    WHERE "deal_links"."kind" = 'offer' AND "deal_links"."record_id" = "offers"."series_id" LIMIT 1),
  'generale'
);
