import { apiQuery } from './query';

/** Null when signed out. */
export const userQuery = apiQuery('/api/auth/user', { on401: 'null' });
