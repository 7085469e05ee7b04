import { importOptions } from '@shared/schema';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { fixture } from '../../../../tests/support/requests';
import { readDate } from './dates';
import { splitName } from './names';
import { readLeads } from './read-leads';

const read = (content: Buffer | string, options = {}) =>
  readLeads({
    content: Buffer.from(content),
    options: importOptions.parse(options),
    language: 'en',
    now: new Date('2027-03-22'),
  });

const CLEAN = fixture('leads-clean.csv').toString();
const ITALIAN = iconv.decode(fixture('leads-italian-excel.csv'), 'windows-1252');
const common = { status: 'new', notes: null, language: 'it' };
const LEADS = [
  {
    ...common,
    firstName: 'Niccolò',
    lastName: "D'Alì",
    email: 'niccolo@example.com',
    phone: '+39 02 5550 0101',
    company: 'Società Caffè; Figli',
    service: 'soc',
    createdAt: new Date('2026-11-03T11:00Z'),
    message: 'Circa 40 PC.\nRichiamare dopo le 15.',
  },
  {
    ...common,
    firstName: 'Anna Maria',
    lastName: 'De Santis',
    email: 'anna.desantis@example.org',
    phone: '06 5550 0102',
    company: 'Più Metalli S.r.l.',
    service: 'vapt',
    createdAt: new Date('2026-01-12T11:00Z'),
    message: 'Budget 5.000 €',
  },
  {
    ...common,
    firstName: 'José',
    lastName: 'Müller',
    email: 'jose@example.net',
    phone: null,
    company: null,
    service: 'generale',
    createdAt: new Date('2026-09-30T10:00Z'),
    message: null,
  },
];

const HEADINGS = ['NOME', 'Cognome ', 'E-mail', 'Tel.', 'Ragione sociale', 'Servizio', 'Data', 'Messaggio'];
const leadSheet = (sheet: string) => ({
  sheet,
  dateFormat: 'dd/mm/yyyy',
  data: [
    ['Contatti 2026'],
    [],
    HEADINGS,
    ...LEADS.map((lead) => [
      lead.firstName,
      lead.lastName,
      lead.email,
      lead.phone,
      lead.company,
      lead.service,
      new Date(lead.createdAt.toISOString().slice(0, 10)),
      lead.message,
    ]),
  ],
});

describe('the same three contacts come from', () => {
  it.each([
    ['a clean file', () => CLEAN],
    ['Italian Excel', () => fixture('leads-italian-excel.csv')],
    ['Excel’s Unicode text', () => iconv.encode(ITALIAN.replace(/;(?! )/g, '\t'), 'utf-16le', { addBOM: true })],
    ['Excel on a Mac', () => iconv.encode(ITALIAN.replaceAll('\r\n', '\r').replace('€', '¤'), 'macintosh')],
    ['a file with a BOM and a sep= line', () => `\ufeffsep=;\r\n${ITALIAN}`],
    [
      'a file with titles and empty rows',
      () => `Lead, export del 2026;;\r\n;;;\r\n\r\n${ITALIAN.replace('\r\nJos', '\r\n;;;;\r\nJos')}\r\n\r\n`,
    ],
    ['a file that repeats its headings', () => CLEAN.replace('José', `${CLEAN.split('\n')[0]}\nJosé`)],
    [
      'a file with no-break spaces and a wrapped cell',
      () => CLEAN.replace('Anna Maria', 'Anna\u00a0Maria').replace('Più Metalli S.r.l.', '"Più Metalli\nS.r.l."'),
    ],
    ['a file with placeholders', () => CLEAN.replace('.net,,,', '.net,N/A,,')],
    [
      'a workbook with a title and a sheet of remarks',
      () => writeExcelFile([{ sheet: 'Leggimi', data: [['Appunti'], ['vari']] }, leadSheet('Lead')]).toBuffer(),
    ],
  ])('%s', async (_what, content) => {
    const { rows, problems } = await read(await content());
    expect({ rows, problems }).toEqual({ rows: LEADS, problems: [] });
  });
});

describe('nothing is guessed', () => {
  const withDates = (...dates: string[]) =>
    ['First name,Last name,Email,Date', ...dates.map((date) => `A,B,a@example.com,${date}`)].join('\n');
  const days = async (...args: Parameters<typeof read>) =>
    (await read(...args)).rows.map(({ createdAt }) => createdAt?.toISOString().slice(0, 10));

  it('about the order of dates', async () => {
    expect(await days(withDates('03/11/2026', '30/09/2026'))).toEqual(['2026-11-03', '2026-09-30']);
    for (const file of [withDates('03/11/2026'), withDates('03/11/2026', '09/30/2026').replace('Date', 'Data')]) {
      const { rows, asksDateOrder, problems } = await read(file);
      expect([rows, asksDateOrder, problems[0]]).toEqual([
        [],
        true,
        { row: 2, field: 'createdAt', message: expect.stringContaining('03/11/2026') },
      ]);
      expect((await days(file, { dateOrder: 'month-first' }))[0]).toBe('2026-03-11');
    }
  });

  it('about which sheet to take', async () => {
    const workbook = await writeExcelFile([leadSheet('2025'), leadSheet('2026')]).toBuffer();
    expect(await read(workbook)).toMatchObject({ rows: [], sheets: ['2025', '2026'], problems: [{ row: null }] });
    expect(await read(workbook, { sheet: '2026' })).toMatchObject({ rows: LEADS, rowNumbers: [4, 5, 6] });
  });

  it('about where a name splits', async () => {
    const { rows, problems } = await read(
      'Nome;Email\nMario Rossi;a@example.com\nDe Santis, Anna Maria;b@example.com\nAnna Maria Riva;c@example.com',
    );
    expect(rows).toMatchObject([
      { firstName: 'Mario', lastName: 'Rossi' },
      { firstName: 'Anna Maria', lastName: 'De Santis' },
    ]);
    expect(problems).toMatchObject([{ row: 4, field: 'fullName' }]);
  });

  it('about unknown columns, which the owner maps', async () => {
    const file = 'Mario;Rossi;mario@example.com;Fiera\nAnna;Neri;anna@example.com;';
    expect(await read(file)).toMatchObject({
      rows: [],
      problems: [{ row: null, message: expect.stringContaining('email') }],
    });
    expect((await read(file, { mapping: 'firstName,lastName,email,notes' })).rows).toMatchObject([
      { notes: 'Fiera' },
      { firstName: 'Anna' },
    ]);
  });
});

describe('a file needs no mapping when it comes from', () => {
  const elena = { firstName: 'Elena', lastName: 'Conti', email: 'elena@example.com' };
  const november3 = new Date('2026-11-03T11:00Z');
  const atWork = { ...elena, company: 'Conti Srl', phone: '02 5550 0101' };
  it.each([
    ['import-1904-libreoffice.xlsx', [{ ...elena, createdAt: november3 }]],
    ['import-zero-format-phone.xlsx', [{ ...elena, phone: '0255500101' }]],
    ['import-chart-tab.xlsx', [{ ...elena, createdAt: november3 }]],
    [
      'import-google.csv',
      [
        { ...atWork, phone: '+39 333 555 0101', notes: null },
        {
          firstName: 'Gian Luca',
          email: 'gl@example.com',
          phone: '+39 02 5550 0102',
          notes: 'E-mail 1 - Value: neri@example.org\nPhone 1 - Value: +39 333 555 0103',
        },
      ],
    ],
    ['import-outlook-it.csv', [{ ...atWork, lastName: 'Contì' }]],
    [
      'import-pipedrive.csv',
      [
        { ...atWork, phone: '0255500101', createdAt: new Date('2026-11-03T13:22:10Z') },
        { lastName: 'De Angelis' },
        { email: 'sara@example.org' },
      ],
    ],
    ['import-second-phone.csv', [{ ...elena, phone: '333 555 0101', notes: null }]],
    ['import-stato-country.csv', [{ ...elena, status: 'new' }]],
    [
      'import-utc-dates.csv',
      ['14', '13', '13', '13'].map((hour) => ({ createdAt: new Date(`2026-11-03T${hour}:22:10Z`) })),
    ],
  ])('%s', async (name, rows) => {
    expect(await read(fixture(name))).toMatchObject({ rows, problems: [] });
  });

  it.each([
    [
      'Outlook',
      'First Name,Last Name,Company,Business Fax,Business Phone,Mobile Phone,E-mail Address,E-mail Type,E-mail Display Name',
      'Elena,Conti,Conti Srl,02 5550 0199,02 5550 0101,,elena@example.com,SMTP,Elena (elena@example.com)',
    ],
    [
      'Thunderbird',
      'First Name,Last Name,Display Name,Primary Email,Secondary Email,Work Phone,Mobile Number,Organization',
      ',,Elena Conti,elena@example.com,,,02 5550 0101,Conti Srl',
    ],
    [
      'Italian Thunderbird',
      'Nome,Cognome,Nome visualizzato,Email principale,Email secondaria,Telefono lavoro,Organizzazione',
      'Elena,Conti,Ele,,elena@example.com,02 5550 0101,Conti Srl',
    ],
    [
      'HubSpot',
      'Record ID,First Name,Last Name,Email,Phone Number,Lead Status,Company Name,Associated Company',
      '1,Elena,Conti,elena@example.com,02 5550 0101,Open Deal,Conti Srl,Conti Srl',
    ],
    [
      'Google’s older export',
      'Name,Given Name,Family Name,E-mail 1 - Type,E-mail 1 - Value,Phone 1 - Value,Organization 1 - Name',
      'Elena Conti,Elena,Conti,Work,elena@example.com,02 5550 0101,Conti Srl',
    ],
    [
      'a list where "Ufficio" is a department',
      'Nome,Cognome,Ufficio,Email,Telefono,Azienda',
      'Elena,Conti,Acquisti,elena@example.com,02 5550 0101,Conti Srl',
    ],
  ])('%s', async (_what, headings, row) => {
    expect(await read(`${headings}\n${row}`)).toMatchObject({ rows: [{ ...atWork, notes: null }], problems: [] });
  });
});

it('reads a count of days as a date, in the workbook’s date system', () => {
  expect(readDate('46329', 'day-first')).toEqual(new Date('2026-11-03T11:00Z'));
  expect(readDate('46329,75', 'day-first')).toEqual(new Date('2026-11-03T17:00Z'));
  expect(readDate('44867', 'day-first', '1904-01-01')).toEqual(new Date('2026-11-03T11:00Z'));
});

it('refuses a row whose only phone is unreadable, and doesn’t drop the column', async () => {
  const { problems } = await read('person_name;email_1_value;PhoneWork\nAnna Neri;a@example.com;boh');
  expect(problems).toMatchObject([{ row: 2, field: 'phone' }]);
});

it('reads the encoding that it detects, or the one that the owner chooses', async () => {
  const file = (row: string, encoding: string) => iconv.encode(`Nome;Cognome;Email;Messaggio\r\n${row}`, encoding);
  expect((await read(file('Anna;Neri;a@example.com;perchÈ no', 'windows-1252'))).rows).toMatchObject([
    { message: 'perchÈ no' },
  ]);
  const dos = file('Niccolò;Neri;a@example.com;', 'cp850');
  expect(await read(dos)).toMatchObject({ encoding: 'cp850', rows: [{ firstName: 'Niccolò' }] });
  expect(await read(dos, { encoding: 'windows-1252' })).toMatchObject({ accentedExample: 'Niccol•' });
});

it('splits whole names, and asks about those with no certain split', async () => {
  const file = fixture('import-whole-names.csv');
  expect(await read(file)).toMatchObject({
    rows: [
      { firstName: 'Luca', lastName: 'De Angelis' },
      { firstName: 'Sara', lastName: 'Neri' },
    ],
    problems: [{ row: 3 }, { row: 4 }, { row: 5 }],
    nameQuestions: [
      { row: 3, firstName: 'Maria Grazia', lastName: 'Riva' },
      { row: 4, firstName: '', lastName: 'Conti' },
      { row: 5, firstName: 'MARIO', lastName: 'ROSSI' },
    ],
  });
  const names = JSON.stringify({ 4: { firstName: 'Elena', lastName: 'Conti' } });
  expect(await read(file, { names })).toMatchObject({ rowNumbers: [2, 4, 6], rows: [{}, { firstName: 'Elena' }, {}] });
});

it('sets any title aside, and keeps a particle with its surname in either order', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('', 'Dott.ssa ', 'ING. ', 'Prof. Avv. '),
      fc.constantFrom('Luca', 'Anna Maria'),
      fc.constantFrom('De Angelis', 'DI MAIO', 'van der Berg', 'de’ Medici'),
      fc.constantFrom('', ', PhD', ' MBA'),
      fc.boolean(),
      (title, firstName, lastName, degree, isReversed) => {
        for (const name of [`${firstName} ${lastName}`, `${lastName} ${firstName}`, `${lastName}, ${firstName}`])
          expect(splitName(title + name + degree, isReversed)).toEqual({ firstName, lastName, isCertain: true });
      },
    ),
  );
});

it('names each problem by row and value, and still reads the other rows', async () => {
  const { rowNumbers, problems } = await read(
    [
      'Nome;Cognome;Email;Telefono;Servizio',
      'A;B;a@example;;',
      '',
      'A;;a@example.com;3,93E+11;',
      'A;B;a@example.com;;Firewall',
      'A;B;a@example.com;;SOC;x',
      'A;B;a@example.com',
    ].join('\n'),
  );
  expect(rowNumbers).toEqual([7]);
  expect(problems).toMatchObject([
    { row: 2, message: 'Invalid email address («a@example»)' },
    { row: 4, message: 'Last name is required' },
    { row: 4, message: expect.stringContaining('digits are lost') },
    { row: 5, message: 'Service: write SOC, VAPT, AI or general («Firewall»)' },
    { row: 6, message: expect.stringContaining('more cells') },
  ]);
});

it.each([
  ['an old Excel file', () => fixture('spreadsheet-renamed.doc'), 'wrong_type'],
  ['a Word file', () => fixture('cv.docx'), 'wrong_type'],
  ['a PDF', () => fixture('cv.pdf'), 'wrong_type'],
  ['a file cut inside a quotation', () => CLEAN.slice(0, CLEAN.indexOf('Richiamare')), 'invalid'],
  ['headings alone', () => 'Nome;Cognome;Email', 'invalid'],
  ['50,001 rows', () => `Nome;Cognome;Email\n${'a;b;c\n'.repeat(50_001)}`, 'too_large'],
])('refuses %s', async (_what, content, code) => {
  await expect(read(content())).rejects.toMatchObject({ code, details: { field: 'file' } });
});

it('refuses a workbook that unpacks to more than it declares', async () => {
  const workbook = await writeExcelFile([leadSheet('Lead')]).toBuffer();
  workbook.writeUInt32LE(1, workbook.indexOf('PK\x01\x02') + 24);
  await expect(read(workbook)).rejects.toMatchObject({ code: 'wrong_type' });
});

it('reads a day however Italian or English software writes it', () => {
  const styles = ['it-IT', 'en-GB', 'de-DE'].flatMap((locale) =>
    (locale === 'de-DE' ? ['short'] : ['short', 'medium', 'long', 'full']).map(
      (dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }),
    ),
  );
  fc.assert(
    fc.property(
      fc.date({ min: new Date('2001-01-01'), max: new Date('2060-01-01'), noInvalidDate: true }),
      fc.constantFrom(...styles),
      (date, style) => {
        expect(readDate(style.format(date), 'day-first')?.toISOString().slice(0, 10)).toBe(
          date.toISOString().slice(0, 10),
        );
      },
    ),
  );
});

it('answers any bytes with a reading or a refusal', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 40 }), fc.nat(CLEAN.length), async (noise, at) => {
      const content = Buffer.concat([Buffer.from(CLEAN.slice(0, at)), noise, Buffer.from(CLEAN.slice(at))]);
      expect(
        await read(content).then(
          () => 400,
          (error) => error.status,
        ),
      ).toBeOneOf([400, 415]);
    }),
  );
});
