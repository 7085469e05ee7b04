import type { Localized } from '@shared/rules/language';
import { REQUESTS, type RequestKind } from '@shared/rules/requests';
import type { Area } from '@shared/rules/roles';
import { type ComponentType, lazy } from 'react';
import { GROUPS, type Place, SECTIONS, type Section } from './sections';

export type AdminScreen = {
  /** Its address. What lies below it is its own too. */
  path: string;
  section: Section;
  group?: Localized;
  /** Any one of these lets a member see it. */
  areas: Area[];
  title: Localized;
  Content: ComponentType;
  /** Reached by links only. */
  isUnlisted?: boolean;
};

type Load = () => Promise<ComponentType>;

export function screen(path: string, place: Place, area: Area | Area[], title: Localized, load: Load): AdminScreen {
  const [section, group] = place.split('.') as [keyof typeof SECTIONS, (keyof typeof GROUPS)?];
  const Content = lazy(async () => ({ default: await load() }));
  return { path, section: SECTIONS[section], group: group && GROUPS[group], areas: [area].flat(), title, Content };
}

/** The tab of one kind of request. */
export function inbox(kind: RequestKind, load: Load): AdminScreen {
  const { screen: path, area, words } = REQUESTS[kind];
  return screen(path, 'requests', area, { it: words.it.many, en: words.en.many }, load);
}

export function unlisted(listed: AdminScreen): AdminScreen {
  return { ...listed, isUnlisted: true };
}

/** What a section's layout gets: the screens that the member may open there, and the open one. */
export type LayoutProps = { screens: AdminScreen[]; current: AdminScreen };
