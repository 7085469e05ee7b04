import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { STORED_ITEMS } from '@/lib/stored-items';
import { useTexts } from '@/lib/texts';
import { Register } from '@/ui/register';

export function StoredItems({ category }: { category: (typeof STORED_ITEMS)[number]['category'] }): ReactNode {
  const t = useTexts('cookie-policy');
  const language = useLanguage();
  const entries = STORED_ITEMS.filter((item) => item.category === category).map(
    ({ name, purpose, places, duration }) => ({
      term: name,
      text: (
        <>
          <p className="text-text">{purpose[language]}</p>
          <p className="mt-1 text-sm">{`${t.where}: ${places.map((place) => t.places[place]).join(', ')}`}</p>
          <p className="text-sm">{`${t.duration}: ${duration[language]}`}</p>
        </>
      ),
    }),
  );
  return <Register entries={entries} className="text-base" />;
}
