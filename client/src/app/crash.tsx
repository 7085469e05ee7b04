import type { ReactNode } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { Hero } from '@/ui/section';

/** In place of a page that failed, most often because its code could not be fetched. */
export function PageCrash(): ReactNode {
  const { crash } = useCommonMessages();
  return (
    <Hero
      title={crash.title}
      lead={crash.text}
      actions={<Button onClick={() => location.reload()}>{crash.reload}</Button>}
    />
  );
}

/** For when not even the dictionaries have loaded. */
export function LastResort(): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center gap-2 p-8">
      <h1 lang="it" className="type-h3">
        Il sito non si è caricato. Controlla la connessione e ricarica la pagina.
      </h1>
      <p lang="en" className="text-muted">
        The site did not load. Check your connection and reload the page.
      </p>
    </main>
  );
}
