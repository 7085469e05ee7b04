import type { Language } from '@shared/rules/language';

/** The values of a path's `:parameters`. `language` is always a real one. */
export type Params = { language: Language } & Record<string, string>;

/** A page in the sitemap, with its address (without `/en`) in each language that it exists in. */
export type ListedPage = { paths: Partial<Record<Language, string>>; updatedAt?: Date };

/** What a public API path answers, for the pages that are prerendered from it. */
export type PageSource<Data = unknown> = {
  /** May have parameters: `/api/texts/:language/:page`. */
  path: string;
  read(params: Params): Promise<Data>;
  /** Every value of each parameter but `language`. All these answers are read at the start, and always kept. */
  values?: Record<string, readonly string[]>;
  /**
   * In place of `values`, when there are too many: only the answers in recent use are kept. It is asked on every call,
   * so it must answer from memory, and then made-up addresses cost neither memory nor a query.
   */
  has?(params: Params): Promise<boolean>;
  /** For what `has` denies: the address of the page that took its place. */
  movedTo?(params: Params): Promise<string | null>;
  /** Its pages, for the sitemap. */
  listed?(): Promise<ListedPage[]>;
  /** For a list whose items have pages of their own, and are read at `path/SLUG`. */
  items?: {
    /** Their pages' common path. */
    page: string;
    of(data: Data): { slug: string; updatedAt: Date }[];
    /** One that the list lacks. Refuses with 410 or 404, as its route does. */
    read(slug: string): Promise<unknown>;
  };
};
