import { createLoginLink } from '../features/auth/login-links';
import { readConfig } from './environment';
import { withContext } from './runtime';

export async function loginLink(): Promise<void> {
  console.log(await withContext(readConfig(), { create: false }, (ctx) => createLoginLink(ctx)));
}
