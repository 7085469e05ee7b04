-- Adds to a row that no other transaction holds, or else to a new one, so a writer never waits here.
CREATE FUNCTION add_to_request_count(of_kind text, of_status text, amount bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  UPDATE request_counts SET count = count + amount WHERE id = (
    SELECT id FROM request_counts WHERE kind = of_kind AND status = of_status LIMIT 1 FOR UPDATE SKIP LOCKED
  );
  IF NOT FOUND THEN
    INSERT INTO request_counts (kind, status, count) VALUES (of_kind, of_status, amount);
  END IF;
END
$$;
--> statement-breakpoint
-- Once a statement, so that an import of 50,000 rows counts as cheaply as one request.
CREATE FUNCTION count_requests() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    PERFORM add_to_request_count(TG_ARGV[0], listed, -amount)
    FROM (SELECT CASE WHEN is_spam THEN 'spam' ELSE status END AS listed, count(*) AS amount FROM removed GROUP BY 1) AS counted;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    PERFORM add_to_request_count(TG_ARGV[0], listed, amount)
    FROM (SELECT CASE WHEN is_spam THEN 'spam' ELSE status END AS listed, count(*) AS amount FROM added GROUP BY 1) AS counted;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER count_insert AFTER INSERT ON contact_requests REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('contact');
--> statement-breakpoint
CREATE TRIGGER count_update AFTER UPDATE ON contact_requests REFERENCING OLD TABLE AS removed NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('contact');
--> statement-breakpoint
CREATE TRIGGER count_delete AFTER DELETE ON contact_requests REFERENCING OLD TABLE AS removed
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('contact');
--> statement-breakpoint
CREATE TRIGGER count_insert AFTER INSERT ON soc_quotes REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('quote');
--> statement-breakpoint
CREATE TRIGGER count_update AFTER UPDATE ON soc_quotes REFERENCING OLD TABLE AS removed NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('quote');
--> statement-breakpoint
CREATE TRIGGER count_delete AFTER DELETE ON soc_quotes REFERENCING OLD TABLE AS removed
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('quote');
--> statement-breakpoint
CREATE TRIGGER count_insert AFTER INSERT ON appointments REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('appointment');
--> statement-breakpoint
CREATE TRIGGER count_update AFTER UPDATE ON appointments REFERENCING OLD TABLE AS removed NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('appointment');
--> statement-breakpoint
CREATE TRIGGER count_delete AFTER DELETE ON appointments REFERENCING OLD TABLE AS removed
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('appointment');
--> statement-breakpoint
CREATE TRIGGER count_insert AFTER INSERT ON job_applications REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('application');
--> statement-breakpoint
CREATE TRIGGER count_update AFTER UPDATE ON job_applications REFERENCING OLD TABLE AS removed NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('application');
--> statement-breakpoint
CREATE TRIGGER count_delete AFTER DELETE ON job_applications REFERENCING OLD TABLE AS removed
  FOR EACH STATEMENT EXECUTE FUNCTION count_requests('application');
