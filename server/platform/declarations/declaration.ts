import type { Day } from '@shared/rules/days';
import type { Language, Localized } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/requests';
import type { personView, SearchResults } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import type * as z from 'zod';
import type { Context } from '../context';
import type { CsvColumn } from '../csv';
import type { Queryable } from '../database';
import type { Listeners } from '../events';
import type { Job } from '../jobs/job';
import type { Block } from '../mail/blocks';
import type { SecretLinks } from '../mail/message';
import type { TableDeclaration } from './tables';
import type { TodoMoment, TodoSource } from './todo';
/** What a feature tells the others about itself. `http/feature.ts` adds what needs HTTP. */
export type Declaration = {
  /** Every table that it writes. */
  tables?: TableDeclaration[];
  /** Typed in `http/feature.ts`. */
  routes?: unknown;
  jobs?: Job[];
  on?: Listeners;
  /** Links in its mail that are made only as the message is sent. */
  secretLinks?: SecretLinks;
  todo?(db: Queryable, moment: TodoMoment): TodoSource[] | Promise<TodoSource[]>;
  /** What it tells the member in `ctx.actor` in the week's first morning mail. */
  weeklyReport?(db: Queryable, moment: TodoMoment, language: Language): Promise<Block[]>;
  person?: PersonPart;
  search?: SearchPart;
  /** The CSV of its kind of request. */
  export?: RequestExport;
  /** Where it shows any of these pictures, drafts included. */
  pictureUses?(db: Queryable, ids: string[], now: Date): Promise<PictureUse[]>;
};

/** A place that shows a picture. */
export type PictureUse = {
  pictureId: string;
  label: Localized;
  /** The admin screen where it can be taken out. */
  href: string;
  /** Whether visitors see it there now. A picture with no such use is not served to them. */
  isPublic: boolean;
};

/** What it adds to a person. The conditions are SQL over the person's id. */
type PersonPart = {
  /** Its lists on the person's page, newest first. */
  readLists?(ctx: Context, personId: string, limit: number): Promise<PersonLists>;
  /** Its lists about the person and their records, whose ids are given. */
  readAbout?(ctx: Context, recordIds: string[]): Promise<PersonLists>;
  /** Whether someone dealt with them since then, which settles a follow-up. */
  wasContacted?(personId: SQL, since: SQL): SQL;
  /** Whether they are still a live lead, whom retention must keep. */
  isActive?(personId: SQL, since: Date, today: Day): SQL;
};

export type PersonLists = Partial<z.input<typeof personView>>;

type Candidate = Omit<SearchResults['candidates'][number], 'excerpt'> & {
  message: string | null;
};

/** What it adds to a search. Sales requests are searched without saying so. */
type SearchPart = {
  /** Selects `person_id`, company, the text that matched and `created_at`, newest first. */
  people?(q: string, limit: number): SQL;
  /** Selects the ids of the requests of this kind that one of its own rows leads to. */
  requests?(kind: RequestKind, q: string): SQL | undefined;
  /** The same as a condition on the request's row, for a search that may match thousands of them. */
  matches?(kind: RequestKind, q: string): SQL | undefined;
  candidates?(db: Queryable, q: string, limit: number): Promise<Candidate[]>;
  articles?(db: Queryable, q: string, limit: number): Promise<SearchResults['articles']>;
};

export type ExportColumn<Row> = [
  heading: Localized,
  cell: (row: Row, language: Language) => ReturnType<CsvColumn<Row>['cell']>,
];

export type RequestExport = { kind: RequestKind; columns: ExportColumn<never>[] };

declare module '../context' {
  interface Context {
    /** What every feature has declared, for those that span the rest. */
    features: readonly Declaration[];
  }
}
