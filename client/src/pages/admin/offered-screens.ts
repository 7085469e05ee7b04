import { createContext, use } from 'react';
import { useMay } from '@/lib/admin/team';
import type { AdminScreen } from './screen';
import type { Section } from './sections';

/** The list of screens, for those that link to others and can't import the list that loads them. */
export const ScreensContext = createContext<AdminScreen[]>([]);

/** The screens that a section offers to whoever is signed in. */
export function useScreensOf(): (section: Section) => AdminScreen[] {
  const may = useMay();
  const screens = use(ScreensContext);
  return (section) =>
    screens.filter((screen) => screen.section === section && !screen.isUnlisted && screen.areas.some(may));
}
