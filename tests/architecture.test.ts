import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import * as schema from '@shared/schema';
import { getTableName, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';

// A folder may import those after it in its list, and none before.
const LAYERS = {
  'client/src': ['app', 'pages', 'features', 'ui', 'lib'],
  server: ['cli', 'app', 'contract', 'features', 'intake', 'http', 'platform'],
  shared: ['schema', 'tables', 'forms', 'texts', 'rules'],
};

function importsOf(path: string, text: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, text).module;
  return [
    ...staticImports.map((entry) => entry.moduleRequest.value),
    ...staticExports.flatMap(({ entries }) => entries.flatMap((entry) => entry.moduleRequest?.value ?? [])),
    ...dynamicImports.map(({ moduleRequest }) => text.slice(moduleRequest.start + 1, moduleRequest.end - 1)),
  ].map((name) =>
    name.startsWith('.')
      ? posix.join(posix.dirname(path), name)
      : name.replace(/^@\//, 'client/src/').replace(/^@shared\//, 'shared/'),
  );
}

const files = Object.keys(LAYERS)
  .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => `${root}/${name}`))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(path, 'utf8');
    return { path, text, imports: importsOf(path, text) };
  });

function importsWhere(isWrong: (from: string, to: string) => boolean): string[] {
  return files.flatMap(({ path, imports }) => imports.filter((to) => isWrong(path, to)).map((to) => `${path} → ${to}`));
}

function filesWhere(path: RegExp, text: RegExp): string[] {
  return files.filter((file) => path.test(file.path) && text.test(file.text)).map((file) => file.path);
}

test('the rules below see relative, aliased, re-exported and lazy imports', () => {
  const text = `import type { A } from '../a'; export * from '@shared/b'; const c = () => import('@/ui/c');`;
  expect(importsOf('client/src/lib/x.ts', text)).toEqual(['client/src/a', 'shared/b', 'client/src/ui/c']);
});

test.each(Object.entries(LAYERS))('imports in %s run one way', (root, layers) => {
  const depth = (path: string) => layers.findIndex((layer) => new RegExp(`^${root}/${layer}(/|\\.|$)`).test(path));
  expect(importsWhere((from, to) => depth(to) >= 0 && depth(to) < depth(from))).toEqual([]);

  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const unplaced = folders.filter(({ name }) => !layers.includes(name) && files.some(inFolder(`${root}/${name}/`)));
  expect(unplaced.map(({ name }) => name)).toEqual([]);
});

function inFolder(folder: string) {
  return ({ path }: { path: string }) => path.startsWith(folder);
}

test('features do not import each other', () => {
  const feature = (path: string) => /^(client\/src|server)\/features\/[^/]+(?=\/)/.exec(path)?.[0];
  expect(importsWhere((from, to) => Boolean(feature(from) && feature(to)) && feature(from) !== feature(to))).toEqual(
    [],
  );
});

test('client and server meet only in shared, which imports neither, and in the types of the routes', () => {
  const side = (path: string) => /^(client|server|scripts|tests)\//.exec(path)?.[1];
  expect(importsWhere((from, to) => Boolean(side(to)) && side(to) !== side(from))).toEqual([
    'client/src/lib/contract.ts → server/contract',
  ]);
  expect(filesWhere(/^client\/src\/lib\/contract/, /^import (?!type )/m)).toEqual([]);
});

test('routes hold no SQL', () => {
  const routes = /^server\/.*routes\.ts$/;
  expect(importsWhere((from, to) => routes.test(from) && /^(drizzle-orm|pg)(\/|$)/.test(to))).toEqual([]);
  expect(filesWhere(routes, /\b(db|tx|pool)\s*\.(select\w*|insert|update|delete|execute|query)\b/)).toEqual([]);
});

test('services hold no Express', () => {
  expect(importsWhere((from, to) => /service\.ts$/.test(from) && /^(express|multer|passport)/.test(to))).toEqual([]);
});

test('one module reads the environment, after one has loaded .env into it', () => {
  expect(filesWhere(/^(server|shared)\//, /\bprocess\.env\b/).sort()).toEqual([
    'server/cli/environment.ts',
    'server/platform/config.ts',
  ]);
});

test('no modules import each other in a circle', () => {
  const imported = new Map(files.map(({ path, imports }) => [path.replace(/(\/index)?\.tsx?$/, ''), imports]));
  const circles: string[] = [];
  const cleared = new Set<string>();
  function visit(path: string, trail: string[]): void {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(' → '));
    if (trail.includes(path) || cleared.has(path)) return;
    for (const next of imported.get(path) ?? []) visit(next, [...trail, path]);
    cleared.add(path);
  }
  for (const path of imported.keys()) visit(path, []);
  expect(circles).toEqual([]);
});

test('transactions start through the helper that always returns its connection', () => {
  expect(filesWhere(/^server\//, /\.transaction\(/)).toEqual(['server/platform/database.ts']);
});

const TABLES = Object.entries(schema).flatMap(([name, table]) =>
  is(table, PgTable) ? [{ name, sqlName: getTableName(table) }] : [],
);
const moduleOf = (path: string) => /^server\/(features\/[^/]+|platform\/(mail|jobs)|[^/]+)/.exec(path)?.[1];

const PICKS_ITS_TABLE = /^server\/features\/proof\/lists\.ts$/;

function writersOf({ name, sqlName }: (typeof TABLES)[number]): string[] {
  const target = `("?${sqlName}"?\\s|\\$\\{${name}\\})`;
  const writes = new RegExp(`\\.(insert|update|delete)\\(${name}\\)|\\b(insert into|update|delete from)\\s+${target}`);
  // The demo and a restore fill an empty database, with nothing else running.
  const paths = filesWhere(/^server\/(?!cli\/demo|features\/backup\/restore)/, writes);
  // A file that picks `table` from its own `TABLES` writes each of them.
  paths.push(...filesWhere(PICKS_ITS_TABLE, new RegExp(`const TABLES = \\{[^}]*\\s${name}[,\\s]`)));
  return [...new Set(paths.map(moduleOf))];
}

test('each table has one writer', () => {
  const writers = Object.fromEntries(TABLES.map((table) => [table.sqlName, writersOf(table)]));
  expect(writers).toMatchObject({
    outbox: ['platform/mail'],
    people: ['intake'],
    customer_logos: ['features/proof'],
    daily_traffic: ['features/analytics'],
  });
  expect(Object.entries(writers).filter(([, modules]) => modules.length > 1)).toEqual([]);
});

test('only intake writes a table that it is handed, on behalf of the kinds of request', () => {
  const writers = filesWhere(/^server\/(?!intake\/)/, /\btx\s*\.(insert|update|delete)\(table\)/);
  expect(writers.filter((path) => !PICKS_ITS_TABLE.test(path))).toEqual([]);
});

test.each(Object.entries({ people: [], todo: [], privacy: ['privacyRequests'], spreadsheets: [] }))(
  '%s names no other feature’s table',
  (feature, own: string[]) => {
    const others = TABLES.filter(({ name }) => name !== 'people' && !own.includes(name));
    const naming = others.flatMap(({ name, sqlName }) =>
      filesWhere(
        new RegExp(`^server/features/${feature}/`),
        new RegExp(`\\b(from|join) ${sqlName}\\b|import \\{[^}]*\\b${name}\\b[^}]*\\} from '@shared/schema'`),
      ).map((path) => `${path}: ${name}`),
    );
    expect(naming).toEqual([]);
  },
);
