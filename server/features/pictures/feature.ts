import { pictureFiles, pictures } from '@shared/schema';
import type { Feature } from '../../http/feature';

const OWN_CONTENT = 'The site’s own content, which editors add and delete.';

export const picturesFeature = {
  tables: [
    { table: pictures, notPersonal: OWN_CONTENT },
    { table: pictureFiles, notPersonal: OWN_CONTENT },
  ],
} satisfies Feature;
