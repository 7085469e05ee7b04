// The one entry for tables and schemas. Free of side effects, so a browser bundle keeps only what it names.
export * from './forms/api';
export * from './forms/application';
export * from './forms/appointment';
export * from './forms/auth';
export * from './forms/contact';
export type { Sender } from './forms/fields';
export * from './forms/issues';
export * from './forms/position';
export * from './forms/quote';
export * from './forms/settings';
export * from './tables/analytics';
export * from './tables/appointments';
export * from './tables/auth';
export * from './tables/careers';
export * from './tables/contacts';
export * from './tables/people';
export * from './tables/platform';
export * from './tables/quotes';
