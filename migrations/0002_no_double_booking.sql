ALTER TABLE "appointments" ADD CONSTRAINT "appointments_no_overlap"
EXCLUDE USING gist (tstzrange("appointment_date", "ends_at") WITH &&)
WHERE ("status" NOT IN ('cancelled', 'rescheduled') AND NOT "is_spam");
