import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Language } from '@shared/rules/language';
import type { Renderer } from '@shared/rules/pages';
import type { RequestHandler } from 'express';
import { PACKAGE_ROOT } from '../../platform/paths';
import { serveAssets } from './assets';

/** What a page's document must load. The first module is the entry. */
export type PageAssets = { css: string; fonts: string[]; modules: string[] };

/** The client as the server sees it: the build, or Vite's dev server. */
export type Frontend = {
  files: RequestHandler;
  renderer(): Promise<Renderer>;
  assetsOf(source: string, language: Language): Promise<PageAssets>;
};

type Chunk = { file: string; imports?: string[]; dynamicImports?: string[] };
type Manifest = Record<string, Chunk>;

const ENTRY = 'src/main.tsx';
const STYLESHEET = 'style.css';

/** The chunks that a page needs at once: what it imports, and the dictionaries of those in one language. */
function chunksOf(manifest: Manifest, source: string, language: Language): Chunk[] {
  const keys = new Set([ENTRY, source]);
  for (const key of keys) {
    const { imports = [], dynamicImports = [] } = manifest[key] ?? {};
    for (const next of [...imports, ...dynamicImports.filter((name) => name.endsWith(`.${language}.ts`))])
      keys.add(next);
  }
  return [...keys].flatMap((key) => manifest[key] ?? []);
}

/** Reads the build on first use, so the API runs without one. */
export function builtFrontend(folder = join(PACKAGE_ROOT, 'dist')): Frontend {
  const read = (file: string): Promise<string> => readFile(join(folder, 'client', file), 'utf8');
  let renderer: Promise<Renderer> | undefined;
  let manifest: Promise<Manifest> | undefined;
  return {
    files: serveAssets(join(folder, 'client')),
    renderer() {
      renderer ??= import(pathToFileURL(join(folder, 'render', 'render.js')).href).then((entry) => entry.renderer);
      return renderer;
    },
    async assetsOf(source, language) {
      manifest ??= read('.vite/manifest.json').then(JSON.parse);
      const files = await manifest;
      const css = await read(files[STYLESHEET]?.file ?? '');
      return {
        css,
        fonts: css.match(/\/assets\/archivo-[\w-]+\.woff2/g) ?? [],
        modules: chunksOf(files, source, language).map(({ file }) => `/${file}`),
      };
    },
  };
}
