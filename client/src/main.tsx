import './styles/index.css';
import { splitLanguage } from '@shared/rules/language';
import type { PageData } from '@shared/rules/pages';
import { StrictMode, startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './app/app';
import { preloadPage } from './app/pages';
import { followConsent } from './lib/consent';
import { followHistory } from './lib/history';
import { followTheme } from './lib/theme';

async function start(root: HTMLElement): Promise<void> {
  const data: PageData = JSON.parse(document.getElementById('page-data')?.textContent ?? '{}');
  const { path, language } = splitLanguage(location.pathname);
  followHistory();
  followTheme();
  followConsent();
  // A failure here comes up again while rendering, where an error boundary explains it.
  await preloadPage(path, language).catch(() => {});

  const app = (
    <StrictMode>
      <App data={data} />
    </StrictMode>
  );
  // As a transition React works in slices, and the page answers to scrolling and typing meanwhile.
  startTransition(() => {
    // One not-found page serves every unknown address, so its links are not this address's.
    if (root.dataset.path === location.pathname) hydrateRoot(root, app);
    else createRoot(root).render(app);
  });
}

const root = document.getElementById('root') as HTMLElement;
if ('preview' in root.dataset) void import('./app/preview/start').then(({ startPreview }) => startPreview(root));
else void start(root);
