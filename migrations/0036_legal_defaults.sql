CREATE TABLE "legal_defaults" (
	"page" text PRIMARY KEY NOT NULL,
	"defaults" jsonb NOT NULL,
	"first_since" timestamp (3) with time zone NOT NULL
);
