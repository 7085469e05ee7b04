import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { precompress } from './scripts/precompress.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Nothing in shared/ acts when imported, so the tables and schemas that a page doesn't use stay out of it.
const treeshake = { moduleSideEffects: (id: string): boolean => !id.startsWith(at('shared/')) };

/** Small parts that most pages use. One file of them weighs less than the headers of one request each. */
const PAGE_KIT =
  /(src\/lib\/page-head|src\/ui\/(arrow-link|figures|fort|fort-plan|field)|shared\/rules\/services)\.tsx?$/;

/** Likewise for what every form loads. Drafts stay apart, as the calculator needs them without the rest. */
const FORM_KIT =
  /node_modules\/react-hook-form\/|src\/(lib\/(use-public-form|use-translated-errors)|ui\/public-form)\.tsx?$/;

/**
 * With this first line, Chromium compiles a script in the background as it arrives, where it would otherwise do so
 * function by function on the main thread.
 */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type === 'chunk') output.code = `//# allFunctionsCalledOnLoad\n${output.code}`;
      }
    },
  },
};

export default defineConfig(({ command }) => ({
  root: at('client'),
  cacheDir: at('node_modules/.vite'),
  appType: 'custom',
  plugins: [react(), tailwindcss(), compileEagerly, precompress()],
  resolve: { alias: { '@': at('client/src'), '@shared': at('shared') } },
  builder: {},
  build: { emptyOutDir: true, reportCompressedSize: false, assetsInlineLimit: 0 },
  environments: {
    client: {
      build: {
        outDir: at('dist/client'),
        manifest: true,
        // Pages inline the one stylesheet. As a chunk's dependency, it would be fetched again.
        cssCodeSplit: false,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: at('client/src/main.tsx'),
          treeshake,
          checks: { bundlerTimings: false },
          output: {
            codeSplitting: {
              groups: [
                { name: 'app', tags: ['$initial'] },
                { name: 'kit', test: PAGE_KIT, includeDependenciesRecursively: false },
                { name: 'forms', test: FORM_KIT, includeDependenciesRecursively: false },
                { name: 'prosemirror', test: /node_modules[\\/]prosemirror-/ },
              ],
            },
          },
        },
      },
    },
    ssr: {
      // The prerenderer carries its own React, so an installed server needs none of the client's packages.
      ...(command === 'build' && { resolve: { noExternal: true }, define: { 'process.env.NODE_ENV': '"production"' } }),
      build: {
        outDir: at('dist/render'),
        copyPublicDir: false,
        rolldownOptions: { input: at('client/src/render.tsx'), treeshake, output: { codeSplitting: false } },
      },
    },
  },
}));
