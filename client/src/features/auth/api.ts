import { apiQuery } from '@/lib/query';

export const loginOptionsQuery = apiQuery('/api/auth/options');
