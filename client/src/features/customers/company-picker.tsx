import type { ListedCompany } from '@shared/schema';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { firstPageQuery } from '@/lib/admin/query';
import { TextField } from '@/ui/field';
import { COMPANIES } from './api';

/** The first few companies that match what has been typed. */
export function useMatchingCompanies(typed: string, exceptId?: string): ListedCompany[] {
  const query = firstPageQuery<ListedCompany>(COMPANIES, { q: typed.trim(), limit: 8 });
  const { data } = useQuery({ ...query, placeholderData: keepPreviousData });
  return data?.rows.filter(({ id }) => id !== exceptId) ?? [];
}

type Props = ComponentProps<typeof TextField> & { typed: string; exceptId?: string };

/** A company's name, completed from those that are known. */
export function CompanyNameField({ typed, exceptId, ...field }: Props): ReactNode {
  const listId = useId();
  const matching = useMatchingCompanies(typed, exceptId);
  return (
    <>
      <TextField {...field} list={listId} autoComplete="off" maxLength={200} />
      <datalist id={listId}>
        {matching.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}
