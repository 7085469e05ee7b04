import type { Section } from '@shared/rules/privacy';
import type { Config } from '../../../platform/config';
import type { Tx } from '../../../platform/database';
import type { Subject } from '../subject';

export type HeldRow = Record<string, unknown>;

/** `signal` aborts when nobody waits for the reading any more. */
export type Scope = { tx: Tx; config: Config; subject: Subject; signal?: AbortSignal };

export type RetentionRule = 'spam' | 'applications' | 'leads' | 'offers' | 'mail' | 'accounts';

/** What one table holds of a person. Wherever code would go, a sentence may say why there is none. */
export type Personal = {
  copy: { section: Section; read(scope: Scope): Promise<HeldRow[]> } | string;
  erase: ((scope: Scope) => Promise<unknown>) | string;
  expiry: RetentionRule[] | string;
};

/** A table's entry, or why it holds nothing that leads to a person. */
export type Entry = Personal | string;
