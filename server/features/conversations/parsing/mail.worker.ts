import { parentPort } from 'node:worker_threads';
import { readMessage } from './message';

// A failure ends the thread, which is how the main one learns of it.
parentPort?.on('message', async ({ buffer, byteOffset, byteLength }: Uint8Array) => {
  parentPort?.postMessage(await readMessage(Buffer.from(buffer, byteOffset, byteLength)));
});
