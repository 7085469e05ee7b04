import { DOMAIN_PROBLEMS, MAX_DOMAIN_LENGTH } from '@shared/rules/mail-check/domain';
import { problem } from '@shared/schema';
import { parse } from 'tldts';
import * as z from 'zod';

const AS_GIVEN = { extractHostname: false, validateHostname: false };

/** Whether public DNS could hold this name. No other is looked up, so a record can't probe the server's own network. */
export const isPublicName = (name: string): boolean =>
  name.length <= MAX_DOMAIN_LENGTH &&
  name.split('.').every((label) => /^[\w-]{1,63}$/.test(label)) &&
  !/\.(arpa|onion)$/.test(name) &&
  parse(name, AS_GIVEN).isIcann === true;

/** The part of a name that someone registered: none for a suffix such as co.uk. */
export const registeredDomain = (name: string): string | null => parse(name, AS_GIVEN).domain;

export const isPublicDomain = (name: string): boolean => isPublicName(name) && registeredDomain(name) !== null;

/** Apart from the shared form, since the list of suffixes is too heavy for a page. */
export const publicDomain = z.string().refine(isPublicDomain, problem(DOMAIN_PROBLEMS.suffix));
