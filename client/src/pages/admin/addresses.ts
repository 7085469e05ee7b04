import type { AdminScreen } from './screen';
import { SCREENS } from './screens';
import { SECTIONS } from './sections';

function isWithin(path: string, root: string): boolean {
  // Everything lies below the Overview's address, and is not the Overview for that.
  return path === root || (root !== SECTIONS.requests.root && path.startsWith(`${root}/`));
}

/** The screen at an address, or the address to go to instead, or nothing if the admin has no such place. */
export function screenAt(address: string): AdminScreen | string | undefined {
  const path = address.replace(/\/(overview)?\/?$/, '');
  const found = SCREENS.find((screen) => isWithin(path, screen.path));
  if (found) return found;
  // The site's content also answers under the settings, where bookmarks and the launch checklist look for it.
  const inSite = path.replace(SECTIONS.settings.root, SECTIONS.site.root);
  if (SCREENS.some((screen) => screen.path === inSite)) return inSite;
  const first = SCREENS.find(({ section }) => isWithin(path, section.root));
  return first && (path === first.section.root ? first : first.section.root);
}
