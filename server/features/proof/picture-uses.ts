import type { Queryable } from '../../platform/database';
import type { PictureUse } from '../../platform/declarations/declaration';
import { listItems } from './lists';

const USERS = [
  { list: 'profiles', href: '/admin/site/people', it: 'Foto di', en: 'Photograph of' },
  { list: 'customer-logos', href: '/admin/site/customers', it: 'Logo di', en: 'Logo of' },
] as const;

export async function pictureUses(db: Queryable, ids: string[]): Promise<PictureUse[]> {
  const uses: PictureUse[] = [];
  for (const { list, href, it, en } of USERS) {
    for (const { pictureId, name } of await listItems(db, list)) {
      if (!pictureId || !ids.includes(pictureId)) continue;
      uses.push({ pictureId, href, label: { it: `${it} ${name}`, en: `${en} ${name}` }, isPublic: true });
    }
  }
  return uses;
}
