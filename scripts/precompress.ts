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
      const scripts = Object.values(bundle).filter(({ fileName }) => /\.m?js$/.test(fileName));
      await Promise.all(
        scripts.map(async (script) => {
          const { fileName } = script;
          const code = script.type === 'chunk' ? script.code : script.source;
          await writeFile(join(dir, `${fileName}.br`), await promisify(brotliCompress)(code));
          await writeFile(join(dir, `${fileName}.gz`), await promisify(gzip)(code, { level: 9 }));
        }),
      );
    },
  };
}
