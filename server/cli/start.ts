import { createApp } from '../app';
import { readConfig } from './environment';
import { serve } from './serve';

export async function start(): Promise<void> {
  await serve(readConfig(), (ctx) => createApp(ctx));
}
