import type { Feature } from '../../http/feature';
import { mailCheckRoutes } from './routes';

export const mailCheckFeature = { routes: mailCheckRoutes } satisfies Feature;
