import { pipeline } from 'node:stream/promises';
import { type ImportView, importView } from '@shared/schema';
import { json } from '../../../http/responses';
import { inBatches } from '../../../platform/batches';

async function* jsonPieces(view: ImportView): AsyncGenerator<string> {
  let separator = '{';
  for (const [name, schema] of Object.entries(importView.shape)) {
    const value = view[name as keyof ImportView];
    yield `${separator}"${name}":`;
    separator = ',';
    if (!Array.isArray(value) || value.length === 0) {
      yield JSON.stringify(schema.parse(value));
      continue;
    }
    let opening = '[';
    for await (const batch of inBatches<unknown>(value)) {
      yield opening + JSON.stringify(schema.parse(batch)).slice(1, -1);
      opening = ',';
    }
    yield ']';
  }
  yield '}';
}

/** As `json(importView)`, but a batch at a time: with no `limit`, an answer holds up to 50,000 rows. */
export const importAnswer: ReturnType<typeof json<typeof importView>> = {
  ...json(importView),
  send: (view, res) => pipeline(jsonPieces(view), res.type('json')),
};
