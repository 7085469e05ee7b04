import type { Feature } from '../../http/feature';
import { customerTables } from './tables';

export const customersFeature = { tables: customerTables } satisfies Feature;
