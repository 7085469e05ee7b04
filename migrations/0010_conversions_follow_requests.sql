-- A conversion follows its request, whichever code marks it as spam, restores it, deletes it or erases its sender.
CREATE FUNCTION follow_request() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    UPDATE conversions SET subject_id = NULL, session_id = NULL WHERE subject_id = OLD.id;
  ELSIF NEW.is_spam <> OLD.is_spam THEN
    UPDATE conversions SET is_spam = NEW.is_spam WHERE subject_id = OLD.id;
  END IF;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER conversion_follows AFTER UPDATE OF is_spam OR DELETE ON contact_requests
  FOR EACH ROW EXECUTE FUNCTION follow_request();
--> statement-breakpoint
CREATE TRIGGER conversion_follows AFTER UPDATE OF is_spam OR DELETE ON soc_quotes
  FOR EACH ROW EXECUTE FUNCTION follow_request();
--> statement-breakpoint
CREATE TRIGGER conversion_follows AFTER UPDATE OF is_spam OR DELETE ON appointments
  FOR EACH ROW EXECUTE FUNCTION follow_request();
--> statement-breakpoint
CREATE TRIGGER conversion_follows AFTER UPDATE OF is_spam OR DELETE ON job_applications
  FOR EACH ROW EXECUTE FUNCTION follow_request();
