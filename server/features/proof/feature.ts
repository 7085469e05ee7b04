import { customerLogos, profiles, quotations } from '@shared/schema';
import type { Feature } from '../../http/feature';

const notPersonal = 'Published by the firm, and removed by its editors.';

export const proofFeature = {
  tables: [profiles, customerLogos, quotations].map((table) => ({ table, notPersonal })),
} satisfies Feature;
