import type { LibraryPicture } from '@shared/forms/pictures';
import { uploadPicture } from '@/lib/admin/pictures';

const uploads = new Map<string, Promise<LibraryPicture>>();
/** One at a time, since a pasted document may hold dozens. It never rejects. */
let queue: Promise<unknown> = Promise.resolve();
let pending = 0;

/** Sends a pasted or dropped file to the library. Answers the name under which its place in the text waits for it. */
export function startUpload(file: File): string {
  const name = String(uploads.size + 1);
  const upload = queue.then(() => uploadPicture(file));
  uploads.set(name, upload);
  pending++;
  queue = Promise.allSettled([upload]).then(() => pending--);
  return name;
}

export const uploadNamed = (name: string): Promise<LibraryPicture> | undefined => uploads.get(name);

export const isUploading = (): boolean => pending > 0;
