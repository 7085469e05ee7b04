import { picturePath } from '@shared/rules/pictures';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { adminQuery } from '@/lib/admin/query';
import { PictureDialog } from '@/ui/admin/picture-dialog';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { isBanner } from '../banner';
import type { AdminArticle } from './api';
import { useArticleAdminMessages } from './messages';
import { useDetails } from './use-details';

export function Cover({ article }: { article: AdminArticle }): ReactNode {
  const t = useArticleAdminMessages().details;
  const pictures = usePictureMessages();
  const [{ coverId, kind }, change] = useDetails(article);
  const [isChoosing, setChoosing] = useState(false);
  const { data: cover } = useQuery({ ...adminQuery(`/api/admin/pictures/${coverId}`), enabled: coverId !== null });
  const isWhole = kind === 'campaign' || (cover && !isBanner(cover));
  return (
    <fieldset aria-label={t.cover} className="writing-cover">
      {coverId && <img src={picturePath(coverId, 1440)} alt="" data-whole={isWhole} />}
      <div className="flex gap-2">
        <Button variant={coverId ? 'secondary' : 'ghost'} size="sm" onClick={() => setChoosing(true)}>
          {!coverId && <Icon name="plus" />}
          {coverId ? pictures.change : t.addCover}
        </Button>
        {coverId && (
          <Button variant="secondary" size="sm" onClick={() => change({ coverId: null })}>
            {pictures.remove}
          </Button>
        )}
      </div>
      <PictureDialog open={isChoosing} onOpenChange={setChoosing} onChoose={({ id }) => change({ coverId: id })} />
    </fieldset>
  );
}
