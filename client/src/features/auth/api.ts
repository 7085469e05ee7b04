import type { LoginOptions, UserView } from '@shared/schema';
import { apiQuery } from '@/lib/query';

/** Null when signed out. */
export const userQuery = apiQuery<UserView | null>('/api/auth/user', { on401: 'null' });

export const loginOptionsQuery = apiQuery<LoginOptions>('/api/auth/options');
