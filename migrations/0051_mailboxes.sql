CREATE TABLE "mailbox_cursors" (
	"mailbox_key" text NOT NULL,
	"folder" text NOT NULL,
	"path" text NOT NULL,
	"uid_validity" text NOT NULL,
	"last_uid" bigint NOT NULL,
	CONSTRAINT "mailbox_cursors_mailbox_key_folder_pk" PRIMARY KEY("mailbox_key","folder")
);
--> statement-breakpoint
CREATE TABLE "mailboxes" (
	"key" text PRIMARY KEY NOT NULL,
	"read_at" timestamp (3) with time zone,
	"has_sent_folder" boolean,
	"failure" text,
	"failure_detail" text,
	"retry_at" timestamp (3) with time zone,
	"look_back_for" uuid[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
ALTER TABLE "mailbox_cursors" ADD CONSTRAINT "mailbox_cursors_mailbox_key_mailboxes_key_fk" FOREIGN KEY ("mailbox_key") REFERENCES "public"."mailboxes"("key") ON DELETE cascade ON UPDATE no action;