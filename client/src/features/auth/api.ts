import { apiQuery } from '@/lib/query';

/** Null when signed out. */
export const userQuery = apiQuery('/api/auth/user', { on401: 'null' });

export const loginOptionsQuery = apiQuery('/api/auth/options');
