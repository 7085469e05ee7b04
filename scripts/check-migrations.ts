import { readdirSync, readFileSync } from 'node:fs';
import { generateDrizzleJson, generateMigration } from 'drizzle-kit/api';

const tableFiles = readdirSync('shared/tables').filter((name) => !name.includes('.test.'));
const tables = Object.assign({}, ...(await Promise.all(tableFiles.map((name) => import(`../shared/tables/${name}`)))));

const snapshots = readdirSync('migrations/meta').filter((name) => name.endsWith('_snapshot.json'));
const migrated = JSON.parse(readFileSync(`migrations/meta/${snapshots.sort().at(-1)}`, 'utf8'));

const current = generateDrizzleJson(tables, migrated.id, undefined, 'snake_case');

// It fails on what may be a rename, when there is no terminal to ask on.
const missing = await generateMigration(migrated, current).catch((error: Error) => [error.message]);

if (missing.length > 0) {
  console.error(`${missing.join('\n')}\n\nThe schema has changed. Run: npx drizzle-kit generate --name what_it_does`);
  process.exit(1);
}
console.log('The migrations match the schema.');
