import { fullName } from '@shared/rules/names';
import type { SearchResults } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery, withParams } from '@/lib/admin/query';
import { SearchBox } from '@/ui/admin/search-box';
import { ErrorState } from '@/ui/states';
import { useDealMessages } from './messages';

export type KnownPerson = Pick<SearchResults['people'][number], 'id' | 'firstName' | 'lastName' | 'email' | 'company'>;

const MIN_LENGTH = 2;
const MAX_SHOWN = 5;

export function PersonLine({ person }: { person: KnownPerson }): ReactNode {
  return (
    <span className="block min-w-0 text-sm">
      <span className="block truncate font-semibold">{fullName(person)}</span>{' '}
      <span className="block truncate text-muted">{[person.company, person.email].filter(Boolean).join(' · ')}</span>
    </span>
  );
}

export function PersonPicker({ onPick }: { onPick(person: KnownPerson): void }): ReactNode {
  const t = useDealMessages().create;
  const [text, setText] = useState('');
  const q = text.trim();
  const search = useQuery({ ...adminQuery(withParams('/api/admin/search', { q })), enabled: q.length >= MIN_LENGTH });
  const people = search.data?.people.slice(0, MAX_SHOWN);
  return (
    <div className="mb-5 border-b pb-5">
      <SearchBox value={text} onChange={setText} placeholder={t.find} />
      {search.error && <ErrorState error={search.error} onRetry={search.refetch} />}
      <p role="status" className="text-sm text-muted not-empty:mt-2">
        {people?.length === 0 && t.noMatch}
      </p>
      <ul className="mt-2 empty:hidden">
        {people?.map((person) => (
          <li key={person.id}>
            <button
              type="button"
              className="w-full cursor-pointer rounded-control px-3 py-2 text-left hover:bg-raised"
              onClick={() => onPick(person)}
            >
              <PersonLine person={person} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
