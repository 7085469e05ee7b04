import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const workers = readdirSync('server', { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.worker.ts'),
);

export default defineConfig({
  publicDir: false,
  resolve: { tsconfigPaths: true },
  ssr: { external: true },
  build: {
    ssr: true,
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: ['cli/main.ts', ...workers].map((file) => join('server', file)),
      output: {
        chunkFileNames: '[name]-[hash].js',
        // Without it, Express and React behave as in development.
        intro: (chunk) => (chunk.isEntry ? `process.env.NODE_ENV = 'production';` : ''),
      },
    },
  },
});
