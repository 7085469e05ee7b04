import type { Section } from '@shared/rules/privacy';
import { SECTIONS } from '@shared/rules/privacy';
import { people } from '@shared/schema';
import type { Context } from '../../platform/context';
import type { CopyPart, HeldRow, Scope } from '../../platform/declarations/tables';
import { personalTables } from '../../platform/declarations/tables';
export type Held = Record<Section, HeldRow[]>;

/** How each section is read and shown, as the features declare it. */
export function copyParts(ctx: Context): CopyPart[] {
  return personalTables(ctx).flatMap(({ copy }) => (typeof copy === 'string' ? [] : [copy]));
}

export async function readHeld(scope: Scope): Promise<Held> {
  const held = Object.fromEntries(SECTIONS.map((section) => [section, [] as HeldRow[]])) as Held;
  for (const { section, read } of copyParts(scope.ctx)) held[section] = await read(scope);
  return held;
}

/** The person goes last, once nothing refers to them. */
export async function eraseHeld(scope: Scope): Promise<void> {
  const tables = personalTables(scope.ctx).toSorted((a, b) => Number(a.table === people) - Number(b.table === people));
  for (const { erase } of tables) if (typeof erase !== 'string') await erase(scope);
}
