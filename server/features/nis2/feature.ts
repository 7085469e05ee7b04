import type { Feature } from '../../http/feature';
import { nis2Routes } from './routes';

export const nis2Feature = { routes: nis2Routes } satisfies Feature;
