import type { Language } from './language';

/** What a page says about itself to browsers and search engines. */
export type PageHead = {
  title: string;
  description?: string;
  /** The picture that a link to it is previewed with, in place of its title. */
  coverId?: string;
  /** The status that the server answers with; 200 unless given. */
  status?: 404 | 410;
  /** Its address, without `/en`, in each language that it exists in. Unless given, the same one in both. */
  paths?: Partial<Record<Language, string>>;
  /** Kept out of search engines. */
  isUnlisted?: boolean;
  isArticle?: boolean;
  /** Structured data, without its `@context`. */
  jsonLd?: object;
};

/** Answers of the API by their path: what a page is prerendered from, and what its query cache starts with. */
export type PageData = Record<string, unknown>;

/** What the server must know of an address before it can render it. */
export type PagePlan = {
  /** The page's source file, which is its key in the build's manifest. */
  source: string;
  /** Admin, sign-in and token pages arrive as an empty shell, and are kept out of search engines. */
  isPrivate: boolean;
  /** False when no route matches. */
  isKnown: boolean;
  /** The API paths that the page reads while rendering. */
  reads: string[];
};

/** What the client's render entry gives the server. */
export type Renderer = {
  /** The addresses that belong in the sitemap, positions apart. */
  publicPaths: string[];
  planPage(path: string, language: Language): PagePlan;
  render(path: string, language: Language, data: PageData): Promise<{ html: string; head: PageHead }>;
};
