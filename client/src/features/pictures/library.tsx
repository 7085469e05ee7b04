import type { LibraryPicture } from '@shared/forms/pictures';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { OPENS_DRAWER, useListParams } from '@/lib/admin/use-list-params';
import { PictureGrid } from '@/ui/admin/picture-grid';
import { PictureUpload } from '@/ui/admin/picture-upload';
import { SearchBox } from '@/ui/admin/search-box';
import { SelectField } from '@/ui/field';
import { PictureDrawer } from './picture-drawer';

export function PictureLibrary(): ReactNode {
  const t = usePictureMessages().list;
  const params = useListParams();
  const [, navigate] = useLocation();
  const status = params.status === 'undescribed' ? params.status : '';
  const open = ({ id }: LibraryPicture): void => navigate(params.hrefOf(id), { state: OPENS_DRAWER });

  function showAdded([first, ...others]: LibraryPicture[]): void {
    if (first && others.length === 0) open(first);
    else params.set({ q: '' });
  }

  return (
    <div className="flex flex-col gap-4">
      <PictureUpload multiple onUploaded={showAdded} />
      <div className="flex flex-wrap gap-3">
        <SearchBox
          className="grow basis-56 sm:max-w-sm"
          placeholder={t.searchHint}
          value={params.q}
          onChange={(q) => params.set({ q })}
        />
        <SelectField
          label={t.filter}
          hideLabel
          className="max-sm:grow sm:w-56"
          value={status}
          onChange={({ target }) => params.set({ status: target.value })}
        >
          <option value="">{t.all}</option>
          <option value="undescribed">{t.undescribed}</option>
        </SelectField>
      </div>
      <PictureGrid q={params.q} status={status} onPick={open} />
      <PictureDrawer />
    </div>
  );
}
