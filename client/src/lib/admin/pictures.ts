import type { LibraryPicture } from '@shared/forms/pictures';
import { MIB } from '@shared/rules/limits';
import { MAX_PICTURE_BYTES } from '@shared/rules/pictures';
import { ApiError, api } from '../api';
import { currentLanguage } from '../i18n';

/** Shaped as the server's errors are, so that `errorSentence` shows it. */
function tooLarge(): ApiError {
  const limit = MAX_PICTURE_BYTES / MIB;
  const message = {
    it: `Il file supera il limite di ${limit} MB. Salvane una copia più piccola come JPEG e carica quella.`,
    en: `The file is over the ${limit} MB limit. Save a smaller copy as JPEG and upload that.`,
  }[currentLanguage()];
  return new ApiError({ status: 413, statusText: '' }, JSON.stringify({ code: 'too_large', message }));
}

/** Adds a file to the library, or finds it there. A new picture has no description yet. */
export async function uploadPicture(file: File): Promise<LibraryPicture> {
  if (file.size > MAX_PICTURE_BYTES) throw tooLarge();
  const body = new FormData();
  body.set('picture', file);
  return api('/api/admin/pictures', { body });
}
