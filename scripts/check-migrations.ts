import { readdirSync, readFileSync } from 'node:fs';
import { generateDrizzleJson, generateMigration } from 'drizzle-kit/api';

const tableFiles = readdirSync('shared/tables').filter((name) => !name.includes('.test.'));
const tables = Object.assign({}, ...(await Promise.all(tableFiles.map((name) => import(`../shared/tables/${name}`)))));

const snapshots = readdirSync('migrations/meta').filter((name) => name.endsWith('_snapshot.json'));
const migrated = JSON.parse(readFileSync(`migrations/meta/${snapshots.sort().at(-1)}`, 'utf8'));

// A rename makes drizzle-kit ask a question, and with nobody to answer, the process would end in silence.
process.exitCode = 1;
const missing = await generateMigration(migrated, generateDrizzleJson(tables, migrated.id, undefined, 'snake_case'));

if (missing.length === 0) {
  console.log('The migrations match the schema.');
  process.exitCode = 0;
} else {
  console.error(`${missing.join('\n')}\n\nThe schema has changed. Run: npx drizzle-kit generate --name what_it_does`);
}
