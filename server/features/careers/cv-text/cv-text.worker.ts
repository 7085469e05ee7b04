import { parentPort } from 'node:worker_threads';
import { indexedWords } from '@shared/rules/cv-words';
import { extractText } from './extract';

parentPort?.on('message', async (content: Uint8Array) => {
  const cv = await extractText(Buffer.from(content));
  parentPort?.postMessage({ ...cv, words: indexedWords(cv.text) });
});
