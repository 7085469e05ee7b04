import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../platform/paths';

/** The dark theme's, from `tokens.css`. */
export const COLOURS = { bg: '#0b1a1c', text: '#edf2ee', muted: '#a5b9b7', accent: '#f2c230', line: '#6b8a8d' };

export const assetPath = (name: string): string => join(PACKAGE_ROOT, 'server/assets', name);

/** `logo` is null until one is uploaded. */
export type Brand = { name: string; logo: { png: Buffer; onWhite: boolean; withName: boolean } | null };
