import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { FormWithFields } from '@/lib/admin/form-fields';
import { PictureField } from '@/ui/admin/picture-field';

/** The field of an item's `pictureId`. */
export function ItemPicture({ form, ...words }: { form: FormWithFields; label: string; hint: string }): ReactNode {
  const { value, onChange } = useController({ control: form.control, name: 'pictureId' }).field;
  return (
    <PictureField
      {...words}
      optional
      value={value || null}
      onChange={(id) => onChange(id ?? '')}
      className="col-span-full"
    />
  );
}
