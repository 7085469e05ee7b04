-- Each won offer with yearly lines becomes a contract of one year from the day it was won.
INSERT INTO contracts (id, person_id, offer_id, service, title, start_date, end_date, yearly_cents, is_demo, created_at, updated_at)
SELECT series_id, person_id, id, service, title, won_on,
  (date_trunc('month', won_on::timestamp) + interval '1 year')::date + extract(day FROM won_on)::int - 2,
  later_years_cents, is_demo, won_at, won_at
FROM offers, coalesce(closed_at, updated_at) AS won_at, cast(won_at AT TIME ZONE 'Europe/Rome' AS date) AS won_on
WHERE status = 'won' AND lines @> '[{"billing": "yearly"}]'
  AND NOT EXISTS (SELECT FROM contract_periods WHERE offer_id = offers.id);
--> statement-breakpoint
INSERT INTO contract_periods (offer_id, contract_id, start_date, end_date, yearly_cents)
SELECT offer_id, id, start_date, end_date, yearly_cents FROM contracts ON CONFLICT DO NOTHING;
--> statement-breakpoint
-- No decision is owed on one that ran out over 90 days ago, or that an offer won near its end has taken over from.
UPDATE contracts SET ended_at = least(now(), (end_date + 1)::timestamp AT TIME ZONE 'Europe/Rome')
WHERE ended_at IS NULL AND (end_date < (now() AT TIME ZONE 'Europe/Rome')::date - 90 OR EXISTS (
  SELECT FROM contracts later
  WHERE later.person_id = contracts.person_id AND later.service = contracts.service
    AND later.start_date >= contracts.end_date - 90));
