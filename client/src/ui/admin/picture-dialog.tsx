import type { LibraryPicture } from '@shared/forms/pictures';
import type { Language } from '@shared/rules/language';
import { isDescribed, type PictureRef, pictureRef } from '@shared/rules/pictures';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { adminQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { PictureDescriptionForm } from './picture-description';
import { PictureGrid } from './picture-grid';
import { PictureThumbnail } from './picture-thumbnail';
import { PictureUpload } from './picture-upload';
import { SearchBox } from './search-box';

type Props = {
  open: boolean;
  onOpenChange(open: boolean): void;
  /** The dialog closes itself afterwards. */
  onChoose(picture: PictureRef): void;
  /** Of the alternative text in the answer. The admin's own, unless given. */
  language?: Language;
  /** Opens at the description of this picture. */
  startWith?: LibraryPicture;
};

type DescribeProps = { picture: LibraryPicture; onSaved(picture: LibraryPicture): void; onBack(): void };

function DescribeStep({ picture, onSaved, onBack }: DescribeProps): ReactNode {
  const t = usePictureMessages().describe;
  const { data: current = picture } = useQuery(adminQuery(`/api/admin/pictures/${picture.id}`));
  return (
    <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[2fr_3fr]">
      <PictureThumbnail picture={picture} width={1080} className="aspect-2/1 md:aspect-square" />
      <PictureDescriptionForm picture={current} submitLabel={t.use} onSaved={onSaved}>
        <Button variant="ghost" onClick={onBack}>
          {t.other}
        </Button>
      </PictureDescriptionForm>
    </div>
  );
}

function OpenDialog({ onOpenChange, onChoose, language, startWith }: Props): ReactNode {
  const t = usePictureMessages();
  const ownLanguage = useLanguage();
  const [q, setQ] = useState('');
  const [describing, setDescribing] = useState(startWith);

  function choose(picture: LibraryPicture): void {
    onChoose(pictureRef(picture, language ?? ownLanguage));
    onOpenChange(false);
  }
  const pick = (picture: LibraryPicture): void => (isDescribed(picture) ? choose(picture) : setDescribing(picture));

  return (
    <Dialog open onOpenChange={onOpenChange} variant="wide" title={describing ? t.describe.title : t.choose}>
      {describing ? (
        <DescribeStep picture={describing} onSaved={choose} onBack={() => setDescribing(undefined)} />
      ) : (
        <div className="flex flex-col gap-4 sm:min-h-[min(30rem,60dvh)]">
          <PictureUpload onUploaded={([picture]) => picture && pick(picture)} />
          <SearchBox value={q} onChange={setQ} placeholder={t.list.searchHint} />
          <PictureGrid q={q} onPick={pick} />
        </div>
      )}
    </Dialog>
  );
}

/** Chooses a picture from the library or uploads one, and asks for its description if it has none. */
export function PictureDialog(props: Props): ReactNode {
  return <Suspense>{props.open && <OpenDialog {...props} />}</Suspense>;
}
