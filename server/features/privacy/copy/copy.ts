import type { Language } from '@shared/rules/language';
import type { Settings } from '@shared/schema';
import type { CopyPart } from '../../../platform/declarations/tables';
import type { Held } from '../held';
/** All that goes into a copy of someone's data, but for the files' contents. */
export type Copy = {
  email: string;
  name: string | null;
  language: Language;
  held: Held;
  parts: CopyPart[];
  settings: Settings;
  publicUrl: string;
  now: Date;
};
