import { pictureFiles, pictures } from '@shared/schema';
import type { Feature } from '../../http/feature';
import { pictureRoutes } from './routes';

const OWN_CONTENT = 'The site’s own content, which editors add and delete.';

export const picturesFeature = {
  tables: [
    { table: pictures, notPersonal: OWN_CONTENT },
    { table: pictureFiles, notPersonal: OWN_CONTENT },
  ],
  routes: pictureRoutes,
} satisfies Feature;
