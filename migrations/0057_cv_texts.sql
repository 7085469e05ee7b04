CREATE TABLE "cv_texts" (
	"application_id" uuid PRIMARY KEY NOT NULL,
	"state" text NOT NULL,
	"text" text NOT NULL,
	"words" "tsvector" NOT NULL
);
--> statement-breakpoint
ALTER TABLE "cv_texts" ADD CONSTRAINT "cv_texts_application_id_cv_files_application_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."cv_files"("application_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "cv_texts_words" ON "cv_texts" USING gin ("words") WITH (fastupdate=off);