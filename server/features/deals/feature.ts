import { dealLinks, deals } from '@shared/schema';
import type { Feature } from '../../http/feature';

export const dealsFeature = {
  tables: [deals, dealLinks].map((table) => ({ table, notPersonal: 'Nothing writes it yet.' })),
} satisfies Feature;
