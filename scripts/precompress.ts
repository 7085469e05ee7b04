import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes a Brotli and a gzip copy beside each script, so that the server compresses none at run time. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    async writeBundle({ dir = '' }, bundle): Promise<void> {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      await Promise.all(
        chunks.map(async ({ fileName, code }) => {
          await writeFile(join(dir, `${fileName}.br`), await promisify(brotliCompress)(code));
          await writeFile(join(dir, `${fileName}.gz`), await promisify(gzip)(code, { level: 9 }));
        }),
      );
    },
  };
}
