import type { Settings, SettingsSection } from '@shared/schema';
import type { Context } from './context';
import type { Tx } from './database';

/** What can happen, and what each event tells. Whoever emits one adds it here with `declare module`. */
export interface Events {
  /** People, requests or offers are gone, and what is about them must follow. */
  'records.deleted': { ids: string[] };
  'settings.saved': { section: SettingsSection; before: Settings; after: Settings };
}

type EventName = keyof Events;
export type Event<Name extends EventName> = Events[Name] & { at: Date };

/** A listener works in the transaction of the cause, so both are stored or neither. `ctx.actor` is who caused it. */
export type Listeners = { [Name in EventName]?: (tx: Tx, ctx: Context, event: Event<Name>) => unknown };

/** Listeners run one after another, in the order of the list of features. */
export async function emit<Name extends EventName>(
  tx: Tx,
  ctx: Context,
  name: Name,
  event: Event<Name>,
): Promise<void> {
  for (const { on } of ctx.features) await on?.[name]?.(tx, ctx, event);
}
