import { type ComponentType, lazy } from 'react';
import type { it } from './messages.it';

export type AdminScreen = {
  /** Its name in the dictionary, and its address: `/admin/NAME`, with everything below it. */
  name: keyof typeof it.screens;
  /** Where it is offered. `unlisted` ones are reached by links. */
  place: 'tab' | 'toolbar' | 'unlisted';
  /** The tab that an unlisted screen shows under. */
  tab?: string;
  Screen: ComponentType;
};

function screen(
  name: AdminScreen['name'],
  place: AdminScreen['place'],
  load: () => Promise<{ Screen: ComponentType }>,
): AdminScreen {
  return { name, place, Screen: lazy(async () => ({ default: (await load()).Screen })) };
}

export const SCREENS: AdminScreen[] = [
  screen('overview', 'tab', () => import('./overview')),
  screen('contacts', 'tab', () => import('./contacts')),
  screen('applications', 'tab', () => import('./applications')),
  screen('positions', 'tab', () => import('./positions')),
  screen('quotes', 'tab', () => import('./quotes')),
  { ...screen('offers', 'unlisted', () => import('./offers')), tab: 'quotes' },
  screen('appointments', 'tab', () => import('./appointments')),
  screen('analytics', 'tab', () => import('./analytics')),
  screen('people', 'unlisted', () => import('./people')),
  screen('mail', 'toolbar', () => import('./mail')),
  screen('privacy', 'toolbar', () => import('./privacy')),
  screen('settings', 'toolbar', () => import('./settings')),
];

export function screenPath(name: string): string {
  return name === 'overview' ? '/admin' : `/admin/${name}`;
}

export function screenAt(path: string): AdminScreen | undefined {
  const name = path.split('/')[2] || 'overview';
  return SCREENS.find((candidate) => candidate.name === name);
}
