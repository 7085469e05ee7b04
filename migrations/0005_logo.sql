CREATE TABLE "logos" (
	"version" text PRIMARY KEY NOT NULL,
	"small_webp" "bytea" NOT NULL,
	"large_png" "bytea" NOT NULL
);
