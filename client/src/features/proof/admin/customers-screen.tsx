import { customerLogoForm } from '@shared/forms/proof';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { TextField } from '@/ui/field';
import { LogoMark } from '../logo-mark';
import { ItemList } from './item-list';
import { ItemPicture } from './item-picture';
import { useProofMessages } from './messages';

export function CustomersScreen(): ReactNode {
  const t = useProofMessages().customers;
  return (
    <ItemList
      list="customer-logos"
      read={useQuery(adminQuery('/api/admin/customer-logos'))}
      schema={customerLogoForm}
      blank={{ name: '', pictureId: null }}
      words={t}
      fields={(form) => (
        <>
          <TextField label={t.name} {...form.field('name')} className="col-span-full" />
          <ItemPicture form={form} {...t.picture} />
        </>
      )}
      summary={(customer) => (
        <>
          <div aria-hidden="true" className="w-35 shrink-0">
            <LogoMark {...customer} />
          </div>
          <p className="min-w-0 font-semibold">{customer.name}</p>
        </>
      )}
    />
  );
}
