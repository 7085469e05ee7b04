import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { type CsvColumn, csvFile } from './csv';

type Cell = ReturnType<CsvColumn<null>['cell']>;

async function fileOf(cells: Cell[]) {
  const columns = cells.map((cell, index) => ({ heading: `c${index}`, cell: () => cell }));
  return (await buffer(csvFile('x.csv', columns, [null]).content)).toString();
}

const lineOf = async (...cells: Cell[]) => (await fileOf(cells)).split('\r\n')[1];

test('Italian Excel gets a BOM, semicolons, decimal commas, and text that it will not run', async () => {
  expect(await fileOf(['Società Caffè; Figli', 1800.5, '+39 02 1234567', '=1+1'])).toBe(
    `\ufeffc0;c1;c2;c3\r\n"Società Caffè; Figli";1800,50;'+39 02 1234567;'=1+1\r\n`,
  );
});

test.each(['@SUM(A1)', '-2+3', '  =1', '0212345678', '393331234567', '3/4', '1e5', "'quoted"])(
  '%s stays text',
  async (text) => expect(await lineOf(text)).toBe(`'${text}`),
);

test('ordinary text is untouched, and line breaks and quotes stay inside their cell', async () => {
  expect(await lineOf('3M Italia', 'a@example.com', 'uno\n"due"', null)).toBe(
    '3M Italia;a@example.com;"uno\n""due""";',
  );
});

test('numbers, amounts, days and instants are written the Italian way', async () => {
  expect(await lineOf(-3, { cents: 442_500 }, { day: '2027-06-01' }, new Date('2027-06-14T22:30Z'))).toBe(
    '-3;4425,00;01/06/2027;15/06/2027 00:30',
  );
});

test('a failure while reading rows fails the stream instead of ending it short', async () => {
  async function* rows() {
    yield 1;
    throw new Error('database away');
  }
  const { content } = csvFile('x.csv', [{ heading: 'n', cell: (row: number) => row }], rows());
  await expect(buffer(content)).rejects.toThrow('database away');
});
