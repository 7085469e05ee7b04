import { setFlagsFromString } from 'node:v8';
import { createApp } from '../app';
import { readConfig } from './environment';
import { serve } from './serve';

export async function start(): Promise<void> {
  // On a large machine V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  await serve(readConfig(), (ctx) => createApp(ctx));
}
