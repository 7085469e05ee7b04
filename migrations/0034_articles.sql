CREATE TABLE "article_addresses" (
	"article_id" uuid NOT NULL,
	"language" text NOT NULL,
	"slug" text NOT NULL,
	CONSTRAINT "article_addresses_language_slug_pk" PRIMARY KEY("language","slug")
);
--> statement-breakpoint
CREATE TABLE "article_documents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"article_id" uuid NOT NULL,
	"language" text NOT NULL,
	"name" text NOT NULL,
	"size" integer NOT NULL,
	"content" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "article_drafts" (
	"article_id" uuid NOT NULL,
	"language" text NOT NULL,
	"slug" text NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"summary" text DEFAULT '' NOT NULL,
	"body" text DEFAULT '' NOT NULL,
	"sector" text DEFAULT '' NOT NULL,
	"size" text DEFAULT '' NOT NULL,
	"result" text DEFAULT '' NOT NULL,
	"form_heading" text DEFAULT '' NOT NULL,
	"form_button" text DEFAULT '' NOT NULL,
	"document_id" uuid,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"is_slug_fixed" boolean DEFAULT false NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"published_at" timestamp (3) with time zone,
	"search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(title, '') || ' ' || coalesce(summary, '') || ' ' || coalesce(slug, '') || ' ' || coalesce(sector, '')), '.''-', '')) STORED,
	CONSTRAINT "article_drafts_article_id_language_pk" PRIMARY KEY("article_id","language"),
	CONSTRAINT "article_drafts_slug" UNIQUE("language","slug")
);
--> statement-breakpoint
CREATE TABLE "article_pictures" (
	"article_id" uuid NOT NULL,
	"language" text NOT NULL,
	"is_published" boolean NOT NULL,
	"picture_id" uuid NOT NULL,
	CONSTRAINT "article_pictures_key" PRIMARY KEY("article_id","language","is_published","picture_id")
);
--> statement-breakpoint
CREATE TABLE "article_publications" (
	"article_id" uuid NOT NULL,
	"language" text NOT NULL,
	"slug" text NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"summary" text DEFAULT '' NOT NULL,
	"body" text DEFAULT '' NOT NULL,
	"sector" text DEFAULT '' NOT NULL,
	"size" text DEFAULT '' NOT NULL,
	"result" text DEFAULT '' NOT NULL,
	"form_heading" text DEFAULT '' NOT NULL,
	"form_button" text DEFAULT '' NOT NULL,
	"document_id" uuid,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"kind" text DEFAULT 'article' NOT NULL,
	"service" text,
	"cover_id" uuid,
	"author_id" uuid,
	"minutes" integer DEFAULT 1 NOT NULL,
	"published_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "article_publications_article_id_language_pk" PRIMARY KEY("article_id","language"),
	CONSTRAINT "article_publications_slug" UNIQUE("language","slug")
);
--> statement-breakpoint
CREATE TABLE "articles" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text DEFAULT 'article' NOT NULL,
	"service" text,
	"cover_id" uuid,
	"author_id" uuid,
	"preview_token" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "articles_previewToken_unique" UNIQUE("preview_token")
);
--> statement-breakpoint
ALTER TABLE "article_addresses" ADD CONSTRAINT "article_addresses_article_id_articles_id_fk" FOREIGN KEY ("article_id") REFERENCES "public"."articles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_documents" ADD CONSTRAINT "article_documents_article_id_articles_id_fk" FOREIGN KEY ("article_id") REFERENCES "public"."articles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_drafts" ADD CONSTRAINT "article_drafts_article_id_articles_id_fk" FOREIGN KEY ("article_id") REFERENCES "public"."articles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_drafts" ADD CONSTRAINT "article_drafts_document_id_article_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."article_documents"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_pictures" ADD CONSTRAINT "article_pictures_article_id_articles_id_fk" FOREIGN KEY ("article_id") REFERENCES "public"."articles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_pictures" ADD CONSTRAINT "article_pictures_picture_id_pictures_id_fk" FOREIGN KEY ("picture_id") REFERENCES "public"."pictures"("id") ON DELETE restrict ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_publications" ADD CONSTRAINT "article_publications_article_id_articles_id_fk" FOREIGN KEY ("article_id") REFERENCES "public"."articles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_publications" ADD CONSTRAINT "article_publications_document_id_article_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."article_documents"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_publications" ADD CONSTRAINT "article_publications_cover_id_pictures_id_fk" FOREIGN KEY ("cover_id") REFERENCES "public"."pictures"("id") ON DELETE restrict ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "article_publications" ADD CONSTRAINT "article_publications_author_id_profiles_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."profiles"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "articles" ADD CONSTRAINT "articles_cover_id_pictures_id_fk" FOREIGN KEY ("cover_id") REFERENCES "public"."pictures"("id") ON DELETE restrict ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "articles" ADD CONSTRAINT "articles_author_id_profiles_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."profiles"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "article_addresses_article" ON "article_addresses" USING btree ("article_id");--> statement-breakpoint
CREATE INDEX "article_documents_article" ON "article_documents" USING btree ("article_id");--> statement-breakpoint
CREATE INDEX "article_pictures_picture" ON "article_pictures" USING btree ("picture_id");--> statement-breakpoint
CREATE INDEX "article_publications_newest" ON "article_publications" USING btree ("language","published_at","article_id");--> statement-breakpoint
CREATE INDEX "article_publications_cover" ON "article_publications" USING btree ("cover_id");--> statement-breakpoint
CREATE INDEX "articles_newest" ON "articles" USING btree ("created_at","id");