import type { Settings, SettingsSection } from '@shared/forms/settings';
import type { QueryClient } from '@tanstack/react-query';
import { siteQuery } from '../site';
import { forgetProof } from './proof';
import { adminQuery } from './query';

export const settingsQuery = adminQuery('/api/admin/settings');

/** Puts a saved section where it is read from, so that the header and the public pages of this tab follow at once. */
export function showSaved<Section extends SettingsSection>(
  client: QueryClient,
  section: Section,
  value: Settings[Section],
): void {
  client.setQueryData(settingsQuery.queryKey, (all) => all && { ...all, [section]: value });
  client.setQueryData(siteQuery.queryKey, (site) => (site && section in site ? { ...site, [section]: value } : site));
  if (section === 'commitments') forgetProof(client);
  // Texts arrive with the settings that they name filled in.
  void client.invalidateQueries({
    predicate: ({ queryKey: [path] }) => String(path).startsWith('/api/texts/'),
    refetchType: 'all',
  });
}

/** Saved values as a form holds them: numbers are text and null is blank, at any depth. */
export function asTyped(value: unknown): unknown {
  if (value === null) return '';
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(asTyped);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, asTyped(inner)]));
}
