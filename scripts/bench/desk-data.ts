import { query } from '../../tests/support/scratch-cluster';

const oneOf = (list: string, separator = ' '): string => {
  const values = list.split(separator);
  return `(array['${values.join("','")}'])[1 + floor(random() * ${values.length})]`;
};

const FIRST_NAMES =
  'Niccolò Giulia Marco Francesca Luca Chiara Andrea Sara Matteo Elena Davide Paola Stefano Anna Paolo Marta';
const SYLLABLES = 'ba be bo ca co da de fa fe ga gi la li lo ma me mo na ne pa pe ra ri ro sa se ta to va vi za';
const SENTENCES = [
  'Vorremmo informazioni sulla sicurezza dei nostri sistemi.',
  'Abbiamo circa quaranta postazioni e due server in sede.',
  'Un cliente ci chiede di dimostrare la conformità alla direttiva.',
  'Il mese scorso abbiamo ricevuto molte email sospette.',
  'Potete richiamarci in mattinata?',
  'Ci interessa capire costi e tempi di attivazione.',
].join('|');

const surname = `initcap(${[1, 2, 3].map(() => oneOf(SYLLABLES)).join(' || ')}) || ${oneOf('ni tti lli ri')}`;
const message = `${oneOf(SENTENCES, '|')} || ' ' || ${oneOf(SENTENCES, '|')} || case when random() < 0.02 then ' Temiamo un ransomware.' else '' end`;

/** In the same three requests at any size. */
export const RARE_WORD = 'Quagliarulo';

const SENDER = 'first_name, last_name, email, phone, is_spam, created_at';
const status = (open: string, others: string): string =>
  `case when n % 1000 < 100 then '${open}' else ${oneOf(others)} end`;

/** Of every ten requests, six are messages, two quote requests, one a call and one an application, over two years. */
export async function fillDesk(url: string, requests: number): Promise<void> {
  await query(
    url,
    `select setseed(0.5);
    create temp table senders as
      select n, gen_random_uuid() as person_id, ${oneOf(FIRST_NAMES)} as first_name, ${surname} as last_name,
        '+39 3' || floor(10 + random() * 89) || ' ' || floor(1000000 + random() * 8999999) as phone
      from generate_series(0, ${Math.floor(requests / 3)}) n;
    update senders set last_name = '${RARE_WORD}' where n = 7;
    create temp table sent as
      select request.n, person_id, first_name, last_name, phone, ${message} as message,
        fold_text(first_name || '.' || last_name) || senders.n || '@ditta' || senders.n / 4 || '.example' as email,
        'Ditta ' || senders.n / 4 || ' S.r.l.' as company, request.n % 97 = 0 as is_spam,
        now() - interval '730 days' * (1 - request.n::float / ${requests}) as created_at
      from generate_series(1, ${requests}) as request (n) join senders on senders.n = request.n / 3 order by 1;

    insert into people (id, email, first_name, last_name, created_at, last_activity_at, follow_up_date)
      select person_id, email, first_name, last_name, min(created_at), max(created_at),
        case when min(n) % 100 = 0 then max(created_at)::date + 30 end
      from sent group by 1, 2, 3, 4 order by 5;
    insert into contact_requests (${SENDER}, person_id, company, message, service, status)
      select ${SENDER}, person_id, company, message, 'soc', ${status('new', 'answered closed')} from sent where n % 10 < 6;
    insert into soc_quotes (${SENDER}, person_id, company, additional_requirements, endpoints, selected_modules, status)
      select ${SENDER}, person_id, company, message, '25', '[{"id": "dns", "name": "DNS", "selected": true, "config": {}}]',
        ${status('pending', 'quoted closed')}
      from sent where n % 10 in (6, 7);
    insert into appointments (${SENDER}, person_id, company, notes, service_type, appointment_date, ends_at, status)
      select ${SENDER}, person_id, company, message, 'soc', created_at + interval '2 days',
        created_at + interval '2 days 15 minutes', ${status('scheduled', 'completed completed cancelled')}
      from sent where n % 10 = 8;
    insert into job_applications (${SENDER}, cover_letter, position, cv_file_name, cv_file_size, status)
      select ${SENDER}, message, 'soc-specialist', 'cv.pdf', 1000, ${status('new', 'rejected accepted')} from sent where n % 10 = 9;
    insert into offers (person_id, soc_quote_id, first_name, last_name, email, title, lines, vat_percent, net_cents, company, status, sent_at, valid_until, created_at)
      select person_id, id, first_name, last_name, email, 'SOC', '[]', 22, floor(random() * 2000000), company, case status when 'quoted' then 'sent' else 'won' end,
        created_at, created_at::date + 30, created_at
      from soc_quotes where status <> 'pending';

    create temp table stored as
      select id, 'contact' as kind, person_id, email, created_at from contact_requests
      union all select id, 'quote', person_id, email, created_at from soc_quotes
      union all select id, 'appointment', person_id, email, created_at from appointments
      union all select id, 'application', null, email, created_at from job_applications;
    insert into history (subject_kind, subject_id, event, created_at) select kind, id, 'received', created_at from stored;
    insert into conversions (subject_id, conversion_type, created_at) select id, kind, created_at from stored;
    insert into outbox (kind, recipient, language, subject, html, text, message_id, about_id, person_id, status, created_at)
      select kind || '_receipt', email, 'it', 'Richiesta ricevuta', '', '', id, id, person_id, 'sent', created_at from stored`,
  );
  // What autovacuum would have done in those years.
  await query(url, 'vacuum analyze');
}
