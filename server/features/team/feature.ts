import { members } from '@shared/schema';
import type { Feature } from '../../http/feature';
import { teamRoutes } from './routes';

export const teamFeature = {
  tables: [
    {
      table: members,
      merge: 'Known by its address, and tied to no person.',
      copy: 'The firm’s own staff.',
      erase: 'Their name stays on what they did.',
      expire: 'Their name stays on what they did.',
    },
  ],
  routes: teamRoutes,
} satisfies Feature;
