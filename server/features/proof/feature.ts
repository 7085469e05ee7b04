import { PROOF_PLACES, type ProofPlace } from '@shared/rules/proof';
import { customerLogos, profiles, quotations } from '@shared/schema';
import type { AppParts, Feature } from '../../http/feature';
import { pictureUses } from './picture-uses';
import { readProof } from './places';
import { proofRoutes } from './routes';

const notPersonal = 'Published by the firm, and removed by its editors.';

export const proofFeature = {
  tables: [profiles, customerLogos, quotations].map((table) => ({ table, notPersonal })),
  routes: (app: AppParts) => proofRoutes(app),
  pageData: (ctx) => [
    {
      path: '/api/proof/:language/:place',
      values: { place: PROOF_PLACES },
      read: ({ language, place }) => readProof(ctx, language, place as ProofPlace),
    },
  ],
  pictureUses,
} satisfies Feature;
