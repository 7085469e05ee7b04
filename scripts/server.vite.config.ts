import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  resolve: { tsconfigPaths: true },
  ssr: { external: true },
  build: {
    ssr: 'server/cli/main.ts',
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      output: {
        chunkFileNames: '[name]-[hash].js',
        // Without it, Express and React behave as in development.
        intro: (chunk) => (chunk.isEntry ? `process.env.NODE_ENV = 'production';` : ''),
      },
    },
  },
});
