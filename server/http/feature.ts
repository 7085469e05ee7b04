import type { Context } from '../platform/context';
import type { Declaration } from '../platform/declarations/declaration';
import type { PageReader, PageSource } from './pages/page-data';
import type { Guard, Route } from './route';
import type { Sessions } from './session';
/** What a feature's routes may need of the running app. */
export type AppParts = {
  /** With the system as its actor. A handler uses the one of its call. */
  ctx: Context;
  sessions: Sessions;
  pages: PageReader;
  allRoutes(): Route[];
  onStop(stop: () => Promise<unknown>): void;
};

/** All that a feature declares. Write it with `satisfies`, which keeps the types of its routes for the client. */
export type Feature = Declaration & {
  routes?: readonly Route[] | ((app: AppParts) => readonly Route[]);
  guard?: Guard;
  /** Work that lasts as long as the server runs, unlike a job. */
  start?(ctx: Context): { stop(): Promise<void> };
  pageData?(ctx: Context): PageSource[];
};
