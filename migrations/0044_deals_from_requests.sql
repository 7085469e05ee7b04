ALTER TABLE "deal_links" ADD COLUMN "status_before" text;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "is_by_hand" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "deals" ADD COLUMN "search_text" text GENERATED ALWAYS AS (translate(fold_text(coalesce(company, '')), '.''-', '')) STORED;--> statement-breakpoint
-- Gives a deal to every request and sent offer that has none.
CREATE FUNCTION open_missing_deals(at_time timestamptz) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  CREATE TEMP TABLE loose AS
  SELECT * FROM (
    SELECT id, 'contact' AS kind, person_id, company, service, status, NULL::text AS outcome, NULL::bigint AS cents,
      is_demo, created_at, updated_at, updated_at AS active_at
    FROM contact_requests WHERE NOT is_spam AND imported_at IS NULL
    UNION ALL
    SELECT id, 'quote', person_id, company, 'soc', status, outcome, estimate_cents, is_demo, created_at, updated_at, updated_at
    FROM soc_quotes WHERE NOT is_spam
    UNION ALL
    SELECT id, 'appointment', person_id, company, service_type, status, NULL, NULL, is_demo, created_at, updated_at, appointment_date
    FROM appointments WHERE NOT is_spam
  ) request WHERE person_id IS NOT NULL AND NOT EXISTS (SELECT FROM deal_links WHERE record_id = request.id);
  ANALYZE loose;

  -- Each sent offer is a deal, with the request that it started from.
  CREATE TEMP TABLE offered AS
  SELECT gen_random_uuid() AS deal_id, id, series_id, coalesce(soc_quote_id, contact_id, appointment_id) AS request_id
  FROM offers WHERE status NOT IN ('draft', 'superseded') AND (person_id IS NOT NULL OR status = 'won')
    AND NOT EXISTS (SELECT FROM deal_links WHERE record_id = series_id);
  INSERT INTO deals (id, person_id, company, service, stage, value_cents, stage_at, closed_at, is_dormant, is_demo, created_at, updated_at)
  SELECT deal_id, o.person_id, CASE WHEN o.person_id IS NOT NULL THEN o.company END, coalesce(loose.service, 'generale'),
    CASE o.status WHEN 'sent' THEN 'offered' WHEN 'withdrawn' THEN 'qualified' ELSE o.status END, o.net_cents,
    coalesce(o.closed_at, o.sent_at, o.updated_at), CASE WHEN o.status IN ('won', 'lost') THEN coalesce(o.closed_at, o.updated_at) END,
    o.status = 'withdrawn' OR o.status = 'sent' AND o.valid_until < at_time - interval '30 days',
    o.is_demo, least(o.created_at, loose.created_at), o.updated_at
  FROM offered JOIN offers o USING (id) LEFT JOIN loose ON loose.id = request_id;
  INSERT INTO deal_links (record_id, kind, deal_id)
  SELECT series_id, 'offer', deal_id FROM offered
  UNION ALL SELECT request_id, kind, deal_id FROM offered JOIN loose ON loose.id = request_id
  ON CONFLICT DO NOTHING;
  DELETE FROM loose USING deal_links WHERE record_id = id;

  -- So is a quote request with an outcome. An estimate is no revenue, so one that was won has no value.
  WITH decided AS MATERIALIZED (SELECT gen_random_uuid() AS deal_id, * FROM loose WHERE outcome IS NOT NULL), opened AS (
    INSERT INTO deals (id, person_id, company, service, stage, value_cents, stage_at, closed_at, is_demo, created_at, updated_at)
    SELECT deal_id, person_id, company, service, outcome, CASE outcome WHEN 'lost' THEN coalesce(cents, 0) ELSE 0 END,
      updated_at, updated_at, is_demo, created_at, updated_at FROM decided)
  INSERT INTO deal_links (record_id, kind, deal_id) SELECT id, kind, deal_id FROM decided;
  DELETE FROM loose WHERE outcome IS NOT NULL;
  ANALYZE deals;

  -- A request joins a deal for its service that had not closed when it arrived.
  INSERT INTO deal_links (record_id, kind, deal_id)
  SELECT DISTINCT ON (loose.id) loose.id, kind, deals.id
  FROM loose JOIN deals ON deals.person_id = loose.person_id AND loose.service IN (deals.service, 'generale')
    AND contract_id IS NULL AND dropped_at IS NULL AND (closed_at IS NULL OR closed_at >= loose.created_at)
  ORDER BY loose.id, closed_at NULLS LAST;
  UPDATE deals SET is_dormant = false FROM loose JOIN deal_links ON record_id = loose.id
  WHERE deals.id = deal_id AND is_dormant AND status <> 'closed' AND active_at >= at_time - interval '30 days';
  DELETE FROM loose USING deal_links WHERE record_id = id;

  -- The rest make one deal for each person and service, and general enquiries go with the newest of them.
  UPDATE loose SET service = newest.service
  FROM (SELECT DISTINCT ON (person_id) person_id, service FROM loose WHERE service <> 'generale' ORDER BY person_id, created_at DESC) newest
  WHERE loose.service = 'generale' AND loose.person_id = newest.person_id;
  WITH leads AS MATERIALIZED (
    SELECT gen_random_uuid() AS deal_id, person_id, service,
      (array_agg(company ORDER BY created_at DESC) FILTER (WHERE company IS NOT NULL))[1] AS company,
      CASE WHEN bool_or(status = 'quoted') THEN 'offered' WHEN bool_or(status IN ('answered', 'completed')) THEN 'qualified' ELSE 'new' END AS stage,
      coalesce((array_agg(cents ORDER BY created_at DESC) FILTER (WHERE cents IS NOT NULL))[1], 0) AS cents,
      NOT bool_or(status NOT IN ('closed', 'cancelled') AND active_at >= at_time - interval '30 days') AS is_dormant,
      bool_and(is_demo) AS is_demo, min(created_at) AS created_at, max(updated_at) AS updated_at
    FROM loose GROUP BY person_id, service), opened AS (
    INSERT INTO deals (id, person_id, company, service, stage, value_cents, stage_at, is_dormant, is_demo, created_at, updated_at)
    SELECT deal_id, person_id, company, service, stage, cents, updated_at, is_dormant, is_demo, created_at, updated_at FROM leads)
  INSERT INTO deal_links (record_id, kind, deal_id) SELECT id, kind, deal_id FROM leads JOIN loose USING (person_id, service);

  UPDATE deals SET assignee_id = people.assignee_id FROM people
  WHERE people.id = person_id AND deals.assignee_id IS NULL AND people.assignee_id IS NOT NULL;
  DROP TABLE loose, offered;
  ANALYZE deals, deal_links;
END $$;
--> statement-breakpoint
SELECT open_missing_deals(now());
