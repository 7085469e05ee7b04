import type { BrowserContext } from '@playwright/test';

/** Collects what no page should do: console errors, uncaught errors, CSP violations and requests to other origins. */
export async function watchForProblems(
  context: BrowserContext,
  isOurs: (origin: string) => boolean,
): Promise<string[]> {
  const problems: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`Console error: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (error) => problems.push(`Page error: ${error.error().message}`));
  context.on('request', (request) => {
    const { protocol, origin, href } = new URL(request.url());
    if (protocol.startsWith('http') && !isOurs(origin)) problems.push(`Request to another origin: ${href}`);
  });
  // A blocked eval that its caller catches leaves nothing in the console.
  await context.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', (event) => {
      console.error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`);
    });
  });
  return problems;
}
