import type { LibraryPicture } from '@shared/forms/pictures';
import { type ReactNode, useState } from 'react';
import { usePictureMessages } from '@/lib/admin/picture-messages';
import { useChange } from '@/lib/admin/use-change';
import { useListParams } from '@/lib/admin/use-list-params';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { toast } from '@/lib/toast';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Drawer } from '@/ui/admin/drawer';
import { PictureDescriptionForm } from '@/ui/admin/picture-description';
import { PictureThumbnail } from '@/ui/admin/picture-thumbnail';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';

function DeleteButton({ id }: { id: string }): ReactNode {
  const t = usePictureMessages().drawer;
  const { closeDrawer } = useListParams();
  const [isAsking, setAsking] = useState(false);
  const path = `/api/admin/pictures/${id}` as const;
  const remove = useChange({
    send: () => api(path, { method: 'DELETE' }),
    removes: path,
    success: () => ({ title: t.deleted }),
    failure: t.deleteFailure,
    onSuccess: closeDrawer,
  });
  return (
    <>
      <Button variant="danger" className="justify-self-start" onClick={() => setAsking(true)}>
        {t.delete}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.deleteQuestion}
        description={t.deleteEffect}
        confirmLabel={t.delete}
        busy={remove.isPending}
        onConfirm={() => remove.mutate()}
      />
    </>
  );
}

function Uses({ picture: { id, uses } }: { picture: LibraryPicture }): ReactNode {
  const t = usePictureMessages().drawer;
  const language = useLanguage();
  return (
    <section className="grid grid-cols-1 gap-3 border-t pt-6">
      <h3 className="font-semibold">{t.uses}</h3>
      {uses.map(({ label, href, isPublic }) => (
        <p key={href + label.it} className="flex items-baseline justify-between gap-3">
          <Link href={href} className="link min-w-0 wrap-anywhere">
            {label[language]}
          </Link>
          <Badge tone={isPublic ? 'success' : 'neutral'}>{isPublic ? t.public : t.private}</Badge>
        </p>
      ))}
      <p className="text-sm text-muted">{uses.length > 0 ? t.keep : t.nowhere}</p>
      {uses.length === 0 && <DeleteButton id={id} />}
    </section>
  );
}

export function PictureDrawer(): ReactNode {
  const t = usePictureMessages().describe;
  return (
    <Drawer<LibraryPicture>
      path="/api/admin/pictures"
      title={({ fileName }) => fileName}
      description={({ width, height }) => `${width} × ${height} px`}
    >
      {(picture) => (
        <>
          <PictureThumbnail picture={picture} width={1080} className="aspect-video" />
          <PictureDescriptionForm picture={picture} submitLabel={t.save} onSaved={() => toast({ title: t.saved })} />
          <Uses picture={picture} />
        </>
      )}
    </Drawer>
  );
}
