import type { Feature } from '../../http/feature';
import { contractTables } from './tables';

export const contractsFeature = {
  tables: contractTables,
} satisfies Feature;
