import { type ComponentType, lazy, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ARTICLES_SCREEN } from './api';
import { ArticleList } from './article-list';

// The prerenderer is one file, and never shows the editor: without the test, every server would load it.
const ArticleEditor = lazy<ComponentType<{ id: string }>>(async () => ({
  default: import.meta.env.SSR ? ArticleList : (await import('./article-editor')).ArticleEditor,
}));

export function ArticlesScreen(): ReactNode {
  const [path] = useLocation();
  const id = path.slice(ARTICLES_SCREEN.length).split('/')[1];
  return id ? <ArticleEditor key={id} id={id} /> : <ArticleList />;
}
