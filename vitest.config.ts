import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

// Vite's own tsconfigPaths skips the files that tsconfig.json excludes, and those are the tests.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [target = '']]) => ({
  find: new RegExp(`^${name.replace('*', '')}`),
  replacement: fileURLToPath(new URL(target.replace('*', ''), import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{client,server,shared,scripts,tests}/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/vitest-global-setup.ts',
    setupFiles: 'tests/support/seed.ts',
    // Tests mostly wait for PostgreSQL, so they can use every core.
    maxWorkers: '100%',
    // No test mocks a module, so a worker loads the app once for all of its files.
    isolate: false,
    testTimeout: 30_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 10_000, interval: 25 } },
  },
});
