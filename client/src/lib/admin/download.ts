import { apiResponse } from '../api';

const RELEASE_AFTER_MS = 60_000;
const PREPARATION_SECONDS = 120;

/** Saves a file from the API. Unlike a plain link, it fails as an error that the page can explain. */
export async function saveFile(path: string, name?: string, body?: object): Promise<void> {
  const response = await apiResponse(path, { body, waitSeconds: PREPARATION_SECONDS });
  const ownName = /filename\*=UTF-8''(.+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = name ?? decodeURIComponent(ownName);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
