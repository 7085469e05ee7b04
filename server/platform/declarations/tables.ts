import type { Day } from '@shared/rules/days';
import type { Language, Localized } from '@shared/rules/language';
import type { Section } from '@shared/rules/privacy';
import type { RequestKind } from '@shared/rules/requests';
import type { Settings } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import { getTableName } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Context } from '../context';
import type { Db, Tx } from '../database';
export type HeldRow = Record<string, unknown>;
export type TableWithId = PgTable & { id: PgColumn };

/** Whose data is meant, as SQL arrays: their addresses, their people, and the ids of all their records. */
export type SubjectSql = { emails: SQL; people: SQL; records: SQL };

/** Whose data is meant, once their rows have been found. */
export type Subject = {
  /** Empty when retention chose the rows: a lead that expires leaves a recent application from its address alone. */
  emails: string[];
  /** The ids found in each table that declares `find`, by its name. */
  rows: Record<string, string[]>;
  /** Those of the tables that declare `isRecord`. */
  records: string[];
  /** Records on this person's page whose content is somebody else's. */
  withheld: string[];
  names: string[];
};

export const idsIn = (subject: Subject, table: PgTable): string[] => subject.rows[getTableName(table)] ?? [];

/** `signal` aborts when nobody waits for the reading any more. */
export type Scope = { tx: Tx; ctx: Context; subject: Subject; signal?: AbortSignal };

/** One section of a copy of someone's data. */
export type CopyPart = {
  section: Section;
  read(scope: Scope): Promise<HeldRow[]>;
  /** Where the admin shows a row, less its id. */
  href?: string;
  /** The kind of request whose statuses the rows have. */
  kind?: RequestKind;
  /** For fields whose usual name would mislead, or whose value needs putting in words. */
  labels?: Record<string, Localized>;
  formats?: Record<string, (value: never, language: Language) => string>;
  /** For rows that stand for a file. They have a `fileName`. */
  file?: { folder: Localized; read(db: Db, row: HeldRow): Promise<Buffer> };
};

/** What a table's expiry works with. */
export type Retention = {
  periods: Settings['retention'];
  today: Day;
  signal: AbortSignal;
  daysAgo(days: number): Date;
  monthsAgo(months: number): Date;
  /** Removes the matching rows in batches, and answers how many. By default they are erased with all that is about them. */
  remove(
    table: TableWithId,
    where: SQL | undefined,
    how?: (tx: Tx, ids: string[]) => Promise<unknown>,
  ): Promise<number>;
};

/** A table that holds something of a person. Wherever code would go, a sentence may say why there is none. */
export type PersonalTable = {
  table: PgTable | string;
  /** A person, a request or an offer: history and mail are about such rows, and a person is kept while they have one. */
  isRecord?: boolean;
  /** The condition that a row is the subject's. A record's can't use `records`. */
  find?(subject: SubjectSql): SQL;
  /** Selects the ids of records whose content must stay out of the copy. */
  withhold?(subject: SubjectSql): SQL;
  /** Gives one person's rows to another. */
  merge: ((tx: Tx, from: string, to: string) => Promise<unknown>) | string;
  copy: CopyPart | string;
  erase: ((scope: Scope) => Promise<unknown>) | string;
  /** Answers how many rows went. */
  expire: ((ctx: Context, retention: Retention) => Promise<number>) | string;
};

export type TableDeclaration = PersonalTable | { table: PgTable | string; notPersonal: string };

export const tableName = ({ table }: TableDeclaration): string =>
  typeof table === 'string' ? table : getTableName(table);

export function personalTables({ features }: Pick<Context, 'features'>): PersonalTable[] {
  return features.flatMap(({ tables = [] }) => tables).filter((declared) => 'erase' in declared);
}
