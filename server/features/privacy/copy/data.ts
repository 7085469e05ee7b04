import { SECTIONS } from '@shared/rules/privacy';
import { inBatches } from '../../../platform/batches';
import type { HeldRow } from '../../../platform/declarations/tables';
import type { Copy } from './copy';
import { withoutSecrets } from './describe';

const indented = (row: HeldRow): string => `\n${JSON.stringify(row, null, 2)}`.replaceAll('\n', '\n    ');

/** The copy's JSON, a batch of records at a time. */
export async function* machineReadableData({ email, now, held }: Copy): AsyncGenerator<string> {
  yield `{\n  "email": ${JSON.stringify(email)},\n  "exportedAt": ${JSON.stringify(now)}`;
  for (const section of SECTIONS) {
    yield `,\n  "${section}": [`;
    let separator = '';
    for await (const rows of inBatches(held[section])) {
      yield separator + withoutSecrets(rows.map(indented).join(','));
      separator = ',';
    }
    yield separator ? '\n  ]' : ']';
  }
  yield '\n}\n';
}
