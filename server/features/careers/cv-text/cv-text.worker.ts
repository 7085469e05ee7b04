import { parentPort } from 'node:worker_threads';
import { extractText } from './extract';
import { indexedWords } from '@shared/rules/cv-words';

parentPort?.on('message', async (content: Uint8Array) => {
  const cv = await extractText(Buffer.from(content));
  parentPort?.postMessage({ ...cv, words: indexedWords(cv.text) });
});
